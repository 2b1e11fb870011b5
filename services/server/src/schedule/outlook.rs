//! A plan put into the terms of `ballroom::timetable`, and what that says of it.

use std::collections::HashMap;

use ballroom::eligibility::Rules;
use ballroom::heats;
use ballroom::timetable::{self, ConflictKind, Kind, Seconds, Slot};
use chrono::{DateTime, NaiveDate, NaiveDateTime, TimeDelta, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::plan::{Item, Plan, PlannedRound, What};
use super::{Day, IntervalKind};
use crate::db::TenantTx;
use crate::error::Result;
use crate::ids::{EntryId, EventId, FloorId, ItemId, OfficialId};
use crate::{entries, officials, people, terms};

const MOST_CONFLICTS: usize = 300;

/// Who is in what. People and judges are numbered by their place in its lists.
#[derive(Default)]
pub struct Cast {
    dancers: Vec<String>,
    pub judges: Vec<officials::Judge>,
    of_event: HashMap<EventId, Vec<u32>>,
    of_round: HashMap<ItemId, Vec<u32>>,
    rules: Rules,
}

impl Cast {
    pub async fn load(tx: &mut TenantTx) -> Result<Self> {
        let people = people::list(tx).await?;
        let numbers: HashMap<_, u32> = people.iter().map(|person| person.id).zip(0..).collect();
        let (mut of_entry, mut of_event) = (HashMap::new(), HashMap::<EventId, Vec<u32>>::new());
        for entry in entries::list(tx).await? {
            let dancers: Vec<u32> =
                [entry.lead_id, entry.follow_id].iter().filter_map(|id| numbers.get(&(*id)?).copied()).collect();
            of_event.entry(entry.event_id).or_default().extend(&dancers);
            of_entry.insert(entry.id, dancers);
        }
        let fields = sqlx::query!(
            r#"select round_id as "round!: ItemId", array_agg(entry_id) as "entries!: Vec<EntryId>"
               from (select round_id, entry_id from round_entries except select round_id, entry_id from scratches)
                   as dancing
               group by round_id"#
        );
        let fields = fields.fetch_all(tx.conn()).await?.into_iter();
        let of_round = fields.map(|field| {
            (field.round, field.entries.iter().filter_map(|id| of_entry.get(id)).flatten().copied().collect())
        });
        let of_round = of_round.collect();
        let (judges, rules) = (officials::judges(tx).await?, terms::load(tx).await?.eligibility);
        Ok(Self { dancers: people.iter().map(|person| person.called()).collect(), judges, of_event, of_round, rules })
    }

    pub fn judge_numbers(&self, ids: &[OfficialId]) -> Vec<u32> {
        (0..).zip(&self.judges).filter(|(_, judge)| ids.contains(&judge.id)).map(|(number, _)| number).collect()
    }
}

/// All of a plan that takes time: the three lists go together.
pub struct Layout<'a> {
    pub sources: Vec<&'a Item>,
    pub items: Vec<timetable::Item>,
    /// A round's couples and heats.
    sizes: Vec<Option<(usize, usize)>>,
    plan: &'a Plan,
    day: &'a Day,
}

