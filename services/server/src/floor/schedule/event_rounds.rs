//! Giving one event its rounds, or taking them away. Both are edits to the schedule.

use super::edit::Edit;
use super::history;
use crate::floor::rounds::{self, RoundState, of_event};
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, RoundId};
use crate::kernel::operation::Operation;

/// Makes the event's rounds anew, as many as its entries call for or `count` of them.
pub async fn generate_rounds(op: &mut Operation, event: EventId, count: Option<usize>) -> Result<Vec<RoundId>> {
    history::edit(op, Edit::GenerateRounds { event_ids: Some(vec![event].into()), count }).await?;
    Ok(of_event(op, event).await?.iter().map(|round| round.id).collect())
}

/// Generates rounds for each event that has entries and no rounds, and returns how many did.
pub async fn generate_missing_rounds(op: &mut Operation) -> Result<usize> {
    let waiting = sqlx::query_scalar!(
        r#"select count(*) as "count!" from (select event_id from entries except select event_id from rounds) as e"#
    );
    let waiting = waiting.fetch_one(op.conn()).await?;
    history::edit(op, Edit::GenerateRounds { event_ids: None, count: None }).await?;
    Ok(waiting as usize)
}

pub async fn clear_rounds(op: &mut Operation, event: EventId) -> Result<()> {
    history::edit(op, Edit::ClearRounds { event_ids: Some(vec![event].into()) }).await
}

/// Sends everyone through without dancing, including couples still to be recalled into it.
pub async fn skip_round(op: &mut Operation, id: RoundId) -> Result<()> {
    let round = rounds::load(op, id).await?;
    if round.is_final() && round.field().is_empty() && !round.couples.is_empty() {
        return Err(round.refuse("wrong_state", "has every couple scratched, so the day already goes on without it"));
    }
    if round.is_final() {
        return Err(round.refuse("wrong_state", "is a final, so it cannot be skipped"));
    }
    if round.state == RoundState::Skipped || round.started_at.is_some() {
        return Err(round.refuse_now("it cannot be skipped"));
    }
    if round.has_cards {
        return Err(round.refuse("has_cards", "has cards, so it cannot be skipped"));
    }
    history::edit(op, Edit::SkipRound { round_id: id, skipped: true }).await
}
