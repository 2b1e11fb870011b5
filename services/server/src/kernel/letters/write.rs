//! Writing letters, and what someone can do about one that failed.

use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::PgConnection;
use utoipa::ToSchema;
use uuid::Uuid;

use super::letter::{Draft, LetterKind, platform};
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{Id, LetterId};
use crate::kernel::operation::{Operation, Store};

/// Queues letters in the competition's name.
pub async fn send(op: &mut Operation, drafts: &[Draft]) -> Result<()> {
    let now = op.now;
    add(op.conn(), drafts, now).await
}

/// Queues letters in the platform's name. `tx` must be in a transaction that is no competition's.
pub async fn send_from_platform(tx: &mut PgConnection, drafts: &[Draft], now: DateTime<Utc>) -> Result<()> {
    sqlx::query!("select set_config('floorcraft.competition', $1, true)", platform().to_string())
        .fetch_one(&mut *tx)
        .await?;
    add(tx, drafts, now).await
}

/// A transaction that sees the platform's own letters, and nothing of any competition.
pub async fn open_platform(store: &Store) -> Result<TenantTx> {
    store.write_unlocked(platform()).await
}

/// A new letter takes the place of an unsent one about the same thing, and of a failed one that said the same to its address.
async fn add(conn: &mut PgConnection, drafts: &[Draft], now: DateTime<Utc>) -> Result<()> {
    if drafts.is_empty() {
        return Ok(());
    }
    fn column<'a, T>(drafts: &'a [Draft], field: impl Fn(&'a Draft) -> T) -> Vec<T> {
        drafts.iter().map(field).collect()
    }
    sqlx::query!(
        "with draft as (
             select * from unnest($1::uuid[], $2::text[], $3::uuid[], $4::text[], $5::text[], $6::text[], $7::text[])
                 as draft (id, kind, about, recipient, subject, body, path)
         ), superseded as (
             delete from letters where state <> 'sent' and (
                 about in (select about from draft)
                 or (about is null and state in ('refused', 'given_up')
                     and (recipient, subject, body) in (select recipient, subject, body from draft))
             )
         ), added as (
             insert into letters (id, kind, about, recipient, subject, body, path, written_at, changed_at)
             select *, $9, $9 from draft
         )
         insert into mail_queue (competition_id, letter_id, is_urgent, queued_at, run_at)
         select current_competition(), *, $9, $9 from unnest($1::uuid[], $8::boolean[])",
        &column(drafts, |draft| *draft.id),
        column(drafts, |draft| draft.kind) as Vec<LetterKind>,
        column(drafts, |draft| draft.about) as Vec<Option<Uuid>>,
        column(drafts, |draft| draft.to.as_str()) as Vec<&str>,
        column(drafts, |draft| draft.subject.as_str()) as Vec<&str>,
        column(drafts, |draft| draft.body.as_str()) as Vec<&str>,
        column(drafts, |draft| draft.path.as_deref()) as Vec<Option<&str>>,
        &column(drafts, |draft| draft.kind.is_urgent()),
        now,
    )
    .execute(conn)
    .await?;
    Ok(())
}

#[derive(Serialize, ToSchema)]
pub struct Resent {
    /// How many letters were queued again.
    pub resent: usize,
}

/// Replaces each letter by a copy that waits, and returns the copies. A copy has a new id, or a mailbox that has the
/// first would drop it.
pub async fn resend(tx: &mut TenantTx, ids: &[LetterId], now: DateTime<Utc>) -> Result<Vec<Draft>> {
    let drafts = sqlx::query_as!(
        Draft,
        r#"delete from letters where id = any($1) returning id, kind, about, recipient as "to", subject, body, path"#,
        ids as _
    );
    let drafts = drafts.fetch_all(tx.conn()).await?;
    if drafts.is_empty() {
        return Err(gone());
    }
    let drafts: Vec<_> = drafts.into_iter().map(|draft| Draft { id: LetterId::random(), ..draft }).collect();
    add(tx.conn(), &drafts, now).await?;
    Ok(drafts)
}

/// Stops failed letters from asking for attention. They are kept, and can still be sent again.
pub async fn dismiss(tx: &mut TenantTx, ids: &[LetterId]) -> Result<()> {
    let found =
        sqlx::query!("update letters set dismissed = state in ('refused', 'given_up') where id = any($1)", ids as _);
    if found.execute(tx.conn()).await?.rows_affected() == 0 { Err(gone()) } else { Ok(()) }
}

fn gone() -> Error {
    Error::gone("not_found", "That email is no longer listed. It may have been sent again already.")
}
