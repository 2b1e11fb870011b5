use serde_json::json;
use skating::Place;

use crate::floor::cards::Cards;
use crate::floor::rounds::{self, Round, RoundState};
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::RoundId;
use crate::kernel::operation::Operation;

/// Makes a final's places public, from last place up to `up_to`, or all of them.
pub async fn release_placings(op: &mut Operation, id: RoundId, up_to: Option<Place>) -> Result<()> {
    let round = rounds::load(op, id).await?;
    if !round.is_final() {
        return Err(round.refuse("wrong_state", "is not a final, so its recall is public once posted"));
    }
    if round.state != RoundState::Posted {
        return Err(round.refuse_now("there is nothing to release"));
    }
    if Cards::of_round(op, id).await?.held().next().is_some() {
        return Err(
            round.refuse("held_cards", "has a card that came after posting; the scrutineer must decide on it first")
        );
    }
    sqlx::query!(
        "update placings set released_at = $3
         where round_id = $1 and result_version = (select result_version from rounds where id = $1)
           and place_halves >= $2 and released_at is null",
        *id,
        up_to.map_or(0, |place| place.halves() as i32),
        op.now,
    )
    .execute(op.conn())
    .await?;
    rounds::mark_announced(op, id).await?;
    op.audit(Action::PlacingsReleased, json!({ "roundId": id, "upTo": up_to }));
    rounds::recompute_state(op, &round).await
}

/// Takes a final's places out of public view again, and its event's marks with them.
pub async fn withhold_placings(op: &mut Operation, id: RoundId) -> Result<()> {
    let round = rounds::load(op, id).await?;
    if !round.placings().iter().any(|placing| placing.released) {
        return Err(round.refuse("wrong_state", "has no place that is public"));
    }
    sqlx::query!("update placings set released_at = null where round_id = $1", *id).execute(op.conn()).await?;
    op.audit(Action::PlacingsWithheld, json!({ "roundId": id }));
    rounds::recompute_state(op, &round).await
}

/// After a correction, releases the places that were public before, whoever now holds them, without announcing them
/// again.
pub async fn keep_released(op: &mut Operation, before: &Round, version: i32) -> Result<()> {
    let Some(best) = before.placings().iter().find(|placing| placing.released) else { return Ok(()) };
    sqlx::query!(
        "update placings set released_at = $4 where round_id = $1 and result_version = $2 and place_halves >= $3",
        *before.id,
        version,
        if before.is_released() { 0 } else { best.place.halves() as i32 },
        before.posted.as_ref().and_then(|posted| posted.announced),
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
