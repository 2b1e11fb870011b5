//! What the day should have come to, from what the server acknowledged. It shares no code with the server.

mod penalties;
mod ruling;
mod skating;
mod standing;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use uuid::Uuid;

pub use self::penalties::Placing;
pub use self::ruling::Ruling;
pub use self::standing::Kind;
use super::cast::{Dancer, Event};
use super::people::Role;
use super::sheet::{Sheet, Slot};

pub type Entries = BTreeSet<Uuid>;

#[derive(Default)]
pub struct Model {
    rounds: HashMap<Uuid, RoundModel>,
    /// The events in which a correction has left a round with other couples than the one before it recalled.
    pub out_of_step: HashSet<Event>,
    pub accounts: BTreeMap<Role, Account>,
    /// Who each anonymous dancer was.
    pub removed_names: HashMap<Uuid, Dancer>,
}

/// An account of someone who is not staff, and what it has been granted.
#[derive(Clone, Default)]
pub struct Account {
    pub email: String,
    pub acts_for: BTreeSet<Uuid>,
    pub is_captain: bool,
}

#[derive(Clone, Default)]
pub struct RoundModel {
    /// The marks that count, by judge and dance, for as long as the judge is on the panel.
    counted: HashMap<(Uuid, Option<Uuid>), Vec<Uuid>>,
    pub held: Vec<Card>,
    /// In force, oldest first. A no-show is only a scratch, and is not here.
    pub rulings: Vec<Ruling>,
    pub posted: bool,
    pub recalled: Entries,
    pub recalled_by_hand: bool,
    pub released: Entries,
}

#[derive(Clone)]
pub struct Card {
    pub id: Uuid,
    pub judge: Uuid,
    pub dance: Option<Uuid>,
    pub marks: Vec<Uuid>,
    /// The phone, and the card's place among those that it has made.
    pub made_on: Option<(Uuid, u32)>,
}

impl Model {
    pub fn round(&self, sheet: &Sheet) -> &RoundModel {
        static UNTOUCHED: std::sync::LazyLock<RoundModel> = std::sync::LazyLock::new(RoundModel::default);
        self.rounds.get(&sheet.id).unwrap_or(&UNTOUCHED)
    }

    pub fn round_mut(&mut self, id: Uuid) -> &mut RoundModel {
        self.rounds.entry(id).or_default()
    }

    /// The rounds that have a card or a result, which must never be lost.
    pub fn rounds_with_marks(&self) -> impl Iterator<Item = Uuid> {
        self.rounds.iter().filter(|(_, round)| !round.counted.is_empty() || !round.held.is_empty()).map(|(&id, _)| id)
    }
}

impl RoundModel {
    /// Takes note of a card's receipt.
    pub fn acknowledge(&mut self, card: Card, standing: &str) {
        if let Some((phone, sequence)) = card.made_on {
            let is_overtaken = |held: &Card| held.made_on.is_some_and(|made| made.0 == phone && made.1 < sequence);
            self.held.retain(|held| !(held.dance == card.dance && is_overtaken(held)));
        }
        match standing {
            "counted" => drop(self.counted.insert((card.judge, card.dance), card.marks)),
            "held" => self.held.push(card),
            other => assert_eq!(other, "superseded"),
        }
    }

    pub fn review(&mut self, card: Uuid, accept: bool) {
        let card = self.held.remove(self.held.iter().position(|held| held.id == card).unwrap());
        if accept {
            self.counted.insert((card.judge, card.dance), card.marks);
        }
    }

    pub fn rule(&mut self, ruling: Ruling) {
        if !matches!(ruling, Ruling::NoShow { .. }) {
            self.rulings.push(ruling);
        }
    }

    pub fn undo(&mut self, ruling: &Ruling) {
        self.rulings.retain(|made| made != ruling);
    }

    /// Whether the couple is disqualified from the event.
    pub fn disqualifies(&self, entry: Uuid) -> bool {
        self.rulings.iter().any(|ruling| ruling.disqualifies(entry, None))
    }

