//! Each floor's now and next. It is worked out as a change commits, so it reads a row for each item and not the entries.

use std::collections::{BTreeSet, HashMap};

use ballroom::dance::Style;
use ballroom::timetable::{self, DayPhase, Kind, Seconds, Situation};
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::outlook::opening;
use super::plan::IntervalKind;
use super::view;
use crate::competition::competitions::{self, Competition};
use crate::floor::rounds::RoundState;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, FloorId, ItemId, RoundId};

/// How many rounds, at most, are searched for people whom another floor's next round must wait for.
const ROUNDS_SEARCHED: usize = 12;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Agenda {
    phase: DayPhase,
    floors: Vec<FloorAgenda>,
    /// The rounds that nobody will dance, because every couple is scratched or none entered. The day passes over them.
    pub(super) without_couples: Vec<RoundId>,
    #[serde(skip)]
    pub(super) to_come: BTreeSet<ItemId>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FloorAgenda {
    floor_id: FloorId,
    /// The rounds under way, or else the break or awards. One that takes every floor is listed for each.
    now: Vec<ItemId>,
    /// The floor's next round, after any breaks and sessions that have no round before them.
    next: Vec<ItemId>,
    /// The next round, once its couples should be lining up.
    on_deck: Option<RoundId>,
}

impl Agenda {
    pub async fn load(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<Self> {
        let competition = competitions::load(tx).await?;
        let floors: Vec<FloorId> = view::floors(tx).await?.iter().map(|floor| floor.id).collect();
        let mut day = Outline::load(tx, &competition, &floors).await?;
        if floors.len() > 1 {
            day.load_people(tx).await?;
        }
        let situation = Situation {
            floors: floors.len(),
            has_awards_to_give: !day.has_open_rounds && has_awards_to_give(tx).await?,
            has_times: competition.settings.auto_assign_times,
            empty: day.empty,
        };
        let (timing, start) = (competition.settings.timing, opening(&competition, now));
        let agenda = timetable::agenda(&day.items, &situation, &timing, start, now.timestamp());

        let id = |at: usize| day.ids[at];
        let floors = floors.into_iter().zip(agenda.floors).map(|(floor_id, floor)| FloorAgenda {
            floor_id,
            now: floor.now.into_iter().map(id).collect(),
            next: floor.next.into_iter().map(id).collect(),
            on_deck: floor.on_deck.map(|at| id(at).into()),
        });
        Ok(Self {
            phase: agenda.phase,
            floors: floors.collect(),
            without_couples: agenda.without_couples.into_iter().map(|at| id(at).into()).collect(),
            to_come: agenda.to_come.into_iter().map(id).collect(),
        })
    }

    pub(super) fn is_now(&self, id: ItemId) -> bool {
        self.floors.iter().any(|floor| floor.now.contains(&id))
    }

    pub(super) fn is_next(&self, id: ItemId) -> bool {
        self.floors.iter().any(|floor| floor.next.contains(&id))
    }
}

/// The timetable without its skipped rounds, in as much detail as now and next need. `ids` and `items` are parallel.
#[derive(Default)]
struct Outline {
    ids: Vec<ItemId>,
    items: Vec<timetable::Item>,
    empty: BTreeSet<usize>,
    /// Whether a round has couples and is not posted.
    has_open_rounds: bool,
}

impl Outline {
    async fn load(tx: &mut TenantTx, competition: &Competition, floors: &[FloorId]) -> Result<Self> {
        let dances = sqlx::query!(
            r#"select event_id as "event_id: EventId", count(*) as "count!" from dances group by event_id"#
        );
        let dances = dances.fetch_all(tx.conn()).await?.into_iter().enumerate();
        let events: HashMap<EventId, _> = dances.map(|(at, row)| (row.event_id, (at, row.count as usize))).collect();
        let rounds = sqlx::query!(
            "select id, event_id, state,
                    case when state <> 'empty' then
                        (select heat from round_entries where round_id = r.id order by heat desc limit 1)
                    end as heats,
                    (select posted_at from results where round_id = r.id and version = r.result_version) as posted_at
             from rounds r where state <> 'skipped'"
        );
        let rounds: HashMap<ItemId, _> =
            rounds.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.id.into(), row)).collect();
        let rows = sqlx::query!(
            r#"select id, floor_id, pinned_at, started_at, minutes, nullif(kind, 'round') as "kind: IntervalKind"
               from schedule_items order by position"#
        );

        let mut outline = Self::default();
        for row in rows.fetch_all(tx.conn()).await? {
            let (length, kind, posted_at) = match (row.kind, rounds.get(&row.id)) {
                (Some(kind), _) => (Seconds::from(row.minutes) * 60, kind.in_timetable(), None),
                (None, None) => continue,
                (None, Some(round)) => {
                    outline.empty.extend((round.state == RoundState::Empty).then_some(outline.items.len()));
                    outline.has_open_rounds |= !matches!(round.state, RoundState::Empty | RoundState::Posted);
                    let (event, dances) = events.get(&round.event_id).copied().unwrap_or_default();
                    let length = competition.settings.timing.round_length(round.heats.unwrap_or(1) as usize, dances);
                    // Only the builder and the conflicts read a round's style and level.
                    let (style, level, dancers, judges) = (Style::Standard, 0, Vec::new(), Vec::new());
                    (length, Kind::Round(timetable::Round { event, style, level, dancers, judges }), round.posted_at)
                }
            };
            outline.ids.push(row.id);
            outline.items.push(timetable::Item {
                floor: floors.iter().position(|&floor| Some(floor) == row.floor_id),
                length,
                pinned: row.pinned_at.map(|at| competition.instant(at).timestamp()),
                // An imported result may not say when its round started.
                started: row.started_at.or(posted_at).map(|at| at.timestamp()),
                ended: posted_at.map(|at| at.timestamp()),
                kind,
            });
        }
        Ok(outline)
    }

    /// The rounds that decide when each floor's next can start: those under way, the next themselves, and the first few
    /// that are listed ahead of those.
    fn head_of_the_day(&self) -> BTreeSet<usize> {
        let is_open = |at: &usize| {
            self.items[*at].is_danced_round() && self.items[*at].ended.is_none() && !self.empty.contains(at)
        };
        let (under_way, to_come): (Vec<usize>, Vec<usize>) =
            (0..self.items.len()).filter(is_open).partition(|&at| self.items[at].started.is_some());
        let next: HashMap<_, usize> = to_come.iter().rev().map(|&at| (self.items[at].floor, at)).collect();
        let last = next.values().copied().max().unwrap_or(0);
        let ahead = to_come.into_iter().take_while(|&at| at < last).take(ROUNDS_SEARCHED);
        under_way.into_iter().rev().take(ROUNDS_SEARCHED).chain(ahead).chain(next.into_values()).collect()
    }

    async fn load_people(&mut self, tx: &mut TenantTx) -> Result<()> {
        let places: HashMap<ItemId, usize> = self.head_of_the_day().into_iter().map(|at| (self.ids[at], at)).collect();
        let rows = sqlx::query!(
            r#"select id as "id: ItemId",
                      array(select unnest(array(select person_id from entry_dancers where entry_id = re.entry_id))
                            from round_entries re where round_id = r.id
                              and entry_id <> all(array(select entry_id from scratches where round_id = r.id)))
                          as "dancers!: Vec<Uuid>",
                      array(select judge_id from panel_seats where round_id = r.id and not trainee)
                          as "judges!: Vec<Uuid>"
               from rounds r where id = any($1)"#,
            &Vec::from_iter(places.keys().copied()) as _
        );
        let mut numbers = HashMap::new();
        let mut number = |person: Uuid| {
            let unused = numbers.len() as u32;
            *numbers.entry(person).or_insert(unused)
        };
        for row in rows.fetch_all(tx.conn()).await? {
            if let Some(Kind::Round(round)) = places.get(&row.id).map(|&at| &mut self.items[at].kind) {
                round.dancers = row.dancers.into_iter().map(&mut number).collect();
                round.judges = row.judges.into_iter().map(&mut number).collect();
            }
        }
        Ok(())
    }
}

async fn has_awards_to_give(tx: &mut TenantTx) -> Result<bool> {
    let unreleased = sqlx::query_scalar!(
        r#"select exists (
               select from placings p
               where released_at is null and result_version = (select result_version from rounds where id = p.round_id)
           ) as "unreleased!""#
    );
    Ok(unreleased.fetch_one(tx.conn()).await?)
}
