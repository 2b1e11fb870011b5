use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::correct::{self, Correction};
use super::preview::{self, CorrectionPreview};
use crate::floor::scrutineering::{self, RoundSheet};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::RoundId;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(preview_correction)).routes(routes!(correct_round))
}

/// What a correction would change. Nothing is stored.
#[utoipa::path(post, path = "/rounds/{roundId}/correction/preview", params(("roundId" = RoundId, Path)), request_body = Correction,
    security(("staff" = ["admin", "scrutineer"])), responses((status = OK, body = CorrectionPreview)))]
async fn preview_correction(
    staff: Staff<can::Scrutineer>,
    Path(id): Path<RoundId>,
    Json(correction): Json<Correction>,
) -> Result<Json<CorrectionPreview>> {
    preview::preview_correction(&mut staff.begin().await?, id, correction).await.map(Json)
}

/// Amends a posted round and posts it again, in one step.
#[utoipa::path(post, path = "/rounds/{roundId}/correction", params(("roundId" = RoundId, Path)), request_body = Correction,
    security(("staff" = ["admin", "scrutineer"])), responses((status = OK, body = RoundSheet)))]
async fn correct_round(
    staff: Staff<can::Scrutineer>,
    Path(id): Path<RoundId>,
    Json(correction): Json<Correction>,
) -> Result<Json<RoundSheet>> {
    scrutineering::change_round(&staff, id, async |op| correct::correct_round(op, id, correction).await).await
}
