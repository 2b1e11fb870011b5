//! Taking a posting back.

use std::collections::BTreeSet;

use serde_json::json;

use crate::floor::rounds::{self, RoundState};
use crate::floor::{rulings, schedule};
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::RoundId;
use crate::kernel::operation::{Operation, Touched};

/// Undoes a posting or a skip, as long as nothing later depends on it. The stored result is kept.
pub async fn reopen_round(op: &mut Operation, id: RoundId) -> Result<()> {
    let round = rounds::load(op, id).await?;
    if !matches!(round.state, RoundState::Posted | RoundState::Skipped) {
        return Err(round.refuse_now("there is nothing to reopen"));
    }
    if round.announced {
        return Err(round.refuse("already_released", "has been announced, so correct it instead"));
    }
    if round.state == RoundState::Skipped {
        return schedule::edit(op, schedule::Edit::SkipRound { round_id: id, skipped: false }).await;
    }
    let later = rounds::later(op, &round).await?;
    let recalled = round.posted.as_ref().and_then(|posted| posted.recalled.as_ref());
    if later.first().zip(recalled).is_some_and(|(next, recalled)| {
        !next.couples.iter().map(|couple| couple.entry_id).collect::<BTreeSet<_>>().eq(recalled)
    }) {
        return Err(round.refuse(
            "next_round_corrected",
            "is followed by a round that a correction has changed, so correct it instead",
        ));
    }
    rounds::clear_field(op, &later).await?;

    rulings::forget_manual_recall(op, id).await?;
    op.audit(Action::RoundReopened, json!({ "roundId": id }));
    // Judges' devices dropped the round and its cards when it was posted.
    round.panel.iter().for_each(|seat| op.touch(Touched::CardsOf(seat.judge)));
    let round = rounds::unpost(op, id).await?;
    schedule::take_back_replans(op, &round).await
}
