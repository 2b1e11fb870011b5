//! Scratching couples from a round, and restoring them.

use super::store::forget_no_shows;
use crate::floor::{rounds, schedule};
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, RoundId};
use crate::kernel::operation::Operation;

pub async fn scratch_entry(op: &mut Operation, id: RoundId, entry: EntryId, scratched: bool) -> Result<()> {
    scratch_entries(op, id, &[entry], scratched).await
}

/// Scratches couples or restores them, and gives the event a round more or fewer if it now calls for that.
pub async fn scratch_entries(op: &mut Operation, id: RoundId, entries: &[EntryId], scratched: bool) -> Result<()> {
    let round = rounds::load(op, id).await?;
    let changed = rounds::set_scratched(op, &round, entries, scratched).await?;
    if changed.is_empty() {
        return Ok(());
    }
    if !scratched {
        forget_no_shows(op, id, &changed).await?;
    }
    // Heats that may have been called stay as they are.
    rounds::field_changed(op, id, false).await?;
    let gained = changed.len() as isize;
    schedule::replan(op, round.event_id, Some(id), if scratched { -gained } else { gained }).await
}
