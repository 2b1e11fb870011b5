//! What someone can see and change of their own account.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::access::{CurrentAccount, RecentlyAuthenticated};
use super::details::AccountDetails;
use super::sessions::{self, Browser, EndedSessions};
use super::sign_in::Password;
use super::store::set_password;
use super::ticket_purpose::{MailedLink, Mode};
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::BrowserId;
use crate::kernel::input::{EmailAddress, Name};
use crate::kernel::request::Origin;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_account, rename_account))
        .routes(routes!(request_verification))
        .routes(routes!(change_email))
        .routes(routes!(change_password))
        .routes(routes!(list_sessions, end_other_sessions))
        .routes(routes!(end_session))
}

#[utoipa::path(get, path = "/account",
    security(("account" = [])), responses((status = OK, body = AccountDetails)))]
async fn get_account(State(app): State<App>, CurrentAccount(holder): CurrentAccount) -> Result<Json<AccountDetails>> {
    AccountDetails::of(&app.store, &holder).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct AccountName {
    name: Name,
}

#[utoipa::path(patch, path = "/account", request_body = AccountName,
    security(("account" = [])), responses((status = OK, body = AccountDetails)))]
async fn rename_account(
    State(app): State<App>,
    CurrentAccount(holder): CurrentAccount,
    Json(body): Json<AccountName>,
) -> Result<Json<AccountDetails>> {
    sqlx::query!("update accounts set name = $2 where id = $1", *holder.id, body.name.as_str())
        .execute(&app.store.pool())
        .await?;
    AccountDetails::of(&app.store, &holder).await.map(Json)
}

#[utoipa::path(post, path = "/account/verification",
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn request_verification(
    State(app): State<App>,
    CurrentAccount(holder): CurrentAccount,
    origin: Origin,
) -> Result<StatusCode> {
    MailedLink { mode: Mode::VerifyEmail, email: holder.email, next: None }
        .send_rate_limited(&app, &origin, Some(holder.id))
        .await
}

#[derive(Deserialize, ToSchema)]
struct NewEmail {
    email: EmailAddress,
}

/// Mails the new address a link that makes the change. The old one then gets a link that undoes it.
#[utoipa::path(post, path = "/account/email", request_body = NewEmail,
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn change_email(
    State(app): State<App>,
    RecentlyAuthenticated(holder): RecentlyAuthenticated,
    origin: Origin,
    Json(body): Json<NewEmail>,
) -> Result<StatusCode> {
    let email = String::from(body.email);
    if email == holder.email {
        return Err(Error::invalid("email", "That is your address already."));
    }
    MailedLink { mode: Mode::VerifyAndChangeEmail, email, next: None }
        .send_rate_limited(&app, &origin, Some(holder.id))
        .await
}

/// Changes the password, and signs every other browser out.
#[utoipa::path(put, path = "/account/password", request_body = Password,
    security(("account" = [])), responses((status = OK, body = AccountDetails)))]
async fn change_password(
    State(app): State<App>,
    RecentlyAuthenticated(holder): RecentlyAuthenticated,
    Json(body): Json<Password>,
) -> Result<Json<AccountDetails>> {
    let hash = app.config.password_policy.hash(&body.password, &holder.email).await?;
    let mut tx = app.store.pool().begin().await?;
    set_password(&mut tx, holder.id, &hash).await?;
    let ended = EndedSessions::all_but(&mut tx, holder.id, Some(holder.browser)).await?;
    tx.commit().await?;
    ended.announce(&app.store).await?;
    AccountDetails::of(&app.store, &holder).await.map(Json)
}

#[utoipa::path(get, path = "/account/sessions",
    security(("account" = [])), responses((status = OK, body = Vec<Browser>)))]
async fn list_sessions(State(app): State<App>, CurrentAccount(holder): CurrentAccount) -> Result<Json<Vec<Browser>>> {
    sessions::browsers(&app.store, &holder).await.map(Json)
}

/// Ends all of the account's sessions but this browser's.
#[utoipa::path(delete, path = "/account/sessions",
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn end_other_sessions(State(app): State<App>, CurrentAccount(holder): CurrentAccount) -> Result<StatusCode> {
    let ended =
        EndedSessions::all_but(&mut *app.store.pool().acquire().await?, holder.id, Some(holder.browser)).await?;
    ended.announce(&app.store).await.map(|()| StatusCode::NO_CONTENT)
}

#[utoipa::path(delete, path = "/account/sessions/{sessionId}", params(("sessionId" = BrowserId, Path)),
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn end_session(
    State(app): State<App>,
    CurrentAccount(holder): CurrentAccount,
    Path(browser): Path<BrowserId>,
) -> Result<StatusCode> {
    EndedSessions::browser(&app.store.pool(), holder.id, browser)
        .await?
        .announce(&app.store)
        .await
        .map(|()| StatusCode::NO_CONTENT)
}
