//! The planned time of each item.

use super::availability::Availability;
use super::item::{Item, Slot};
use super::timing::{Seconds, Timing};

/// The planned slots, ignoring what has been danced. Each item starts once its floor is free, its pin is reached,
/// its event has rested, and its dancers and judges have left the other floors.
/// A pin on the first item overrules `start`.
pub fn lay_out(items: &[Item], timing: &Timing, start: Seconds) -> Vec<Slot> {
    let mut availability = Availability::new(timing, opening(items, start));
    let slots = items.iter().enumerate().map(|(at, item)| item.shown(availability.book_earliest(at, item, item.floor)));
    slots.collect()
}

pub(super) fn opening(items: &[Item], start: Seconds) -> Seconds {
    items.first().and_then(|first| first.pinned).unwrap_or(start)
}