impl<'a> Layout<'a> {
    pub fn new(day: &'a Day, plan: &'a Plan, cast: &Cast) -> Result<Self> {
        let mut layout = Self { sources: Vec::new(), items: Vec::new(), sizes: Vec::new(), plan, day };
        let (couples, events): (_, HashMap<_, _>) =
            (day.sizes(plan), day.events.iter().map(|event| event.id).zip(0..).collect());
        // Whoever is in an event's last known field may be in each round after it.
        let mut still_in: HashMap<EventId, &Vec<u32>> =
            cast.of_event.iter().map(|(&event, dancers)| (event, dancers)).collect();
        let saved: HashMap<_, _> = day.plan.by_event().into_values().flatten().collect();
        let is_as_dealt = |item: &Item, round: &PlannedRound| {
            plan.timing.couples_per_heat == day.plan.timing.couples_per_heat
                && saved
                    .get(&item.id)
                    .is_some_and(|saved| (saved.heats, saved.recall.is_some()) == (round.heats, round.recall.is_some()))
        };
        for item in &plan.items {
            let facts = day.facts(item.id);
            let (length, kind, size) = match &item.what {
                What::Interval { kind: IntervalKind::Session, .. } => (0, Kind::Session, None),
                What::Interval { kind: IntervalKind::CostumeChange, minutes, .. } => {
                    (Seconds::from(*minutes) * 60, Kind::CostumeChange, None)
                }
                What::Interval { minutes, .. } => (Seconds::from(*minutes) * 60, Kind::Interval, None),
                What::Round(PlannedRound { skipped: true, .. }) => continue,
                What::Round(round) => {
                    let (event, couples) = (day.event(round.event)?, couples.get(&item.id).copied().unwrap_or(0));
                    still_in.extend(cast.of_round.get(&item.id).map(|dancers| (event.id, dancers)));
                    let heats = match (round.recall, round.heats) {
                        _ if facts.started_at.is_some()
                            || (facts.dancing == Some(couples) && is_as_dealt(item, round)) =>
                        {
                            facts.heats
                        }
                        (None, _) => 1,
                        (_, Some(chosen)) => (chosen as usize).min(couples.max(1)),
                        (_, None) => heats::needed(couples, plan.timing.couples_per_heat as usize),
                    };
                    let kind = Kind::Round(timetable::Round {
                        event: events.get(&event.id).copied().unwrap_or_default(),
                        style: event.style,
                        level: cast.rules.rank(&event.level).map_or(u8::MAX, |rank| rank as u8),
                        dancers: still_in.get(&event.id).map(|&dancers| dancers.clone()).unwrap_or_default(),
                        judges: cast.judge_numbers(&round.panel),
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
                started: facts.started_at.map(|at| at.timestamp()),
                ended: facts.posted_at.map(|at| at.timestamp()),
                kind,
            });
            layout.sources.push(item);
            layout.sizes.push(size);
        }
        Ok(layout)
    }

    /// When the day begins, unless its first item is pinned.
    fn start(&self, now: DateTime<Utc>) -> Seconds {
        let competition = &self.day.competition;
        let first_day = competition.start_date.unwrap_or(competition.wall_clock(now).date());
        competition.instant(usual_start(first_day)).timestamp()
    }

    pub fn planned(&self, now: DateTime<Utc>) -> Vec<Slot> {
        timetable::lay_out(&self.items, &self.plan.timing, self.start(now))
    }

    pub fn estimated(&self, now: DateTime<Utc>) -> Vec<Slot> {
        timetable::forecast(&self.items, &self.plan.timing, self.start(now), now.timestamp()).slots
    }

    pub fn outlook(&self, cast: &Cast, now: DateTime<Utc>) -> Result<Outlook> {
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
            conflicts: conflicts.map(|conflict| self.put_in_words(cast, conflict)).collect::<Result<_>>()?,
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

    fn put_in_words(&self, cast: &Cast, conflict: timetable::Conflict) -> Result<Conflict> {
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
        let dancers = conflict.dancers.iter().filter_map(|&at| cast.dancers.get(at as usize).cloned()).collect();
        let judges =
            conflict.judges.iter().filter_map(|&at| Some(cast.judges.get(at as usize)?.name.clone())).collect();
        Ok(Conflict { kind: conflict.kind, item_id, other_id, minutes, message, dancers, judges })
    }
}

pub fn usual_start(day: NaiveDate) -> NaiveDateTime {
    NaiveDateTime::from(day) + TimeDelta::hours(8)
}

pub fn instant(seconds: Seconds) -> DateTime<Utc> {
    DateTime::from_timestamp(seconds, 0).unwrap_or_default()
}

/// To the nearest.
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
    /// Both summed over the floors.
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
    /// As expected, until they are known.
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
