use axum::http::StatusCode;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use serde_json::json;
use skating::Place;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::event::{EventResults, event_results};
use super::placings::{self, EventPlacings, Results, results};
use super::release;
use super::standings::{SchoolStanding, Standings, public_standings, school_standings};
use crate::competition::competitions::{self, PointsByPlace};
use crate::floor::standing::Reader;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path, Query, Replacing};
use crate::kernel::ids::RoundId;
use crate::kernel::live::Topic;
use crate::kernel::request::{Freshness, PublicDocument};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_results))
        .routes(routes!(get_event_results))
        .routes(routes!(release_placings))
        .routes(routes!(withhold_placings))
        .routes(routes!(get_standings))
        .routes(routes!(set_school_points))
        .routes(routes!(get_desk_results))
        .routes(routes!(get_desk_event_results))
}

/// The released places of every final.
#[utoipa::path(get, path = "/results", params(Freshness), responses((status = OK, body = Results)))]
async fn get_results(document: PublicDocument) -> Result<Response> {
    document.serve(Topic::Results, results).await
}

/// Every judge's marks and the workings, once all of the event's places are released and the results pages are on.
#[utoipa::path(get, path = "/results/{eventKey}", params(("eventKey" = String, Path), Freshness),
    responses((status = OK, body = EventResults)))]
async fn get_event_results(document: PublicDocument, Path(key): Path<String>) -> Result<Response> {
    document.serve(Topic::EventResults(key.clone()), async |tx| event_results(tx, &key, Reader::Public).await).await
}

#[derive(Deserialize, ToSchema)]
// A misspelled field must not release every place.
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Release {
    /// Releases from last place up to this one. Left out, it releases all.
    #[schema(value_type = Option<f64>)]
    up_to: Option<Place>,
}

#[utoipa::path(post, path = "/rounds/{roundId}/release", params(("roundId" = RoundId, Path)), request_body = Release,
    security(("staff" = ["admin", "scrutineer", "mc"])), responses((status = NO_CONTENT)))]
async fn release_placings(
    staff: Staff<can::Announce>,
    Path(id): Path<RoundId>,
    Json(release): Json<Release>,
) -> Result<StatusCode> {
    staff.write(async |op| release::release_placings(op, id, release.up_to).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(rename_all = "camelCase")]
struct Withholding {
    /// Takes back only this place and the better ones, which undoes a release up to it.
    #[param(value_type = Option<f64>)]
    up_to: Option<Place>,
}

/// Takes a final's places, and its event's marks, out of public view again.
#[utoipa::path(post, path = "/rounds/{roundId}/withhold", params(("roundId" = RoundId, Path), Withholding),
    security(("staff" = ["admin", "scrutineer", "mc"])), responses((status = NO_CONTENT)))]
async fn withhold_placings(
    staff: Staff<can::Announce>,
    Path(id): Path<RoundId>,
    Query(withholding): Query<Withholding>,
) -> Result<StatusCode> {
    staff.write(async |op| release::withhold_placings(op, id, withholding.up_to).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(get, path = "/standings", params(Freshness), responses((status = OK, body = Standings)))]
async fn get_standings(document: PublicDocument) -> Result<Response> {
    document.serve(Topic::Standings, public_standings).await
}

#[derive(Deserialize, ToSchema)]
struct SchoolPoints {
    /// For first place in a final, second, and so on.
    #[schema(value_type = PointsByPlace)]
    points: Vec<u32>,
}

#[utoipa::path(put, path = "/standings/points", extensions(("x-replaces" = json!(true))), request_body = SchoolPoints,
    security(("staff" = ["admin", "scrutineer"])), responses((status = NO_CONTENT)))]
async fn set_school_points(
    staff: Staff<can::Scrutineer>,
    Replacing(body, was): Replacing<SchoolPoints>,
) -> Result<StatusCode> {
    staff
        .write(async |op| {
            was.require(json!({ "points": competitions::school_points(op).await? }), "the points")?;
            competitions::set_school_points(op, &body.points).await
        })
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct DeskResults {
    revision: i64,
    points: Vec<u32>,
    schools: Vec<SchoolStanding>,
    events: Vec<EventPlacings>,
}

/// Every posted final, released or not, and the standings that they add up to.
#[utoipa::path(get, path = "/desk/results",
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = DeskResults)))]
async fn get_desk_results(staff: Staff<can::Officiate>) -> Result<Json<DeskResults>> {
    let tx = &mut staff.read().await?;
    let (points, events) = (competitions::school_points(tx).await?, placings::placings(tx, Reader::Staff).await?);
    Ok(Json(DeskResults { revision: tx.revision(), schools: school_standings(&points, &events), points, events }))
}

/// The marks of an event's posted rounds, released or not.
#[utoipa::path(get, path = "/desk/results/{eventKey}", params(("eventKey" = String, Path)),
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = EventResults)))]
async fn get_desk_event_results(staff: Staff<can::Officiate>, Path(key): Path<String>) -> Result<Json<EventResults>> {
    event_results(&mut staff.read().await?, &key, Reader::Staff).await.map(Json)
}
