use axum::http::StatusCode;
use axum::response::Response;
use ballroom::number::CoupleNumber;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::edit;
use super::plan::NewEntry;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path, Query};
use crate::kernel::ids::EntryId;
use crate::kernel::input::OptionalReason;
use crate::kernel::live::Topic;
use crate::kernel::request::{Freshness, PublicDocument};
use crate::office::edit_people::IfPrinted;
use crate::office::history::Authority;
use crate::office::notices::Notify;
use crate::roster::entries::{self, Couples, Entry};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_entries, add_entry))
        .routes(routes!(delete_entry))
        .routes(routes!(number_entry))
        .routes(routes!(get_couples))
}

/// Names and schools, to join with the numbers in the schedule and the stream.
#[utoipa::path(get, path = "/couples", params(Freshness), responses((status = OK, body = Couples)))]
async fn get_couples(document: PublicDocument) -> Result<Response> {
    document.serve(Topic::Couples, entries::couples).await
}

#[utoipa::path(get, path = "/entries", security(("staff" = ["admin"])), responses((status = OK, body = Vec<Entry>)))]
async fn list_entries(staff: Staff<can::Organize>) -> Result<Json<Vec<Entry>>> {
    entries::list(&mut staff.read().await?).await.map(Json)
}

/// Adds an entry. A late entry joins the event's first round, unless that has been posted.
#[utoipa::path(post, path = "/entries", params(Notify), request_body = NewEntry, security(("staff" = ["admin"])),
    responses((status = OK, body = Entry)))]
async fn add_entry(
    staff: Staff<can::Organize>,
    Query(notify): Query<Notify>,
    Json(new): Json<NewEntry>,
) -> Result<Json<Entry>> {
    staff.write(async |op| edit::add_entry(notify.by_staff(op), new).await).await.map(Json)
}

/// Deletes an entry. Once the couple's round has started, scratch it instead.
#[utoipa::path(delete, path = "/entries/{entryId}", params(("entryId" = EntryId, Path), Notify), security(("staff" = ["admin"])),
    responses((status = NO_CONTENT)))]
async fn delete_entry(
    staff: Staff<can::Organize>,
    Path(id): Path<EntryId>,
    Query(notify): Query<Notify>,
) -> Result<StatusCode> {
    staff.write(async |op| edit::delete_entry(notify.by_staff(op), id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct Numbering {
    number: CoupleNumber,
    /// Needed to change a number that has been printed.
    reprint: Option<bool>,
    /// Needed to change a number that is in a posted result.
    reason: Option<OptionalReason>,
}

/// Sets the number of the entry's lead, in all of their events. The lead may be unannounced.
#[utoipa::path(put, path = "/entries/{entryId}/number", params(("entryId" = EntryId, Path)), request_body = Numbering,
    security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain"])), responses((status = OK, body = Entry)))]
async fn number_entry(
    staff: Staff<can::Marshal>,
    Path(id): Path<EntryId>,
    Json(body): Json<Numbering>,
) -> Result<Json<Entry>> {
    let (printed, by) = (IfPrinted::confirmed(body.reprint), Authority::of_staff(body.reason));
    staff.write(async |op| edit::number_entry(op, id, body.number, printed, &by).await).await.map(Json)
}
