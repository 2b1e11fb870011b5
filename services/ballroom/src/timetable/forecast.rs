//! The timetable as it now looks, given what has been danced.

use super::availability::Availability;
use super::item::{Item, Kind, Slot};
use super::lay_out::{lay_out, opening};
use super::pace::{self, SLOWEST, StartedRound, scaled};
use super::passed::passed;
use super::timing::{Seconds, Timing};

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub slots: Vec<Slot>,
    /// Time taken over time planned, from 0.5 to 2: above 1 is slow.
    pub pace: f64,
}

/// As [`lay_out`], but started items are at their real times, the rest follow from `now`, and rounds last as long as
/// recent ones did. A pin holds until the day has moved past it.
pub fn forecast(items: &[Item], timing: &Timing, start: Seconds, now: Seconds) -> Forecast {
    let floors = pace::danced_by_floor(items);
    let pace = if floors.is_empty() { 1.0 } else { pace::measure(&floors, &lay_out(items, timing, start)) };

    let mut real: Vec<Option<Slot>> = items.iter().map(started_interval).collect();
    for danced in &floors {
        for (round, slot) in danced.iter().zip(started_slots(danced, items, pace, now)) {
            real[round.at] = Some(slot);
        }
    }
    let opens = real.iter().flatten().map(|slot| slot.start).min().unwrap_or(opening(items, start));
    let mut availability = Availability::new(timing, opens);
    for (at, (item, slot)) in items.iter().zip(&real).enumerate() {
        if let Some(slot) = slot {
            availability.book_until(at, item, item.floor, slot.end);
        }
    }

    let (first_timed, mut danced_until) = (first_timed(items), opens);
    let mut slots = Vec::with_capacity(items.len());
    for (at, (item, passed)) in items.iter().zip(passed(items)).enumerate() {
        let slot = match (real[at], passed) {
            (Some(slot), _) => {
                // What follows a pinned round keeps that time, if only the round itself was danced out of turn.
                if let Some(pin) = item.pinned.filter(|_| passed.is_none()) {
                    availability.book_until(at, &Item { length: 0, ..item.clone() }, item.floor, pin);
                }
                danced_until = danced_until.max(slot.end);
                slot
            }
            (None, Some(resumed)) => {
                let start = danced_until.max(item.pinned.unwrap_or(Seconds::MIN)).min(resumed);
                danced_until = start.saturating_add(item.duration()).min(resumed);
                availability.book_until(at, item, item.floor, danced_until);
                Slot { start, end: danced_until }
            }
            // Nobody says when a break begins, so it runs from when the floor cleared. A round without couples is
            // not waited for either.
            (None, None) if !item.is_danced_round() && at >= first_timed => {
                availability.book_earliest(at, item, item.floor)
            }
            (None, None) => {
                let slot =
                    Slot::of_length(availability.earliest(item, item.floor).max(now), scaled(item.duration(), pace));
                availability.book_until(at, item, item.floor, slot.end);
                slot
            }
        };
        slots.push(item.shown(slot));
    }
    Forecast { slots, pace }
}

fn started_interval(item: &Item) -> Option<Slot> {
    let start = item.started.filter(|_| matches!(item.kind, Kind::Interval | Kind::CostumeChange))?;
    Some(item.ended.map_or(Slot::of_length(start, item.duration()), |end| Slot { start, end: end.max(start) }))
}

/// Where the clock starts to count: at the top once a round has started, and until then at the first pin.
pub(super) fn first_timed(items: &[Item]) -> usize {
    if items.iter().any(|item| item.is_danced_round() && item.started.is_some()) {
        return 0;
    }
    items.iter().position(|item| item.pinned.is_some()).unwrap_or(items.len())
}

/// The slots of one floor's started rounds. Nobody records when a round leaves the floor, so that is inferred.
fn started_slots(danced: &[StartedRound], items: &[Item], pace: f64, now: Seconds) -> Vec<Slot> {
    // A round has gone once it or a later one is posted, or a later one has taken the floor.
    let mut gone = vec![None; danced.len()];
    for (nth, round) in danced.iter().enumerate().rev() {
        let replaced = danced.get(nth + 1).filter(|next| !round.opened_with(next)).map(|next| next.start);
        gone[nth] = [items[round.at].ended, replaced, gone.get(nth + 1).copied().flatten()].into_iter().flatten().min();
    }

    let mut free = Seconds::MIN;
    let slots = danced.iter().zip(gone).map(|(round, gone)| {
        // Rounds that were opened together are still danced one after another.
        let after = |pace| round.start.max(free).saturating_add(scaled(round.length, pace));
        let end = gone.map_or(now.min(after(SLOWEST)).max(after(pace)), |gone| gone.min(after(pace)));
        free = end.max(round.start);
        Slot { start: round.start, end: free }
    });
    slots.collect()
}
