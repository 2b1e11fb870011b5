use serde_json::json;
use skating::Place;

use crate::floor::cards::Cards;
use crate::floor::rounds::{self, Round, RoundState};
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, RoundId};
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

/// Takes a final's places out of public view again, from first place down to `up_to` or all of them, and its event's marks
/// with them.
pub async fn withhold_placings(op: &mut Operation, id: RoundId, up_to: Option<Place>) -> Result<()> {
    let round = rounds::load(op, id).await?;
    if !round.placings().iter().any(|placing| placing.released) {
        return Err(round.refuse("wrong_state", "has no place that is public"));
    }
    let worst = up_to.map_or(i32::MAX, |place| place.halves() as i32);
    sqlx::query!("update placings set released_at = null where round_id = $1 and place_halves <= $2", *id, worst)
        .execute(op.conn())
        .await?;
    op.audit(Action::PlacingsWithheld, json!({ "roundId": id, "upTo": up_to }));
    rounds::recompute_state(op, &round).await
}

/// After a correction, releases what was public before without announcing it again: the places that the awards had
/// reached, whoever now holds them, and the couples that had been called, wherever they now are.
pub async fn keep_released(op: &mut Operation, before: &Round, version: i32) -> Result<()> {
    let reached = before.placings().iter().rev().take_while(|placing| placing.released).last();
    let called: Vec<EntryId> =
        before.placings().iter().filter(|placing| placing.released).map(|placing| placing.entry).collect();
    sqlx::query!(
        "update placings set released_at = $5
         where round_id = $1 and result_version = $2 and (place_halves >= $3 or place_halves = any(array(
             select place_halves from placings where round_id = $1 and result_version = $2 and entry_id = any($4)
         )))",
        *before.id,
        version,
        if before.is_released() { 0 } else { reached.map_or(i32::MAX, |best| best.place.halves() as i32) },
        &called as _,
        before.posted.as_ref().and_then(|posted| posted.announced),
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
