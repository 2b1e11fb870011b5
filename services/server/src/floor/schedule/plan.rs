//! The plan: all that the schedule's editor can change. Earlier plans are stored for undo, so old JSON must still
//! deserialize.

use std::collections::{BTreeMap, BTreeSet};

use ballroom::timetable::{Kind, Timing};
use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, FloorId, Id, ItemId, OfficialId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub floors: Vec<Floor>,
    /// One order across all floors. An event's rounds are danced in the order in which they stand.
    pub items: Vec<Item>,
    /// Events whose number of rounds the host chose.
    pub chosen: BTreeSet<EventId>,
    pub timing: Timing,
    pub auto_assign_times: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub id: ItemId,
    /// The schedule index. `None` until the item is saved.
    pub index: Option<f64>,
    /// `None` if the item occupies every floor.
    pub floor: Option<FloorId>,
    pub pinned: Option<NaiveDateTime>,
    pub what: ItemKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ItemKind {
    Round(PlannedRound),
    Interval { kind: IntervalKind, title: String, minutes: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlannedRound {
    pub event: EventId,
    /// `None` in a final.
    pub recall: Option<u32>,
    pub heats: Option<u32>,
    pub skipped: bool,
    /// `panel`, `trainees` and `scratched` are saved only when the round is created, or created again by an undo.
    pub panel: Vec<OfficialId>,
    pub trainees: Vec<OfficialId>,
    pub scratched: Vec<EntryId>,
}

impl PlannedRound {
    pub fn new(event: EventId, recall: Option<u32>) -> Self {
        Self {
            event,
            recall,
            heats: None,
            skipped: false,
            panel: Vec::new(),
            trainees: Vec::new(),
            scratched: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "camelCase")]
pub enum IntervalKind {
    Break,
    Awards,
    /// Made by the timetable builder, and replaced when it builds again.
    CostumeChange,
    /// Takes no time, and pins the start of what follows.
    Session,
}

impl IntervalKind {
    pub fn in_timetable(self) -> Kind {
        match self {
            Self::Break | Self::Awards => Kind::Interval,
            Self::CostumeChange => Kind::CostumeChange,
            Self::Session => Kind::Session,
        }
    }

    pub fn usual(self) -> (&'static str, u32) {
        match self {
            Self::Break => ("Break", 15),
            Self::Awards => ("Awards", 15),
            Self::CostumeChange => ("Costume change", 10),
            Self::Session => ("Session", 0),
        }
    }
}

impl Item {
    pub fn new(floor: Option<FloorId>, what: ItemKind) -> Self {
        Self { id: ItemId::random(), index: None, floor, pinned: None, what }
    }

    pub fn interval(kind: IntervalKind, minutes: u32) -> Self {
        Self::new(None, ItemKind::Interval { kind, title: kind.usual().0.to_owned(), minutes })
    }

    pub fn round(&self) -> Option<&PlannedRound> {
        if let ItemKind::Round(round) = &self.what { Some(round) } else { None }
    }

    pub fn round_mut(&mut self) -> Option<&mut PlannedRound> {
        if let ItemKind::Round(round) = &mut self.what { Some(round) } else { None }
    }

    pub fn is(&self, wanted: IntervalKind) -> bool {
        matches!(self.what, ItemKind::Interval { kind, .. } if kind == wanted)
    }

    pub fn is_of(&self, event: EventId) -> bool {
        self.round().is_some_and(|round| round.event == event)
    }

    pub fn shares_a_floor_with(&self, other: &Self) -> bool {
        self.floor.is_none() || other.floor.is_none() || self.floor == other.floor
    }
}

impl Plan {
    pub fn position(&self, id: ItemId) -> Result<usize> {
        self.items.iter().position(|item| item.id == id).ok_or_else(|| Error::not_found("item in the schedule"))
    }

    pub fn item_mut(&mut self, id: ItemId) -> Result<&mut Item> {
        self.items.iter_mut().find(|item| item.id == id).ok_or_else(|| Error::not_found("item in the schedule"))
    }

    pub fn floor(&self, id: FloorId) -> Result<FloorId> {
        self.floors.iter().map(|floor| floor.id).find(|&floor| floor == id).ok_or_else(|| Error::not_found("floor"))
    }

    /// The positions of the event's rounds in `items`, in order.
    pub fn positions_of(&self, event: EventId) -> Vec<usize> {
        (0..).zip(&self.items).filter(|(_, item)| item.is_of(event)).map(|(at, _)| at).collect()
    }

    pub fn by_event(&self) -> BTreeMap<EventId, Vec<(ItemId, &PlannedRound)>> {
        let mut events: BTreeMap<EventId, Vec<_>> = BTreeMap::new();
        for (id, round) in self.items.iter().filter_map(|item| Some((item.id, item.round()?))) {
            events.entry(round.event).or_default().push((id, round));
        }
        events
    }

    /// Numbers the items from 1. If `keep`, the indexes in use are dealt out again in order, and a new
    /// item gets one between its neighbors', as a session always does.
    pub fn number(&mut self, keep: bool) {
        self.items.iter_mut().filter(|item| item.is(IntervalKind::Session)).for_each(|item| item.index = None);
        let mut kept: Vec<f64> = self.items.iter().filter_map(|item| item.index).collect();
        kept.sort_by(f64::total_cmp);
        let (mut kept, mut last) = (kept.into_iter().filter(|_| keep).peekable(), 0.0_f64);
        for item in self.items.iter_mut().filter(|item| !item.is(IntervalKind::Session)) {
            item.index = match kept.peek() {
                None => Some(last.floor() + 1.0),
                Some(_) => item.index.and_then(|_| kept.next()),
            };
            last = item.index.unwrap_or(last);
        }

        let mut last = 0.0;
        for run in self.items.split_inclusive_mut(|item| item.index.is_some()) {
            let next = run.last().and_then(|item| item.index);
            let step =
                next.map_or(1.0, |next| (next - last).min(1.0)) / (run.len() + usize::from(next.is_none())) as f64;
            for item in run {
                last = *item.index.get_or_insert(last + step);
            }
        }
        // Repeated halving can run out of precision, so renumber if the indexes no longer increase.
        if keep && !self.items.is_sorted_by(|a, b| a.index < b.index) {
            self.number(false);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Floor {
    pub id: FloorId,
    pub name: String,
}
