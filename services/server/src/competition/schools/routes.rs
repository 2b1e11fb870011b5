use axum::http::StatusCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::edit::{self, NewSchool};
use super::school::{self, School};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::SchoolId;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_schools, add_school))
        .routes(routes!(delete_school))
        .routes(routes!(restore_school))
}

#[utoipa::path(get, path = "/schools", security(("staff" = ["admin"])), responses((status = OK, body = Vec<School>)))]
async fn list_schools(staff: Staff<can::Organize>) -> Result<Json<Vec<School>>> {
    school::list(&mut staff.read().await?).await.map(Json)
}

#[utoipa::path(post, path = "/schools", request_body = NewSchool, security(("staff" = ["admin"])),
    responses((status = OK, body = School)))]
async fn add_school(staff: Staff<can::Organize>, Json(new): Json<NewSchool>) -> Result<Json<School>> {
    staff.write(async |op| edit::add_school(op, new).await).await.map(Json)
}

#[utoipa::path(delete, path = "/schools/{schoolId}", params(("schoolId" = SchoolId, Path)), security(("staff" = ["admin"])),
    responses((status = NO_CONTENT)))]
async fn delete_school(staff: Staff<can::Organize>, Path(id): Path<SchoolId>) -> Result<StatusCode> {
    staff.write(async |op| edit::delete_school(op, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Restores a school that was removed in the last hour, with its aliases and captains.
#[utoipa::path(post, path = "/schools/{schoolId}/restore", params(("schoolId" = SchoolId, Path)),
    security(("staff" = ["admin"])), responses((status = OK, body = School)))]
async fn restore_school(staff: Staff<can::Organize>, Path(id): Path<SchoolId>) -> Result<Json<School>> {
    staff.write(async |op| edit::restore_school(op, id).await).await.map(Json)
}
