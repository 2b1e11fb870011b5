//! Which of a competition's people an account is. A name alone never makes a link: it takes the
//! holder's word together with an address that shows it, or with an organizer's approval.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::competition::competitions::{self, Practice};
use crate::competition::schools;
use crate::identity::accounts::{DancerProfile, SignedIn};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{AccountId, PersonId};
use crate::kernel::operation::Operation;
use crate::office::notices;
use crate::roster::addresses;
use crate::roster::entrant::ActingFor;
use crate::roster::people::{self, AddressSource, Person};

const MOST_LINKS: i64 = 500;
const MOST_REQUESTS: i64 = 20;

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum LinkState {
    Linked,
    /// Waiting for an organizer.
    Requested,
    /// The entry list has the account's address, and the account's holder has not yet confirmed that this is them.
    Offered,
}

pub async fn claim(op: &mut Operation, holder: &SignedIn, id: PersonId) -> Result<LinkState> {
    holder.require_verified()?;
    let person = people::load(op, id).await?;
    if competitions::load(op).await?.practice == Some(Practice::Rehearsal) || person.is_anonymous() {
        return Err(Error::conflict("not_claimable", "That dancer cannot be put on a record."));
    }
    match owner(op, id).await? {
        Some(owner) if owner == holder.id => return Ok(LinkState::Linked),
        Some(_) => return Err(Error::conflict("already_linked", "That dancer is on another account’s record.")),
        None => {}
    }
    ActingFor::of(op, holder.id).await?.accept_invitations(op).await?;
    let approved = proof(op, holder.id, &holder.email, id).await? == Some(true);
    link(op, &person, holder.id, approved).await?;
    let own = sqlx::query!(
        r#"select count(*) as "links!", count(*) filter (where not approved) as "requests!" from person_links
           where account_id = $1"#,
        *holder.id
    );
    let own = own.fetch_one(op.conn()).await?;
    if own.links > MOST_LINKS || own.requests > MOST_REQUESTS {
        let detail = format!("A record has {MOST_LINKS} competitions at most, and {MOST_REQUESTS} claims waiting.");
        return Err(Error::conflict("limit_reached", detail));
    }
    Ok(if approved { LinkState::Linked } else { LinkState::Requested })
}

/// Links a dancer who has just registered to the account with their address. A parent who registers a second child is
/// only offered that link.
pub async fn link_registrant(op: &mut Operation, acting_for: &ActingFor, id: PersonId) -> Result<()> {
    let Some((account, email)) = acting_for.account.zip(acting_for.email.as_deref()) else { return Ok(()) };
    acting_for.accept_invitations(op).await?;
    let person = people::load(op, id).await?;
    if DancerProfile::load(op.conn(), account).await?.is_none_or(|profile| person.is_named_in(&profile))
        && competitions::load(op).await?.practice != Some(Practice::Rehearsal)
        && owner(op, id).await?.is_none()
        && let Some(approved) = proof(op, account, email, id).await?
    {
        link(op, &person, account, approved).await?;
    }
    Ok(())
}

/// Whether the account's address shows that it is this person, or `None` if the person has no address of the account's.
///
/// One that a captain wrote shows nothing. Nor does a captain's own, which they can give any teammate on a form.
async fn proof(tx: &mut TenantTx, account: AccountId, email: &str, person: PersonId) -> Result<Option<bool>> {
    let is_captain = !schools::captaincies(tx, account, email).await?.is_empty();
    let held = addresses::held_by(tx, account, email).await?;
    Ok(held.iter().filter(|held| held.person == person).map(|held| held.is_proof && !is_captain).max())
}

