//! Records a correction of a dancer or a school in the rounds that the couple danced.

use crate::floor::rounds::{self, CorrectedFact, Round, Ruling};
use crate::floor::{results, rulings};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId};
use crate::kernel::operation::Operation;

/// The last round that has begun with this couple in it.
pub async fn last_danced(tx: &mut TenantTx, event: EventId, entry: EntryId) -> Result<Option<Round>> {
    let danced = rounds::of_event(tx, event).await?;
    Ok(danced.into_iter().rfind(|round| round.has_begun && round.couple(entry).is_ok()))
}

/// Adds a ruling that announces the correction and stores its reason. A posted result is then shown as corrected.
pub async fn record_correction(
    op: &mut Operation,
    round: &Round,
    entry_id: EntryId,
    corrected: CorrectedFact,
    reason: &str,
) -> Result<()> {
    rulings::record(op, round.id, &Ruling::EntryCorrection { entry_id, corrected }, reason).await?;
    match round.posted {
        Some(_) => results::repost_as_corrected(op, round.id, reason).await,
        None => rounds::recompute_state(op, round).await,
    }
}
