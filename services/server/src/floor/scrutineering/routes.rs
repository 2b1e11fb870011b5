use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::change_round::change_round;
use super::overview::{self, Desk};
use super::record::{self, RecordedCard};
use super::sheet::{RoundSheet, sheet};
use super::{round_routes, ruling_routes};
use crate::floor::cards::{self, NewCard, Sender};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::{CardId, OfficialId, RoundId};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_desk))
        .routes(routes!(get_sheet))
        .routes(routes!(type_card))
        .routes(routes!(review_card))
        .routes(routes!(get_judges_record))
        .merge(round_routes::routes())
        .merge(ruling_routes::routes())
}

#[utoipa::path(get, path = "/desk", security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = Desk)))]
async fn get_desk(staff: Staff<can::Officiate>) -> Result<Json<Desk>> {
    overview::desk(&mut staff.read().await?).await.map(Json)
}

#[utoipa::path(get, path = "/rounds/{roundId}/sheet", params(("roundId" = RoundId, Path)),
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = RoundSheet)))]
async fn get_sheet(staff: Staff<can::Officiate>, Path(id): Path<RoundId>) -> Result<Json<RoundSheet>> {
    sheet(&mut staff.read().await?, id).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PaperCard {
    judge_id: OfficialId,
    #[serde(flatten)]
    card: NewCard,
}

/// Enters a judge's card from paper, or corrects one.
#[utoipa::path(post, path = "/rounds/{roundId}/cards", params(("roundId" = RoundId, Path)), request_body = PaperCard,
    security(("staff" = ["admin", "scrutineer"])), responses((status = OK, body = RoundSheet)))]
async fn type_card(
    staff: Staff<can::Scrutineer>,
    Path(id): Path<RoundId>,
    Json(paper): Json<PaperCard>,
) -> Result<Json<RoundSheet>> {
    change_round(&staff, id, async |op| {
        cards::submit_card(op, id, paper.judge_id, Sender::Paper, paper.card).await.map(drop)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
struct Review {
    accept: bool,
}

/// Counts a held card, or sets it aside.
#[utoipa::path(post, path = "/cards/{cardId}/review", params(("cardId" = CardId, Path)), request_body = Review,
    security(("staff" = ["admin", "scrutineer"])), responses((status = OK, body = RoundSheet)))]
async fn review_card(
    staff: Staff<can::Scrutineer>,
    Path(id): Path<CardId>,
    Json(review): Json<Review>,
) -> Result<Json<RoundSheet>> {
    let round = staff.write(async |op| cards::review_card(op, id, review.accept).await).await?;
    sheet(&mut staff.read().await?, round).await.map(Json)
}

#[utoipa::path(get, path = "/officials/{officialId}/cards", params(("officialId" = OfficialId, Path)),
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = Vec<RecordedCard>)))]
async fn get_judges_record(
    staff: Staff<can::Officiate>,
    Path(id): Path<OfficialId>,
) -> Result<Json<Vec<RecordedCard>>> {
    record::record(&mut staff.read().await?, id).await.map(Json)
}
