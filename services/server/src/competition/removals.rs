//! Keeps what was just removed, so that Undo gives back the same thing.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::Operation;

pub const UNDO_WITHIN: TimeDelta = TimeDelta::hours(1);

pub async fn keep(op: &mut Operation, id: Uuid, contents: impl Serialize) -> Result<()> {
    sqlx::query!(
        "insert into removals (id, contents, expires_at) values ($1, $2, $3)
         on conflict (competition_id, id) do update set contents = $2, expires_at = $3",
        id,
        serde_json::to_value(contents)?,
        op.now + UNDO_WITHIN
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Takes a removed item back out. `what` names its kind in the error if it is no longer there.
pub async fn take<T: DeserializeOwned>(op: &mut Operation, id: Uuid, what: &str) -> Result<T> {
    let contents =
        sqlx::query_scalar!("delete from removals where id = $1 and expires_at > $2 returning contents", id, op.now);
    let contents = contents.fetch_optional(op.conn()).await?.and_then(|contents| serde_json::from_value(contents).ok());
    contents.ok_or_else(|| Error::not_found(&format!("{what} that was removed in the last hour")))
}

pub async fn prune(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<()> {
    sqlx::query!("delete from removals where expires_at < $1", now).execute(tx.conn()).await?;
    Ok(())
}
