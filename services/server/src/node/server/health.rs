use axum::extract::State;

use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};

pub async fn alive() -> &'static str {
    "ok"
}

/// The readiness check. It ignores the database: if that failed, every node would leave the load balancer at once, and
/// take the cached pages and the streams along.
pub async fn ready(State(app): State<App>) -> Result<&'static str> {
    if app.draining.is_cancelled() { Err(Error::unavailable("This node is shutting down.")) } else { Ok("ok") }
}
