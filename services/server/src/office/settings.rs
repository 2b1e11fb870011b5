//! Changing a competition's details, and whatever follows from them on the floor.

use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::competition::competitions::{self, Competition, CompetitionPatch};
use crate::floor::rounds;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::Json;
use crate::kernel::operation::Operation;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(update_competition))
}

#[utoipa::path(patch, path = "/competition", request_body = CompetitionPatch, security(("staff" = ["admin"])),
    responses((status = OK, body = Competition)))]
async fn update_competition(
    State(app): State<App>,
    staff: Staff<can::Organize>,
    Json(patch): Json<CompetitionPatch>,
) -> Result<Json<Competition>> {
    let competition = staff.write(async |op| change_details(op, patch).await).await?;
    app.listings.forget(&competition.slug);
    Ok(Json(competition))
}

pub async fn change_details(op: &mut Operation, patch: CompetitionPatch) -> Result<Competition> {
    let old = competitions::load(op).await?.settings;
    let competition = competitions::update_competition(op, patch).await?;
    rounds::follow_settings(op, old, competition.settings).await?;
    Ok(competition)
}
