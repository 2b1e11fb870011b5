//! Making a ruling, and undoing one.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::store::{mark_undone, of_round, record};
use super::{check, scratch};
use crate::floor::rounds::{self, Round, RoundState, Ruling};
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{RoundId, RulingId};
use crate::kernel::input::Reason;
use crate::kernel::operation::Operation;

#[derive(Clone, Deserialize, ToSchema)]
pub struct NewRuling {
    pub ruling: Ruling,
    /// Why the ruling was made. Only staff see it.
    pub reason: Reason,
}

pub async fn make_ruling(op: &mut Operation, id: RoundId, NewRuling { ruling, reason }: NewRuling) -> Result<()> {
    let round = open_round(op, id).await?;
    check::check(op, &round, &ruling).await?;
    record(op, id, &ruling, &reason).await?;
    if let Ruling::NoShow { entry_id } = ruling {
        scratch::scratch_entry(op, id, entry_id, true).await?;
    }
    recompute(op, id).await
}

pub async fn undo_ruling(op: &mut Operation, id: RoundId, ruling: RulingId) -> Result<()> {
    let round = open_round(op, id).await?;
    let made = of_round(op, &round).await?.into_iter().find(|made| made.id == ruling);
    let made = made.ok_or_else(|| Error::not_found("ruling in this round"))?;
    if matches!(made.ruling, Ruling::EntryCorrection { .. }) {
        return Err(Error::conflict("cannot_undo", "To take that back, correct the dancer or the school again."));
    }
    if made.undone_at.is_some() {
        return Ok(());
    }
    mark_undone(op, ruling).await?;
    op.audit(Action::RulingUndone, json!({ "roundId": id, "rulingId": ruling, "what": made.ruling.name() }));
    match made.ruling {
        Ruling::NoShow { entry_id } if round.couple(entry_id).is_ok() => {
            scratch::scratch_entry(op, id, entry_id, false).await?
        }
        // Cards on their way lack the couple, and must be held rather than refused.
        Ruling::Withdrawal { .. } | Ruling::Disqualification { .. } => {
            drop(rounds::field_changed(op, id, false).await?)
        }
        _ => {}
    }
    recompute(op, id).await
}

async fn open_round(op: &mut Operation, id: RoundId) -> Result<Round> {
    let round = rounds::load(op, id).await?;
    match round.state {
        RoundState::Posted => Err(round.refuse_now("its rulings change only in a correction")),
        RoundState::Skipped => Err(round.refuse_now("there is nothing to rule on")),
        _ => Ok(round),
    }
}

async fn recompute(op: &mut Operation, id: RoundId) -> Result<()> {
    let round = rounds::load(op, id).await?;
    rounds::recompute_state(op, &round).await
}
