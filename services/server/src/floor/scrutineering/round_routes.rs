use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::change_round::change_round;
use super::sheet::RoundSheet;
use crate::floor::results::{self, Posting};
use crate::floor::rounds::{self, JudgeIds, RoundPatch};
use crate::floor::schedule::RoundTotal;
use crate::floor::{rulings, schedule};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path, Replacing};
use crate::kernel::ids::{EntryId, EventId, OfficialId, RoundId};
use crate::kernel::input::EntryIds;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(generate_rounds, clear_rounds))
        .routes(routes!(adjust_round))
        .routes(routes!(set_panel))
        .routes(routes!(start_round))
        .routes(routes!(stop_round))
        .routes(routes!(skip_round))
        .routes(routes!(scratch_entry, restore_entry))
        .routes(routes!(scratch_entries))
        .routes(routes!(post_round))
        .routes(routes!(reopen_round))
}

#[derive(Deserialize, ToSchema)]
struct RoundCount {
    /// How many rounds, including the final. If left out, it follows from the number of entries.
    #[schema(value_type = Option<RoundTotal>)]
    count: Option<usize>,
}

/// Makes an event's rounds, replacing any that it has, as long as none has begun.
#[utoipa::path(put, path = "/events/{eventId}/rounds", params(("eventId" = EventId, Path)), request_body = RoundCount,
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = NO_CONTENT)))]
async fn generate_rounds(
    staff: Staff<can::Officiate>,
    Path(id): Path<EventId>,
    Json(body): Json<RoundCount>,
) -> Result<StatusCode> {
    staff.write(async |op| schedule::generate_rounds(op, id, body.count).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(delete, path = "/events/{eventId}/rounds", params(("eventId" = EventId, Path)),
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = NO_CONTENT)))]
async fn clear_rounds(staff: Staff<can::Officiate>, Path(id): Path<EventId>) -> Result<StatusCode> {
    staff.write(async |op| schedule::clear_rounds(op, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(patch, path = "/rounds/{roundId}", params(("roundId" = RoundId, Path)), request_body = RoundPatch,
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = RoundSheet)))]
async fn adjust_round(
    staff: Staff<can::Officiate>,
    Path(id): Path<RoundId>,
    Json(patch): Json<RoundPatch>,
) -> Result<Json<RoundSheet>> {
    change_round(&staff, id, async |op| rounds::adjust_round(op, id, patch).await).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Panel {
    #[schema(value_type = JudgeIds)]
    judge_ids: Vec<OfficialId>,
    /// Trainee judges, whose cards never count. If left out, the trainees stay as they are.
    #[schema(value_type = Option<JudgeIds>)]
    trainee_ids: Option<Vec<OfficialId>>,
}

#[utoipa::path(put, path = "/rounds/{roundId}/panel", params(("roundId" = RoundId, Path)), extensions(("x-replaces" = json!(true))), request_body = Panel,
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = RoundSheet)))]
async fn set_panel(
    staff: Staff<can::Officiate>,
    Path(id): Path<RoundId>,
    Replacing(panel, was): Replacing<Panel>,
) -> Result<Json<RoundSheet>> {
    change_round(&staff, id, async |op| {
        let round = rounds::load(op, id).await?;
        let judges: Vec<_> = round.panel.iter().map(|seat| seat.judge).collect();
        was.in_any_order().require(json!({ "judgeIds": judges, "traineeIds": round.trainees }), "this panel")?;
        rounds::set_panel(op, id, &panel.judge_ids).await?;
        match &panel.trainee_ids {
            Some(trainees) => rounds::set_trainees(op, id, trainees).await,
            None => Ok(()),
        }
    })
    .await
}

#[utoipa::path(post, path = "/rounds/{roundId}/start", params(("roundId" = RoundId, Path)),
    security(("staff" = ["admin", "scrutineer"])), responses((status = OK, body = RoundSheet)))]
