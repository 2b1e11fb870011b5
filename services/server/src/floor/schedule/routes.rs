use axum::extract::State;
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use axum::response::Response;
use ballroom::timetable::Timing;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::day::Day;
use super::edit::Edit;
use super::notices::{Notice, notices};
use super::outlook::{Layout, Outlook};
use super::participants::Participants;
use super::plan::Plan;
use super::times::{self, Times};
use super::view::{self, Schedule};
use super::{event_rounds, history};
use crate::competition::officials::JudgeAccess;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::Json;
use crate::kernel::ids::OfficialId;
use crate::kernel::live::Topic;
use crate::kernel::request::{Freshness, PublicDocument};
use crate::roster::events::EventCount;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_schedule))
        .routes(routes!(get_times))
        .routes(routes!(get_staff_times))
        .routes(routes!(get_judge_times))
        .routes(routes!(generate_schedule))
        .routes(routes!(get_plan))
        .routes(routes!(edit_plan))
        .routes(routes!(preview_edit))
        .routes(routes!(undo_edit))
}

#[utoipa::path(get, path = "/schedule", params(Freshness), responses((status = OK, body = Schedule)))]
async fn get_schedule(document: PublicDocument) -> Result<Response> {
    document.serve(Topic::Schedule, view::schedule).await
}

#[derive(Serialize, ToSchema)]
struct Generated {
    /// How many events were given rounds.
    events: usize,
}

/// Makes rounds for every event that has entries and no rounds.
#[utoipa::path(post, path = "/schedule/generate", security(("staff" = ["admin", "scrutineer", "chairman"])),
    responses((status = OK, body = Generated)))]
async fn generate_schedule(staff: Staff<can::Officiate>) -> Result<Json<Generated>> {
    Ok(Json(Generated { events: staff.write(event_rounds::generate_missing_rounds).await? }))
}

/// Now and next, and planned and estimated times. They move with the clock too, so fetch them again each minute.
#[utoipa::path(get, path = "/times", params(Freshness), responses((status = OK, body = Times)))]
async fn get_times(State(app): State<App>, document: PublicDocument) -> Result<Response> {
    let now = app.store.clock.now();
    document.serve(Topic::times_at(now), async |tx| times::public_times(tx, now).await).await
}

/// As `/times`, but whole even when the live schedule is hidden.
#[utoipa::path(get, path = "/plan/times", params(Freshness),
    security(("staff" = ["admin", "scrutineer", "chairman", "deckCaptain", "mc"])),
    responses((status = OK, body = Times)))]
async fn get_staff_times(State(app): State<App>, _: Staff<can::Crew>, document: PublicDocument) -> Result<Response> {
    serve_all_times(&app, document).await
}

/// As `/times`, but whole even when the live schedule is hidden.
#[utoipa::path(get, path = "/judges/{judgeId}/times", params(("judgeId" = OfficialId, Path), Freshness),
    security(("judge" = [])), responses((status = OK, body = Times)))]
async fn get_judge_times(State(app): State<App>, _: JudgeAccess, document: PublicDocument) -> Result<Response> {
    serve_all_times(&app, document).await
}

/// Every official reads the same times, so they share one build as the public does.
async fn serve_all_times(app: &App, document: PublicDocument) -> Result<Response> {
    let now = app.store.clock.now();
    let mut response = document.serve(Topic::all_times_at(now), async |tx| times::all_times(tx, now).await).await?;
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}

#[derive(Serialize, ToSchema)]
struct PlanView {
    revision: i64,
    /// The plan's version. Send it with an edit, which is refused if someone else has edited since.
    version: i32,
    /// The description of the edit that Undo would take back.
    undo: Option<String>,
    timing: Timing,
    outlook: Outlook,
    notices: Vec<Notice>,
    entries: Vec<EventCount>,
}

async fn plan_view(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<Json<PlanView>> {
    let (day, participants) = (Day::load(tx).await?, Participants::load(tx).await?);
    let outlook = Layout::new(&day, &day.plan, &participants)?.outlook(&participants, now)?;
    Ok(Json(PlanView {
        revision: tx.revision(),
        version: day.version,
        undo: history::last_edit(tx, day.version).await?,
        timing: day.plan.timing,
        outlook,
        notices: notices(tx).await?,
        entries: day.entries.into_iter().map(|(event_id, count)| EventCount { event_id, count }).collect(),
    }))
}

#[utoipa::path(get, path = "/plan", security(("staff" = ["admin", "scrutineer", "chairman"])),
    responses((status = OK, body = PlanView)))]
async fn get_plan(State(app): State<App>, staff: Staff<can::Officiate>) -> Result<Json<PlanView>> {
    plan_view(&mut staff.read().await?, app.store.clock.now()).await
}

#[derive(Deserialize, ToSchema)]
struct PlanEdit {
    version: i32,
    edit: Edit,
}

impl PlanEdit {
    /// Computes the edited plan outside any write transaction, so that building a timetable keeps no judge waiting.
    async fn work_out(self, staff: &Staff<can::Officiate>) -> Result<(Day, Participants, Plan, String)> {
        let mut tx = staff.read().await?;
        let (day, participants) = (Day::load(&mut tx).await?, Participants::load(&mut tx).await?);
        drop(tx);
        let work = move || {
            day.require_version(self.version)?;
            let (plan, description) = self.edit.apply(&day, &participants)?;
            Ok((day, participants, plan, description))
        };
        tokio::task::spawn_blocking(work).await.map_err(Error::internal)?
    }
}

#[utoipa::path(post, path = "/plan/edits", request_body = PlanEdit,
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = PlanView)))]
async fn edit_plan(
    State(app): State<App>,
    staff: Staff<can::Officiate>,
    Json(edit): Json<PlanEdit>,
) -> Result<Json<PlanView>> {
    let (day, _, plan, description) = edit.work_out(&staff).await?;
    staff.write(async |op| history::save_edit(op, day.version, plan, &description).await).await?;
    plan_view(&mut staff.read().await?, app.store.clock.now()).await
}

/// What an edit would do to the day. Nothing is saved.
#[utoipa::path(post, path = "/plan/preview", request_body = PlanEdit,
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = Outlook)))]
async fn preview_edit(
    State(app): State<App>,
    staff: Staff<can::Officiate>,
    Json(edit): Json<PlanEdit>,
) -> Result<Json<Outlook>> {
    let (day, participants, plan, _) = edit.work_out(&staff).await?;
    Layout::new(&day, &plan, &participants)?.outlook(&participants, app.store.clock.now()).map(Json)
}

#[derive(Deserialize, ToSchema)]
struct PlanVersion {
    version: i32,
}

/// Takes back the last edit, unless that would alter a round that has begun since.
#[utoipa::path(post, path = "/plan/undo", request_body = PlanVersion,
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, body = PlanView)))]
async fn undo_edit(
    State(app): State<App>,
    staff: Staff<can::Officiate>,
    Json(seen): Json<PlanVersion>,
) -> Result<Json<PlanView>> {
    staff.write(async |op| history::undo(op, seen.version).await).await?;
    plan_view(&mut staff.read().await?, app.store.clock.now()).await
}
