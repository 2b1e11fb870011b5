//! Every event's places, with the dancers' names.

use std::collections::HashMap;

use ballroom::dance::Style;
use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::floor::rounds::{self, FinalPlace};
use crate::floor::standing::Reader;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, RoundId};
use crate::roster::entries::{Dancer, Dancers};
use crate::roster::events;

#[derive(Serialize, ToSchema)]
pub struct Results {
    revision: i64,
    /// The events that have a released place.
    events: Vec<EventPlacings>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventPlacings {
    pub id: EventId,
    pub key: String,
    pub name: String,
    level: String,
    style: Style,
    final_id: RoundId,
    /// Whether all of the event's places are released.
    released: bool,
    /// For staff: a card came after posting, and nothing can be released until it is decided on.
    held: bool,
    /// When any of the event's rounds was last corrected.
    corrected_at: Option<DateTime<Utc>>,
    pub placings: Vec<NamedPlacing>,
}

#[derive(Serialize, ToSchema)]
pub struct NamedPlacing {
    pub number: CoupleNumber,
    #[serde(flatten)]
    pub place: FinalPlace,
    pub released: bool,
    pub lead: Option<Dancer>,
    pub follow: Option<Dancer>,
}

pub async fn results(tx: &mut TenantTx) -> Result<Results> {
    Ok(Results { revision: tx.revision(), events: placings(tx, Reader::Public).await? })
}

pub async fn placings(tx: &mut TenantTx, reader: Reader) -> Result<Vec<EventPlacings>> {
    let dancers = Dancers::load(tx).await?;
    let finals = sqlx::query!(
        r#"select id, event_id,
                  $1 and exists (select from card_standings
                                 where round_id = r.id and held_because is not null and standing = 'held')
                      as "held!",
                  (select max((select corrected_at from results
                               where round_id = danced.id and version = danced.result_version))
                   from rounds danced where event_id = r.event_id) as corrected_at
           from rounds r where recall_size is null and state = 'posted'"#,
        reader == Reader::Staff
    );
    let finals: HashMap<_, _> = finals.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.event_id, row)).collect();
    let ids: Vec<RoundId> = finals.values().map(|row| row.id).collect();
    let rounds: HashMap<_, _> =
        rounds::load_many(tx, &ids).await?.into_iter().map(|round| (round.event_id, round)).collect();

    let events = events::list(tx).await?.into_iter().filter_map(|event| {
        let (round, facts) = (rounds.get(&event.id)?, finals.get(&event.id)?);
        let shown = round.placings().iter().filter(|placing| placing.released || reader == Reader::Staff);
        let placings = shown.filter_map(|placing| {
            let couple = round.couple(placing.entry).ok()?;
            Some(NamedPlacing {
                number: couple.shown_number(),
                place: round.place_of(placing),
                released: placing.released,
                lead: dancers.get(couple.lead_id),
                follow: dancers.get(couple.follow_id),
            })
        });
        Some(EventPlacings {
            id: event.id,
            key: event.key,
            name: event.name,
            level: event.level.into(),
            style: event.style,
            final_id: round.id,
            released: round.is_released(),
            held: facts.held,
            corrected_at: facts.corrected_at,
            placings: placings.collect(),
        })
    });
    Ok(events.filter(|event| !event.placings.is_empty()).collect())
}
