use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::change_round::change_round;
use super::sheet::RoundSheet;
use crate::floor::rulings::{self, NewRuling};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::{RoundId, RulingId};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(make_ruling)).routes(routes!(undo_ruling))
}

/// Makes a ruling on a round that is not posted. After posting, a ruling is part of a correction.
#[utoipa::path(post, path = "/rounds/{roundId}/rulings", params(("roundId" = RoundId, Path)), request_body = NewRuling,
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = RoundSheet)))]
async fn make_ruling(
    staff: Staff<can::Officiate>,
    Path(id): Path<RoundId>,
    Json(new): Json<NewRuling>,
) -> Result<Json<RoundSheet>> {
    change_round(&staff, id, async |op| rulings::make_ruling(op, id, new).await).await
}

#[utoipa::path(delete, path = "/rounds/{roundId}/rulings/{rulingId}", params(("roundId" = RoundId, Path), ("rulingId" = RulingId, Path)),
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = RoundSheet)))]
async fn undo_ruling(
    staff: Staff<can::Officiate>,
    Path((id, ruling)): Path<(RoundId, RulingId)>,
) -> Result<Json<RoundSheet>> {
    change_round(&staff, id, async |op| rulings::undo_ruling(op, id, ruling).await).await
}
