//! The outline of a day: styles in order, with the host's sessions, breaks and awards, and time to change.

use std::collections::BTreeMap;

use super::availability::Availability;
use super::block::Block;
use super::interleave::interleave;
use super::item::{Item, Kind};
use super::timing::{Seconds, Timing};
use crate::dance::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placed {
    Existing {
        item: usize,
        floor: Option<usize>,
    },
    /// A new one, of `costume_minutes` on every floor.
    CostumeChange,
}

enum Part {
    /// Rounds of one style, which may go in any order that keeps each event's own.
    Rounds(Vec<usize>),
    /// An item that keeps its floor, and that no round of its style moves past.
    Kept(usize),
}

/// A new order for everything after the last started item. Styles that are not listed come last.
///
/// The result does not depend on how the rounds between two intervals were ordered, so building again changes nothing.
pub fn build(items: &[Item], floors: &[usize], styles: &[Style], timing: &Timing) -> Vec<Placed> {
    let floors = usable(floors, items);
    let parts = outline(items, styles);
    let all_rounds = parts.iter().map(|part| if let Part::Rounds(rounds) = part { rounds.len() } else { 0 }).sum();

    let mut availability =
        Availability::new(timing, items.iter().filter_map(|item| item.pinned).min().unwrap_or_default());
    let mut order = Vec::with_capacity(items.len());
    // The style last danced, and how long there has been to change out of it.
    let mut costume: Option<(Style, Seconds)> = None;
    for part in parts {
        let placed = match part {
            Part::Kept(at) => vec![(at, items[at].floor)],
            Part::Rounds(rounds) => {
                let Some(next) = rounds.first().and_then(|&at| items[at].round()) else { continue };
                if costume.is_some_and(|(style, pause)| style != next.style && pause < timing.costume_change()) {
                    availability.book_earliest(items.len(), &costume_change(timing), None);
                    order.push(Placed::CostumeChange);
                }
                let placed = interleave(&Block::new(items, &rounds, &floors, &availability, timing), all_rounds);
                placed.into_iter().map(|(at, nth)| (at, Some(floors[nth]))).collect()
            }
        };
        for (at, floor) in placed {
            let item = &items[at];
            availability.book_earliest(at, item, floor);
            order.push(Placed::Existing { item: at, floor });
            match (&item.kind, &mut costume) {
                (Kind::Round(round), _) => costume = Some((round.style, 0)),
                (Kind::Session, _) => costume = None,
                (_, Some((_, pause))) if floor.is_none_or(|floor| floors == [floor]) => *pause += item.duration(),
                _ => {}
            }
        }
    }
    order
}

fn usable(floors: &[usize], items: &[Item]) -> Vec<usize> {
    let mut usable = Vec::new();
    for floor in floors {
        if !usable.contains(floor) {
            usable.push(*floor);
        }
    }
    if usable.is_empty() {
        usable.push(items.iter().filter_map(|item| item.floor).min().unwrap_or_default());
    }
    usable
}

fn costume_change(timing: &Timing) -> Item {
    let length = timing.costume_change();
    Item { floor: None, length, pinned: None, started: None, ended: None, kind: Kind::CostumeChange }
}

fn outline(items: &[Item], styles: &[Style]) -> Vec<Part> {
    const START: usize = 0;
    const END: usize = usize::MAX;
    let rank = |style| 1 + styles.iter().chain(&Style::ALL).take_while(|&&listed| listed != style).count();
    let begun = items.iter().rposition(|item| item.started.is_some()).map_or(0, |last| last + 1);
    let last_round = items.iter().rposition(|item| item.round().is_some());

    let mut ranked = BTreeMap::from([(START, (0..begun).map(Part::Kept).collect::<Vec<_>>())]);
    let (mut last_style, mut last_kept) = (START, START);
    for (at, item) in items.iter().enumerate().skip(begun) {
        match &item.kind {
            Kind::CostumeChange => {}
            Kind::Round(round) => {
                last_style = rank(round.style);
                let parts = ranked.entry(last_style).or_default();
                match parts.last_mut() {
                    // Moved forward, a pinned round would hold up all that it passed.
                    _ if item.pinned.is_some() => parts.extend([Part::Rounds(vec![at]), Part::Rounds(Vec::new())]),
                    Some(Part::Rounds(rounds)) => rounds.push(at),
                    _ => parts.push(Part::Rounds(vec![at])),
                }
            }
            Kind::Interval | Kind::Session => {
                last_kept = if Some(at) > last_round { END } else { last_kept.max(last_style) };
                ranked.entry(last_kept).or_default().push(Part::Kept(at));
            }
        }
    }
    ranked.into_values().flatten().collect()
}
