//! The schedule as the public sees it.

use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::plan::{Floor, IntervalKind};
use crate::floor::rounds::{self, FinalPlace, Round, RoundState};
use crate::floor::standing::{self, EventStandings};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, FloorId, ItemId, RoundId};
use crate::roster::events::{self, PublicEvent};

#[derive(Serialize, ToSchema)]
pub struct Schedule {
    revision: i64,
    floors: Vec<Floor>,
    events: Vec<PublicEvent>,
    /// In order of `scheduleIndex`.
    rounds: Vec<PublicRound>,
    /// In order of `scheduleIndex`, which rounds and intervals share.
    intervals: Vec<Interval>,
    /// Where every couple stands, for each event.
    standings: Vec<EventStandings>,
}

/// Whatever is in the schedule and is not a round.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Interval {
    pub id: ItemId,
    pub kind: IntervalKind,
    title: String,
    /// Null if the interval occupies every floor.
    floor_id: Option<FloorId>,
    pub schedule_index: f64,
    minutes: i32,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoundPlace {
    id: RoundId,
    floor_id: FloorId,
    schedule_index: f64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PublicRound {
    id: RoundId,
    event_id: EventId,
    floor_id: FloorId,
    schedule_index: f64,
    /// 0 is the final, 1 the round before it, and so on.
    round_number: u32,
    name: String,
    state: RoundState,
    recall_size: Option<u32>,
    /// The couples' numbers in each heat. A couple with no number yet is 9999.
    heats: Vec<Vec<CoupleNumber>>,
    /// Without any that a corrected recall took out.
    scratched: Vec<CoupleNumber>,
    /// The couples recalled, once the round is posted. They are in order of number, which reveals nothing of the marks.
    recalled: Option<Vec<CoupleNumber>>,
    /// The disqualified couples, made public with the recall. A final shows them in `placings`.
    disqualified: Vec<CoupleNumber>,
    /// The places released so far.
    placings: Vec<Placing>,
    /// Whether this is a final whose places, and so its event's marks, are all public.
    released: bool,
    started_at: Option<DateTime<Utc>>,
    posted_at: Option<DateTime<Utc>>,
    /// When its result last changed after being public.
    corrected_at: Option<DateTime<Utc>>,
    /// When one of its places was last released.
    announced_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
struct Placing {
    number: CoupleNumber,
    #[serde(flatten)]
    place: FinalPlace,
}

impl PublicRound {
    pub fn of(round: &Round) -> Self {
        let numbers = round.numbers();
        let heat =
            |heat| round.dancing().filter(|couple| couple.heat == heat).map(|couple| couple.shown_number()).collect();
        let recall = round.posted.as_ref().and_then(|posted| posted.recalled.as_ref());
        let recalled = recall.map(|recalled| {
            round
                .dancing()
                .filter(|couple| recalled.contains(&couple.entry_id))
                .map(|couple| couple.shown_number())
                .collect()
        });

        let disqualified = round
            .dancing()
            .filter(|couple| recall.is_some() && round.disqualifies(couple.entry_id))
            .map(|couple| couple.shown_number())
            .collect();
        let released = round.placings().iter().filter(|placing| placing.released);
        Self {
            id: round.id,
            event_id: round.event_id,
            floor_id: round.floor_id,
            schedule_index: round.schedule_index,
            round_number: round.number,
            name: round.name.clone(),
            state: round.state,
            recall_size: round.recall_size,
            heats: (1..=round.heat_count()).map(heat).collect(),
            scratched: round
                .couples
                .iter()
                .filter(|couple| couple.scratched && !round.lacks_recall(couple.entry_id))
                .map(|couple| couple.shown_number())
                .collect(),
            recalled,
            disqualified,
            placings: released
                .map(|placing| Placing { number: numbers.of(placing.entry), place: round.place_of(placing) })
                .collect(),
            released: round.is_released(),
            started_at: round.started_at,
            posted_at: round.posted.as_ref().map(|posted| posted.at),
            corrected_at: round.corrected_at(),
            announced_at: round.posted.as_ref().and_then(|posted| posted.announced),
        }
    }
}

pub async fn schedule(tx: &mut TenantTx) -> Result<Schedule> {
    let (events, rounds) = (events::list(tx).await?, rounds::all(tx).await?);
    let by_event = standing::by_event(&rounds);
    let standings =
        events.iter().map(|event| EventStandings::of(event.id, by_event.get(&event.id).map_or(&[], Vec::as_slice)));
    Ok(Schedule {
        revision: tx.revision(),
        floors: floors(tx).await?,
        intervals: intervals(tx).await?,
        standings: standings.collect(),
        events,
        rounds: rounds.iter().map(PublicRound::of).collect(),
    })
}

pub async fn floors(tx: &mut TenantTx) -> Result<Vec<Floor>> {
    Ok(sqlx::query_as!(Floor, "select id, name from floors order by position").fetch_all(tx.conn()).await?)
}

pub async fn intervals(tx: &mut TenantTx) -> Result<Vec<Interval>> {
    let intervals = sqlx::query_as!(
        Interval,
        r#"select id, kind as "kind: _", title, floor_id, position as schedule_index, minutes
           from schedule_items where kind <> 'round' order by position"#
    );
    Ok(intervals.fetch_all(tx.conn()).await?)
}

pub async fn places(tx: &mut TenantTx, rounds: &[RoundId]) -> Result<Vec<RoundPlace>> {
    let places = sqlx::query_as!(
        RoundPlace,
        r#"select id as "id: RoundId", floor_id as "floor_id!", position as schedule_index from schedule_items
           where id = any($1)"#,
        rounds as _
    );
    Ok(places.fetch_all(tx.conn()).await?)
}
