use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::upload::out_of_reach;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::Path;
use crate::kernel::ids::PhotoId;
use crate::kernel::request::Tenant;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_photo))
}

/// Serves a photo. It never changes, since a replacement gets a new id.
#[utoipa::path(get, path = "/photos/{photoId}", params(("photoId" = PhotoId, Path)),
    responses((status = OK, content_type = "image/jpeg", body = String)))]
async fn get_photo(State(app): State<App>, tenant: Tenant, Path(photo): Path<PhotoId>) -> Result<Response> {
    let jpeg = app.services.photos.get(tenant.id, photo).await.map_err(out_of_reach)?;
    let headers =
        [(header::CONTENT_TYPE, "image/jpeg"), (header::CACHE_CONTROL, "public, max-age=31536000, immutable")];
    Ok((headers, jpeg.ok_or_else(|| Error::not_found("photo"))?).into_response())
}
