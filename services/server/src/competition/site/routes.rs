use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::document::{Programme, programme};
use super::pages::{self, Page, PageKey, PageText};
use super::{calendar, terms_routes};
use crate::competition::competitions::{self, Organizer, OrganizerList};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{Json, Path, Replacing};
use crate::kernel::live::Topic;
use crate::kernel::request::{Freshness, Origin, PublicDocument, Tenant};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_programme))
        .routes(routes!(get_calendar))
        .routes(routes!(save_page))
        .routes(routes!(set_organizers))
        .merge(terms_routes::routes())
}

#[utoipa::path(get, path = "/programme", params(Freshness), responses((status = OK, body = Programme)))]
async fn get_programme(document: PublicDocument) -> Result<Response> {
    document.serve(Topic::Programme, programme).await
}

#[utoipa::path(get, path = "/calendar.ics", responses((status = OK, content_type = "text/calendar", body = String)))]
async fn get_calendar(State(app): State<App>, tenant: Tenant, origin: Origin) -> Result<Response> {
    let file = calendar::calendar(&tenant, &origin.url, app.store.clock.now());
    let file =
        file.ok_or_else(|| Error::new(StatusCode::NOT_FOUND, "not_found", "The competition has no date yet."))?;
    let disposition = format!("attachment; filename=\"{}.ics\"", tenant.slug);
    Ok(([(header::CONTENT_TYPE, "text/calendar; charset=utf-8"), (header::CONTENT_DISPOSITION, &disposition)], file)
        .into_response())
}

#[derive(Deserialize, ToSchema)]
struct PageEdit {
    markdown: PageText,
    /// The version that was edited.
    version: i32,
}

#[utoipa::path(put, path = "/pages/{pageKey}", params(("pageKey" = PageKey, Path)), request_body = PageEdit,
    security(("staff" = ["admin"])), responses((status = OK, body = Page)))]
async fn save_page(
    staff: Staff<can::Organize>,
    Path(key): Path<PageKey>,
    Json(edit): Json<PageEdit>,
) -> Result<Json<Page>> {
    staff.write(async |op| pages::save_page(op, key, &edit.markdown, edit.version).await).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct Organizers {
    #[schema(value_type = OrganizerList)]
    organizers: Vec<Organizer>,
}

#[utoipa::path(put, path = "/organizers", extensions(("x-replaces" = json!(true))), request_body = Organizers,
    security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn set_organizers(
    staff: Staff<can::Organize>,
    Replacing(body, was): Replacing<Organizers>,
) -> Result<StatusCode> {
    staff
        .write(async |op| {
            was.require(json!({ "organizers": competitions::organizers(op).await? }), "the organizers")?;
            competitions::set_organizers(op, &body.organizers).await
        })
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
