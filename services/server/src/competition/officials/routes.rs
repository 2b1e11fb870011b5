use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::edit::{self, NewOfficial};
use super::view::{OfficialView, Presenter};
use super::{links, official};
use crate::competition::photos;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path, Upload};
use crate::kernel::ids::OfficialId;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_officials, add_official))
        .routes(routes!(revoke_link))
        .routes(routes!(set_photo, remove_photo))
}

#[utoipa::path(get, path = "/officials", security(("staff" = ["admin"])), responses((status = OK, body = Vec<OfficialView>)))]
async fn list_officials(staff: Staff<can::Organize>, presenter: Presenter) -> Result<Json<Vec<OfficialView>>> {
    let officials = official::list(&mut staff.read().await?).await?;
    presenter.many(officials).await
}

#[utoipa::path(post, path = "/officials", request_body = NewOfficial, security(("staff" = ["admin"])),
    responses((status = OK, body = OfficialView)))]
async fn add_official(
    staff: Staff<can::Organize>,
    presenter: Presenter,
    Json(new): Json<NewOfficial>,
) -> Result<Json<OfficialView>> {
    presenter.one(staff.write(async |op| edit::add_official(op, new).await).await?).await
}

/// Revokes a judge's link and code at once, and gives new ones.
#[utoipa::path(post, path = "/officials/{officialId}/link", params(("officialId" = OfficialId, Path)),
    security(("staff" = ["admin"])), responses((status = OK, body = OfficialView)))]
async fn revoke_link(
    staff: Staff<can::Organize>,
    presenter: Presenter,
    Path(id): Path<OfficialId>,
) -> Result<Json<OfficialView>> {
    presenter.one(staff.write(async |op| links::revoke_link(op, id).await).await?).await
}

/// Sets an official's photo. The body is a JPEG, PNG, WebP or GIF file.
#[utoipa::path(put, path = "/officials/{officialId}/photo", params(("officialId" = OfficialId, Path)),
    request_body(content = String, content_type = "application/octet-stream"),
    security(("staff" = ["admin"])), responses((status = OK, body = OfficialView)))]
async fn set_photo(
    staff: Staff<can::Organize>,
    presenter: Presenter,
    Path(id): Path<OfficialId>,
    Upload(file): Upload<{ photos::LARGEST_UPLOAD }>,
) -> Result<Json<OfficialView>> {
    official::load(&mut staff.read().await?, id).await?;
    let photo = photos::upload(&presenter.app, presenter.tenant.id, file).await?;
    presenter.one(staff.write(async |op| edit::set_photo(op, id, Some(photo)).await).await?).await
}

#[utoipa::path(delete, path = "/officials/{officialId}/photo", params(("officialId" = OfficialId, Path)),
    security(("staff" = ["admin"])), responses((status = OK, body = OfficialView)))]
async fn remove_photo(
    staff: Staff<can::Organize>,
    presenter: Presenter,
    Path(id): Path<OfficialId>,
) -> Result<Json<OfficialView>> {
    presenter.one(staff.write(async |op| edit::set_photo(op, id, None).await).await?).await
}
