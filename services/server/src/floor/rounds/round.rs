use std::collections::{BTreeMap, BTreeSet};

use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::posted::{FinalPlace, Posted, PostedPlace};
use super::ruling::Ruling;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{DanceId, EntryId, EventId, FloorId, OfficialId, PersonId, RoundId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum RoundState {
    /// It has couples, and has not started.
    Initialized,
    /// It has no couples, usually because the round before is still to be posted.
    Empty,
    Running,
    /// Everyone went through without dancing.
    Skipped,
    /// Every card is in.
    Marked,
    Posted,
}

/// Everything about a round but its cards. Each audience's view is made from this.
pub struct Round {
    pub id: RoundId,
    pub event_id: EventId,
    pub event_name: String,
    pub floor_id: FloorId,
    pub schedule_index: f64,
    /// How many rounds follow: 0 is the final.
    pub number: u32,
    pub name: String,
    pub state: RoundState,
    pub recall_size: Option<u32>,
    pub heats_wanted: Heats,
    pub version: i32,
    pub field_version: i32,
    pub started_at: Option<DateTime<Utc>>,
    /// Whether a place of this final has ever been public, even if it is withheld now.
    pub announced: bool,
    /// Whether the round has begun, so that changing it freely could lose a mark. The view `round_progress` defines it.
    pub has_begun: bool,
    /// Whether any card but a trainee's counts or is held.
    pub has_cards: bool,
    /// Whether the round has any card, even a dismissed one. Cards are never deleted, so neither is such a round.
    pub ever_had_cards: bool,
    pub slots: Vec<Slot>,
    /// In order of number.
    pub couples: Vec<RoundCouple>,
    /// In order of letter.
    pub panel: Vec<Seat>,
    /// Trainee judges, whose cards never count.
    pub trainees: Vec<OfficialId>,
    /// The rulings in force, oldest first.
    pub rulings: Vec<Ruling>,
    pub posted: Option<Posted>,
    /// The recall of the round danced before this one, once that is posted.
    pub recalled_into: Option<BTreeSet<EntryId>>,
}

#[derive(Clone, Copy)]
pub enum Heats {
    Exactly(usize),
    OfAtMost(usize),
}

/// What one card covers: a single dance, or all of the round's dances.
#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Slot {
    /// Null when one card covers all dances.
    pub dance_id: Option<DanceId>,
    pub name: String,
    /// Finalists who withdrew from this dance. Its cards rank the others.
    pub withdrawn: Vec<EntryId>,
    /// Couples disqualified from the event or from this dance. A card may mark them or leave them out.
    pub disqualified: Vec<EntryId>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = SheetCouple)]
pub struct RoundCouple {
    pub entry_id: EntryId,
    pub number: Option<CoupleNumber>,
    pub lead_id: Option<PersonId>,
    pub follow_id: Option<PersonId>,
    pub heat: u32,
    pub scratched: bool,
}

#[derive(Debug, Deserialize)]
pub struct Seat {
    pub judge: OfficialId,
    pub letter: String,
}

impl RoundCouple {
    pub fn shown_number(&self) -> CoupleNumber {
        self.number.unwrap_or(CoupleNumber::PLACEHOLDER)
    }
}

/// Looks up the numbers of a round's couples.
pub struct Numbers(BTreeMap<EntryId, CoupleNumber>);

impl Numbers {
    pub fn of(&self, entry: EntryId) -> CoupleNumber {
        self.0.get(&entry).copied().unwrap_or(CoupleNumber::PLACEHOLDER)
    }
}

impl Round {
    pub fn is_final(&self) -> bool {
        self.number == 0
    }

    /// Whether the round is running or marked, and so takes cards.
    pub fn is_on_floor(&self) -> bool {
        matches!(self.state, RoundState::Running | RoundState::Marked)
    }

    /// Whether the round can no longer be removed from the schedule, nor its event's dances changed.
    pub fn must_stay(&self) -> bool {
        self.has_begun || self.ever_had_cards
    }

    /// Whether it has couples who are still to dance it, or are dancing it.
    pub fn is_open(&self) -> bool {
        !self.couples.is_empty() && !matches!(self.state, RoundState::Posted | RoundState::Skipped)
    }

