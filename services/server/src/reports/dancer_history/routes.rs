use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use ballroom::eligibility::Levels;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::career::DancerRecord;
use super::own::OwnRecord;
use super::privacy;
use crate::identity::accounts::{self, CurrentAccount, DancerProfile, RecentlyAuthenticated, SignedIn};
use crate::identity::roles::can;
use crate::identity::staff::{self, Staff};
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{Json, Path, Query, Replacing};
use crate::kernel::ids::{AccountId, PersonId, ResultId};
use crate::kernel::letters;
use crate::kernel::operation::{Actor, Operation};
use crate::kernel::request::Site;
use crate::kernel::{directory, rate_limit};
use crate::office::claims::{self, Claim, LinkState};
use crate::office::notices::Notify;
use crate::roster::points::{self, DeclaredResult};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_record))
        .routes(routes!(get_profile, save_profile))
        .routes(routes!(get_dancer))
        .routes(routes!(declare_result))
        .routes(routes!(retract_result))
        .routes(routes!(claim_person, disclaim_person))
        .routes(routes!(remove_name))
        .routes(routes!(download_record))
        .routes(routes!(list_claims))
        .routes(routes!(decide_claim))
        .routes(routes!(delete_account))
}

/// The limit in ten minutes. Each claim takes a competition's write lock.
const CLAIMS_AT_A_TIME: i32 = 200;

#[utoipa::path(get, path = "/record",
    security(("account" = [])), responses((status = OK, body = OwnRecord)))]
async fn get_record(State(app): State<App>, CurrentAccount(holder): CurrentAccount) -> Result<Json<OwnRecord>> {
    OwnRecord::of(&app, &holder).await.map(Json)
}

/// The account's dancer profile. Its names are empty until it is first saved.
#[utoipa::path(get, path = "/record/profile",
    security(("account" = [])), responses((status = OK, body = DancerProfile)))]
async fn get_profile(State(app): State<App>, CurrentAccount(holder): CurrentAccount) -> Result<Json<DancerProfile>> {
    Ok(Json(DancerProfile::load(&app.store.pool(), holder.id).await?.unwrap_or_default()))
}

#[utoipa::path(put, path = "/record/profile", extensions(("x-replaces" = json!(true))), request_body = DancerProfile,
    security(("account" = [])), responses((status = OK, body = DancerProfile)))]
async fn save_profile(
    State(app): State<App>,
    CurrentAccount(holder): CurrentAccount,
    Replacing(profile, was): Replacing<DancerProfile>,
) -> Result<Json<DancerProfile>> {
    let profile = profile.checked()?;
    let mut tx = app.store.pool().begin().await?;
    sqlx::query!("select id from accounts where id = $1 for no key update", *holder.id).fetch_one(&mut *tx).await?;
    was.require(DancerProfile::load(&mut *tx, holder.id).await?.unwrap_or_default(), "your profile")?;
    profile.save(&mut *tx, holder.id).await?;
    tx.commit().await?;
    Ok(Json(profile))
}

#[derive(Serialize, ToSchema)]
struct PublicDancer {
    name: String,
    school: Option<String>,
    levels: Levels,
    record: DancerRecord,
}

/// A record that its holder has made public.
#[utoipa::path(get, path = "/dancers/{accountId}", params(("accountId" = AccountId, Path)),
    responses((status = OK, body = PublicDancer)))]
async fn get_dancer(State(app): State<App>, site: Site, Path(account): Path<AccountId>) -> Result<Json<PublicDancer>> {
    site.require_platform()?;
    let profile = DancerProfile::load(&app.store.pool(), account)
        .await?
        .filter(|profile| profile.public)
        .ok_or_else(|| Error::not_found("public record"))?;
    Ok(Json(PublicDancer {
        name: profile.name(),
        school: profile.school.map(String::from),
        levels: profile.levels,
        record: DancerRecord::of(&app, account).await?,
    }))
}

/// Adds a result from elsewhere. It earns points, and is always marked as self-declared.
#[utoipa::path(post, path = "/record/results", request_body = DeclaredResult,
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn declare_result(
    State(app): State<App>,
    CurrentAccount(holder): CurrentAccount,
    Json(result): Json<DeclaredResult>,
) -> Result<StatusCode> {
    points::declare(&app.store, holder.id, result).await.map(|()| StatusCode::NO_CONTENT)
}

#[utoipa::path(delete, path = "/record/results/{resultId}", params(("resultId" = ResultId, Path)),
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn retract_result(
    State(app): State<App>,
    CurrentAccount(holder): CurrentAccount,
    Path(id): Path<ResultId>,
) -> Result<StatusCode> {
    points::retract(&app.store, holder.id, id).await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct ClaimOutcome {
    state: LinkState,
}

/// Links a person who has the account's address, unless a captain wrote it. For any other it asks the organizers.
#[utoipa::path(put, path = "/record/links/{slug}/{personId}", params(("slug" = String, Path), ("personId" = PersonId, Path)),
    security(("account" = [])), responses((status = OK, body = ClaimOutcome)))]
