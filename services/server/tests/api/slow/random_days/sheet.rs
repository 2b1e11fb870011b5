//! A round, as the scrutineer's sheet has it.

use serde::Deserialize;
use uuid::Uuid;

use super::cast::{Couple, Dance, Round};
use super::model::Ruling;
use super::step::{Attempt, Stop};
use crate::support::items;
use crate::support::json::Value;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    #[serde(skip)]
    pub round: Round,
    /// The round in the public schedule.
    #[serde(skip)]
    pub shown: Value,
    pub id: Uuid,
    pub version: i64,
    pub field_version: i64,
    pub state: State,
    pub is_final: bool,
    pub recall_size: Option<usize>,
    pub heats: u32,
    pub slots: Vec<Slot>,
    pub panel: Vec<Seat>,
    /// In the order of the cast.
    pub couples: Vec<Listed>,
    pub left_out: Vec<Listed>,
    pub not_recalled: Vec<Uuid>,
    pub cards: Vec<CountedCard>,
    pub held: Vec<Card>,
    pub recall: Option<Value>,
    pub r#final: Option<Value>,
    pub cuts: Vec<Cut>,
    pub tied: bool,
    pub placings: Value,
    pub rulings: Vec<MadeRuling>,
    pub ties: Vec<Vec<Uuid>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum State {
    Empty,
    Initialized,
    Running,
    Marked,
    Posted,
    Skipped,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Slot {
    pub dance_id: Option<Uuid>,
    pub withdrawn: Vec<Uuid>,
    pub disqualified: Vec<Uuid>,
}

#[derive(Clone, Deserialize)]
pub struct Seat {
    pub id: Uuid,
    pub letter: char,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    #[serde(skip)]
    pub couple: Couple,
    pub entry_id: Uuid,
    pub number: Option<u32>,
    pub heat: u32,
    pub scratched: bool,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub id: Uuid,
    pub judge_id: Uuid,
    pub dance_id: Option<Uuid>,
    pub marks: Vec<Uuid>,
    pub version: Option<i64>,
}

#[derive(Clone, Deserialize)]
pub struct CountedCard {
    pub card: Card,
    pub fault: Option<String>,
}

#[derive(Clone, Deserialize)]
pub struct Cut {
    pub size: usize,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MadeRuling {
    pub id: Uuid,
    pub ruling: Ruling,
    undone_at: Option<String>,
}

impl Sheet {
    pub fn path(&self, rest: &str) -> String {
        format!("rounds/{}/{rest}", self.id)
    }

    pub fn is_posted(&self) -> bool {
        self.state == State::Posted
    }

    pub fn is_on_floor(&self) -> bool {
        matches!(self.state, State::Running | State::Marked)
    }

    /// Whether it has couples, and they can still change.
    pub fn is_open(&self) -> bool {
        !self.couples.is_empty() && !matches!(self.state, State::Posted | State::Skipped)
    }

    pub fn has_started(&self) -> bool {
        !self.shown["startedAt"].is_null()
    }

    pub fn has_begun(&self) -> bool {
        self.has_started() || !self.held.is_empty() || !self.cards.is_empty()
    }

    pub fn dancing(&self) -> impl Iterator<Item = &Listed> {
        self.couples.iter().filter(|listed| !listed.scratched)
    }

    pub fn listing(&self, entry: Uuid) -> Option<&Listed> {
        self.couples.iter().find(|listed| listed.entry_id == entry)
    }

    /// A couple in the round, or one that could be restored to it.
    pub fn entry(&self, couple: Couple) -> Attempt<Uuid> {
        let listed = self.couples.iter().chain(&self.left_out).find(|listed| listed.couple == couple);
        Ok(listed.ok_or(Stop::Moot)?.entry_id)
    }

    pub fn entries(&self, couples: &[Couple]) -> Vec<Uuid> {
        couples.iter().filter_map(|&couple| self.entry(couple).ok()).collect()
    }

    /// A posted final's line for this couple.
    pub fn placing(&self, entry: Uuid) -> Option<&Value> {
        let number = self.listing(entry)?.number?;
        items(&self.placings).iter().find(|placing| placing["number"] == number)
    }

    pub fn slot(&self, dance: Dance) -> Attempt<&Slot> {
        self.slots.get(dance).ok_or(Stop::Moot)
    }

    pub fn card(&self, judge: Uuid, slot: &Slot) -> Option<&CountedCard> {
        self.cards.iter().find(|CountedCard { card, .. }| (card.judge_id, card.dance_id) == (judge, slot.dance_id))
    }

    /// Oldest first.
    pub fn rulings_in_force(&self) -> impl Iterator<Item = &MadeRuling> {
        self.rulings.iter().filter(|made| made.undone_at.is_none() && made.ruling != Ruling::Other)
    }
}
