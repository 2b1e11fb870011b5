use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::floor::{self, JudgeFloor};
use super::sign_in::{self, link_of};
use crate::competition::officials::{JudgeAccess, MarkingJudge};
use crate::floor::cards::{self, Card, HeldBecause, NewCard, Sender};
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::{CardId, DeviceId, OfficialId, RoundId};
use crate::kernel::input::{List, Token};
use crate::kernel::operation::Actor;
use crate::kernel::request::Tenant;

pub fn routes() -> OpenApiRouter<App> {
    sign_in::routes()
        .routes(routes!(get_judge_floor))
        .routes(routes!(submit_card))
        .routes(routes!(hold_card))
        .routes(routes!(find_missing_cards))
}

#[utoipa::path(get, path = "/judges/{judgeId}/floor", params(("judgeId" = OfficialId, Path)), security(("judge" = [])),
    responses((status = OK, body = JudgeFloor)))]
async fn get_judge_floor(judge: JudgeAccess) -> Result<Json<JudgeFloor>> {
    floor::floor(&mut judge.read().await?, judge.id).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PhoneCard {
    round_id: RoundId,
    device_id: DeviceId,
    /// Grows with each card that the device makes, so that their order survives the network.
    sequence: i64,
    #[serde(flatten)]
    card: NewCard,
}

/// Submits a judge's card. Answers only once the card is committed, whether it counts or is held.
#[utoipa::path(post, path = "/judges/{judgeId}/cards", params(("judgeId" = OfficialId, Path)), request_body = PhoneCard,
    security(("judge" = [])), responses((status = OK, body = Card)))]
async fn submit_card(judge: MarkingJudge, Json(sent): Json<PhoneCard>) -> Result<Json<Card>> {
    let sender = Sender::Phone { device: sent.device_id, sequence: sent.sequence };
    let mut op = judge.begin().await?;
    let card = cards::submit_card(&mut op, sent.round_id, judge.id, sender, sent.card).await?;
    op.commit().await?;
    Ok(Json(card))
}

type CardIds = List<CardId, 5_000>;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct CardChoice {
    #[schema(value_type = CardIds)]
    card_ids: Vec<CardId>,
}

/// Those of these cards that the server does not have, as after a restore.
#[utoipa::path(post, path = "/judges/{judgeId}/missing-cards", params(("judgeId" = OfficialId, Path)),
    request_body = CardChoice, security(("judge" = [])), responses((status = OK, body = CardChoice)))]
async fn find_missing_cards(judge: JudgeAccess, Json(sent): Json<CardChoice>) -> Result<Json<CardChoice>> {
    let missing = sqlx::query_scalar!(
        r#"select id as "id!: CardId" from unnest($1::uuid[]) as id
           where id <> all(array(select id from cards where id = any($1) and judge_id = $2))"#,
        &sent.card_ids as _,
        *judge.id,
    );
    Ok(Json(CardChoice { card_ids: missing.fetch_all(judge.read().await?.conn()).await? }))
}

#[derive(Deserialize, ToSchema)]
struct LockedOutCard {
    /// The key of any link that the judge has had, even a revoked one.
    key: Token,
    #[serde(flatten)]
    card: PhoneCard,
}

/// Takes a card from a device that was replaced or whose link was revoked, and holds it for the scrutineer.
#[utoipa::path(post, path = "/judges/{judgeId}/held-cards", params(("judgeId" = OfficialId, Path)), request_body = LockedOutCard,
    responses((status = OK, body = Card)))]
async fn hold_card(
    State(app): State<App>,
    tenant: Tenant,
    Path(judge): Path<OfficialId>,
    Json(LockedOutCard { key, card: sent }): Json<LockedOutCard>,
) -> Result<Json<Card>> {
    let (link, generation) = link_of(&app, &tenant, judge, &key).await?;
    let reason = if generation == link.generation { HeldBecause::ReplacedDevice } else { HeldBecause::RevokedLink };
    let sender = Sender::Phone { device: sent.device_id, sequence: sent.sequence };
    let mut op = app.store.begin(tenant.id, Actor::Judge(judge)).await?;
    let card = cards::hold_card(&mut op, sent.round_id, judge, sender, sent.card, reason).await?;
    op.commit().await?;
    Ok(Json(card))
}
