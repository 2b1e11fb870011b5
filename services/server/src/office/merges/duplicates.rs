use std::collections::HashSet;

use ballroom::duplicates;
use serde::Serialize;
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::PersonId;
use crate::kernel::operation::Operation;
use crate::roster::entry_list::EntryList;
use crate::roster::people::{self, Person};

const MOST_LISTED: usize = 500;

#[derive(Serialize, ToSchema)]
pub struct LikelyDuplicate {
    first: Person,
    second: Person,
    reason: &'static str,
}

/// Pairs of records that may be one person, the likeliest first. Two who dance with each other are never paired.
pub async fn likely_duplicates(tx: &mut TenantTx, entry_list: &EntryList) -> Result<Vec<LikelyDuplicate>> {
    let dismissed = sqlx::query!("select first_id, second_id from distinct_people").fetch_all(tx.conn()).await?;
    let dismissed: HashSet<_> = dismissed.into_iter().map(|pair| (pair.first_id, pair.second_id)).collect();
    let people: Vec<&Person> = entry_list.people().iter().filter(|person| !person.is_anonymous()).collect();
    let listed = people.iter().map(|person| person.listed());
    let pairs =
        duplicates::likely(&listed.collect::<Vec<_>>()).into_iter().map(|(a, b, why)| (people[a], people[b], why));
    let pairs = pairs.filter(|(a, b, _)| {
        !dismissed.contains(&(*a.id.min(b.id), *a.id.max(b.id)))
            && entry_list.sides(a.id).iter().all(|side| side.partner != Some(b.id))
    });
    let pairs = pairs.map(|(a, b, why)| LikelyDuplicate { first: a.clone(), second: b.clone(), reason: why.reason() });
    Ok(pairs.take(MOST_LISTED).collect())
}

pub async fn dismiss(op: &mut Operation, a: PersonId, b: PersonId) -> Result<()> {
    if people::load(op, a).await?.id == people::load(op, b).await?.id {
        return Err(Error::invalid("otherPersonId", "Name two different people."));
    }
    sqlx::query!(
        "insert into distinct_people (first_id, second_id) values ($1, $2) on conflict do nothing",
        *a.min(b),
        *a.max(b)
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
