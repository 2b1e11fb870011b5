use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::change::{EntriesChange, SelectedEntries};
use super::requests::{self, NewPartnerRequest};
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path, Query};
use crate::kernel::ids::{PartnerRequestId, PersonId};
use crate::kernel::input::{EntryIds, OptionalReason};
use crate::kernel::operation::Operation;
use crate::office::dancer_files::DancerFile;
use crate::office::notices::{Notify, Recipients};
use crate::office::registration::Partner;
use crate::roster::entrant::Entrant;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(drop_entries))
        .routes(routes!(decline_entries))
        .routes(routes!(change_partner))
        .routes(routes!(preview_recipients))
        .routes(routes!(request_partner))
        .routes(routes!(answer_partner_request))
        .routes(routes!(withdraw_partner_request))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct EntryChoice {
    entry_ids: EntryIds,
    /// An admin's, needed to change who danced in an event that has begun.
    reason: Option<OptionalReason>,
}

/// Takes the couple out of these events.
#[utoipa::path(post, path = "/people/{personId}/drop", params(("personId" = PersonId, Path), Notify),
    request_body = EntryChoice, security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = DancerFile)))]
async fn drop_entries(
    entrant: Entrant,
    Path(id): Path<PersonId>,
    Query(notify): Query<Notify>,
    Json(choice): Json<EntryChoice>,
) -> Result<Json<DancerFile>> {
    change(&entrant, id, notify, choice, EntriesChange::Drop).await
}

/// Takes this dancer out, and leaves their partner in with TBA.
#[utoipa::path(post, path = "/people/{personId}/decline", params(("personId" = PersonId, Path), Notify),
    request_body = EntryChoice, security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = DancerFile)))]
async fn decline_entries(
    entrant: Entrant,
    Path(id): Path<PersonId>,
    Query(notify): Query<Notify>,
    Json(choice): Json<EntryChoice>,
) -> Result<Json<DancerFile>> {
    change(&entrant, id, notify, choice, EntriesChange::Decline).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PartnerChange {
    entry_ids: EntryIds,
    /// An admin's, needed to change who danced in an event that has begun.
    reason: Option<OptionalReason>,
    partner: Partner,
}

/// Keeps this dancer in these events, with someone else.
#[utoipa::path(post, path = "/people/{personId}/partner", params(("personId" = PersonId, Path), Notify),
    request_body = PartnerChange, security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = DancerFile)))]
async fn change_partner(
    entrant: Entrant,
    Path(id): Path<PersonId>,
    Query(notify): Query<Notify>,
    Json(PartnerChange { entry_ids, reason, partner }): Json<PartnerChange>,
) -> Result<Json<DancerFile>> {
    change(&entrant, id, notify, EntryChoice { entry_ids, reason }, EntriesChange::Partner { partner }).await
}

async fn change(
    entrant: &Entrant,
    id: PersonId,
    notify: Notify,
    choice: EntryChoice,
    change: EntriesChange,
) -> Result<Json<DancerFile>> {
    let acting_for = &entrant.acting_for;
    let write = async |op: &mut Operation| {
        let selected = SelectedEntries::load(op, acting_for, id, &choice.entry_ids, choice.reason).await?;
        selected.change(notify.by(acting_for, op), change).await
    };
    entrant.write(write).await?;
    file(entrant, id).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PlannedChange {
    entry_ids: EntryIds,
    change: EntriesChange,
}

/// Who would be mailed if these entries were dropped, declined or given another partner. Nothing is saved.
#[utoipa::path(post, path = "/people/{personId}/recipients", params(("personId" = PersonId, Path)),
    request_body = PlannedChange, security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = Recipients)))]
async fn preview_recipients(
    State(app): State<App>,
    entrant: Entrant,
    Path(id): Path<PersonId>,
    Json(planned): Json<PlannedChange>,
) -> Result<Json<Recipients>> {
    let mut tx = entrant.read().await?;
    let selected = SelectedEntries::load(&mut tx, &entrant.acting_for, id, &planned.entry_ids, None).await?;
    selected.recipients(&mut tx, planned.change, app.store.clock.now()).await.map(Json)
}

/// Asks someone who has TBA in these events.
#[utoipa::path(post, path = "/people/{personId}/requests", params(("personId" = PersonId, Path)),
    request_body = NewPartnerRequest, security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = DancerFile)))]
async fn request_partner(
    entrant: Entrant,
    Path(id): Path<PersonId>,
    Json(new): Json<NewPartnerRequest>,
) -> Result<Json<DancerFile>> {
    entrant.write(async |op| requests::ask(op, &entrant.acting_for, id, new).await).await?;
    file(&entrant, id).await
}

#[derive(Deserialize, ToSchema)]
struct PartnerAnswer {
    accept: bool,
}

/// Accepts or declines a partner request. On acceptance, their two entries in each event become one.
#[utoipa::path(post, path = "/partner-requests/{partnerRequestId}/answer",
    params(("partnerRequestId" = PartnerRequestId, Path)), request_body = PartnerAnswer,
    security(("staff" = ["admin"]), ("dancer" = [])), responses((status = OK, body = DancerFile)))]
async fn answer_partner_request(
    entrant: Entrant,
    Path(id): Path<PartnerRequestId>,
    Json(answer): Json<PartnerAnswer>,
) -> Result<Json<DancerFile>> {
    let asked = entrant.write(async |op| requests::answer(op, &entrant.acting_for, id, answer.accept).await).await?;
    file(&entrant, asked).await
}

#[utoipa::path(delete, path = "/partner-requests/{partnerRequestId}",
    params(("partnerRequestId" = PartnerRequestId, Path)), security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = NO_CONTENT)))]
async fn withdraw_partner_request(entrant: Entrant, Path(id): Path<PartnerRequestId>) -> Result<StatusCode> {
    entrant.write(async |op| requests::withdraw(op, &entrant.acting_for, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn file(entrant: &Entrant, id: PersonId) -> Result<Json<DancerFile>> {
    DancerFile::load(&mut entrant.read().await?, id).await.map(Json)
}
