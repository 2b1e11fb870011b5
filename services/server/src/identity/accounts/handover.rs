//! Single sign-on. Cookies are bound to their host, so a browser carries its session from one host to
//! another in three redirects: `start` here, `authorize` there, and `finish` here again.

use axum::extract::State;
use axum::response::Redirect;
use axum_extra::extract::CookieJar;
use chrono::TimeDelta;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::sessions::{self, Proof};
use super::sign_in;
use super::ticket_purpose::{Handover, Purpose};
use super::tickets::{self, Ticket};
use crate::kernel::app::App;
use crate::kernel::directory;
use crate::kernel::error::Result;
use crate::kernel::http::{self, Query};
use crate::kernel::ids::{BrowserId, CompetitionId};
use crate::kernel::request::{Credential, Site};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(start_handover))
        .routes(routes!(authorize_handover))
        .routes(routes!(finish_handover))
}

const LIFETIME: TimeDelta = TimeDelta::minutes(2);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Start {
    /// The competition on whose host the browser may be signed in. Left out, it is the platform.
    from: Option<String>,
    /// Where the browser ends up, signed in or not.
    next: Option<String>,
}

/// For a browser to navigate to. Takes over the session that it has on another of our hosts.
#[utoipa::path(get, path = "/sso/start", params(Start),
    responses((status = SEE_OTHER)))]
async fn start_handover(
    State(app): State<App>,
    site: Site,
    credential: Credential,
    Query(start): Query<Start>,
) -> Result<(CookieJar, Redirect)> {
    let (here, next) = (site.known()?, credential.origin.safe_target(&app.config, start.next.as_deref()));
    let Some((_, there)) = host(&app, start.from.as_deref()).await? else {
        return Ok((CookieJar::new(), Redirect::to(&next)));
    };
    let (browser, cookies) = credential.mark_browser()?;
    let browser = browser.to_string();
    let query = [("browser", browser.as_str()), ("next", &next)]
        .into_iter()
        .chain(here.as_ref().map(|here| ("to", here.slug.as_str())));
    Ok((cookies, http::redirect(&format!("{there}/api/v1/sso/authorize"), query)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Authorize {
    to: Option<String>,
    browser: BrowserId,
    next: Option<String>,
}

#[utoipa::path(get, path = "/sso/authorize", params(Authorize),
    responses((status = SEE_OTHER)))]
async fn authorize_handover(
    State(app): State<App>,
    credential: Credential,
    Query(asked): Query<Authorize>,
) -> Result<Redirect> {
    let next = credential.origin.safe_target(&app.config, asked.next.as_deref());
    let (Some(holder), Some((to, there))) =
        (sessions::remembered(&app, &credential).await?, host(&app, asked.to.as_deref()).await?)
    else {
        return Ok(Redirect::to(&next));
    };
    let handover = Purpose::Handover(Handover { session: holder.session, to, browser: asked.browser });
    let ticket = tickets::issue(&app.store.pool(), Some(holder.id), handover, app.store.clock.now(), LIFETIME).await?;
    Ok(http::redirect(
        &format!("{there}/api/v1/sso/finish"),
        [("ticket", tickets::token(&app.keys, ticket).as_str()), ("next", &next)],
    ))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Finish {
    ticket: String,
    next: Option<String>,
}

#[utoipa::path(get, path = "/sso/finish", params(Finish),
    responses((status = SEE_OTHER)))]
async fn finish_handover(
    State(app): State<App>,
    site: Site,
    credential: Credential,
    Query(finish): Query<Finish>,
) -> Result<(CookieJar, Redirect)> {
    let (here, next) =
        (site.competition()?, Redirect::to(&credential.origin.safe_target(&app.config, finish.next.as_deref())));
    if let Some(Ticket { id, purpose, .. }) = tickets::by_token(&app, &finish.ticket).await?
        && let Purpose::Handover(handover) = purpose.0
        && tickets::use_up(&app.store.pool(), id).await?
        && (handover.to, Some(handover.browser)) == (here, credential.browser())
        && let Some(holder) = sessions::load(&app.store, handover.session, None).await?
    {
        let proof = Proof { account: holder.id, browser: holder.browser, at: holder.authenticated_at };
        return Ok((sign_in::tokens(&credential, sessions::open(&app, &credential, here, proof).await?)?, next));
    }
    Ok((CookieJar::new(), next))
}

/// The id and origin of the competition with this slug, or with no slug the platform's origin. `None` at a venue, which
/// has no other host.
async fn host(app: &App, slug: Option<&str>) -> Result<Option<(Option<CompetitionId>, String)>> {
    Ok(match slug {
        _ if app.config.only_competition.is_some() => None,
        None => Some((None, app.config.platform_origin())),
        Some(slug) => directory::find(&app.store.pool(), slug)
            .await?
            .map(|listing| (Some(listing.id), app.config.competition_origin(slug))),
    })
}
