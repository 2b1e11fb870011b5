use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::console::{self, Filter, Managed};
use super::directory::{Directory, public_directory};
use super::onboard::{self, NewCompetition};
use super::requests::{self, CompetitionRequest, Message, NewRequest};
use crate::competition::competitions::{self, Slug, set_state};
use crate::identity::accounts::Operator;
use crate::kernel::app::App;
use crate::kernel::db::CompetitionState;
use crate::kernel::directory;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path, Query};
use crate::kernel::ids::RequestId;
use crate::kernel::input::EmailAddress;
use crate::kernel::request::{Origin, Site};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_directory))
        .routes(routes!(request_competition))
        .routes(routes!(list_competitions, create_competition))
        .routes(routes!(set_competition_state))
        .routes(routes!(set_earns_points))
        .routes(routes!(invite_owner))
        .routes(routes!(withdraw_owner_invitation))
        .routes(routes!(list_requests))
        .routes(routes!(approve_request))
        .routes(routes!(decline_request))
        .merge(super::mail::routes())
}

const PAGE: usize = 25;

/// The competitions that have opened, latest first.
#[utoipa::path(get, path = "/directory", responses((status = OK, body = Directory)))]
async fn get_directory(State(app): State<App>, site: Site) -> Result<Json<Directory>> {
    site.known()?;
    public_directory(&app).await.map(Json)
}

/// On the platform's host: asks its operators for a competition.
#[utoipa::path(post, path = "/requests", request_body = NewRequest, responses((status = NO_CONTENT)))]
async fn request_competition(
    State(app): State<App>,
    site: Site,
    origin: Origin,
    Json(new): Json<NewRequest>,
) -> Result<StatusCode> {
    site.require_platform()?;
    requests::request_competition(&app.store, &origin, new).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct ManagedList {
    total: usize,
    /// Newest first, 25 at a time.
    competitions: Vec<Managed>,
}

#[utoipa::path(get, path = "/operator/competitions", params(Filter), security(("operator" = [])),
    responses((status = OK, body = ManagedList)))]
async fn list_competitions(
    State(app): State<App>,
    _: Operator,
    Query(filter): Query<Filter>,
) -> Result<Json<ManagedList>> {
    let (total, page) = console::list_competitions(&app.store, &filter, PAGE).await?;
    let competitions = page.into_iter().map(|summary| summary.managed(&app.config)).collect();
    Ok(Json(ManagedList { total, competitions }))
}

#[utoipa::path(post, path = "/operator/competitions", request_body = NewCompetition, security(("operator" = [])),
    responses((status = OK, body = Managed)))]
async fn create_competition(
    State(app): State<App>,
    Operator(actor): Operator,
    Json(new): Json<NewCompetition>,
) -> Result<Json<Managed>> {
    onboard::onboard(&app.store, actor, &new).await?.commit().await?;
    managed(&app, &new.slug).await
}

#[derive(Deserialize, ToSchema)]
struct StateChange {
    state: CompetitionState,
}

#[utoipa::path(put, path = "/operator/competitions/{slug}/state", params(("slug" = String, Path)), request_body = StateChange,
    security(("operator" = [])), responses((status = OK, body = Managed)))]
async fn set_competition_state(
    State(app): State<App>,
    Operator(actor): Operator,
    Path(slug): Path<String>,
    Json(change): Json<StateChange>,
) -> Result<Json<Managed>> {
    set_state(&app.store, actor, &slug, change.state).await?;
    app.listings.forget(&slug);
    let competition = directory::named(&app.store.pool(), &slug).await?.id;
    if let Some((_, rehearsal)) = directory::rehearsal_of(&app.store.pool(), competition).await? {
        app.listings.forget(&rehearsal);
    }
    managed(&app, &slug).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PointsChoice {
    earns_points: bool,
}

/// Sets whether a competition earns points. By default only a real one does.
#[utoipa::path(put, path = "/operator/competitions/{slug}/points", params(("slug" = String, Path)), request_body = PointsChoice,
    security(("operator" = [])), responses((status = OK, body = Managed)))]
async fn set_earns_points(
    State(app): State<App>,
    Operator(actor): Operator,
    Path(slug): Path<String>,
    Json(choice): Json<PointsChoice>,
) -> Result<Json<Managed>> {
    competitions::set_earns_points(&app.store, actor, &slug, choice.earns_points).await?;
    managed(&app, &slug).await
}

#[derive(Deserialize, ToSchema)]
struct OwnerInvitation {
    email: EmailAddress,
}

/// Invites someone to own a competition. An earlier owner stays an admin.
#[utoipa::path(post, path = "/operator/competitions/{slug}/owner", params(("slug" = String, Path)), request_body = OwnerInvitation,
    security(("operator" = [])), responses((status = OK, body = Managed)))]
async fn invite_owner(
    State(app): State<App>,
    Operator(actor): Operator,
    Path(slug): Path<String>,
    Json(invitation): Json<OwnerInvitation>,
) -> Result<Json<Managed>> {
    onboard::invite_owner(&app.store, actor, &slug, &invitation.email).await?;
    managed(&app, &slug).await
}

/// Withdraws the invitation to own a competition, so that its link no longer works.
#[utoipa::path(delete, path = "/operator/competitions/{slug}/owner-invitation", params(("slug" = String, Path)),
    security(("operator" = [])), responses((status = OK, body = Managed)))]
async fn withdraw_owner_invitation(
    State(app): State<App>,
    Operator(actor): Operator,
    Path(slug): Path<String>,
) -> Result<Json<Managed>> {
    onboard::withdraw_owner_invitation(&app.store, actor, &slug).await?;
    managed(&app, &slug).await
}

#[utoipa::path(get, path = "/operator/requests", security(("operator" = [])), responses((status = OK, body = Vec<CompetitionRequest>)))]
async fn list_requests(State(app): State<App>, _: Operator) -> Result<Json<Vec<CompetitionRequest>>> {
    requests::list_requests(&app.store).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct Approval {
    /// A slug to use in place of the one asked for.
    slug: Option<Slug>,
}

#[utoipa::path(post, path = "/operator/requests/{requestId}/approve", params(("requestId" = RequestId, Path)), request_body = Approval,
    security(("operator" = [])), responses((status = OK, body = Managed)))]
async fn approve_request(
    State(app): State<App>,
    Operator(actor): Operator,
    Path(id): Path<RequestId>,
    Json(approval): Json<Approval>,
) -> Result<Json<Managed>> {
    managed(&app, &requests::approve_request(&app.store, actor, id, approval.slug).await?).await
}

#[derive(Deserialize, ToSchema)]
struct Refusal {
    /// The reason, which is mailed to whoever asked.
    reason: Option<Message>,
}

#[utoipa::path(post, path = "/operator/requests/{requestId}/decline", params(("requestId" = RequestId, Path)), request_body = Refusal,
    security(("operator" = [])), responses((status = NO_CONTENT)))]
async fn decline_request(
    State(app): State<App>,
    _: Operator,
    Path(id): Path<RequestId>,
    Json(refusal): Json<Refusal>,
) -> Result<StatusCode> {
    requests::decline_request(&app.store, id, refusal.reason).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn managed(app: &App, slug: &str) -> Result<Json<Managed>> {
    let listing = directory::named(&app.store.pool(), slug).await?;
    Ok(Json(console::summarise(&app.store, listing).await?.managed(&app.config)))
}