async fn start_round(staff: Staff<can::Scrutineer>, Path(id): Path<RoundId>) -> Result<Json<RoundSheet>> {
    change_round(&staff, id, async |op| schedule::start_round(op, id).await).await
}

/// Undoes a start, while there are no cards.
#[utoipa::path(post, path = "/rounds/{roundId}/stop", params(("roundId" = RoundId, Path)),
    security(("staff" = ["admin", "scrutineer"])), responses((status = OK, body = RoundSheet)))]
async fn stop_round(staff: Staff<can::Scrutineer>, Path(id): Path<RoundId>) -> Result<Json<RoundSheet>> {
    change_round(&staff, id, async |op| schedule::stop_round(op, id).await).await
}

/// Sends everyone through to the next round.
#[utoipa::path(post, path = "/rounds/{roundId}/skip", params(("roundId" = RoundId, Path)),
    security(("staff" = ["admin", "scrutineer"])), responses((status = OK, body = RoundSheet)))]
async fn skip_round(staff: Staff<can::Scrutineer>, Path(id): Path<RoundId>) -> Result<Json<RoundSheet>> {
    change_round(&staff, id, async |op| schedule::skip_round(op, id).await).await
}

#[utoipa::path(put, path = "/rounds/{roundId}/scratches/{entryId}", params(("roundId" = RoundId, Path), ("entryId" = EntryId, Path)),
    security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain"])), responses((status = NO_CONTENT)))]
async fn scratch_entry(
    staff: Staff<can::Marshal>,
    Path((round, entry)): Path<(RoundId, EntryId)>,
) -> Result<StatusCode> {
    staff.write(async |op| rulings::scratch_entry(op, round, entry, true).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(delete, path = "/rounds/{roundId}/scratches/{entryId}", params(("roundId" = RoundId, Path), ("entryId" = EntryId, Path)),
    security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain"])), responses((status = NO_CONTENT)))]
async fn restore_entry(
    staff: Staff<can::Marshal>,
    Path((round, entry)): Path<(RoundId, EntryId)>,
) -> Result<StatusCode> {
    staff.write(async |op| rulings::scratch_entry(op, round, entry, false).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Scratches {
    entry_ids: EntryIds,
    scratched: bool,
}

/// Scratches or restores many couples at once.
#[utoipa::path(post, path = "/rounds/{roundId}/scratches", params(("roundId" = RoundId, Path)), request_body = Scratches,
    security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain"])), responses((status = NO_CONTENT)))]
async fn scratch_entries(
    staff: Staff<can::Marshal>,
    Path(id): Path<RoundId>,
    Json(body): Json<Scratches>,
) -> Result<StatusCode> {
    staff.write(async |op| rulings::scratch_entries(op, id, &body.entry_ids, body.scratched).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Posts the round's result. A recall becomes public and fills the next round.
#[utoipa::path(post, path = "/rounds/{roundId}/post", params(("roundId" = RoundId, Path)), request_body = Posting,
    security(("staff" = ["admin", "scrutineer"])), responses((status = OK, body = RoundSheet)))]
async fn post_round(
    staff: Staff<can::Scrutineer>,
    Path(id): Path<RoundId>,
    Json(posting): Json<Posting>,
) -> Result<Json<RoundSheet>> {
    change_round(&staff, id, async |op| results::post_round(op, id, posting).await).await
}

/// Takes back a posting or a skip, while the next round has not begun and no place has been released.
#[utoipa::path(post, path = "/rounds/{roundId}/reopen", params(("roundId" = RoundId, Path)),
    security(("staff" = ["admin", "scrutineer"])), responses((status = OK, body = RoundSheet)))]
async fn reopen_round(staff: Staff<can::Scrutineer>, Path(id): Path<RoundId>) -> Result<Json<RoundSheet>> {
    change_round(&staff, id, async |op| results::reopen_round(op, id).await).await
}