    /// Each judge whose card is wanted for this dance, with its marks if it is in.
    pub fn cards<'a>(
        &'a self,
        sheet: &'a Sheet,
        slot: &'a Slot,
    ) -> impl Iterator<Item = (Uuid, Option<&'a Vec<Uuid>>)> {
        let dance_id = slot.dance_id;
        let judges = sheet.panel.iter().map(|seat| seat.id);
        let judges =
            judges.filter(move |&judge_id| !self.rulings.contains(&Ruling::DroppedCard { judge_id, dance_id }));
        judges.map(move |judge| (judge, self.counted.get(&(judge, dance_id))))
    }

    /// Whether a card says all that scoring needs of it. In a final, that is a place for everyone who needs one.
    pub fn is_complete(&self, sheet: &Sheet, slot: &Slot, marks: &[Uuid]) -> bool {
        let is_excused = |entry| {
            let excuses = |ruling: &Ruling| ruling.withdraws(entry, slot) || ruling.disqualifies(entry, slot.dance_id);
            self.rulings.iter().any(excuses)
        };
        !sheet.is_final || sheet.dancing().all(|listed| marks.contains(&listed.entry_id) || is_excused(listed.entry_id))
    }

    /// How many recalls each couple that can be recalled has.
    pub fn totals(&self, sheet: &Sheet) -> HashMap<Uuid, usize> {
        let cards: Vec<_> =
            sheet.slots.iter().flat_map(|slot| self.cards(sheet, slot)).filter_map(|(_, marks)| marks).collect();
        let contenders = sheet.dancing().map(|listed| listed.entry_id).filter(|&entry| !self.disqualifies(entry));
        contenders.map(|entry| (entry, cards.iter().filter(|marks| marks.contains(&entry)).count())).collect()
    }

    /// Scores a final that has every card.
    pub fn placings(&self, sheet: &Sheet) -> HashMap<Uuid, Placing> {
        let finalists: Vec<Uuid> = sheet.dancing().map(|listed| listed.entry_id).collect();
        let marks: Vec<_> = sheet.slots.iter().map(|slot| self.marks(sheet, slot, &finalists)).collect();
        let in_dance = |(slot, marks): (&Slot, _)| {
            let order = skating::place_dance(&finalists, marks);
            let rulings =
                self.rulings.iter().filter(|ruling| ruling.dance().is_some() && ruling.dance() == slot.dance_id);
            let placings = penalties::apply(order, &rulings.collect::<Vec<_>>());
            placings.into_iter().map(|(entry, placing)| (entry, placing.halves)).collect()
        };
        let places: Vec<_> = sheet.slots.iter().zip(&marks).map(in_dance).collect();
        let order = skating::place_final(&finalists, &places, &marks);
        penalties::apply(order, &self.rulings.iter().filter(|ruling| ruling.dance().is_none()).collect::<Vec<_>>())
    }

    /// Each finalist's marks in one dance. Those who miss it share the last places on every card.
    pub fn marks(&self, sheet: &Sheet, slot: &Slot, finalists: &[Uuid]) -> skating::Marks {
        let cards: Vec<&Vec<Uuid>> = self.cards(sheet, slot).map(|(_, marks)| marks.unwrap()).collect();
        let is_ranked = |entry: &&Uuid| {
            cards.iter().all(|card| card.contains(entry))
                && !self.rulings.iter().any(|ruling| ruling.withdraws(**entry, slot))
        };
        let ranked: Vec<&Uuid> = finalists.iter().filter(is_ranked).collect();
        let last = skating::shared(ranked.len() + 1, finalists.len() - ranked.len());
        let mark = |card: &Vec<Uuid>, entry: &Uuid| {
            let ahead = card.iter().filter(|marked| ranked.contains(marked)).position(|marked| marked == entry);
            ahead.map_or(last, |ahead| skating::shared(ahead + 1, 1))
        };
        finalists.iter().map(|entry| (*entry, cards.iter().map(|card| mark(card, entry)).collect())).collect()
    }
}
