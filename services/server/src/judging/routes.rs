use axum::extract::State;
use axum_extra::extract::CookieJar;
use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::JudgeFloor;
use crate::access::{CookieName, Credential, JudgeAccess, MarkingJudge, Origin, Tenant};
use crate::app::App;
use crate::cards::{self, Card, HeldBecause, NewCard, Sender};
use crate::error::Result;
use crate::http::{Json, Path};
use crate::ids::{DeviceId, OfficialId, RoundId};
use crate::keys::Grant;
use crate::officials::{self, LinkState};
use crate::operation::Actor;

const SESSION_LIFETIME: TimeDelta = TimeDelta::hours(1);

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(open_judge_session))
        .routes(routes!(get_judge_floor))
        .routes(routes!(submit_card))
        .routes(routes!(hold_card))
        .routes(routes!(redeem_judge_code))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct JudgeSignIn {
    /// From the judge's private link.
    key: String,
    /// Made and kept by the phone.
    device_id: DeviceId,
    /// Locks out the device that the judge has marked on so far.
    #[serde(default)]
    take_over: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct JudgeSession {
    expires_at: DateTime<Utc>,
    /// So that a first screen needs no second request.
    floor: JudgeFloor,
}

/// Trades a link's key for a cookie. The phone keeps the key, and does this again when it runs out.
#[utoipa::path(post, path = "/judges/{judgeId}/session", params(("judgeId" = OfficialId, Path)), request_body = JudgeSignIn,
    responses((status = OK, body = JudgeSession)))]
async fn open_judge_session(
    State(app): State<App>,
    tenant: Tenant,
    credential: Credential,
    Path(judge): Path<OfficialId>,
    Json(sign_in): Json<JudgeSignIn>,
) -> Result<(CookieJar, Json<JudgeSession>)> {
    let (link, generation) = link_of(&app, &tenant, judge, &sign_in.key).await?;
    if generation != link.generation {
        return Err(officials::revoked());
    }
    if link.device != Some(sign_in.device_id) {
        let mut op = app.store.begin_even_if_archived(tenant.id, Actor::Judge(judge)).await?;
        officials::seat_device(&mut op, judge, generation, sign_in.device_id, sign_in.take_over).await?;
        op.commit().await?;
    }
    let grant = Grant::Judge { judge, generation, device: sign_in.device_id };
    let cookies = CookieJar::new().add(credential.issue(CookieName::Judge(judge), grant, SESSION_LIFETIME)?);
    let floor = super::floor(&mut app.store.read_for_official(tenant.id).await?, judge).await?;
    Ok((cookies, Json(JudgeSession { expires_at: app.store.clock.now() + SESSION_LIFETIME, floor })))
}

#[derive(Deserialize, ToSchema)]
struct JudgeCode {
    code: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct JudgeLink {
    judge_id: OfficialId,
    key: String,
}

/// Trades a judge's seven characters for the two parts of their link.
#[utoipa::path(post, path = "/judge-code", request_body = JudgeCode, responses((status = OK, body = JudgeLink)))]
async fn redeem_judge_code(
    State(app): State<App>,
    tenant: Tenant,
    origin: Origin,
    Json(typed): Json<JudgeCode>,
) -> Result<Json<JudgeLink>> {
    let (judge_id, key) = officials::redeem_code(&app, tenant.id, &origin, &typed.code).await?;
    Ok(Json(JudgeLink { judge_id, key }))
}

#[utoipa::path(get, path = "/judges/{judgeId}/floor", params(("judgeId" = OfficialId, Path)), security(("judge" = [])),
    responses((status = OK, body = JudgeFloor)))]
async fn get_judge_floor(judge: JudgeAccess) -> Result<Json<JudgeFloor>> {
    super::floor(&mut judge.read().await?, judge.id).await.map(Json)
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

/// Answers only once the card is committed, whether it counts or is held.
#[utoipa::path(post, path = "/judges/{judgeId}/cards", params(("judgeId" = OfficialId, Path)), request_body = PhoneCard,
    security(("judge" = [])), responses((status = OK, body = Card)))]
async fn submit_card(judge: MarkingJudge, Json(sent): Json<PhoneCard>) -> Result<Json<Card>> {
    let sender = Sender::Phone { device: sent.device_id, sequence: sent.sequence };
    let mut op = judge.begin().await?;
    let card = cards::submit_card(&mut op, sent.round_id, judge.id, sender, sent.card).await?;
    op.commit().await?;
    Ok(Json(card))
}

#[derive(Deserialize, ToSchema)]
struct LockedOutCard {
    /// Of any link that the judge has had.
    key: String,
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

/// The judge's link as it stands, and the generation that `key` is of.
async fn link_of(app: &App, tenant: &Tenant, judge: OfficialId, key: &str) -> Result<(LinkState, i32)> {
    let link = LinkState::of(&mut app.store.read(tenant.id).await?, judge).await?.ok_or_else(officials::revoked)?;
    let generation = link.generation_of(&app.keys, tenant.id, judge, key).ok_or_else(officials::revoked)?;
    Ok((link, generation))
}
