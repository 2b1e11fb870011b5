use std::cmp::Ordering;
use std::collections::BTreeSet;

use axum::http::StatusCode;
use chrono::TimeDelta;
use serde::Deserialize;
use serde_json::json;
use skating::Flaw;
use utoipa::ToSchema;

use super::card::{Card, CardStanding, HeldBecause, Source};
use super::stack::{Cards, fault_in};
use crate::competition::officials;
use crate::floor::rounds::{self, Round, RoundState};
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CardId, DanceId, DeviceId, EntryId, OfficialId, RoundId};
use crate::kernel::input::List;
use crate::kernel::operation::{Operation, Touched};
use crate::kernel::telemetry;

/// The most cards in an hour from one judge's locked-out devices, so that a stolen phone cannot keep the scrutineer
/// busy all day.
const MOST_LOCKED_OUT_CARDS: i64 = 200;
/// The most cards from one judge's phones in one round. Locked-out devices stop at half, which leaves the judge the
/// rest.
const MOST_CARDS: usize = 1_000;
/// The most of one judge's cards in one round: those from phones, as many typed, and a copy of each that was accepted.
pub const MOST_STORED_CARDS: usize = 4 * MOST_CARDS;
/// The most marks on a card. One marked against an outdated field is stored unchecked, so the round's size does not
/// limit it.
pub const MOST_MARKS: usize = 5_000;

pub type Marks = List<EntryId, MOST_MARKS>;

/// What a card says, from a phone or from paper.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewCard {
    /// Made by the sender, so that sending it again is harmless.
    pub id: CardId,
    /// Null when one card covers all dances.
    pub dance_id: Option<DanceId>,
    /// The round's `fieldVersion` when it was marked.
    pub field_version: i32,
    /// The version of the card that this one amends, or 0.
    pub based_on: i32,
    /// The entries recalled, or all of a final's from first to last.
    #[schema(value_type = Marks)]
    pub marks: Vec<EntryId>,
}

impl NewCard {
    /// The stored card, if this one is a retry of it. The same id with other marks is no retry, and the primary key
    /// refuses it.
    fn stored_in(&self, cards: &Cards) -> Option<Card> {
        cards.get(self.id).filter(|stored| (stored.dance_id, &stored.marks) == (self.dance_id, &self.marks)).cloned()
    }
}

#[derive(Clone, Copy)]
pub enum Sender {
    /// `sequence` grows with each card that the device makes.
    Phone {
        device: DeviceId,
        sequence: i64,
    },
    Paper,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    /// The card is scored for as long as its judge is on the panel.
    Counts,
    /// The card is stored but not scored: a later card from the same device arrived first, or it is a trainee's and
    /// came too late.
    Overtaken,
    Held(HeldBecause),
}

/// Stores a card. It is refused only if it is faulty in itself, and otherwise counted or held.
pub async fn submit_card(
    op: &mut Operation,
    round: RoundId,
    judge: OfficialId,
    sender: Sender,
    new: NewCard,
) -> Result<Card> {
    let round = rounds::load(op, round).await?;
    let own_cards = Cards::of_judge(op, judge, &[round.id]).await?;
    if let Some(stored) = new.stored_in(&own_cards) {
        return Ok(stored);
    }
    let letter = match round.seat(judge) {
        Some(seat) => seat.letter.clone(),
        None => officials::judge(op, judge).await?.letter,
    };
    require_room(&own_cards, if matches!(sender, Sender::Paper) { 2 * MOST_CARDS } else { MOST_CARDS })?;
    check(&round, &letter, &new)?;
    let verdict = verdict(&round, judge, sender, &new, own_cards.counted(judge, new.dance_id));
    if matches!(sender, Sender::Paper) {
        op.audit(Action::CardTyped, json!({ "roundId": round.id, "judgeId": judge, "cardId": new.id }));
        op.touch(Touched::CardsOf(judge));
    }
    append(op, &round, judge, sender, &new, verdict).await
}

/// Stores a card from a device that is locked out. No refusal tells it anything about the round.
pub async fn hold_card(
    op: &mut Operation,
    round: RoundId,
    judge: OfficialId,
    sender: Sender,
    new: NewCard,
    reason: HeldBecause,
) -> Result<Card> {
    let round = rounds::load(op, round).await?;
    let own_cards = Cards::of_judge(op, judge, &[round.id]).await?;
    if let Some(stored) = new.stored_in(&own_cards) {
        return Ok(stored);
    }
    require_room(&own_cards, MOST_CARDS / 2)?;
    let is_distinct = new.marks.iter().collect::<BTreeSet<_>>().len() == new.marks.len();
    if round.slot(new.dance_id).is_none() || !is_distinct {
        return Err(Error::invalid("marks", "This card does not fit its round.").with_code("faulty_card"));
    }
    let held = sqlx::query_scalar!(
        r#"select count(*) as "count!" from cards
           where judge_id = $1 and held_because in ('replaced_device', 'revoked_link')
             and received_at > $2"#,
        *judge,
        op.now - TimeDelta::hours(1)
    );
    if held.fetch_one(op.conn()).await? >= MOST_LOCKED_OUT_CARDS {
        let detail = "Too many cards have come from devices that are locked out. Show this one to the scrutineer.";
        return Err(Error::new(StatusCode::TOO_MANY_REQUESTS, "too_many_cards", detail));
    }
    let verdict = match verdict(&round, judge, sender, &new, own_cards.counted(judge, new.dance_id)) {
        Verdict::Overtaken => Verdict::Overtaken,
        _ if round.trainees.contains(&judge) => Verdict::Overtaken,
        _ => Verdict::Held(reason),
    };
    op.touch(Touched::CardsOf(judge));
    append(op, &round, judge, sender, &new, verdict).await
}

