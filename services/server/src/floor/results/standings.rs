//! The schools' table.

use ballroom::number::CoupleNumber;
use ballroom::school_standings::{Finalist, standings};
use serde::Serialize;
use utoipa::ToSchema;

use super::placings::{EventPlacings, placings};
use crate::competition::competitions;
use crate::floor::rounds::FinalPlace;
use crate::floor::standing::Reader;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;

#[derive(Serialize, ToSchema)]
pub struct Standings {
    revision: i64,
    shown: bool,
    /// For first place in a final, second, and so on.
    points: Vec<u32>,
    /// The schools' points from the released places. Empty unless `shown`.
    schools: Vec<SchoolStanding>,
}

#[derive(Serialize, ToSchema)]
pub struct SchoolStanding {
    pub name: String,
    pub rank: usize,
    pub points: f64,
    pub finals: Vec<ScoringFinal>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ScoringFinal {
    event_key: String,
    event_name: String,
    number: CoupleNumber,
    #[serde(flatten)]
    place: FinalPlace,
    points: f64,
}

pub async fn public_standings(tx: &mut TenantTx) -> Result<Standings> {
    let (shown, points) =
        (!competitions::load(tx).await?.settings.hide_standings, competitions::school_points(tx).await?);
    let schools = if shown { school_standings(&points, &placings(tx, Reader::Public).await?) } else { Vec::new() };
    Ok(Standings { revision: tx.revision(), shown, points, schools })
}

pub fn school_standings(points: &[u32], events: &[EventPlacings]) -> Vec<SchoolStanding> {
    let finalists = events.iter().flat_map(|event| {
        event.placings.iter().filter(|placing| !placing.place.disqualified).map(move |placing| Finalist {
            of: (event, placing),
            place_halves: placing.place.place.halves(),
            schools: [&placing.lead, &placing.follow].map(|dancer| dancer.as_ref()?.school.as_deref()),
        })
    });
    let schools = standings(points, finalists).into_iter().map(|row| {
        let finals = row.finals.into_iter().map(|((event, placing), points)| ScoringFinal {
            event_key: event.key.clone(),
            event_name: event.name.clone(),
            number: placing.number,
            place: placing.place,
            points: points.into(),
        });
        SchoolStanding {
            name: row.school.to_owned(),
            rank: row.rank,
            points: row.points.into(),
            finals: finals.collect(),
        }
    });
    schools.collect()
}
