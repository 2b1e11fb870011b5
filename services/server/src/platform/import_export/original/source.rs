//! A competition as the original product held it.

use std::collections::{BTreeMap, BTreeSet};

use ballroom::number::CoupleNumber;
use chrono::{DateTime, NaiveDateTime, Utc};
use serde_json::Value;

use super::saved::Places;
use crate::competition::competitions::Organizer;
use crate::floor::schedule::IntervalKind;

pub struct Source {
    /// Patches to the competition.
    pub details: Vec<Value>,
    pub officials: Vec<Official>,
    pub organizers: Vec<Organizer>,
    pub events: Vec<Event>,
}

pub struct Official {
    pub key: String,
    pub name: String,
    pub role: Option<String>,
    pub bio: Option<String>,
}

pub struct Event {
    pub name: String,
    pub level: Option<String>,
    pub style: Option<String>,
    pub dances: Vec<String>,
    pub entries: Vec<Entry>,
    /// In the order danced.
    pub rounds: Vec<Round>,
}

/// A placeholder's ids and names are `None`.
#[derive(Default)]
pub struct Entry {
    pub id: Option<String>,
    pub lead_id: Option<String>,
    pub lead: Option<String>,
    pub follow_id: Option<String>,
    pub follow: Option<String>,
    pub number: Option<CoupleNumber>,
    pub school: Option<String>,
    pub registered_at: Option<DateTime<Utc>>,
    pub is_checked_in: bool,
    pub checked_in_for: BTreeSet<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Initialized,
    Empty,
    Running,
    Skipped,
    Marked,
    Posted,
}

pub struct Round {
    /// 0 is the final.
    pub number: u32,
    pub state: Option<State>,
    pub schedule_index: Option<f64>,
    pub recall_size: Option<u32>,
    pub heats: Option<u32>,
    pub planned_at: Option<NaiveDateTime>,
    pub started_at: Option<DateTime<Utc>>,
    /// Indexes into the event's entries.
    pub entries: Vec<usize>,
    pub checked_in: BTreeSet<usize>,
    /// Each judge's card, by the judge's key.
    pub marks: Vec<(String, Vec<CoupleNumber>)>,
    pub places: Places,
    pub totals: BTreeMap<CoupleNumber, u32>,
}

impl State {
    /// The states, indexed by the numbers that the export stores for them.
    pub const ALL: [Self; 6] =
        [Self::Initialized, Self::Empty, Self::Running, Self::Skipped, Self::Marked, Self::Posted];
}

impl Entry {
    /// An entry that the export mentions only by its id or its number.
    pub fn mentioned(name: &str) -> Self {
        let number = name.parse().ok();
        Self { id: number.is_none().then(|| name.to_owned()), number, ..Self::default() }
    }

    pub fn is_named(&self) -> bool {
        self.lead.is_some() || self.follow.is_some()
    }
}

impl Event {
    /// The kind of interval that this event really is, if any. The original product kept breaks and awards as events.
    pub fn interval(&self) -> Option<IntervalKind> {
        let kind = |word: &str| match word.to_lowercase().as_str() {
            "break" => Some(IntervalKind::Break),
            "awards" => Some(IntervalKind::Awards),
            _ => None,
        };
        let words =
            self.level.iter().chain(&self.style).chain(&self.dances).map(String::as_str).chain(self.name.split(' '));
        let is_danced =
            self.entries.iter().any(Entry::is_named) || self.rounds.iter().any(|round| !round.marks.is_empty());
        words.filter(|_| !is_danced).find_map(kind)
    }

    pub fn find(&self, wanted: &Entry) -> Option<usize> {
        let by = |is_it: &dyn Fn(&Entry) -> bool| self.entries.iter().position(is_it);
        let has_its_names = |entry: &Entry| (&entry.lead, &entry.follow) == (&wanted.lead, &wanted.follow);
        by(&|entry| wanted.id.is_some() && entry.id == wanted.id)
            .or_else(|| by(&|entry| wanted.is_named() && has_its_names(entry)))
            .or_else(|| by(&|entry| !wanted.is_named() && wanted.number.is_some() && entry.number == wanted.number))
    }

    /// Finds an entry, or adds it, since a walk-on may be in a round and not among the event's entries.
    pub fn find_or_add(&mut self, entry: Entry) -> usize {
        let Some(at) = self.find(&entry) else {
            self.entries.push(entry);
            return self.entries.len() - 1;
        };
        // The judges marked the number that the round gave.
        self.entries[at].number = entry.number.or(self.entries[at].number);
        at
    }
}

impl Round {
    pub fn has_begun(&self) -> bool {
        let says_so = matches!(self.state, Some(State::Running | State::Marked | State::Posted));
        says_so || !self.marks.is_empty() || self.has_result()
    }

    pub fn has_result(&self) -> bool {
        !self.places.is_empty() || !self.totals.is_empty()
    }
}
