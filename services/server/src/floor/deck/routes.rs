use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::lists::{self, Deck};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::Json;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_deck))
}

#[utoipa::path(get, path = "/deck", security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain"])),
    responses((status = OK, body = Deck)))]
async fn get_deck(staff: Staff<can::Marshal>) -> Result<Json<Deck>> {
    lists::deck(&mut staff.read().await?).await.map(Json)
}
