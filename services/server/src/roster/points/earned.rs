//! The points that a dancer brings to a competition: from those before it, and never from its own results.

use std::collections::HashMap;

use ballroom::points::{Earning, Points};
use sqlx::types::Json;

use super::declared;
use crate::identity::accounts;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{AccountId, PersonId};
use crate::roster::people::Person;

pub struct DancerPoints {
    pub points: Points,
    /// Whether the dancer's record is public.
    pub public: bool,
}

/// The points of those of these people who are linked to an account.
pub async fn points_of_people(tx: &mut TenantTx, people: &[PersonId]) -> Result<HashMap<PersonId, DancerPoints>> {
    let links = sqlx::query!(
        r#"select person_id, account_id,
                  (select profile @> '{"public": true}' from accounts where id = account_id) as public
           from person_links where competition_id = current_competition() and approved and person_id = any($1)"#,
        people as _
    );
    let links = links.fetch_all(tx.conn()).await?;
    let points = of_accounts(tx, &links.iter().map(|link| link.account_id).collect::<Vec<_>>()).await?;
    let own = |account| points.get(&account).cloned().unwrap_or_default();
    Ok(links
        .into_iter()
        .map(|link| (link.person_id, DancerPoints { points: own(link.account_id), public: link.public == Some(true) }))
        .collect())
}

/// The points of someone who is filling in the form, and would be linked to an account by sending it.
pub async fn points_of_registrant(tx: &mut TenantTx, email: &str, person: &Person) -> Result<Option<DancerPoints>> {
    let Some((account, profile)) = accounts::of_address(tx.conn(), email).await? else { return Ok(None) };
    if profile.as_ref().is_some_and(|profile| !person.is_named_in(profile)) {
        return Ok(None);
    }
    let public = profile.is_some_and(|profile| profile.public);
    Ok(of_accounts(tx, &[account]).await?.remove(&account).map(|points| DancerPoints { points, public }))
}

async fn of_accounts(tx: &mut TenantTx, accounts: &[AccountId]) -> Result<HashMap<AccountId, Points>> {
    let mut points: HashMap<AccountId, Points> = HashMap::new();
    if accounts.is_empty() {
        return Ok(points);
    }
    let begins = sqlx::query_scalar!("select start_date from competitions where id = current_competition()")
        .fetch_one(tx.conn())
        .await?;
    let earned = sqlx::query!(
        r#"select distinct on (account_id, competition_id, event_id) account_id,
                  result -> 'earning' as "earning!: Json<Earning>"
           from person_links join released_placings using (competition_id, person_id)
               join competitions c on c.id = competition_id
           where account_id = any($1) and approved and result -> 'earning' <> 'null' and earns_points
             and state <> 'deleting'
             and c.id <> current_competition() and (start_date > $2) is not true"#,
        accounts as _,
        begins
    );
    for row in earned.fetch_all(tx.conn()).await? {
        points.entry(row.account_id).or_default().add(&row.earning);
    }
    for row in declared::declared_by(tx.conn(), accounts).await? {
        if begins.is_none_or(|begins| row.result.date <= begins) {
            points.entry(row.account_id).or_default().add(&row.result.earning());
        }
    }
    Ok(points)
}
