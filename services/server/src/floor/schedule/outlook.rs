//! Converts a plan to `ballroom::timetable`'s types, to get its times and conflicts.

use std::collections::HashMap;

use ballroom::heats;
use ballroom::timetable::{self, ConflictKind, Kind, Seconds, Slot};
use chrono::{DateTime, NaiveDate, NaiveDateTime, TimeDelta, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::day::Day;
use super::participants::Participants;
use super::plan::{Item, ItemKind, Plan, PlannedRound};
use crate::competition::competitions::Competition;
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, FloorId, ItemId};

const MOST_CONFLICTS: usize = 300;

/// The items of a plan that take time. `sources`, `items` and `sizes` are parallel lists.
pub struct Layout<'a> {
    pub sources: Vec<&'a Item>,
    pub items: Vec<timetable::Item>,
    /// For each round, its numbers of couples and of heats.
    sizes: Vec<Option<(usize, usize)>>,
    plan: &'a Plan,
    day: &'a Day,
}

impl<'a> Layout<'a> {
    pub fn new(day: &'a Day, plan: &'a Plan, participants: &Participants) -> Result<Self> {
        let mut layout = Self { sources: Vec::new(), items: Vec::new(), sizes: Vec::new(), plan, day };
        let (couples, events): (_, HashMap<_, _>) =
            (day.sizes(plan), day.events.iter().map(|event| event.id).zip(0..).collect());
        // Whoever is in an event's last known field may be in each round after it.
        let mut still_in: HashMap<EventId, &Vec<u32>> =
            participants.of_event.iter().map(|(&event, dancers)| (event, dancers)).collect();
        let saved: HashMap<_, _> = day.plan.by_event().into_values().flatten().collect();
        let is_as_dealt = |item: &Item, round: &PlannedRound| {
            plan.timing.couples_per_heat == day.plan.timing.couples_per_heat
                && saved
                    .get(&item.id)
                    .is_some_and(|saved| (saved.heats, saved.recall.is_some()) == (round.heats, round.recall.is_some()))
        };
        for item in &plan.items {
            let progress = day.progress(item.id);
            let (length, kind, size) = match &item.what {
                ItemKind::Interval { kind, minutes, .. } => (Seconds::from(*minutes) * 60, kind.in_timetable(), None),
                ItemKind::Round(PlannedRound { skipped: true, .. }) => continue,
                ItemKind::Round(round) => {
                    let (event, couples) = (day.event(round.event)?, couples.get(&item.id).copied().unwrap_or(0));
                    still_in.extend(participants.of_round.get(&item.id).map(|dancers| (event.id, dancers)));
                    let heats = match (round.recall, round.heats) {
                        _ if progress.started_at.is_some()
                            || (progress.dancing == Some(couples) && is_as_dealt(item, round)) =>
                        {
                            progress.heats
                        }
                        (None, _) => 1,
                        (_, Some(chosen)) => (chosen as usize).min(couples.max(1)),
                        (_, None) => heats::needed(couples, plan.timing.couples_per_heat as usize),
                    };
                    let kind = Kind::Round(timetable::Round {
                        event: events.get(&event.id).copied().unwrap_or_default(),
                        style: event.style,
                        level: participants.rules.rank(&event.level).map_or(u8::MAX, |rank| rank as u8),
                        dancers: still_in.get(&event.id).map(|&dancers| dancers.clone()).unwrap_or_default(),
                        judges: participants.judge_numbers(&round.panel),
                    });
                    (
                        if couples == 0 { 0 } else { plan.timing.round_length(heats, event.dances.len()) },
                        kind,
                        Some((couples, heats)),
                    )
                }
            };
            layout.items.push(timetable::Item {
                floor: plan.floors.iter().position(|floor| Some(floor.id) == item.floor),
                length,
                pinned: item.pinned.map(|at| day.competition.instant(at).timestamp()),
                started: progress.started_at.or(progress.posted_at).map(|at| at.timestamp()),
                ended: progress.posted_at.map(|at| at.timestamp()),
                kind,
            });
            layout.sources.push(item);
            layout.sizes.push(size);
        }
        Ok(layout)
    }

    fn start(&self, now: DateTime<Utc>) -> Seconds {
        opening(&self.day.competition, now)
    }

    pub fn planned(&self, now: DateTime<Utc>) -> Vec<Slot> {
        timetable::lay_out(&self.items, &self.plan.timing, self.start(now))
    }

    pub fn estimated(&self, now: DateTime<Utc>) -> Vec<Slot> {
        timetable::forecast(&self.items, &self.plan.timing, self.start(now), now.timestamp()).slots
    }

