use axum::extract::State;
use axum::http::StatusCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::fill::{self, Filling, JudgeLoad, PanelsFilled};
use super::leave;
use super::presence::{self, Presence};
use crate::competition::officials::{JudgeAccess, OfficialPatch, OfficialView, Presenter};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::OfficialId;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(fill_panels))
        .routes(routes!(get_judge_loads))
        .routes(routes!(get_presence))
        .routes(routes!(report_presence))
        .routes(routes!(update_official, delete_official))
        .routes(routes!(restore_official))
}

/// Seats judges for many rounds at once, in turns and with breaks.
#[utoipa::path(post, path = "/panels/fill", request_body = Filling,
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = PanelsFilled)))]
async fn fill_panels(staff: Staff<can::Officiate>, Json(filling): Json<Filling>) -> Result<Json<PanelsFilled>> {
    staff.write(async |op| fill::fill_panels(op, filling).await).await.map(Json)
}

#[utoipa::path(get, path = "/panels/loads", security(("staff" = ["admin", "scrutineer", "chairman"])),
    responses((status = OK, body = Vec<JudgeLoad>)))]
async fn get_judge_loads(State(app): State<App>, staff: Staff<can::Officiate>) -> Result<Json<Vec<JudgeLoad>>> {
    fill::loads(&mut staff.read().await?, app.store.clock.now()).await.map(Json)
}

#[utoipa::path(get, path = "/presence", security(("staff" = ["admin", "scrutineer", "chairman"])),
    responses((status = OK, body = Vec<Presence>)))]
async fn get_presence(State(app): State<App>, staff: Staff<can::Officiate>) -> Result<Json<Vec<Presence>>> {
    presence::presence(&mut staff.read().await?, app.store.clock.now()).await.map(Json)
}

/// Reports that the judge's page is open. The stream cannot show this, since a dead one looks alive for minutes.
#[utoipa::path(post, path = "/judges/{judgeId}/presence", params(("judgeId" = OfficialId, Path)),
    security(("judge" = [])), responses((status = NO_CONTENT)))]
async fn report_presence(State(app): State<App>, judge: JudgeAccess) -> Result<StatusCode> {
    let mut tx = app.store.write_unlocked(judge.competition).await?;
    presence::report(&mut tx, judge.id, app.store.clock.now()).await?;
    tx.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(patch, path = "/officials/{officialId}", params(("officialId" = OfficialId, Path)), request_body = OfficialPatch,
    security(("staff" = ["admin"])), responses((status = OK, body = OfficialView)))]
async fn update_official(
    staff: Staff<can::Organize>,
    presenter: Presenter,
    Path(id): Path<OfficialId>,
    Json(patch): Json<OfficialPatch>,
) -> Result<Json<OfficialView>> {
    presenter.one(staff.write(async |op| leave::update_official(op, id, patch).await).await?).await
}

/// Removes an official. Refused once they have judged.
#[utoipa::path(delete, path = "/officials/{officialId}", params(("officialId" = OfficialId, Path)),
    security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn delete_official(staff: Staff<can::Organize>, Path(id): Path<OfficialId>) -> Result<StatusCode> {
    staff.write(async |op| leave::delete_official(op, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Restores an official who was removed in the last hour, with the same link and seats.
#[utoipa::path(post, path = "/officials/{officialId}/restore", params(("officialId" = OfficialId, Path)),
    security(("staff" = ["admin"])), responses((status = OK, body = OfficialView)))]
async fn restore_official(
    staff: Staff<can::Organize>,
    presenter: Presenter,
    Path(id): Path<OfficialId>,
) -> Result<Json<OfficialView>> {
    presenter.one(staff.write(async |op| leave::restore_official(op, id).await).await?).await
}
