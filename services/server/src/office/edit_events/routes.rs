use axum::http::StatusCode;
use ballroom::event_name::{MOST_DANCES, MOST_EVENTS};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::catalogue::{self, Catalogue};
use super::create::{self, DanceNames, EventsCreated, NewEvent};
use super::edit::{self, EventPatch};
use super::regroup;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{Json, Path, Query};
use crate::kernel::ids::EventId;
use crate::kernel::input::{EventIds, List, Name};
use crate::office::notices::{EntryNotices, Notify, Recipients};
use crate::roster::events::{self, PublicEvent};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_event))
        .routes(routes!(update_event, delete_event))
        .routes(routes!(get_catalogue))
        .routes(routes!(create_events))
        .routes(routes!(apply_template))
        .routes(routes!(delete_events))
        .routes(routes!(preview_event_recipients))
        .routes(routes!(merge_events))
        .routes(routes!(split_event))
}

#[utoipa::path(post, path = "/events", request_body = NewEvent, security(("staff" = ["admin"])),
    responses((status = OK, body = PublicEvent)))]
async fn create_event(staff: Staff<can::Organize>, Json(new): Json<NewEvent>) -> Result<Json<PublicEvent>> {
    staff.write(async |op| create::create_event(op, new).await).await.map(Json)
}

#[utoipa::path(patch, path = "/events/{eventId}", params(("eventId" = EventId, Path)), request_body = EventPatch,
    security(("staff" = ["admin"])), responses((status = OK, body = PublicEvent)))]
async fn update_event(
    staff: Staff<can::Organize>,
    Path(id): Path<EventId>,
    Json(patch): Json<EventPatch>,
) -> Result<Json<PublicEvent>> {
    staff.write(async |op| edit::update_event(op, id, patch).await).await.map(Json)
}

/// Removes an event that has not been danced, with its entries.
#[utoipa::path(delete, path = "/events/{eventId}", params(("eventId" = EventId, Path), Notify), security(("staff" = ["admin"])),
    responses((status = NO_CONTENT)))]
async fn delete_event(
    staff: Staff<can::Organize>,
    Path(id): Path<EventId>,
    Query(notify): Query<Notify>,
) -> Result<StatusCode> {
    staff.write(async |op| edit::delete_events(notify.by_staff(op), &[id]).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(get, path = "/catalogue", responses((status = OK, body = Catalogue)))]
async fn get_catalogue() -> Json<Catalogue> {
    Json(catalogue::catalogue())
}

type EventList = List<NewEvent, MOST_EVENTS>;

#[derive(Deserialize, ToSchema)]
struct NewEvents {
    #[schema(value_type = EventList)]
    events: Vec<NewEvent>,
}

/// Creates those of the events that the competition does not have yet, all or none.
#[utoipa::path(post, path = "/events/batch", request_body = NewEvents, security(("staff" = ["admin"])),
    responses((status = OK, body = EventsCreated)))]
async fn create_events(staff: Staff<can::Organize>, Json(new): Json<NewEvents>) -> Result<Json<EventsCreated>> {
    staff.write(async |op| create::create_events(op, new.events).await).await.map(Json)
}

/// Creates the missing events of the collegiate template.
#[utoipa::path(post, path = "/events/template", security(("staff" = ["admin"])), responses((status = OK, body = EventsCreated)))]
async fn apply_template(staff: Staff<can::Organize>) -> Result<Json<EventsCreated>> {
    staff.write(async |op| create::create_events(op, catalogue::template_events()).await).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct EventChoice {
    event_ids: EventIds,
}

/// Removes events with their entries, all or none.
#[utoipa::path(post, path = "/events/delete", params(Notify), request_body = EventChoice, security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn delete_events(
    staff: Staff<can::Organize>,
    Query(notify): Query<Notify>,
    Json(choice): Json<EventChoice>,
) -> Result<StatusCode> {
    staff.write(async |op| edit::delete_events(notify.by_staff(op), &choice.event_ids).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Who would be mailed if these events were deleted, merged or split.
#[utoipa::path(post, path = "/events/recipients", request_body = EventChoice, security(("staff" = ["admin"])),
    responses((status = OK, body = Recipients)))]
async fn preview_event_recipients(
    staff: Staff<can::Organize>,
    Json(choice): Json<EventChoice>,
) -> Result<Json<Recipients>> {
    let mut tx = staff.read().await?;
    let known = events::list(&mut tx).await?;
    if !choice.event_ids.iter().all(|id| known.iter().any(|event| event.id == *id)) {
        return Err(Error::not_found("event"));
    }
    Ok(Json(EntryNotices::of_events(&mut tx, &choice.event_ids, staff.actor.id()).await?.recipients()))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct EventMerge {
    /// The events to merge. The first keeps its level and URL.
    event_ids: EventIds,
    name: Option<Name>,
}

#[utoipa::path(post, path = "/events/merge", params(Notify), request_body = EventMerge, security(("staff" = ["admin"])),
    responses((status = OK, body = PublicEvent)))]
async fn merge_events(
    staff: Staff<can::Organize>,
    Query(notify): Query<Notify>,
    Json(merge): Json<EventMerge>,
) -> Result<Json<PublicEvent>> {
    staff
        .write(async |op| regroup::merge_events(notify.by_staff(op), &merge.event_ids, merge.name).await)
        .await
        .map(Json)
}

type DanceGroups = List<DanceNames, MOST_DANCES>;

#[derive(Deserialize, ToSchema)]
struct EventSplit {
    /// The dances of each new event.
    groups: DanceGroups,
}

#[utoipa::path(post, path = "/events/{eventId}/split", params(("eventId" = EventId, Path), Notify), request_body = EventSplit,
    security(("staff" = ["admin"])), responses((status = OK, body = Vec<PublicEvent>)))]
async fn split_event(
    staff: Staff<can::Organize>,
    Path(id): Path<EventId>,
    Query(notify): Query<Notify>,
    Json(split): Json<EventSplit>,
) -> Result<Json<Vec<PublicEvent>>> {
    let groups: Vec<_> = split.groups.into_iter().map(DanceNames::into_strings).collect();
    staff.write(async |op| regroup::split_event(notify.by_staff(op), id, &groups).await).await.map(Json)
}
