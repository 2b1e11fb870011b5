use axum::http::StatusCode;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::screen::{self, Screen, ScreenName, ScreenPatch};
use crate::competition::competitions::{self, Settings};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::ScreenId;
use crate::kernel::live::Topic;
use crate::kernel::request::{Freshness, PublicDocument};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_screens, add_screen))
        .routes(routes!(update_screen, delete_screen))
        .routes(routes!(refresh_screens))
}

#[derive(Serialize, ToSchema)]
struct Screens {
    revision: i64,
    screens: Vec<Screen>,
}

#[utoipa::path(get, path = "/screens", params(Freshness), responses((status = OK, body = Screens)))]
async fn get_screens(document: PublicDocument) -> Result<Response> {
    document
        .serve(Topic::Screens, async |tx| Ok(Screens { revision: tx.revision(), screens: screen::list(tx).await? }))
        .await
}

#[derive(Deserialize, ToSchema)]
struct NewScreen {
    name: ScreenName,
}

#[utoipa::path(post, path = "/screens", request_body = NewScreen,
    security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain", "mc"])),
    responses((status = OK, body = Screen)))]
async fn add_screen(staff: Staff<can::Crew>, Json(new): Json<NewScreen>) -> Result<Json<Screen>> {
    staff.write(async |op| screen::add_screen(op, new.name).await).await.map(Json)
}

#[utoipa::path(patch, path = "/screens/{screenId}", params(("screenId" = ScreenId, Path)),
    request_body = ScreenPatch, security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain", "mc"])),
    responses((status = OK, body = Screen)))]
async fn update_screen(
    staff: Staff<can::Crew>,
    Path(id): Path<ScreenId>,
    Json(patch): Json<ScreenPatch>,
) -> Result<Json<Screen>> {
    staff.write(async |op| screen::update_screen(op, id, patch).await).await.map(Json)
}

#[utoipa::path(delete, path = "/screens/{screenId}", params(("screenId" = ScreenId, Path)),
    security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain", "mc"])), responses((status = NO_CONTENT)))]
async fn delete_screen(staff: Staff<can::Crew>, Path(id): Path<ScreenId>) -> Result<StatusCode> {
    staff.write(async |op| screen::delete_screen(op, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Makes every live screen reload.
#[utoipa::path(post, path = "/screens/refresh",
    security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain", "mc"])), responses((status = NO_CONTENT)))]
async fn refresh_screens(staff: Staff<can::Crew>) -> Result<StatusCode> {
    let mut op = staff.begin().await?;
    let old = competitions::load(&mut op).await?.settings;
    let new = Settings { live_scroll_refresh_index: old.live_scroll_refresh_index.wrapping_add(1), ..old };
    competitions::save_settings(&mut op, old, new).await?;
    op.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}
