use serde_json::json;

use super::card::Card;
use super::stack::{Cards, fault_in};
use super::submit::{NewCard, Sender, Verdict, append};
use crate::floor::rounds::{self, Round};
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CardId, Id, RoundId};
use crate::kernel::operation::{Operation, Touched};

/// Counts a held card or sets it aside, and returns its round. Either way the card itself stays.
pub async fn review_card(op: &mut Operation, id: CardId, accept: bool) -> Result<RoundId> {
    let round = sqlx::query_scalar!(r#"select round_id as "round: RoundId" from cards where id = $1"#, *id);
    let round = round.fetch_optional(op.conn()).await?.ok_or_else(|| Error::not_found("card"))?;
    let round = rounds::load(op, round).await?;
    let cards = Cards::of_round(op, round.id).await?;
    let Some(card) = cards.held().find(|card| card.id == id) else {
        return Err(Error::conflict("not_held", "That card is no longer waiting for a decision."));
    };

    let accepted_as = if accept {
        Some(count(op, &round, card, &cards).await?)
    } else {
        rounds::store_state(op, &round, round.state).await?;
        None
    };
    sqlx::query!(
        "insert into card_reviews (card_id, accepted_as, reviewed_at) values ($1, $2, $3)",
        *id,
        accepted_as as _,
        op.now
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::CardsOf(card.judge_id));
    op.audit(
        if accept { Action::CardAccepted } else { Action::CardDismissed },
        json!({ "roundId": round.id, "cardId": id }),
    );
    Ok(round.id)
}

async fn count(op: &mut Operation, round: &Round, card: &Card, cards: &Cards) -> Result<CardId> {
    if !round.is_on_floor() {
        return Err(round.refuse_now("the card cannot count yet"));
    }
    let (Some(seat), Some(slot)) = (round.seat(card.judge_id), round.slot(card.dance_id)) else {
        return Err(round.refuse("not_on_panel", "does not have this judge on its panel"));
    };
    if let Some(fault) = fault_in(round, &seat.letter, slot, &card.marks) {
        return Err(Error::conflict("faulty_card", format!("Faulty card from {fault}.")));
    }
    let copy = NewCard {
        id: CardId::random(),
        dance_id: card.dance_id,
        field_version: card.field_version,
        based_on: cards.counted(card.judge_id, card.dance_id).and_then(|current| current.version).unwrap_or(0),
        marks: card.marks.clone(),
    };
    let sender = card
        .device_id
        .zip(card.sequence)
        .map_or(Sender::Paper, |(device, sequence)| Sender::Phone { device, sequence });
    Ok(append(op, round, card.judge_id, sender, &copy, Verdict::Counts).await?.id)
}