async fn claim_person(
    State(app): State<App>,
    CurrentAccount(holder): CurrentAccount,
    Path((slug, person)): Path<(String, PersonId)>,
) -> Result<Json<ClaimOutcome>> {
    let mut op = begin(&app, &holder, &slug).await?;
    let state = claims::claim(&mut op, &holder, person).await?;
    op.commit().await?;
    Ok(Json(ClaimOutcome { state }))
}

#[utoipa::path(delete, path = "/record/links/{slug}/{personId}", params(("slug" = String, Path), ("personId" = PersonId, Path)),
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn disclaim_person(
    State(app): State<App>,
    CurrentAccount(holder): CurrentAccount,
    Path((slug, person)): Path<(String, PersonId)>,
) -> Result<StatusCode> {
    let mut op = begin(&app, &holder, &slug).await?;
    if claims::unlink(&mut op, holder.id, person).await? {
        op.commit().await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

async fn begin(app: &App, holder: &SignedIn, slug: &str) -> Result<Operation> {
    rate_limit::count(&app.store, &format!("claims {}", holder.id), CLAIMS_AT_A_TIME).await?;
    app.store
        .begin_even_if_archived(directory::named(&app.store.pool(), slug).await?.id, Actor::Account(holder.id))
        .await
}

/// Removes the name and address of every linked person for good, and makes the record private.
#[utoipa::path(post, path = "/record/name-removal",
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn remove_name(
    State(app): State<App>,
    RecentlyAuthenticated(holder): RecentlyAuthenticated,
) -> Result<StatusCode> {
    privacy::remove_name(&app.store, &holder).await.map(|()| StatusCode::NO_CONTENT)
}

/// Everything held about the account, as a JSON file.
#[utoipa::path(get, path = "/record/download",
    security(("account" = [])), responses((status = OK, content_type = "application/octet-stream", body = String)))]
async fn download_record(
    State(app): State<App>,
    RecentlyAuthenticated(holder): RecentlyAuthenticated,
) -> Result<Response> {
    let file = serde_json::to_vec_pretty(&privacy::download(&app, &holder).await?)?;
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"floorcraft-record.json\""),
    ];
    Ok((headers, file).into_response())
}

/// Accounts that say they are one of this competition's people.
#[utoipa::path(get, path = "/claims",
    security(("staff" = ["admin"])), responses((status = OK, body = Vec<Claim>)))]
async fn list_claims(staff: Staff<can::Organize>) -> Result<Json<Vec<Claim>>> {
    claims::claims(&mut staff.read().await?).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct ClaimDecision {
    approve: bool,
}

/// Approves or refuses a claim. It works in an archived competition too, since that is where earlier entries are.
#[utoipa::path(post, path = "/claims/{personId}/{accountId}",
    params(("personId" = PersonId, Path), ("accountId" = AccountId, Path), Notify), request_body = ClaimDecision,
    security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn decide_claim(
    staff: Staff<can::Organize>,
    Path((person, account)): Path<(PersonId, AccountId)>,
    Query(notify): Query<Notify>,
    Json(ClaimDecision { approve }): Json<ClaimDecision>,
) -> Result<StatusCode> {
    staff
        .write_even_if_archived(async |op| claims::decide_claim(notify.by_staff(op), person, account, approve).await)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AccountDeletion {
    /// Also removes their name from the competitions on their record.
    remove_name: bool,
}

/// Deletes the account with its roles, tokens and record. Competitions keep their entries and results.
#[utoipa::path(post, path = "/account/deletion", request_body = AccountDeletion,
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn delete_account(
    State(app): State<App>,
    RecentlyAuthenticated(holder): RecentlyAuthenticated,
    Json(body): Json<AccountDeletion>,
) -> Result<StatusCode> {
    if holder.is_operator {
        return Err(Error::conflict(
            "is_operator",
            "An operator’s account cannot be deleted. Give up that role first.",
        ));
    }
    staff::resign_everywhere(&app, &holder, body.remove_name).await?;
    if body.remove_name {
        privacy::remove_name(&app.store, &holder).await?;
    }
    let mut tx = letters::open_platform(&app.store).await?;
    letters::forget(&mut tx, std::slice::from_ref(&holder.email)).await?;
    let ended = accounts::delete_account(tx.conn(), holder.id).await?;
    tx.commit().await?;
    ended.announce(&app.store).await.map(|()| StatusCode::NO_CONTENT)
}
