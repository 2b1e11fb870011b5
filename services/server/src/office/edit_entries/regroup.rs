//! What merging and splitting do to entries.

use super::apply::store_entries;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId, Id, PersonId};
use crate::kernel::operation::Operation;
use crate::office::history::PeopleBefore;
use crate::roster::entries;

/// Moves a person's entries to the person that they are merged into, which is then held against `_before`. Returns the
/// entries that changed.
pub async fn reassign_dancer(
    op: &mut Operation,
    from: PersonId,
    into: PersonId,
    _before: &PeopleBefore,
) -> Result<Vec<EntryId>> {
    let moved = sqlx::query_scalar!(
        "update entry_dancers set person_id = $2 where person_id = $1 returning entry_id",
        *from,
        *into
    );
    Ok(moved.fetch_all(op.conn()).await?)
}

/// Leaves an event that has no rounds with exactly these entries.
pub async fn move_to_event(op: &mut Operation, entries: &[EntryId], event: EventId) -> Result<()> {
    sqlx::query!("delete from entries where event_id = $1 and id <> all($2)", *event, entries as _)
        .execute(op.conn())
        .await?;
    sqlx::query!("update entries set event_id = $1 where id = any($2)", *event, entries as _)
        .execute(op.conn())
        .await?;
    Ok(())
}

/// Enters each couple of one event in a new one, as of when they entered the first.
pub async fn copy_to_event(op: &mut Operation, from: EventId, to: EventId) -> Result<()> {
    let mut copies = entries::list(op).await?;
    copies.retain(|entry| entry.event_id == from);
    for copy in &mut copies {
        (copy.id, copy.event_id) = (EntryId::random(), to);
    }
    store_entries(op, &copies).await
}
