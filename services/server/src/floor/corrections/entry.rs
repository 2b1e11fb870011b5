//! Records a correction of dancers, schools or numbers in a round that their couples danced.

use crate::floor::rounds::{self, CorrectedFact, Round, Ruling};
use crate::floor::{results, rulings};
use crate::kernel::error::Result;
use crate::kernel::ids::EntryId;
use crate::kernel::operation::Operation;

/// Adds rulings that announce the correction and store its reason. A posted result is then shown as corrected.
pub async fn record_corrections(
    op: &mut Operation,
    round: &Round,
    corrections: &[(EntryId, CorrectedFact)],
    reason: &str,
) -> Result<()> {
    for &(entry_id, corrected) in corrections {
        rulings::record(op, round.id, &Ruling::EntryCorrection { entry_id, corrected }, reason).await?;
    }
    match round.posted {
        Some(_) => results::repost_as_corrected(op, round.id, reason).await,
        None => rounds::recompute_state(op, round).await,
    }
}
