//! What the MC reads out: each final's places, released or not, and none of its marks.

use std::collections::HashMap;

use ballroom::number::CoupleNumber;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::floor::rounds::{self, FinalPlace, Round};
use crate::floor::schedule::{self, IntervalKind};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::http::Json;
use crate::kernel::ids::{EventId, ItemId, PersonId, RoundId};
use crate::roster::people::{self, Person};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_awards))
}

#[derive(Serialize, ToSchema)]
struct Awards {
    revision: i64,
    /// In schedule order.
    finals: Vec<AwardFinal>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AwardFinal {
    round_id: RoundId,
    event_id: EventId,
    /// The first Awards item after this final in the schedule.
    ceremony_id: Option<ItemId>,
    state: AwardState,
    /// Last place first.
    placings: Vec<AwardPlacing>,
}

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum AwardState {
    Pending,
    /// A card came after posting, and waits for the scrutineer.
    Held,
    Ready,
    Announced,
}

#[derive(Serialize, ToSchema)]
struct AwardPlacing {
    #[serde(flatten)]
    place: FinalPlace,
    number: CoupleNumber,
    released: bool,
    lead: Option<Announced>,
    follow: Option<Announced>,
}

#[derive(Serialize, ToSchema)]
struct Announced {
    name: String,
    school: Option<String>,
    pronunciation: String,
}

#[utoipa::path(get, path = "/awards", security(("staff" = ["admin", "scrutineer", "mc"])),
    responses((status = OK, body = Awards)))]
async fn get_awards(staff: Staff<can::Announce>) -> Result<Json<Awards>> {
    awards(&mut staff.read().await?).await.map(Json)
}

async fn awards(tx: &mut TenantTx) -> Result<Awards> {
    let finals = sqlx::query!(
        r#"select id, state = 'posted' and (
               select count(*) from card_standings
               where round_id = r.id and held_because is not null and standing = 'held'
           ) > 0 as "held!" from rounds r where recall_size is null"#
    );
    let held: HashMap<RoundId, bool> =
        finals.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.id, row.held)).collect();
    let people: HashMap<_, _> = people::list(tx).await?.into_iter().map(|person| (person.id, person)).collect();
    let mut ceremonies = schedule::intervals(tx).await?;
    ceremonies.retain(|interval| interval.kind == IntervalKind::Awards);

    let finals =
        rounds::load_many(tx, &held.keys().copied().collect::<Vec<_>>()).await?.into_iter().map(|round| AwardFinal {
            round_id: round.id,
            event_id: round.event_id,
            ceremony_id: ceremonies
                .iter()
                .find(|ceremony| ceremony.schedule_index > round.schedule_index)
                .map(|ceremony| ceremony.id),
            state: match round.posted {
                None => AwardState::Pending,
                Some(_) if round.is_released() => AwardState::Announced,
                Some(_) if held.get(&round.id) == Some(&true) => AwardState::Held,
                Some(_) => AwardState::Ready,
            },
            placings: placings(&round, &people),
        });
    Ok(Awards { revision: tx.revision(), finals: finals.collect() })
}

fn placings(round: &Round, people: &HashMap<PersonId, Person>) -> Vec<AwardPlacing> {
    let announced = |id: Option<PersonId>| {
        let person = people.get(&id?)?;
        Some(Announced {
            name: person.name()?,
            school: person.school.clone(),
            pronunciation: person.pronunciation.clone(),
        })
    };
    let placings = round.placings().iter().rev().filter_map(|placing| {
        let couple = round.couple(placing.entry).ok()?;
        let (lead, follow) = (announced(couple.lead_id), announced(couple.follow_id));
        Some(AwardPlacing {
            place: round.place_of(placing),
            number: couple.shown_number(),
            released: placing.released,
            lead,
            follow,
        })
    });
    placings.collect()
}
