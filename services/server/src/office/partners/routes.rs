use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::change::SelectedEntries;
use super::requests::{self, NewPartnerRequest};
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::{PartnerRequestId, PersonId};
use crate::kernel::input::{EntryIds, OptionalReason};
use crate::office::dancer_files::DancerFile;
use crate::office::registration::Partner;
use crate::roster::entrant::Entrant;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(drop_entries))
        .routes(routes!(decline_entries))
        .routes(routes!(change_partner))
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
#[utoipa::path(post, path = "/people/{personId}/drop", params(("personId" = PersonId, Path)),
    request_body = EntryChoice, security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = DancerFile)))]
async fn drop_entries(
    entrant: Entrant,
    Path(id): Path<PersonId>,
    Json(body): Json<EntryChoice>,
) -> Result<Json<DancerFile>> {
    entrant
        .write(async |op| {
            SelectedEntries::load(op, &entrant.acting_for, id, &body.entry_ids, body.reason)
                .await?
                .drop_entries(op)
                .await
        })
        .await?;
    file(&entrant, id).await
}

/// Takes this dancer out, and leaves their partner in with TBA.
#[utoipa::path(post, path = "/people/{personId}/decline", params(("personId" = PersonId, Path)),
    request_body = EntryChoice, security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = DancerFile)))]
async fn decline_entries(
    entrant: Entrant,
    Path(id): Path<PersonId>,
    Json(body): Json<EntryChoice>,
) -> Result<Json<DancerFile>> {
    entrant
        .write(async |op| {
            SelectedEntries::load(op, &entrant.acting_for, id, &body.entry_ids, body.reason).await?.decline(op).await
        })
        .await?;
    file(&entrant, id).await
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
#[utoipa::path(post, path = "/people/{personId}/partner", params(("personId" = PersonId, Path)),
    request_body = PartnerChange, security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = DancerFile)))]
async fn change_partner(
    entrant: Entrant,
    Path(id): Path<PersonId>,
    Json(body): Json<PartnerChange>,
) -> Result<Json<DancerFile>> {
    entrant
        .write(async |op| {
            SelectedEntries::load(op, &entrant.acting_for, id, &body.entry_ids, body.reason)
                .await?
                .change_partner(op, body.partner)
                .await
        })
        .await?;
    file(&entrant, id).await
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
