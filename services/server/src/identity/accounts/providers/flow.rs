//! The OAuth redirects: to a provider, and back.

use axum::extract::State;
use axum::response::Redirect;
use axum_extra::extract::CookieJar;
use chrono::TimeDelta;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::identities;
use crate::identity::accounts::sessions;
use crate::identity::accounts::sign_in::start_session;
use crate::identity::accounts::ticket_purpose::{Attempt, Intent, Purpose};
use crate::identity::accounts::tickets::{self, Ticket};
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{self, Path, Query};
use crate::kernel::ids::{AccountId, TicketId};
use crate::kernel::oauth::{self, Exchange, Provider};
use crate::kernel::rate_limit;
use crate::kernel::request::{Credential, Site};

pub fn routes() -> OpenApiRouter<App> {
    identities::routes().routes(routes!(start_with_provider)).routes(routes!(return_from_provider))
}

const TIME_TO_ANSWER: TimeDelta = TimeDelta::minutes(15);
/// The limit in ten minutes. It is high because a whole ballroom shares one IP address.
const ATTEMPTS_FROM_ONE_NETWORK: i32 = 5_000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Start {
    #[param(inline)]
    intent: Option<Intent>,
    next: Option<String>,
}

/// Starts signing in with a provider. A browser navigates here, and ends at `/auth/done` with `next` and perhaps
/// `error`.
#[utoipa::path(get, path = "/providers/{provider}/start", params(("provider" = Provider, Path), Start), responses((status = SEE_OTHER)))]
async fn start_with_provider(
    State(app): State<App>,
    site: Site,
    credential: Credential,
    Path(provider): Path<Provider>,
    Query(start): Query<Start>,
) -> Result<(CookieJar, Redirect)> {
    site.require_platform()?;
    let (client, next) =
        (app.services.providers.client(provider)?, credential.origin.safe_target(&app.config, start.next.as_deref()));
    let permissions = async {
        rate_limit::count(&app.store, &format!("providers {}", credential.origin.client), ATTEMPTS_FROM_ONE_NETWORK)
            .await?;
        let (intent, now) = (start.intent.unwrap_or_default(), app.store.clock.now());
        let account = match (intent, sessions::remembered(&app, &credential).await?) {
            (Intent::SignIn, _) => None,
            (_, None) => return Err(signed_out()),
            (Intent::Reauthenticate, Some(holder)) => Some(holder.id),
            (Intent::Link, Some(holder)) => {
                holder.require_verified().and_then(|()| holder.require_recent(now)).map(|holder| Some(holder.id))?
            }
        };
        let (browser, cookies) = credential.mark_browser()?;
        let attempt = Purpose::Attempt(Attempt { provider, intent, browser, next: next.clone() });
        let ticket = tickets::issue(&app.store.pool(), account, attempt, now, TIME_TO_ANSWER).await?;
        Ok((cookies, client.authorization(&exchange(&app, provider, ticket), &tickets::token(&app.keys, ticket))))
    };
    Ok(done(&app, &next, permissions.await))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Answer {
    state: Option<String>,
    code: Option<String>,
    error: Option<String>,
}

/// The redirect address to register with the provider.
#[utoipa::path(get, path = "/providers/{provider}/callback", params(("provider" = Provider, Path), Answer), responses((status = SEE_OTHER)))]
async fn return_from_provider(
    State(app): State<App>,
    site: Site,
    credential: Credential,
    Path(provider): Path<Provider>,
    Query(answer): Query<Answer>,
) -> Result<(CookieJar, Redirect)> {
    site.require_platform()?;
    if let Some(Ticket { id, account_id, purpose, .. }) =
        tickets::by_token(&app, answer.state.as_deref().unwrap_or_default()).await?
        && let Purpose::Attempt(attempt) = purpose.0
        && (attempt.provider, Some(attempt.browser)) == (provider, credential.browser())
        && tickets::use_up(&app.store.pool(), id).await?
    {
        let cookies = accept(&app, &credential, &attempt, id, account_id, answer).await;
        return Ok(done(&app, &attempt.next, cookies.map(|cookies| (cookies, landing(&app, &attempt.next, None)))));
    }
    Ok((CookieJar::new(), landing(&app, &credential.origin.safe_target(&app.config, None), Some("attempt_expired"))))
}

async fn accept(
    app: &App,
    credential: &Credential,
    attempt: &Attempt,
    ticket: TicketId,
    asker: Option<AccountId>,
    answer: Answer,
) -> Result<CookieJar> {
    let code = match (answer.error.as_deref(), answer.code) {
        (None, Some(code)) => code,
        (Some("access_denied"), _) => {
            return Err(Error::unauthorized("provider_refused", "The sign-in was canceled."));
        }
        (error, _) => return Err(oauth::failed(format!("it came back with {:.60}", error.unwrap_or("no code")))),
    };
    let client = app.services.providers.client(attempt.provider)?;
    let vouched = client.identify(&exchange(app, attempt.provider, ticket), &code).await?;
    let Some(asker) = asker else { return identities::sign_in(app, credential, vouched).await };
    if sessions::remembered(app, credential).await?.is_none_or(|holder| holder.id != asker) {
        return Err(signed_out());
    }
    match vouched.identity.account(&app.store).await? {
        None if attempt.intent == Intent::Link => {
            vouched.identity.link(&app.store.pool(), asker, app.store.clock.now()).await.map(|()| CookieJar::new())
        }
        Some(account) if account == asker => Ok(start_session(app, None, credential, account).await?.0),
        Some(_) if attempt.intent == Intent::Link => {
            Err(Error::conflict("identity_taken", "That identity is linked to another account."))
        }
        _ => Err(Error::conflict("user_mismatch", "That identity is not linked to this account.")),
    }
}

fn exchange(app: &App, provider: Provider, ticket: TicketId) -> Exchange {
    Exchange {
        callback: format!("{}/api/v1/providers/{}/callback", app.config.platform_origin(), provider.key()),
        // PKCE asks for at least 43 characters.
        verifier: ["first", "second"].map(|half| app.keys.derive(&format!("verifier {half} {ticket}"))).concat(),
    }
}

/// Turns an error into a redirect, since a browser that is navigating needs a page rather than a problem document.
fn done(app: &App, next: &str, outcome: Result<(CookieJar, Redirect)>) -> (CookieJar, Redirect) {
    outcome.unwrap_or_else(|error| {
        if error.status().is_server_error() {
            tracing::warn!("signing in with a provider failed: {error}");
        }
        let code = if error.status().is_server_error() { "provider_failed" } else { error.code() };
        (CookieJar::new(), landing(app, next, Some(code)))
    })
}

fn landing(app: &App, next: &str, error: Option<&str>) -> Redirect {
    http::redirect(
        &format!("{}/auth/done", app.config.platform_origin()),
        [("next", next)].into_iter().chain(error.map(|code| ("error", code))),
    )
}

fn signed_out() -> Error {
    Error::unauthorized("signed_out", "Sign in to do this.")
}
