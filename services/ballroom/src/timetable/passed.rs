//! Which breaks and sessions the day has moved past. Nobody records that, so it is read from the rounds on either side.
//! A round that was danced out of turn, or moved afterwards, must not carry the day with it.

use super::item::{Item, Kind};
use super::timing::Seconds;

/// How many rounds on each side are weighed.
const NEIGHBORS: usize = 12;
/// A floor that stood empty this long has had its break.
const QUIET: Seconds = 20 * 60;
/// A round that starts longer than this before a pin is more likely a favor to one event than an early start.
const LONG_BEFORE: Seconds = 4 * 60 * 60;
/// With this many such rounds, it is an early start after all.
const CONVINCING: usize = 3;

/// For each interval, session or pinned round that the day has moved past, when it did. Once it is past one that takes
/// every floor, it is past every one before it.
pub(super) fn passed(items: &[Item]) -> Vec<Option<Seconds>> {
    let rounds: Vec<usize> = (0..items.len()).filter(|&at| items[at].is_danced_round()).collect();
    let started: Vec<usize> = rounds.iter().copied().filter(|&at| items[at].started.is_some()).collect();
    let mut every_floor = None;
    let mut passed = vec![None; items.len()];
    for (at, item) in items.iter().enumerate().rev() {
        if item.round().is_some() && item.pinned.and(item.started).is_none() {
            continue;
        }
        let start_on_its_floor = |&other: &usize| item.shares_a_floor_with(&items[other]).then(|| items[other].started);
        let before = rounds[..rounds.partition_point(|&other| other < at)].iter().rev();
        let after = started[started.partition_point(|&other| other < at)..].iter();
        let before: Vec<_> = before.filter_map(start_on_its_floor).take(NEIGHBORS).collect();
        let after: Vec<_> = after.filter_map(start_on_its_floor).flatten().take(NEIGHBORS).collect();

        passed[at] = resumed(item, &before, &after).or(every_floor);
        if item.floor.is_none() {
            every_floor = passed[at];
        }
    }
    passed
}

/// When dancing went on beyond `item`, given the starts of the rounds `before` and `after` it.
fn resumed(item: &Item, before: &[Option<Seconds>], after: &[Seconds]) -> Option<Seconds> {
    // The rounds beyond it that were danced from this moment on, less those that were still to dance before it.
    let lead = |moment: Seconds| {
        let left_behind = before.iter().filter(|start| start.is_none_or(|start| start > moment)).count();
        after.iter().filter(|&&start| start >= moment).count().saturating_sub(left_behind)
    };
    let had_its_time = |moment: Seconds| match item.kind {
        Kind::Session | Kind::Round(_) => item.pinned.is_some_and(|pin| moment >= pin),
        Kind::Interval | Kind::CostumeChange => {
            let previous = before.iter().flatten().chain(after).filter(|&&start| start < moment).max();
            item.pinned.is_none_or(|pin| moment >= pin)
                && previous.is_some_and(|&start| moment.saturating_sub(start) >= item.duration().max(QUIET))
        }
    };
    let is_long_before = |moment: Seconds| item.pinned.is_some_and(|pin| pin.saturating_sub(moment) > LONG_BEFORE);
    let is_convincing =
        |&moment: &Seconds| had_its_time(moment) || lead(moment) >= if is_long_before(moment) { CONVINCING } else { 1 };
    after.iter().copied().filter(is_convincing).min_by_key(|&moment| (std::cmp::Reverse(lead(moment)), moment))
}