async fn link(op: &mut Operation, person: &Person, account: AccountId, approved: bool) -> Result<()> {
    if !approved && claims(op).await?.is_empty() {
        notices::claim_waits(op).await?;
    }
    sqlx::query!(
        "with rivals as (
             delete from person_links where $3 and competition_id = current_competition() and person_id = $1
               and account_id <> $2
         )
         insert into person_links (competition_id, person_id, account_id, approved, made_at)
         values (current_competition(), $1, $2, $3, $4)
         on conflict (competition_id, person_id, account_id) do update set approved = $3",
        *person.id,
        *account,
        approved,
        op.now
    )
    .execute(op.conn())
    .await?;
    if approved && person.name().is_some() && DancerProfile::load(op.conn(), account).await?.is_none() {
        person.profile().save(op.conn(), account).await?;
    }
    Ok(())
}

/// Removes the link between an account and a person. Returns false if there was none.
pub async fn unlink(op: &mut Operation, account: AccountId, person: PersonId) -> Result<bool> {
    let removed = sqlx::query!(
        "delete from person_links where competition_id = current_competition() and person_id = $1 and account_id = $2",
        *person,
        *account
    );
    Ok(removed.execute(op.conn()).await?.rows_affected() > 0)
}

/// Puts back rows of `person_links`, as JSON, for those of their people who are here.
pub async fn restore_links(op: &mut Operation, links: serde_json::Value) -> Result<()> {
    sqlx::query!(
        "insert into person_links
         select * from jsonb_populate_recordset(null::person_links, $1) where person_id in (select id from people)",
        links
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

async fn owner(tx: &mut TenantTx, person: PersonId) -> Result<Option<AccountId>> {
    let owner = sqlx::query_scalar!(
        "select account_id from person_links
         where competition_id = current_competition() and person_id = $1 and approved",
        *person
    );
    Ok(owner.fetch_optional(tx.conn()).await?)
}

/// Puts the person who stays on the record that the other was on, unless they are on one already. Claims that wait
/// follow too.
pub async fn follow_merge(op: &mut Operation, from: PersonId, into: PersonId) -> Result<()> {
    if owner(op, into).await?.is_some() {
        return Ok(());
    }
    if let Some(account) = owner(op, from).await? {
        let kept = people::load(op, into).await?;
        return link(op, &kept, account, true).await;
    }
    sqlx::query!(
        "insert into person_links (competition_id, person_id, account_id, approved, made_at)
         select competition_id, $2, account_id, false, made_at from person_links
         where competition_id = current_competition() and person_id = $1 on conflict do nothing",
        *from,
        *into
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Claim {
    person_id: PersonId,
    person_name: String,
    school: Option<String>,
    account_id: AccountId,
    account_name: String,
    /// The account's verified address.
    email: String,
    /// Who wrote that address on the dancer, if it is theirs and that is known.
    address_source: Option<AddressSource>,
    requested_at: DateTime<Utc>,
}

/// The claims that wait for a decision, oldest first.
pub async fn claims(tx: &mut TenantTx) -> Result<Vec<Claim>> {
    let claims = sqlx::query_as!(
        Claim,
        r#"select person_id, trim(p.first_name || ' ' || p.last_name) as "person_name!",
                  (select name from schools where id = p.school_id) as school,
                  account_id, a.name as account_name, a.email, made_at as requested_at,
                  case when p.email = a.email then p.email_source end as "address_source: _"
           from person_links l join accounts a on a.id = account_id join people p on p.id = person_id
           where l.competition_id = current_competition() and not approved order by made_at limit 1000"#
    );
    Ok(claims.fetch_all(tx.conn()).await?)
}

pub async fn decide_claim(op: &mut Operation, id: PersonId, account: AccountId, approve: bool) -> Result<()> {
    if owner(op, id).await? == Some(account) || !unlink(op, account, id).await? {
        return Err(Error::not_found("claim waiting"));
    }
    let person = people::load(op, id).await?;
    if approve {
        link(op, &person, account, true).await?;
    }
    notices::claim_decided(op, account, &person, approve).await?;
    op.audit(
        if approve { Action::ClaimApproved } else { Action::ClaimDeclined },
        json!({ "personId": id, "accountId": account }),
    );
    Ok(())
}
