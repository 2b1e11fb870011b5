//! Starting a round, and taking a start back.

use chrono::NaiveDateTime;
use serde_json::json;

use crate::floor::rounds::{self, Round, RoundState};
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::RoundId;
use crate::kernel::operation::{Operation, Touched};

const LARGEST_FINAL: usize = 50;

pub async fn start_round(op: &mut Operation, id: RoundId) -> Result<()> {
    let round = rounds::load(op, id).await?;
    if round.state != RoundState::Initialized {
        return Err(round.refuse_now("it cannot start"));
    }
    if round.panel.is_empty() {
        return Err(round.refuse("no_panel", "has no judges yet"));
    }
    if round.dancing().any(|couple| couple.number.is_none()) {
        return Err(round.refuse("couple_without_number", "has a couple with no number; give it one or scratch it"));
    }
    if round.is_final() && round.dancing().count() > LARGEST_FINAL {
        return Err(round.refuse("final_too_large", &format!("has more than {LARGEST_FINAL} couples to rank")));
    }
    op.audit(Action::RoundStarted, json!({ "roundId": id }));
    set_started(op, round, true).await
}

/// Undoes a start that was made by mistake.
pub async fn stop_round(op: &mut Operation, id: RoundId) -> Result<()> {
    let round = rounds::load(op, id).await?;
    if round.started_at.is_none() || round.state == RoundState::Posted {
        return Err(round.refuse_now("it cannot be stopped"));
    }
    if round.has_cards {
        return Err(round.refuse("has_cards", "has cards, so it cannot be stopped"));
    }
    // A round that has not begun can be removed or changed, and the ruling would go with it.
    if let Some(ruling) = round.rulings.iter().find(|ruling| ruling.is_about_the_dancing()) {
        let why = format!("has {}, so it cannot be stopped until that ruling is undone", ruling.name());
        return Err(round.refuse("has_rulings", &why));
    }
    op.audit(Action::RoundStopped, json!({ "roundId": id }));
    set_started(op, round, false).await
}

async fn set_started(op: &mut Operation, round: Round, started: bool) -> Result<()> {
    let started_at = started.then_some(op.now);
    sqlx::query!("update schedule_items set started_at = $2 where id = $1", *round.id, started_at)
        .execute(op.conn())
        .await?;
    op.touch(Touched::Times);
    rounds::recompute_state(op, &Round { started_at, ..round }).await
}

/// Moves every pinned time by the distance between two times. A first item that has none is taken to start at `from`.
pub async fn move_day(op: &mut Operation, from: NaiveDateTime, to: NaiveDateTime) -> Result<()> {
    sqlx::query!(
        "update schedule_items
         set pinned_at = date_trunc('minute', $1::timestamp) + (coalesce(pinned_at, $2) - $2::timestamp)
         where pinned_at is not null or position = (select min(position) from schedule_items)",
        to,
        from
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::Times);
    Ok(())
}
