//! Which judges sit for which rounds.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::timetable::Seconds;

/// Less time off the floor than this is not a break.
const BREAK: Seconds = 10 * 60;

/// A round that needs a panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub start: Seconds,
    pub end: Seconds,
    pub size: usize,
    /// A panel that stays as it is, and only counts towards load and clashes.
    pub fixed: Option<Vec<u32>>,
}

impl Sitting {
    fn length(&self) -> Seconds {
        self.end.saturating_sub(self.start).max(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Load {
    pub judge: u32,
    pub rounds: usize,
    pub seconds: Seconds,
    /// The longest time without a break.
    pub longest: Seconds,
}

/// A judge's time on the floor since their last break, as of one sitting.
#[derive(Clone, Copy)]
struct Stint {
    sitting: usize,
    since: Seconds,
    until: Seconds,
}

/// How suitable a judge is for a sitting, the most suitable first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    /// Is judging, and not yet due a break. The panel that has just finished comes first, and stays together.
    Seated {
        until: Reverse<Seconds>,
        sitting: usize,
        load: Seconds,
    },
    Rested {
        load: Seconds,
        until: Option<Seconds>,
    },
    /// Is due a break, so is chosen only if nobody is rested. One who is still judging goes before one whose
    /// break has begun.
    DueABreak {
        until: Reverse<Seconds>,
        since: Reverse<Seconds>,
        load: Seconds,
    },
    /// Is needed elsewhere at the time.
    Busy {
        load: Seconds,
    },
}

/// A judge's day so far. Sittings are added in order of time.
#[derive(Default)]
struct Day {
    stints: Vec<Stint>,
    /// Includes the fixed sittings still to come.
    load: Seconds,
    /// For each fixed sitting, its start and the latest end so far.
    fixed: Vec<(Seconds, Seconds)>,
}

impl Day {
    fn current_stint(&self, at: Seconds) -> Option<Stint> {
        self.stints.last().copied().filter(|last| at.saturating_sub(last.until) < BREAK)
    }

    fn is_fixed_during(&self, sitting: &Sitting) -> bool {
        let begun = self.fixed.partition_point(|&(start, _)| start < sitting.end);
        self.fixed[..begun].last().is_some_and(|&(_, end)| end > sitting.start)
    }

    fn is_free(&self, sitting: &Sitting) -> bool {
        self.stints.last().is_none_or(|last| last.until <= sitting.start) && !self.is_fixed_during(sitting)
    }

    fn priority(&self, sitting: &Sitting, stint: Seconds) -> Priority {
        let load = self.load;
        let halfway = sitting.start.midpoint(sitting.end);
        match self.current_stint(sitting.start) {
            _ if !self.is_free(sitting) => Priority::Busy { load },
            None => Priority::Rested { load, until: self.stints.last().map(|last| last.until) },
            Some(Stint { sitting, since, until }) if halfway.saturating_sub(since) <= stint => {
                Priority::Seated { until: Reverse(until), sitting, load }
            }
            Some(Stint { since, until, .. }) => {
                Priority::DueABreak { until: Reverse(until), since: Reverse(since), load }
            }
        }
    }

    fn attend(&mut self, at: usize, sitting: &Sitting) {
        let (since, until) = match self.current_stint(sitting.start) {
            Some(stint) => (stint.since, stint.until.max(sitting.end)),
            None => (sitting.start, sitting.end),
        };
        self.stints.push(Stint { sitting: at, since, until });
    }

    fn count(&mut self, seconds: Seconds) {
        self.load = self.load.saturating_add(seconds);
    }
}

fn by_time(sittings: &[Sitting]) -> Vec<(usize, &Sitting)> {
    let mut ordered: Vec<_> = sittings.iter().enumerate().collect();
    ordered.sort_by_key(|(_, sitting)| (sitting.start, sitting.end));
    ordered
}

/// A panel for each sitting, in ascending order unless it is fixed.
///
/// Judges keep their seats for about `stint`, then give way to the rested judge who has sat least. Only with too few
/// judges is one put in two sittings at once.
pub fn rotate(sittings: &[Sitting], judges: &[u32], stint: Seconds) -> Vec<Vec<u32>> {
    let ordered = by_time(sittings);
    let mut days: BTreeMap<u32, Day> = judges.iter().map(|&judge| (judge, Day::default())).collect();
    for (_, sitting) in &ordered {
        for judge in sitting.fixed.iter().flatten() {
            if let Some(day) = days.get_mut(judge) {
                day.count(sitting.length());
                day.fixed.push((sitting.start, day.fixed.last().map_or(sitting.end, |last| last.1.max(sitting.end))));
            }
        }
    }

    let mut panels: Vec<Vec<u32>> = sittings.iter().map(|sitting| sitting.fixed.clone().unwrap_or_default()).collect();
    for (at, sitting) in ordered {
        if sitting.fixed.is_none() {
            while days.values().filter(|day| day.is_free(sitting)).count() < sitting.size
                && release_one(sitting, sittings, &mut days, &mut panels).is_some()
            {}
            let mut priorities: Vec<_> =
                days.iter().map(|(&judge, day)| (day.priority(sitting, stint), judge)).collect();
            priorities.sort_unstable();
            panels[at] = priorities.into_iter().take(sitting.size).map(|(_, judge)| judge).collect();
            panels[at].sort_unstable();
        }
        for judge in &panels[at] {
            if let Some(day) = days.get_mut(judge) {
                day.attend(at, sitting);
                day.count(if sitting.fixed.is_none() { sitting.length() } else { 0 });
            }
        }
    }
    panels
}

/// Frees a judge for `wanted`, by giving their current sitting to a substitute. The substitute is someone who could
/// not take `wanted`, because a fixed sitting of theirs overlaps it.
fn release_one(
    wanted: &Sitting,
    sittings: &[Sitting],
    days: &mut BTreeMap<u32, Day>,
    panels: &mut [Vec<u32>],
) -> Option<()> {
    let (judge, substitute, at) = days.iter().find_map(|(&judge, day)| {
        let (last, earlier) = day.stints.split_last()?;
        let seat = &sittings[last.sitting];
        let only_obstacle = last.until > wanted.start
            && earlier.last().is_none_or(|earlier| earlier.until <= wanted.start)
            && !day.is_fixed_during(wanted);
        let mut substitutes = days.iter().filter(|_| only_obstacle && seat.fixed.is_none());
        let (&substitute, _) = substitutes.find(|(_, other)| other.is_free(seat) && other.is_fixed_during(wanted))?;
        Some((judge, substitute, last.sitting))
    })?;
    let seat = &sittings[at];
    days.get_mut(&judge)?.stints.pop();
    days.get_mut(&judge)?.count(-seat.length());
    days.get_mut(&substitute)?.attend(at, seat);
    days.get_mut(&substitute)?.count(seat.length());
    panels[at].retain(|&seated| seated != judge);
    panels[at].push(substitute);
    panels[at].sort_unstable();
    Some(())
}

/// How much each of `judges` sits, in their order.
pub fn loads(sittings: &[Sitting], panels: &[Vec<u32>], judges: &[u32]) -> Vec<Load> {
    let mut days: BTreeMap<u32, Day> = BTreeMap::new();
    for (at, sitting) in by_time(sittings) {
        for &judge in panels.get(at).into_iter().flatten().collect::<BTreeSet<_>>() {
            let day = days.entry(judge).or_default();
            day.attend(at, sitting);
            day.count(sitting.length());
        }
    }
    let loads = judges.iter().map(|&judge| {
        let (stints, seconds) = days.get(&judge).map_or((&[][..], 0), |day| (&day.stints[..], day.load));
        let longest = stints.iter().map(|stint| stint.until.saturating_sub(stint.since)).fold(0, Seconds::max);
        Load { judge, rounds: stints.len(), seconds, longest }
    });
    loads.collect()
}