/// Not a 429, which a phone would try again for ever, ahead of its other cards.
fn require_room(own_cards: &Cards, limit: usize) -> Result<()> {
    if own_cards.0.len() >= limit {
        let detail = format!("This round has had {limit} cards from this judge. Show this one to the scrutineer.");
        return Err(Error::conflict("limit_reached", detail));
    }
    Ok(())
}

fn check(round: &Round, letter: &str, new: &NewCard) -> Result<()> {
    let faulty =
        |field, fault: String| Error::invalid(field, format!("Faulty card from {fault}.")).with_code("faulty_card");
    let Some(slot) = round.slot(new.dance_id) else {
        return Err(faulty("danceId", format!("judge {letter}: {} has no such card", round.event_name)));
    };
    let mut seen = BTreeSet::new();
    if let Some(&twice) = new.marks.iter().find(|&entry| !seen.insert(entry)) {
        return Err(faulty(
            "marks",
            format!("judge {letter}, {}: {}", slot.name, Flaw::Repeated(round.numbers().of(twice))),
        ));
    }
    // A card marked against another version of the field may be right for that version. The scrutineer will see it.
    if new.field_version != round.field_version {
        return Ok(());
    }
    let listed: BTreeSet<EntryId> = round.couples.iter().map(|couple| couple.entry_id).collect();
    if !new.marks.iter().all(|entry| listed.contains(entry)) {
        return Err(faulty(
            "marks",
            format!("judge {letter}, {}: it marks a couple that is not in this round", slot.name),
        ));
    }
    fault_in(round, letter, slot, &new.marks).map_or(Ok(()), |fault| Err(faulty("marks", fault.to_string())))
}

fn verdict(round: &Round, judge: OfficialId, sender: Sender, new: &NewCard, current: Option<&Card>) -> Verdict {
    let against_own = match (sender, current) {
        (Sender::Phone { device, sequence }, Some(current)) if current.device_id == Some(device) => {
            Some(Some(sequence).cmp(&current.sequence))
        }
        _ => None,
    };
    let held = match current {
        _ if against_own == Some(Ordering::Less) => return Verdict::Overtaken,
        _ if round.trainees.contains(&judge) => {
            return if round.is_on_floor() { Verdict::Counts } else { Verdict::Overtaken };
        }
        _ if round.state == RoundState::Posted => HeldBecause::AfterPosting,
        _ if !round.is_on_floor() => HeldBecause::RoundNotRunning,
        _ if round.seat(judge).is_none() => HeldBecause::NotOnPanel,
        Some(current) if current.source == Source::Paper && matches!(sender, Sender::Phone { .. }) => {
            HeldBecause::AgainstPaper
        }
        _ if new.field_version != round.field_version => HeldBecause::FieldChanged,
        Some(current) if against_own != Some(Ordering::Greater) && current.version != Some(new.based_on) => {
            HeldBecause::OtherDevice
        }
        _ => return Verdict::Counts,
    };
    Verdict::Held(held)
}

/// Appends the card, and moves the round to Marked if it was the last one missing.
pub(super) async fn append(
    op: &mut Operation,
    round: &Round,
    judge: OfficialId,
    sender: Sender,
    new: &NewCard,
    verdict: Verdict,
) -> Result<Card> {
    if new.marks.len() > MOST_MARKS {
        return Err(Error::invalid("marks", format!("A card has {MOST_MARKS} marks at most.")).with_code("faulty_card"));
    }
    let (source, device, sequence) = match sender {
        Sender::Phone { device, sequence } => (Source::Phone, Some(device), Some(sequence)),
        Sender::Paper => (Source::Paper, None, None),
    };
    let held_because = if let Verdict::Held(reason) = verdict { Some(reason) } else { None };
    let stored = sqlx::query!(
        "insert into cards (id, round_id, judge_id, dance_id, marks, source, device_id, sequence, based_on,
                            field_version, version, held_because, received_at)
         select $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, case when $11 then coalesce(max(version), 0) + 1 end, $12, $13
         from cards where round_id = $2 and judge_id = $3 and dance_id is not distinct from $4
         returning version, received_at",
        *new.id,
        *round.id,
        *judge,
        new.dance_id as _,
        &new.marks as _,
        source as _,
        device as _,
        sequence,
        new.based_on,
        new.field_version,
        verdict == Verdict::Counts,
        held_because as _,
        op.now,
    )
    .fetch_one(op.conn())
    .await?;

    let outcome = match verdict {
        Verdict::Counts => "counted",
        Verdict::Overtaken => "superseded",
        Verdict::Held(_) => "held",
    };
    op.after_commit(move || telemetry::cards(1, outcome, if source == Source::Phone { "phone" } else { "paper" }));
    let state = if round.is_on_floor() { rounds::progress(op, round).await? } else { round.state };
    rounds::store_state(op, round, state).await?;
    if verdict == Verdict::Counts {
        return Ok(Card {
            id: new.id,
            round_id: round.id,
            judge_id: judge,
            dance_id: new.dance_id,
            standing: CardStanding::Counted,
            version: stored.version,
            held_because,
            source,
            marks: new.marks.clone(),
            field_version: new.field_version,
            received_at: stored.received_at,
            device_id: device,
            sequence,
        });
    }
    // The standing of any other card depends on the judge's later cards, so read it back.
    let cards = Cards::of_judge(op, judge, &[round.id]).await?;
    cards.get(new.id).cloned().ok_or_else(|| Error::internal("a card was not found just after it was stored"))
}
