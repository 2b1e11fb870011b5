use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::copy;
use super::simulation::{self, Simulation};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::Json;
use crate::kernel::request::Tenant;
use crate::kernel::{directory, rate_limit};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_rehearsal, start_rehearsal, end_rehearsal))
        .routes(routes!(get_simulation, set_simulation))
}

/// The limit in ten minutes.
const COPIES_AT_A_TIME: i32 = 20;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RehearsalLink {
    url: Option<String>,
    /// In a rehearsal, the address of the real competition.
    real_url: Option<String>,
}

#[utoipa::path(get, path = "/rehearsal", security(("staff" = ["admin"])),
    responses((status = OK, body = RehearsalLink)))]
async fn get_rehearsal(
    State(app): State<App>,
    tenant: Tenant,
    staff: Staff<can::Organize>,
) -> Result<Json<RehearsalLink>> {
    let rehearsal = directory::rehearsal_of(&app.store.pool(), tenant.id).await?;
    let real = directory::current(&mut staff.read_staff().await?).await?;
    Ok(Json(RehearsalLink {
        url: rehearsal.map(|(_, slug)| app.config.competition_origin(&slug)),
        real_url: tenant.rehearsal_of.map(|_| app.config.competition_origin(&real.slug)),
    }))
}

/// Copies the competition to an address of its own, in place of any earlier copy.
#[utoipa::path(post, path = "/rehearsal", security(("staff" = ["admin"])),
    responses((status = OK, body = RehearsalLink)))]
async fn start_rehearsal(
    State(app): State<App>,
    tenant: Tenant,
    staff: Staff<can::Organize>,
) -> Result<Json<RehearsalLink>> {
    tenant.state.require_writable()?;
    rate_limit::count(&app.store, &format!("rehearsals {}", tenant.id), COPIES_AT_A_TIME).await?;
    copy::start(&app, staff.read().await?, staff.actor).await?;
    get_rehearsal(State(app), tenant, staff).await
}

#[utoipa::path(delete, path = "/rehearsal", security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn end_rehearsal(State(app): State<App>, tenant: Tenant, _: Staff<can::Organize>) -> Result<StatusCode> {
    copy::end(&app, tenant.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(get, path = "/simulation", security(("staff" = ["admin"])),
    responses((status = OK, body = Simulation)))]
async fn get_simulation(State(app): State<App>, staff: Staff<can::Organize>) -> Result<Json<Simulation>> {
    Ok(Json(simulation::load(&mut staff.read().await?, app.store.clock.now()).await?.0))
}

/// Sets the simulation of a rehearsal or the demo. It switches itself off after four hours.
#[utoipa::path(put, path = "/simulation", request_body = Simulation, security(("staff" = ["admin"])),
    responses((status = OK, body = Simulation)))]
async fn set_simulation(staff: Staff<can::Organize>, Json(wanted): Json<Simulation>) -> Result<Json<Simulation>> {
    staff.write(async |op| simulation::set(op, wanted.clone()).await).await?;
    Ok(Json(wanted))
}
