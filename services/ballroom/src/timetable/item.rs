//! The rounds, breaks and sessions that a timetable lists.

use super::timing::Seconds;
use crate::dance::Style;

/// No item is taken to last longer, so that sums of lengths cannot overflow.
pub(super) const LONGEST_ITEM: Seconds = 366 * 24 * 60 * 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// `None` takes every floor. A round has one.
    pub floor: Option<usize>,
    /// A round that nobody will dance has none.
    pub length: Seconds,
    /// It never starts earlier.
    pub pinned: Option<Seconds>,
    pub started: Option<Seconds>,
    /// When it was posted, which may be well after it left the floor.
    pub ended: Option<Seconds>,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Round(Round),
    /// A break, or awards.
    Interval,
    /// An interval that `build` adds and removes.
    CostumeChange,
    /// The pinned start of a part of the day. It is shown at its pin even when what precedes it runs late.
    Session,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// `build` breaks ties by this, so it must not depend on the order of the items.
    pub event: usize,
    pub style: Style,
    /// A rank, low first.
    pub level: u8,
    /// Everyone who may be in it.
    pub dancers: Vec<u32>,
    pub judges: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub start: Seconds,
    pub end: Seconds,
}

impl Slot {
    pub(super) fn of_length(start: Seconds, length: Seconds) -> Self {
        Self { start, end: start.saturating_add(length) }
    }
}

impl Item {
    pub(super) fn round(&self) -> Option<&Round> {
        if let Kind::Round(round) = &self.kind { Some(round) } else { None }
    }

    /// Whether this is a round that has couples, or will have.
    pub fn is_danced_round(&self) -> bool {
        self.round().is_some() && self.length > 0
    }

    pub(super) fn shares_a_floor_with(&self, other: &Self) -> bool {
        self.floor.is_none() || other.floor.is_none() || self.floor == other.floor
    }

    pub(super) fn duration(&self) -> Seconds {
        if self.kind == Kind::Session { 0 } else { self.length.clamp(0, LONGEST_ITEM) }
    }

    /// The slot to show for it, when it really takes `slot`.
    pub(super) fn shown(&self, slot: Slot) -> Slot {
        match (&self.kind, self.pinned) {
            (Kind::Session, Some(pin)) => Slot::of_length(pin, 0),
            _ => slot,
        }
    }
}
