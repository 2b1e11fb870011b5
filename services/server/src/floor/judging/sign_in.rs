//! Signing a judge in: a code is exchanged for a link, and the link's key for a session on one device.

use axum::extract::State;
use axum_extra::extract::CookieJar;
use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::floor::{self, JudgeFloor};
use crate::competition::officials::{self, LinkState};
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::{DeviceId, OfficialId};
use crate::kernel::input::Token;
use crate::kernel::keys::Grant;
use crate::kernel::operation::Actor;
use crate::kernel::request::{CookieName, Credential, Origin, Tenant};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(open_judge_session)).routes(routes!(redeem_judge_code))
}

const SESSION_LIFETIME: TimeDelta = TimeDelta::hours(1);

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct JudgeSignIn {
    /// The key from the judge's private link.
    key: Token,
    /// Made and kept by the phone.
    device_id: DeviceId,
    /// Locks out the device that the judge has marked on so far.
    #[serde(default)]
    take_over: bool,
    /// Includes the judge's floor in the answer, which saves the first screen a second request.
    #[serde(default)]
    with_floor: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct JudgeSession {
    expires_at: DateTime<Utc>,
    /// Null unless it was asked for.
    floor: Option<JudgeFloor>,
}

/// Exchanges a link's key for a session cookie. The phone keeps the key, and repeats this when the session expires.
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
    let floor = if sign_in.with_floor {
        Some(floor::floor(&mut app.store.read_for_official(tenant.id).await?, judge).await?)
    } else {
        None
    };
    Ok((cookies, Json(JudgeSession { expires_at: app.store.clock.now() + SESSION_LIFETIME, floor })))
}

#[derive(Deserialize, ToSchema)]
struct JudgeCode {
    code: Token,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct JudgeLink {
    judge_id: OfficialId,
    key: String,
}

/// Exchanges a judge's seven-character code for the id and key in their link.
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

/// The current state of the judge's link, and the generation of link that `key` belongs to.
pub(super) async fn link_of(app: &App, tenant: &Tenant, judge: OfficialId, key: &str) -> Result<(LinkState, i32)> {
    let link = LinkState::of(&mut app.store.read_for_sign_in(tenant.id).await?, judge)
        .await?
        .ok_or_else(officials::revoked)?;
    let generation = link.generation_of(&app.keys, tenant.id, judge, key).ok_or_else(officials::revoked)?;
    Ok((link, generation))
}
