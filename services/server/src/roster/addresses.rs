//! Which accounts act for which people. A person's address invites whoever has it, except the one who wrote it there.
//! Once accepted, the right is the account's: it outlasts a change of address, and ends with the account.
//!
//! The database adds and removes a row as a person's address changes.

use serde_json::Value;

use super::entries;
use super::people::{AddressOrigin, Person};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{AccountId, PersonId};

pub struct Holding {
    pub person: PersonId,
    pub accepted: bool,
    /// Whether the address shows that the account's holder is this person. A captain may have written a mailbox of
    /// their own.
    pub is_proof: bool,
}

/// The people that this account acts for, or is invited to. `email` is its verified address.
pub async fn held_by(tx: &mut TenantTx, account: AccountId, email: &str) -> Result<Vec<Holding>> {
    let held = sqlx::query_as!(
        Holding,
        r#"select person_id as person, accepted, source is distinct from 'captain' as "is_proof!" from person_addresses
           where competition_id = current_competition()
             and (account_id = $1 or (email_hash = address_hash($2) and not accepted and writer is distinct from $1))"#,
        *account,
        email
    );
    Ok(held.fetch_all(tx.conn()).await?)
}

/// It skips a row that another write holds, which the account's next request accepts.
pub async fn accept(tx: &mut TenantTx, account: AccountId, email: &str) -> Result<()> {
    sqlx::query!(
        "update person_addresses set accepted = true, account_id = $1
         where (competition_id, person_id, email_hash) in (
             select competition_id, person_id, email_hash from person_addresses
             where competition_id = current_competition() and email_hash = address_hash($2) and not accepted
               and writer is distinct from $1
             for update skip locked
         )",
        *account,
        email
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

/// Whether an account has accepted one of the person's addresses, or has them on its record.
pub async fn is_taken_over(tx: &mut TenantTx, person: PersonId) -> Result<bool> {
    let is_taken = sqlx::query_scalar!(
        r#"select exists (select from person_addresses
                          where competition_id = current_competition() and person_id = $1 and accepted)
               or exists (select from person_links
                          where competition_id = current_competition() and person_id = $1 and approved) as "taken!""#,
        *person
    );
    Ok(is_taken.fetch_one(tx.conn()).await?)
}

/// Whether this dancer entered that partner, whose details are still only what the dancer wrote, and whom nobody else
/// has chosen.
pub async fn is_correctable_by(tx: &mut TenantTx, partner: &Person, dancer: PersonId) -> Result<bool> {
    let is_theirs = partner.email.is_none() || partner.has_secondhand_address();
    if partner.entered_by != Some(dancer) || !is_theirs || is_taken_over(tx, partner.id).await? {
        return Ok(false);
    }
    let entries = entries::of_people(tx, &[partner.id]).await?;
    Ok(entries.iter().all(|entry| entry.has(dancer) || entry.lead_id.zip(entry.follow_id).is_none()))
}

/// Lets another address act for the person, or the same one afresh.
pub async fn invite(tx: &mut TenantTx, person: PersonId, email: &str, origin: AddressOrigin) -> Result<()> {
    sqlx::query!(
        "insert into person_addresses (competition_id, person_id, email_hash, source, writer)
         values (current_competition(), $1, address_hash($2), $3, $4)
         on conflict (competition_id, person_id, email_hash)
         do update set source = $3, writer = $4, accepted = false, account_id = null",
        *person,
        email,
        origin.source as _,
        origin.writer
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

/// Lets everyone who could act for `from`, by an address or by their record, act for `into`. If the dancer has taken over,
/// an unanswered address that a partner or a captain typed was probably mistyped, and is dropped.
pub async fn follow_merge(tx: &mut TenantTx, from: PersonId, into: PersonId) -> Result<()> {
    let has_taken_over = is_taken_over(tx, into).await?;
    sqlx::query!(
        "insert into person_addresses as kept (competition_id, person_id, email_hash, source, writer, accepted, account_id)
         select distinct on (email_hash) current_competition(), $2, * from (
             select email_hash, source, writer, accepted, account_id from person_addresses
             where competition_id = current_competition() and person_id = $1
               and (accepted or not $3 or coalesce(source, '') not in ('partner', 'captain'))
             union all
             select address_hash(email), 'organizer', null, true, id from person_links join accounts on id = account_id
             where competition_id = current_competition() and person_id = $1 and approved
         ) as theirs order by email_hash, account_id is null
         on conflict (competition_id, person_id, email_hash) do update
         set (source, writer, accepted, account_id) =
             (excluded.source, excluded.writer, excluded.accepted, excluded.account_id)
         where kept.account_id is null and (excluded.accepted or kept.writer is not null)",
        *from,
        *into,
        has_taken_over
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

/// The present addresses of the accounts that act for each of these people.
pub async fn of_accounts(tx: &mut TenantTx, people: &[PersonId]) -> Result<Vec<(PersonId, String)>> {
    let rows = sqlx::query!(
        r#"select person_id as "person!: PersonId", (select email from accounts where id = account_id) as "email!" from (
               select person_id, account_id from person_addresses
               where competition_id = current_competition() and person_id = any($1) and account_id is not null
               union select person_id, account_id from person_links
               where competition_id = current_competition() and person_id = any($1) and approved
           ) as acting"#,
        people as _
    );
    Ok(rows.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.person, row.email)).collect())
}

pub async fn forget(tx: &mut TenantTx, people: &[PersonId]) -> Result<()> {
    sqlx::query!(
        "delete from person_addresses where competition_id = current_competition() and person_id = any($1)",
        people as _
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

/// Puts back rows of `person_addresses`, as JSON, for those of their people who are here under one of the same addresses,
/// or none.
pub async fn restore(tx: &mut TenantTx, rows: Value) -> Result<()> {
    sqlx::query!(
        "insert into person_addresses
         with kept as (select * from jsonb_populate_recordset(null::person_addresses, $1))
         select * from kept where person_id in (
             select id from people where email is null or (id, address_hash(email)) in (select person_id, email_hash from kept)
         )
         on conflict (competition_id, person_id, email_hash) do update
         set (source, writer, accepted, account_id) =
             (excluded.source, excluded.writer, excluded.accepted, excluded.account_id)",
        rows
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}
