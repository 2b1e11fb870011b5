use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::roster::{self, DeckRoster};
use super::tap::{self, Tap};
use crate::floor::schedule;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::RoundId;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(tap_on_deck)).routes(routes!(get_deck_roster))
}

#[utoipa::path(get, path = "/deck/roster", security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain"])),
    responses((status = OK, body = DeckRoster)))]
async fn get_deck_roster(staff: Staff<can::Marshal>) -> Result<Json<DeckRoster>> {
    roster::roster(&mut staff.read().await?).await.map(Json)
}

#[derive(Serialize, ToSchema)]
struct TapOutcome {
    revision: i64,
    /// Set if the tap caused the event's rounds to be planned again.
    notice: Option<String>,
}

#[utoipa::path(post, path = "/rounds/{roundId}/taps", params(("roundId" = RoundId, Path)), request_body = Tap,
    security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain"])),
    responses((status = OK, body = TapOutcome)))]
async fn tap_on_deck(
    staff: Staff<can::Marshal>,
    Path(round): Path<RoundId>,
    Json(tap): Json<Tap>,
) -> Result<Json<TapOutcome>> {
    let revision = staff.write(async |op| tap::tap(op, round, tap).await.map(|()| op.revision())).await?;
    let notices = schedule::notices(&mut staff.read().await?).await?;
    Ok(Json(TapOutcome {
        revision,
        notice: notices.into_iter().find(|notice| notice.revision == revision).map(|notice| notice.text),
    }))
}