    pub fn outlook(&self, participants: &Participants, now: DateTime<Utc>) -> Result<Outlook> {
        let slots = self.planned(now);
        let items = self.sources.iter().zip(&slots).zip(&self.sizes).map(|((item, slot), size)| PlannedItem {
            id: item.id,
            floor_id: item.floor,
            start: instant(slot.start),
            end: instant(slot.end),
            pinned: item.pinned,
            couples: size.map(|size| size.0),
            heats: size.map(|size| size.1),
        });
        let start = slots.iter().map(|slot| slot.start).min().unwrap_or(self.start(now));
        let conflicts = timetable::conflicts(&self.items, &slots, &self.plan.timing).into_iter().take(MOST_CONFLICTS);
        Ok(Outlook {
            items: items.collect(),
            start: instant(start),
            finish: instant(slots.iter().map(|slot| slot.end).max().unwrap_or(start)),
            floor_minutes: minutes(
                self.items.iter().filter(|item| matches!(item.kind, Kind::Round(_))).map(|item| item.length).sum(),
            ),
            idle_minutes: minutes(self.idle(&slots)),
            conflicts: conflicts.map(|conflict| self.put_in_words(participants, conflict)).collect::<Result<_>>()?,
        })
    }

    /// The time that floors stand empty before a round or an interval, other than for a pinned start.
    fn idle(&self, slots: &[Slot]) -> Seconds {
        let floors =
            (0..self.plan.floors.len()).filter(|&floor| self.items.iter().any(|item| item.floor == Some(floor)));
        let on_floor = |floor| {
            let own: Vec<_> =
                self.items.iter().zip(slots).filter(|(item, _)| item.floor.is_none_or(|its| its == floor)).collect();
            let gaps = own.windows(2).filter(|pair| pair[1].0.pinned.is_none() && pair[0].1.end > pair[0].1.start);
            gaps.map(|pair| (pair[1].1.start - pair[0].1.end).max(0)).sum::<Seconds>()
        };
        floors.map(on_floor).sum()
    }

    fn put_in_words(&self, participants: &Participants, conflict: timetable::Conflict) -> Result<Conflict> {
        let [item_id, other_id] = [conflict.item, conflict.other].map(|at| self.sources[at].id);
        let (item, other, minutes) =
            (self.day.name(self.plan, item_id)?, self.day.name(self.plan, other_id)?, minutes(conflict.seconds));
        let message = match conflict.kind {
            ConflictKind::ShortRest => format!("The floor waits {minutes} min before {item}, for rest after {other}."),
            ConflictKind::TwoFloors => {
                format!("The floor waits {minutes} min before {item}, for people still in {other}.")
            }
            ConflictKind::CostumeChange => {
                format!("There are {minutes} min to change costume between {other} and {item}.")
            }
            ConflictKind::Overrun => format!("The start of {item} is reached {minutes} min late, after {other}."),
        };
        let dancers =
            conflict.dancers.iter().filter_map(|&at| participants.dancers.get(at as usize).cloned()).collect();
        let judges =
            conflict.judges.iter().filter_map(|&at| Some(participants.judges.get(at as usize)?.name.clone())).collect();
        Ok(Conflict { kind: conflict.kind, item_id, other_id, minutes, message, dancers, judges })
    }
}

/// When the day begins, unless its first item is pinned.
pub fn opening(competition: &Competition, now: DateTime<Utc>) -> Seconds {
    let first_day = competition.start_date.unwrap_or(competition.wall_clock(now).date());
    competition.instant(usual_start(first_day)).timestamp()
}

pub fn usual_start(day: NaiveDate) -> NaiveDateTime {
    NaiveDateTime::from(day) + TimeDelta::hours(8)
}

pub fn instant(seconds: Seconds) -> DateTime<Utc> {
    DateTime::from_timestamp(seconds, 0).unwrap_or_default()
}

/// Seconds as minutes, rounded to the nearest.
pub fn minutes(seconds: Seconds) -> i64 {
    (seconds + 30).div_euclid(60)
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    /// In order, without skipped rounds.
    items: Vec<PlannedItem>,
    start: DateTime<Utc>,
    finish: DateTime<Utc>,
    /// `floorMinutes` and `idleMinutes` are each summed over all floors.
    floor_minutes: i64,
    idle_minutes: i64,
    conflicts: Vec<Conflict>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PlannedItem {
    id: ItemId,
    floor_id: Option<FloorId>,
    start: DateTime<Utc>,
    end: DateTime<Utc>,
    pinned: Option<NaiveDateTime>,
    /// The number of couples. Like `heats`, it is an estimate until they are known.
    couples: Option<usize>,
    heats: Option<usize>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Conflict {
    kind: ConflictKind,
    item_id: ItemId,
    other_id: ItemId,
    minutes: i64,
    message: String,
    dancers: Vec<String>,
    judges: Vec<String>,
}
