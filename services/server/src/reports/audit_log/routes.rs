use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::read::{self, AuditPage};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Query};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_audit_log))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Paging {
    /// The `next` of the page before.
    before: Option<String>,
}

/// What staff have done, newest first.
#[utoipa::path(get, path = "/audit", params(Paging), security(("staff" = ["admin"])), responses((status = OK, body = AuditPage)))]
async fn get_audit_log(staff: Staff<can::Organize>, Query(paging): Query<Paging>) -> Result<Json<AuditPage>> {
    read::page(&mut staff.read().await?, paging.before.as_deref()).await.map(Json)
}
