use axum::extract::State;
use axum::response::Response;
use ballroom::registration::Registration;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::details::{self, Competition};
use super::open::{self, OpeningChoice};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Replacing};
use crate::kernel::live::Topic;
use crate::kernel::mail::MailRoute;
use crate::kernel::request::{Freshness, PublicDocument, Site, Tenant};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_competition))
        .routes(routes!(get_site))
        .routes(routes!(get_registration))
        .routes(routes!(set_opening))
}

#[utoipa::path(get, path = "/competition", params(Freshness), responses((status = OK, body = Competition)))]
async fn get_competition(document: PublicDocument) -> Result<Response> {
    document.serve(Topic::Competition, details::load).await
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Site)]
struct SiteInfo {
    /// The competition's slug, or null on the platform's own host.
    competition: Option<String>,
    platform_url: String,
    community_url: Option<String>,
    mail: MailRoute,
    /// Whether the server answers as one competition, where invitations are shown and not mailed.
    venue: bool,
}

/// Which site this host is.
#[utoipa::path(get, path = "/site", responses((status = OK, body = SiteInfo)))]
async fn get_site(State(app): State<App>, site: Site) -> Result<Json<SiteInfo>> {
    let competition = site.known()?.map(|listing| listing.slug.clone());
    Ok(Json(SiteInfo {
        competition,
        platform_url: app.config.platform_origin(),
        community_url: app.config.community_url.clone().map(String::from),
        mail: app.services.mailer.route(),
        venue: app.config.only_competition.is_some(),
    }))
}

/// Whether registration is open now, by the server's clock.
#[utoipa::path(get, path = "/registration", responses((status = OK, body = Registration)))]
async fn get_registration(State(app): State<App>, tenant: Tenant) -> Result<Json<Registration>> {
    let competition = details::load(&mut app.store.read(tenant.id).await?).await?;
    Ok(Json(competition.registration(app.store.clock.now())))
}

/// Confirms the dates, the place and the time zone, and opens the competition now, at a set time or not yet. Once it is
/// open it is in the directory, and takes entries as its deadlines and status allow.
#[utoipa::path(put, path = "/competition/opening", extensions(("x-replaces" = json!(true))), request_body = OpeningChoice,
    security(("staff" = ["admin"])), responses((status = OK, body = Competition)))]
async fn set_opening(
    State(app): State<App>,
    staff: Staff<can::Organize>,
    Replacing(choice, was): Replacing<OpeningChoice>,
) -> Result<Json<Competition>> {
    let write = staff.write(async |op| {
        was.require(details::load(op).await?, "the dates, the place or the time zone")?;
        open::set_opening(op, choice).await
    });
    let competition = write.await?;
    app.listings.forget(&competition.slug);
    Ok(Json(competition))
}
