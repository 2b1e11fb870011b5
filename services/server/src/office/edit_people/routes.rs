use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::edit::{self, NewPerson, PersonPatch};
use super::flags;
use super::numbers::{self, AssignNumbers, NumberPlan, NumberRange};
use crate::competition::competitions;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path, Query, Replacing};
use crate::kernel::ids::PersonId;
use crate::kernel::input::{Reason, Token};
use crate::office::dancer_files::DancerFile;
use crate::office::notices::Notify;
use crate::roster::entrant::Entrant;
use crate::roster::people::{self, Person};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_people, add_person))
        .routes(routes!(get_person, update_person, delete_person))
        .routes(routes!(get_numbers, set_number_range))
        .routes(routes!(assign_numbers))
        .routes(routes!(mark_numbers_printed))
        .routes(routes!(waive_flag))
}

#[utoipa::path(get, path = "/people", security(("staff" = ["admin"])), responses((status = OK, body = Vec<Person>)))]
async fn list_people(staff: Staff<can::Organize>) -> Result<Json<Vec<Person>>> {
    people::list(&mut staff.read().await?).await.map(Json)
}

#[utoipa::path(post, path = "/people", request_body = NewPerson, security(("staff" = ["admin"])),
    responses((status = OK, body = Person)))]
async fn add_person(staff: Staff<can::Organize>, Json(new): Json<NewPerson>) -> Result<Json<Person>> {
    staff.write(async |op| edit::add_person(op, new).await).await.map(Json)
}

#[utoipa::path(get, path = "/people/{personId}", params(("personId" = PersonId, Path)),
    security(("staff" = ["admin"]), ("dancer" = [])), responses((status = OK, body = DancerFile)))]
async fn get_person(entrant: Entrant, Path(id): Path<PersonId>) -> Result<Json<DancerFile>> {
    let mut tx = entrant.read().await?;
    entrant.acting_for.person(&mut tx, id).await?;
    DancerFile::load(&mut tx, id).await.map(Json)
}

#[utoipa::path(patch, path = "/people/{personId}", params(("personId" = PersonId, Path), Notify), request_body = PersonPatch,
    security(("staff" = ["admin"]), ("dancer" = [])), responses((status = OK, body = Person)))]
async fn update_person(
    entrant: Entrant,
    Path(id): Path<PersonId>,
    Query(notify): Query<Notify>,
    Json(patch): Json<PersonPatch>,
) -> Result<Json<Person>> {
    let acting_for = &entrant.acting_for;
    entrant
        .write(async |op| edit::update_person(notify.by(acting_for, op), acting_for, id, patch).await)
        .await
        .map(Json)
}

/// Removes someone who has neither entries nor ledger lines.
#[utoipa::path(delete, path = "/people/{personId}", params(("personId" = PersonId, Path)),
    security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn delete_person(staff: Staff<can::Organize>, Path(id): Path<PersonId>) -> Result<StatusCode> {
    staff.write(async |op| edit::delete_person(op, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(get, path = "/numbers", security(("staff" = ["admin"])), responses((status = OK, body = NumberPlan)))]
async fn get_numbers(staff: Staff<can::Organize>) -> Result<Json<NumberPlan>> {
    numbers::plan(&mut staff.read().await?).await.map(Json)
}

#[utoipa::path(put, path = "/numbers", extensions(("x-replaces" = json!(true))), request_body = NumberRange,
    security(("staff" = ["admin"])),
    responses((status = OK, body = NumberPlan)))]
async fn set_number_range(
    staff: Staff<can::Organize>,
    Replacing(range, was): Replacing<NumberRange>,
) -> Result<Json<NumberPlan>> {
    staff
        .write(async |op| {
            was.in_any_order().require(competitions::numbering(op).await?, "which numbers are handed out")?;
            numbers::set_range(op, range).await
        })
        .await
        .map(Json)
}

#[derive(Serialize, ToSchema)]
struct NumbersAssigned {
    assigned: usize,
}

/// Numbers the leads who have none.
#[utoipa::path(post, path = "/numbers/assign", request_body = AssignNumbers, security(("staff" = ["admin"])),
    responses((status = OK, body = NumbersAssigned)))]
async fn assign_numbers(
    staff: Staff<can::Organize>,
    Json(options): Json<AssignNumbers>,
) -> Result<Json<NumbersAssigned>> {
    Ok(Json(NumbersAssigned { assigned: staff.write(async |op| numbers::assign_numbers(op, options).await).await? }))
}

/// Marks every assigned number as printed, after which changing one needs `reprint`.
#[utoipa::path(post, path = "/numbers/printed", security(("staff" = ["admin"])),
    responses((status = OK, body = NumberPlan)))]
async fn mark_numbers_printed(staff: Staff<can::Organize>) -> Result<Json<NumberPlan>> {
    staff.write(numbers::mark_printed).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct FlagWaiver {
    key: Token,
    /// Null takes the waiver back.
    reason: Option<Reason>,
}

#[utoipa::path(put, path = "/people/{personId}/waived-flags", params(("personId" = PersonId, Path)),
    request_body = FlagWaiver, security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn waive_flag(
    staff: Staff<can::Organize>,
    Path(id): Path<PersonId>,
    Json(waiver): Json<FlagWaiver>,
) -> Result<StatusCode> {
    staff.write(async |op| flags::waive_flag(op, id, &waiver.key, waiver.reason.as_ref()).await).await?;
    Ok(StatusCode::NO_CONTENT)
}
