//! What an order costs: floors that wait, dancers who cannot change in time, and pins that are missed.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::availability::{Availability, People};
use super::item::{Item, Kind, Round, Slot};
use super::passed::passed;
use super::timing::{Seconds, Timing};

/// Anything shorter is lost in the walk on and off.
const NOTICEABLE: Seconds = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum ConflictKind {
    /// The floor waits while the event rests after its previous round.
    ShortRest,
    /// The floor waits for people who are still on another.
    TwoFloors,
    /// Dancers have too little time after a round of another style.
    CostumeChange,
    /// A pinned item is reached late.
    Overrun,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub kind: ConflictKind,
    pub item: usize,
    /// The item that causes it.
    pub other: usize,
    /// The wait, the time there is to change, or the lateness.
    pub seconds: Seconds,
    pub dancers: Vec<u32>,
    pub judges: Vec<u32>,
}

/// The conflicts of the items that have not started, in their order. `slots` is their plan or their forecast.
pub fn conflicts(items: &[Item], slots: &[Slot], timing: &Timing) -> Vec<Conflict> {
    let mut availability = Availability::new(timing, slots.iter().map(|slot| slot.start).min().unwrap_or_default());
    // As in a forecast, items that have started are booked first, wherever they are listed.
    let (real, to_come): (Vec<_>, Vec<_>) =
        items.iter().zip(slots).enumerate().partition(|(_, (item, slot))| item.started == Some(slot.start));
    let passed = passed(items);

    let mut found = Vec::new();
    for (at, (item, slot)) in real.into_iter().chain(to_come) {
        if item.started.is_none() && passed[at].is_none() {
            found.extend(overrun(&availability, at, item));
            if let Some(round) = item.round() {
                found.extend(wait(&availability, at, item, round, slot.start));
                found.extend(hurried_changes(&availability, items, at, round, slot.start, timing));
            }
        }
        match (&item.kind, passed[at]) {
            (Kind::Session, Some(_)) => {}
            (Kind::Session, None) => _ = availability.book_earliest(at, item, item.floor),
            _ => availability.book_until(at, item, item.floor, slot.end),
        }
    }
    found
}

fn overrun(availability: &Availability, at: usize, item: &Item) -> Option<Conflict> {
    let pin = item.pinned?;
    let ready = availability.ready(item, item.floor);
    let (other, seconds) = (ready.by?, ready.until.saturating_sub(pin));
    let (dancers, judges) = Default::default();
    (seconds >= NOTICEABLE).then_some(Conflict {
        kind: ConflictKind::Overrun,
        item: at,
        other,
        seconds,
        dancers,
        judges,
    })
}

/// Why the floor stands empty before a round. Of several causes, only the last to clear is given.
fn wait(availability: &Availability, at: usize, item: &Item, round: &Round, start: Seconds) -> Option<Conflict> {
    let seconds = start.saturating_sub(availability.floor(item.floor).until.max(item.pinned.unwrap_or(Seconds::MIN)));
    if seconds < NOTICEABLE {
        return None;
    }
    let (rest, people) = (availability.rest(round), availability.people(round));
    if rest.until >= start {
        let (dancers, judges) = (sorted(round.dancers.clone()), Vec::new());
        return Some(Conflict { kind: ConflictKind::ShortRest, item: at, other: rest.by?, seconds, dancers, judges });
    }
    let other = people.by.filter(|_| people.until >= start)?;
    let held = |people: &People, ids: &[u32]| {
        sorted(ids.iter().copied().filter(|&id| people.busy(id).by == Some(other)).collect())
    };
    let (dancers, judges) = (held(&availability.dancers, &round.dancers), held(&availability.judges, &round.judges));
    Some(Conflict { kind: ConflictKind::TwoFloors, item: at, other, seconds, dancers, judges })
}

fn hurried_changes(
    availability: &Availability,
    items: &[Item],
    at: usize,
    round: &Round,
    start: Seconds,
    timing: &Timing,
) -> impl Iterator<Item = Conflict> {
    let mut hurried: BTreeMap<(usize, Seconds), Vec<u32>> = BTreeMap::new();
    for &dancer in &round.dancers {
        let last = availability.dancers.busy(dancer);
        let seconds = start.saturating_sub(last.until).max(0);
        if seconds <= timing.costume_change() - NOTICEABLE
            && let Some(other) = last.by
            && items[other].round().is_some_and(|other| other.style != round.style)
        {
            hurried.entry((other, seconds)).or_default().push(dancer);
        }
    }
    hurried.into_iter().map(move |((other, seconds), dancers)| Conflict {
        kind: ConflictKind::CostumeChange,
        item: at,
        other,
        seconds,
        dancers: sorted(dancers),
        judges: Vec::new(),
    })
}

fn sorted(mut ids: Vec<u32>) -> Vec<u32> {
    ids.sort_unstable();
    ids.dedup();
    ids
}
