//! Results that were published elsewhere, and stand even where their marks give something else.

use std::collections::BTreeMap;

use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::Serialize;
use skating::Place;
use sqlx::types::Json;
use utoipa::ToSchema;

use crate::floor::rounds::{self, Round};
use crate::floor::scoring::{Scoring, Workings};
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, RoundId};
use crate::kernel::operation::Operation;

pub struct PublishedResult {
    pub workings: Workings,
    /// `None` in a final.
    pub recalled: Option<Vec<EntryId>>,
    pub places: BTreeMap<EntryId, Place>,
    pub at: DateTime<Utc>,
    pub is_released: bool,
}

pub async fn keep_published(op: &mut Operation, round: RoundId, result: PublishedResult) -> Result<()> {
    let (entries, halves): (Vec<EntryId>, Vec<i32>) =
        result.places.iter().map(|(&entry, place)| (entry, place.halves() as i32)).unzip();
    sqlx::query!(
        "with result as (
             insert into results (round_id, version, workings, recalled, posted_at, saved_at)
             values ($1, 1, $2, $3, $4, $4)
         )
         insert into placings (round_id, result_version, entry_id, place_halves, disqualified, released_at)
         select $1, 1, entry, halves, false, $7 from unnest($5::uuid[], $6::integer[]) as given (entry, halves)",
        *round,
        Json(&result.workings) as _,
        result.recalled.as_deref() as _,
        result.at,
        &entries as _,
        &halves,
        result.is_released.then_some(result.at),
    )
    .execute(op.conn())
    .await?;
    rounds::mark_posted(op, round, 1).await?;
    if result.is_released && result.recalled.is_none() {
        rounds::mark_announced(op, round).await?;
    }
    Ok(())
}

/// A final's places beside the judges' marks, with no workings between the two.
#[derive(Serialize, ToSchema)]
pub struct PublishedFinal {
    /// The judges' letters, in the order of the marks.
    judges: Vec<String>,
    /// Best first.
    rows: Vec<PublishedRow>,
}

#[derive(Serialize, ToSchema)]
struct PublishedRow {
    number: CoupleNumber,
    marks: Vec<Option<u32>>,
    place: Option<f64>,
    /// The whole place that people say, which in a tie is the best of those shared.
    rank: Option<u32>,
    tied: bool,
}

impl PublishedFinal {
    pub fn of(round: &Round, workings: &Workings) -> Option<Self> {
        let (Scoring::Unscored(marks), true) = (&workings.scoring, round.is_final()) else { return None };
        let (numbers, judges) = (round.numbers(), &workings.dances.first()?.judges);
        let place = |entry| round.placing(entry).map(|placing| round.place_of(placing));
        let mut marks: Vec<_> = marks.iter().collect();
        marks.sort_by_key(|(entry, _)| (place(*entry).is_none(), place(*entry), numbers.of(*entry)));
        let rows = marks.into_iter().map(|(entry, marks)| PublishedRow {
            number: numbers.of(*entry),
            marks: marks.clone(),
            place: place(*entry).map(|place| place.place.into()),
            rank: place(*entry).map(|place| place.rank),
            tied: place(*entry).is_some_and(|place| place.tied),
        });
        let letter = |&judge| round.seat(judge).map(|seat| seat.letter.clone()).unwrap_or_default();
        Some(Self { judges: judges.iter().map(letter).collect(), rows: rows.collect() })
    }
}
