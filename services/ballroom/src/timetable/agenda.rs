//! What each floor is doing now, and what it does next. Items are named by their places in the timetable.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::forecast::{first_timed, forecast};
use super::item::{Item, Kind, Slot};
use super::passed::passed;
use super::timing::{Seconds, Timing};

/// Longer than the usual rest of ten minutes, so that a round that waits only for that is on deck.
const ON_DECK_WITHIN: Seconds = 12 * 60;
/// With nothing on any floor and no round due within this, the day is paused.
const PAUSE: Seconds = 60 * 60;

/// What the agenda must know besides the timetable.
#[derive(Clone, Debug, Default)]
pub struct Situation {
    pub floors: usize,
    /// The rounds that have no couples at present.
    pub empty: BTreeSet<usize>,
    /// Whether a posted final has a place that is not yet public.
    pub has_awards_to_give: bool,
    /// Whether the host publishes a time for every item. If not, only a pin or the first round starts the clock.
    pub has_times: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Agenda {
    pub phase: DayPhase,
    pub floors: Vec<FloorAgenda>,
    /// All that has yet to begin, on any floor.
    pub to_come: BTreeSet<usize>,
    /// The empty rounds that no recall will fill. The day passes over them.
    pub without_couples: BTreeSet<usize>,
}

/// How far the competition has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum DayPhase {
    NotBegun,
    Live,
    /// Dancing has begun, but nothing is on and the next round is over an hour off, as overnight.
    Paused,
    /// Every round has been danced, and some places are still to be announced.
    Awards,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FloorAgenda {
    /// The rounds under way, or else the break or awards.
    pub now: Vec<usize>,
    /// The next round, after any breaks and sessions that have no round before them.
    pub next: Vec<usize>,
    /// The next round, once its couples should be lining up.
    pub on_deck: Option<usize>,
}

/// The agenda at `now`. `start` is as for [`forecast`].
///
/// A round is under way from its start until it is posted, however many cards are in, so no card changes the agenda.
pub fn agenda(items: &[Item], situation: &Situation, timing: &Timing, start: Seconds, now: Seconds) -> Agenda {
    let without_couples = without_couples(items, &situation.empty);
    let mut items = items.to_vec();
    without_couples.iter().for_each(|&at| items[at].length = 0);

    let unposted = || (0..items.len()).filter(|&at| items[at].is_danced_round() && items[at].ended.is_none());
    let has_begun = items.iter().any(|item| item.is_danced_round() && item.started.is_some());
    let is_all_danced = has_begun && unposted().next().is_none();
    if is_all_danced && !situation.has_awards_to_give {
        let floors = vec![FloorAgenda::default(); situation.floors];
        return Agenda { phase: DayPhase::Over, floors, to_come: BTreeSet::new(), without_couples };
    }

    let slots = forecast(&items, timing, start, now).slots;
    let dancing: Vec<usize> = unposted().filter(|&at| holds_its_floor(&items[at], &items)).collect();
    let (intervals, to_come) = intervals_and_queue(&items, &slots, &dancing, now);
    let first_timed = if situation.has_times { 0 } else { first_timed(&items) };
    let is_due_within = |at: usize, wait: Seconds| at >= first_timed && slots[at].start <= now.saturating_add(wait);

    let first_round = to_come.iter().copied().find(|&at| items[at].round().is_some());
    let is_in_turn = |&at: &usize| items[at].floor.is_some() || first_round.is_none_or(|round| at < round);
    let floor = |floor: usize| {
        let is_here = |&at: &usize| items[at].floor.is_none_or(|its| its == floor);
        let round = to_come.iter().copied().filter(is_here).find(|&at| items[at].round().is_some());
        FloorAgenda {
            now: dancing.iter().chain(&intervals).copied().filter(is_here).collect(),
            next: to_come.range(..=round.unwrap_or(usize::MAX)).copied().filter(is_here).filter(is_in_turn).collect(),
            on_deck: round.filter(|&at| is_due_within(at, ON_DECK_WITHIN)),
        }
    };
    let is_round_due = has_begun && to_come.iter().any(|&at| items[at].round().is_some() && is_due_within(at, PAUSE));
    let phase = if is_all_danced {
        DayPhase::Awards
    } else if is_round_due || !dancing.is_empty() || !intervals.is_empty() {
        DayPhase::Live
    } else if has_begun {
        DayPhase::Paused
    } else {
        DayPhase::NotBegun
    };
    Agenda { phase, floors: (0..situation.floors).map(floor).collect(), to_come, without_couples }
}

/// An empty round will be filled only if the round before it in its event is still to be posted.
fn without_couples(items: &[Item], empty: &BTreeSet<usize>) -> BTreeSet<usize> {
    let (mut will_recall, mut found) = (BTreeMap::new(), BTreeSet::new());
    for (at, item) in items.iter().enumerate() {
        let Some(round) = item.round() else { continue };
        let has_couples = !empty.contains(&at) || will_recall.get(&round.event) == Some(&true);
        will_recall.insert(round.event, has_couples && item.ended.is_none());
        found.extend((!has_couples).then_some(at));
    }
    found
}

/// Whether a round that is not posted is on its floor. One that waits for a card or a decision, or was reopened, has
/// left once a round that followed it there is posted.
fn holds_its_floor(round: &Item, items: &[Item]) -> bool {
    let Some(due) = round.started.map(|start| start.saturating_add(round.duration())) else { return false };
    !items.iter().any(|other| other.floor == round.floor && other.ended.is_some() && other.started >= Some(due))
}

/// The breaks and awards that are under way, and all that is still to come.
fn intervals_and_queue(
    items: &[Item],
    slots: &[Slot],
    dancing: &[usize],
    now: Seconds,
) -> (Vec<usize>, BTreeSet<usize>) {
    let (passed, first_timed) = (passed(items), first_timed(items));
    let (mut under_way, mut to_come) = (Vec::new(), BTreeSet::new());
    for (at, item) in items.iter().enumerate() {
        if item.round().is_some() {
            to_come.extend((item.is_danced_round() && item.started.is_none()).then_some(at));
        } else if passed[at].is_none() {
            let is_in_its_way = |&other: &usize| item.shares_a_floor_with(&items[other]);
            let waits = at < first_timed || slots[at].start > now || dancing.iter().chain(&to_come).any(is_in_its_way);
            if waits {
                to_come.insert(at);
            } else if item.kind != Kind::Session && slots[at].end > now {
                under_way.push(at);
            }
        }
    }
    (under_way, to_come)
}
