//! When each floor, event, dancer and judge is next free, as the items of a timetable are booked in order.

use std::collections::BTreeMap;

use super::item::{Item, Round, Slot};
use super::timing::{Seconds, Timing};

/// Something is not free before `until`, because of the item `by`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Busy {
    pub until: Seconds,
    pub by: Option<usize>,
}

impl Busy {
    const NONE: Self = Self { until: Seconds::MIN, by: None };

    pub fn or_later(self, other: Self) -> Self {
        if other.until >= self.until { other } else { self }
    }
}

/// When each person is next free.
#[derive(Default)]
pub(super) struct People {
    /// Indexed by id. A large timetable is a hundred thousand look-ups, too many to hash on a request.
    low_ids: Vec<Busy>,
    high_ids: BTreeMap<u32, Busy>,
}

impl People {
    const LOW: u32 = 1 << 16;

    pub fn busy(&self, id: u32) -> Busy {
        let busy = if id < Self::LOW { self.low_ids.get(id as usize) } else { self.high_ids.get(&id) };
        *busy.unwrap_or(&Busy::NONE)
    }

    fn latest(&self, ids: &[u32]) -> Busy {
        ids.iter().fold(Busy::NONE, |latest, &id| latest.or_later(self.busy(id)))
    }

    fn take(&mut self, ids: &[u32], busy: Busy) {
        for &id in ids {
            let known = if id < Self::LOW {
                if self.low_ids.len() <= id as usize {
                    self.low_ids.resize(id as usize + 1, Busy::NONE);
                }
                &mut self.low_ids[id as usize]
            } else {
                self.high_ids.entry(id).or_insert(busy)
            };
            *known = known.or_later(busy);
        }
    }
}

pub(super) struct Availability {
    rest: Seconds,
    /// The last item that took every floor.
    every_floor: Busy,
    /// The last item on any floor.
    any_floor: Busy,
    floors: BTreeMap<usize, Busy>,
    /// When each event has had its rest.
    events: BTreeMap<usize, Busy>,
    pub dancers: People,
    pub judges: People,
}

impl Availability {
    pub fn new(timing: &Timing, opens: Seconds) -> Self {
        let closed = Busy { until: opens, by: None };
        Self {
            rest: timing.rest(),
            every_floor: closed,
            any_floor: closed,
            floors: BTreeMap::new(),
            events: BTreeMap::new(),
            dancers: People::default(),
            judges: People::default(),
        }
    }

    pub fn floor(&self, floor: Option<usize>) -> Busy {
        let Some(floor) = floor else { return self.any_floor };
        self.floors.get(&floor).map_or(self.every_floor, |own| own.or_later(self.every_floor))
    }

    pub fn rest(&self, round: &Round) -> Busy {
        *self.events.get(&round.event).unwrap_or(&Busy::NONE)
    }

    pub fn people(&self, round: &Round) -> Busy {
        self.dancers.latest(&round.dancers).or_later(self.judges.latest(&round.judges))
    }

    /// When `item` could start if it had no pin, and what it waits for until then.
    pub fn ready(&self, item: &Item, floor: Option<usize>) -> Busy {
        let floor = self.floor(floor);
        let round = item.round().filter(|_| item.is_danced_round());
        round.map_or(floor, |round| self.people(round).or_later(self.rest(round)).or_later(floor))
    }

    pub fn earliest(&self, item: &Item, floor: Option<usize>) -> Seconds {
        self.ready(item, floor).until.max(item.pinned.unwrap_or(Seconds::MIN))
    }

    /// Gives `item` the earliest slot that it can have.
    pub fn book_earliest(&mut self, at: usize, item: &Item, floor: Option<usize>) -> Slot {
        let slot = Slot::of_length(self.earliest(item, floor), item.duration());
        self.book_until(at, item, floor, slot.end);
        slot
    }

    pub fn book_until(&mut self, at: usize, item: &Item, floor: Option<usize>, until: Seconds) {
        let busy = Busy { until, by: Some(at) };
        self.any_floor = self.any_floor.or_later(busy);
        let taken = floor.map_or(&mut self.every_floor, |floor| self.floors.entry(floor).or_insert(busy));
        *taken = taken.or_later(busy);

        if let Some(round) = item.round().filter(|_| item.is_danced_round()) {
            let rested = Busy { until: until.saturating_add(self.rest), ..busy };
            self.events.insert(round.event, self.rest(round).or_later(rested));
            self.dancers.take(&round.dancers, busy);
            self.judges.take(&round.judges, busy);
        }
    }
}
