use utoipa_axum::router::OpenApiRouter;

use super::{handover, links, manage, providers, second_factor, sign_in};
use crate::kernel::app::App;

pub fn routes() -> OpenApiRouter<App> {
    let parts = [handover::routes(), links::routes(), manage::routes(), providers::routes(), second_factor::routes()];
    parts.into_iter().fold(sign_in::routes(), OpenApiRouter::merge)
}
