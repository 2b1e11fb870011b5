use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use uuid::Uuid;

use super::borrowing::Borrowing;
use super::host::{self, Sending};
use super::laptop;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{Json, Query, Upload};
use crate::kernel::request::Tenant;
use crate::platform::import_export::{LARGEST_FILE, TRANSFERS, Update};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(begin_loan, take_back_loan)).routes(routes!(get_borrowing))
}

/// Those that wait for a whole competition to travel.
pub fn transfer_routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(update_loan)).routes(routes!(give_back))
}

#[derive(Deserialize, ToSchema)]
struct NewLoan {
    /// Made by the laptop.
    id: Uuid,
}

/// Makes the competition read-only until the loan ends. `floorcraft lend` calls this, and then downloads the archive.
#[utoipa::path(post, path = "/loan", request_body = NewLoan, security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn begin_loan(
    State(app): State<App>,
    tenant: Tenant,
    staff: Staff<can::Organize>,
    Json(loan): Json<NewLoan>,
) -> Result<StatusCode> {
    staff.write_even_if_archived(async |op| host::lend(op, loan.id).await).await?;
    app.listings.forget(&tenant.slug);
    Ok(StatusCode::NO_CONTENT)
}

/// Takes the competition back as of the laptop's last update. Nothing more is taken from that laptop.
#[utoipa::path(delete, path = "/loan", security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn take_back_loan(State(app): State<App>, tenant: Tenant, staff: Staff<can::Organize>) -> Result<StatusCode> {
    staff.write_even_if_archived(host::take_back).await?;
    app.listings.forget(&tenant.slug);
    Ok(StatusCode::NO_CONTENT)
}

/// Puts the laptop's archive in the place of the competition's contents.
#[utoipa::path(put, path = "/loan/archive", params(Sending), security(("staff" = ["admin"])),
    request_body(content = String, content_type = "application/octet-stream"), responses((status = NO_CONTENT)))]
async fn update_loan(
    State(app): State<App>,
    tenant: Tenant,
    staff: Staff<can::Organize>,
    Query(sending): Query<Sending>,
    Upload(file): Upload<LARGEST_FILE>,
) -> Result<StatusCode> {
    let _permit = TRANSFERS.acquire().await.map_err(Error::internal)?;
    let (store, update) = (&app.store, Update::read(&app.store, file).await?);
    let receive = async |op: &mut _| host::receive(op, store, &app.services.photos, &sending, &update).await;
    staff.write_even_if_archived(receive).await?;
    app.listings.forget(&tenant.slug);
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct BorrowingNews {
    /// Null unless this server is the laptop.
    borrowing: Option<Borrowing>,
}

/// On a laptop: how far the hosted copy has followed.
#[utoipa::path(get, path = "/borrowing", security(("staff" = ["admin"])), responses((status = OK, body = BorrowingNews)))]
async fn get_borrowing(State(app): State<App>, tenant: Tenant, _: Staff<can::Organize>) -> Result<Json<BorrowingNews>> {
    Ok(Json(BorrowingNews { borrowing: Borrowing::of(&app.store.pool(), tenant.id).await? }))
}

/// On a laptop: gives the competition back to its host, and archives it here.
#[utoipa::path(post, path = "/borrowing/return", security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn give_back(State(app): State<App>, tenant: Tenant, staff: Staff<can::Organize>) -> Result<StatusCode> {
    let outcome = laptop::give_back(&app.store, &app.services.photos, tenant.id, staff.actor).await;
    app.listings.forget(&tenant.slug);
    outcome.map(|()| StatusCode::NO_CONTENT)
}
