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
use crate::kernel::error::Result;
use crate::kernel::http::Json;
use crate::kernel::input::{EmailAddress, Token};
use crate::kernel::operation::Actor;
use crate::kernel::rate_limit;
use crate::kernel::request::{Credential, Origin, Tenant};
use crate::office::claims;
use crate::office::mail_links::{self, by_token};
use crate::office::registration::{self, Confirmer, RegistrationSummary};
use crate::roster::people;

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
    mail_links::send(&mut op, &email, "Your sign-in link".to_owned(), text.to_owned(), None).await?;
    op.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct LinkToken {
    token: Token,
}

#[derive(Serialize, ToSchema)]
struct LinkPreview {
    email: String,
    /// What using the link would confirm.
    registration: Option<RegistrationSummary>,
}

/// Says what a link is for, without using it up.
#[utoipa::path(post, path = "/link", request_body = LinkToken, responses((status = OK, body = LinkPreview)))]
async fn preview_link(
    State(app): State<App>,
    tenant: Tenant,
    Json(body): Json<LinkToken>,
) -> Result<Json<LinkPreview>> {
    let mut tx = app.store.read(tenant.id).await?;
    let link = by_token(&mut tx, &app.keys, &body.token, app.store.clock.now()).await?;
    let waiting = registration::waiting(&mut tx, Some(&link.email)).await?;
    let registration = waiting.into_iter().find(|waiting| Some(waiting.id) == link.registration_id);
    Ok(Json(LinkPreview { email: link.email, registration }))
}

#[derive(Serialize, ToSchema)]
struct LinkOutcome {
    session: Session,
    /// Entries that could no longer be made, and why.
    skipped: Vec<String>,
}

/// Signs in, and confirms the link's registration if it has one.
#[utoipa::path(post, path = "/link/use", request_body = LinkToken, responses((status = OK, body = LinkOutcome)))]
async fn use_link(
    State(app): State<App>,
    tenant: Tenant,
    credential: Credential,
    Json(body): Json<LinkToken>,
) -> Result<(CookieJar, Json<LinkOutcome>)> {
    let signed_in = accounts::signed_in(&app, &credential).await?;
    let mut op = app.store.begin_even_if_archived(tenant.id, Actor::Visitor).await?;
    let now = op.now;
    let link = mail_links::use_up(&mut op, &app.keys, &body.token).await?;
    if let Some(account) = signed_in.filter(|account| account.email == link.email) {
        accounts::mark_verified(op.conn(), account.id, now).await?;
    }

    let mut confirmed = None;
    if let Some(id) = link.registration_id {
        tenant.state.require_writable()?;
        confirmed = Some(registration::confirm(&mut op, id, Confirmer::AddressOwner).await?);
    }
    let name = people::with_email(&mut op, &link.email).await?.first().and_then(|person| person.name());
    let (account, ended) = accounts::claim(op.conn(), &link.email, name.as_ref().unwrap_or(&link.email), now).await?;
    op.actor = Actor::Account(account);
    if let Some(confirmed) = &confirmed {
        claims::link_registrant(&mut op, &link.email, confirmed.person_id).await?;
    }
    op.commit().await?;
    ended.announce(&app.store).await?;
    let skipped = confirmed.map(|confirmed| confirmed.skipped).unwrap_or_default();

    let (cookies, Json(session)) = accounts::start_session(&app, Some(tenant.id), &credential, account).await?;
    Ok((cookies, Json(LinkOutcome { session, skipped })))
}
