use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::read::{self, AuditPage};
use crate::identity::roles::can;
use crate::identity::staff::{self, Staff};
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Query};
use crate::kernel::request::Tenant;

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
async fn get_audit_log(
    tenant: Tenant,
    staff: Staff<can::Organize>,
    Query(paging): Query<Paging>,
) -> Result<Json<AuditPage>> {
    let tokens = match tenant.rehearsal_of {
        Some(_) => staff::token_names(&mut staff.read_staff().await?).await?,
        None => Vec::new(),
    };
    let tokens = tokens.into_iter().map(|token| (token.id, token.name)).collect();
    read::page(&mut staff.read().await?, paging.before.as_deref(), tokens).await.map(Json)
}
