//! Asking for a mailed link, and using one.

use axum::extract::State;
use axum::http::StatusCode;
use axum_extra::extract::CookieJar;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::identity::accounts::{self, Session};
use crate::kernel::app::App;
use crate::kernel::directory;
use crate::kernel::error::Result;
use crate::kernel::http::Json;
use crate::kernel::ids::PersonId;
use crate::kernel::input::{EmailAddress, Token};
use crate::kernel::letters::{Draft, LetterKind};
use crate::kernel::operation::Actor;
use crate::kernel::password::TypedPassword;
use crate::kernel::rate_limit;
use crate::kernel::request::{Credential, Origin, Tenant};
use crate::office::mail_links::{self, by_token};
use crate::office::registration::{self, RegistrationSummary};
use crate::roster::entrant::ActingFor;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(request_link)).routes(routes!(preview_link)).routes(routes!(use_link))
}

#[derive(Deserialize, ToSchema)]
struct LinkRequest {
    email: EmailAddress,
}

/// Mails a sign-in link, whether or not the address is known.
#[utoipa::path(post, path = "/sign-in-links", request_body = LinkRequest, responses((status = NO_CONTENT)))]
async fn request_link(
    State(app): State<App>,
    tenant: Tenant,
    origin: Origin,
    Json(request): Json<LinkRequest>,
) -> Result<StatusCode> {
    let email = request.email;
    rate_limit::count_email(&app.store, &origin, &email).await?;
    let mut op = app.store.begin_even_if_archived(tenant.id, Actor::Visitor).await?;
    let text = "Open this link to see your entries. If you did not ask for it, do nothing.";
    mail_links::send(&mut op, &[Draft::new(LetterKind::SignIn, email, "Your sign-in link", text)]).await?;
    op.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct LinkToken {
    token: Token,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LinkPreview {
    email: String,
    /// What using the link would confirm.
    registration: Option<RegistrationSummary>,
    /// Whether it would remove a password that was set before the address was verified, and sign that account out
    /// everywhere. Giving the password keeps it.
    removes_password: bool,
}

/// Says what a link is for, without using it up.
#[utoipa::path(post, path = "/link", request_body = LinkToken, responses((status = OK, body = LinkPreview)))]
async fn preview_link(
    State(app): State<App>,
    tenant: Tenant,
    credential: Credential,
    Json(body): Json<LinkToken>,
) -> Result<Json<LinkPreview>> {
    let signed_in = accounts::signed_in(&app, &credential).await?;
    let mut tx = app.store.read(tenant.id).await?;
    let link = by_token(&mut tx, &app.keys, &body.token, app.store.clock.now()).await?;
    let registration = match link.registration_id {
        Some(id) => registration::own_forms(&mut tx, &link.email, Some(id), app.store.clock.now()).await?.pop(),
        None => None,
    };
    let removes_password = accounts::claim_removes_password(tx.conn(), &link.email, signed_in.as_ref()).await?;
    Ok(Json(LinkPreview { email: link.email, registration, removes_password }))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LinkUse {
    token: Token,
    /// Which of the registration's `matches` its dancer is. Without it, they are someone else.
    same_as: Option<PersonId>,
    /// Keeps the password that the link would remove.
    current_password: Option<TypedPassword>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LinkOutcome {
    session: Session,
    /// Entries that could no longer be made, and why.
    skipped: Vec<String>,
    /// Who must vouch for the address, if the registration's dancer was entered already without it.
    waits_for: Option<String>,
}

/// Signs in, and confirms the link's registration if it has one.
#[utoipa::path(post, path = "/link/use", request_body = LinkUse, responses((status = OK, body = LinkOutcome)))]
async fn use_link(
    State(app): State<App>,
    tenant: Tenant,
    credential: Credential,
    Json(body): Json<LinkUse>,
) -> Result<(CookieJar, Json<LinkOutcome>)> {
    let signed_in = accounts::signed_in(&app, &credential).await?;
    let mut proved_by_password = None;
    if let Some(password) = body.current_password {
        let link =
            by_token(&mut app.store.read(tenant.id).await?, &app.keys, &body.token, app.store.clock.now()).await?;
        proved_by_password =
            Some(accounts::authenticate(&app.store, &credential.origin, &link.email, password.into()).await?);
    }
    let mut op = app.store.begin_even_if_archived(tenant.id, Actor::Visitor).await?;
    let now = op.now;
    let link = mail_links::use_up(&mut op, &app.keys, &body.token).await?;
    let proved_by_session = signed_in.filter(|account| account.email == link.email).map(|account| account.id);
    if let Some(account) = proved_by_password.or(proved_by_session) {
        accounts::mark_verified(op.conn(), account, now).await?;
    }

    let (account, ended) = accounts::claim(op.conn(), &link.email, &link.email, now).await?;
    op.actor = Actor::Account(account);
    let acting_for = ActingFor::of(&mut op, account).await?;
    acting_for.accept_invitations(&mut op).await?;
    let mut confirmed = None;
    // A form that has run out leaves a link that only signs in, as its page says.
    if let Some(id) = link.registration_id
        && !registration::own_forms(&mut op, &link.email, Some(id), now).await?.is_empty()
    {
        directory::current(&mut op).await?.state.require_writable()?;
        let answer = registration::Answer { same_as: body.same_as, someone_else: None };
        confirmed = Some(registration::confirm(&mut op, &acting_for, id, answer).await?);
    }
    op.commit().await?;
    ended.announce(&app.store).await?;
    rate_limit::refund_email(&app.store, &link.email).await?;
    let (skipped, waits_for) = confirmed.map(|confirmed| (confirmed.skipped, confirmed.waits_for)).unwrap_or_default();

    let (cookies, Json(session)) = accounts::start_session(&app, Some(tenant.id), &credential, account).await?;
    Ok((cookies, Json(LinkOutcome { session, skipped, waits_for })))
}
