use axum::extract::State;
use axum::http::StatusCode;
use axum_extra::extract::CookieJar;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::effects::Effect;
use super::follow::{Following, OpenLink};
use crate::identity::accounts::sign_in::{self, Session, current_session, start_session};
use crate::identity::accounts::ticket_purpose::{MailedLink, Mode};
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::Json;
use crate::kernel::input::{EmailAddress, Token, Verbatim};
use crate::kernel::oauth::Provider;
use crate::kernel::request::{Credential, Origin, Site};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(request_account_link))
        .routes(routes!(preview_account_link))
        .routes(routes!(use_account_link))
}

#[derive(Deserialize, ToSchema)]
struct AccountLinkRequest {
    email: EmailAddress,
    /// `signIn`, `signUp` or `resetPassword`.
    mode: Mode,
    /// Where to go afterwards.
    next: Option<Verbatim<32_768>>,
}

/// Mails a link, and answers alike whether or not the address has an account.
#[utoipa::path(post, path = "/account-links", request_body = AccountLinkRequest,
    responses((status = NO_CONTENT)))]
async fn request_account_link(
    State(app): State<App>,
    origin: Origin,
    Json(request): Json<AccountLinkRequest>,
) -> Result<StatusCode> {
    if !matches!(request.mode, Mode::SignIn | Mode::SignUp | Mode::ResetPassword) {
        return Err(Error::invalid("mode", "Ask for signIn, signUp or resetPassword."));
    }
    let next = request.next.map(|next| origin.safe_target(&app.config, Some(next.as_str())));
    MailedLink { mode: request.mode, email: request.email.into(), next }.send_rate_limited(&app, &origin, None).await
}

#[derive(Deserialize, ToSchema)]
struct AccountLinkToken {
    token: Token,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AccountLinkPreview {
    mode: Mode,
    email: String,
    new_account: bool,
    /// Whether the link works only in a browser that is signed in to the account that asked for it.
    needs_sign_in: bool,
    /// Whether using the link needs the account's second factor.
    needs_code: bool,
    /// All else that using the link would do.
    effects: Vec<Effect>,
    /// The providers that it would unlink.
    unlinks: Vec<Provider>,
}

/// Says what a link is for, without using it up.
#[utoipa::path(post, path = "/account-link", request_body = AccountLinkToken,
    responses((status = OK, body = AccountLinkPreview)))]
async fn preview_account_link(
    State(app): State<App>,
    credential: Credential,
    Json(body): Json<AccountLinkToken>,
) -> Result<Json<AccountLinkPreview>> {
    let open = OpenLink::find(&app, &credential, &body.token).await?;
    let (new_account, needs_sign_in, needs_code) = (open.makes_account(), open.needs_sign_in(), open.needs_code);
    let MailedLink { mode, email, .. } = open.link;
    let (effects, unlinks) = (open.effects.list, open.effects.unlinked);
    Ok(Json(AccountLinkPreview { mode, email, new_account, needs_sign_in, needs_code, effects, unlinks }))
}

#[derive(Serialize, ToSchema)]
struct AccountLinkOutcome {
    session: Session,
    next: Option<String>,
}

#[utoipa::path(post, path = "/account-link/use", request_body = Following,
    responses((status = OK, body = AccountLinkOutcome)))]
async fn use_account_link(
    State(app): State<App>,
    site: Site,
    credential: Credential,
    Json(following): Json<Following>,
) -> Result<(CookieJar, Json<AccountLinkOutcome>)> {
    let (competition, open) = (site.competition()?, OpenLink::find(&app, &credential, &following.token).await?);
    let (cookies, Json(session)) = match open.follow(&app, &credential.origin, &following).await? {
        Some(account) if open.needs_code => sign_in::admit(&app, competition, &credential, account).await?,
        Some(account) => start_session(&app, competition, &credential, account).await?,
        None => (CookieJar::new(), Json(current_session(&app, competition, &credential).await?)),
    };
    Ok((cookies, Json(AccountLinkOutcome { session, next: open.link.next })))
}