    pub fn couple(&self, entry: EntryId) -> Result<&RoundCouple> {
        self.couples
            .iter()
            .find(|couple| couple.entry_id == entry)
            .ok_or_else(|| Error::not_found("couple in this round"))
    }

    /// Whether this is a final whose every place is public, which makes its event's marks public too.
    pub fn is_released(&self) -> bool {
        self.is_final() && self.posted.as_ref().is_some_and(|posted| posted.placings.iter().all(|place| place.released))
    }

    pub fn placings(&self) -> &[PostedPlace] {
        self.posted.as_ref().map_or(&[], |posted| &posted.placings)
    }

    pub fn place_of(&self, placing: &PostedPlace) -> FinalPlace {
        let all = self.placings().iter().map(|other| (other.place, other.disqualified));
        FinalPlace::among(placing.place, placing.disqualified, all)
    }

    pub fn placing(&self, entry: EntryId) -> Option<&PostedPlace> {
        self.placings().iter().find(|placing| placing.entry == entry)
    }

    /// Whether the round before did not recall this couple. It is on the list only if that recall was corrected late.
    pub fn lacks_recall(&self, entry: EntryId) -> bool {
        self.recalled_into.as_ref().is_some_and(|recalled| !recalled.contains(&entry))
    }

    /// The couples that the round before recalled, and that are not on this one's list.
    pub fn left_out(&self) -> BTreeSet<EntryId> {
        let mut recalled = self.recalled_into.clone().filter(|_| self.state != RoundState::Skipped).unwrap_or_default();
        for couple in &self.couples {
            recalled.remove(&couple.entry_id);
        }
        recalled
    }

    pub fn dancing(&self) -> impl Iterator<Item = &RoundCouple> {
        self.couples.iter().filter(|couple| !couple.scratched)
    }

    /// The entries that dance, in order of number.
    pub fn field(&self) -> Vec<EntryId> {
        self.dancing().map(|couple| couple.entry_id).collect()
    }

    /// The field, without those who are disqualified from the event.
    pub fn contenders(&self) -> Vec<EntryId> {
        self.dancing().map(|couple| couple.entry_id).filter(|&entry| !self.disqualifies(entry)).collect()
    }

    pub fn disqualifies(&self, entry: EntryId) -> bool {
        self.rulings.iter().any(|ruling| ruling.disqualifies() == Some(entry))
    }

    /// The entries that a card for this slot can mark.
    pub fn field_of(&self, slot: &Slot) -> BTreeSet<EntryId> {
        self.dancing().map(|couple| couple.entry_id).filter(|entry| !slot.withdrawn.contains(entry)).collect()
    }

    /// The panel, without those whose card for this slot is dropped.
    pub fn panel_of(&self, slot: &Slot) -> impl Iterator<Item = &Seat> {
        let dance_id = slot.dance_id;
        self.panel
            .iter()
            .filter(move |seat| !self.rulings.contains(&Ruling::DroppedCard { judge_id: seat.judge, dance_id }))
    }

    pub fn corrected_at(&self) -> Option<DateTime<Utc>> {
        self.posted.as_ref()?.corrected
    }

    pub fn numbers(&self) -> Numbers {
        Numbers(self.couples.iter().map(|couple| (couple.entry_id, couple.shown_number())).collect())
    }

    pub fn heat_count(&self) -> u32 {
        self.couples.iter().map(|couple| couple.heat).max().unwrap_or(0)
    }

    pub fn seat(&self, judge: OfficialId) -> Option<&Seat> {
        self.panel.iter().find(|seat| seat.judge == judge)
    }

    pub fn slot(&self, dance: Option<DanceId>) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.dance_id == dance)
    }

    /// Refuses with a sentence that begins with this round: "The Final of Gold Jive has started."
    pub fn refuse(&self, code: &'static str, predicate: &str) -> Error {
        Error::conflict(code, format!("The {} of {} {predicate}.", self.name, self.event_name))
    }

    /// Refuses because of the state that the round is in.
    pub fn refuse_now(&self, action: &str) -> Error {
        let state = match self.state {
            RoundState::Initialized => "has not started",
            RoundState::Empty => "has no couples",
            RoundState::Running | RoundState::Marked => "is on the floor",
            RoundState::Skipped => "was skipped",
            RoundState::Posted => "has been posted",
        };
        self.refuse("wrong_state", &format!("{state}, so {action}"))
    }
}
