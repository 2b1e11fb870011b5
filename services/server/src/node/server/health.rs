use axum::extract::State;

use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};

pub async fn alive() -> &'static str {
    "ok"
}

/// The readiness check. A node that has lost the database still answers from its cache, which may be stale.
pub async fn ready(State(app): State<App>) -> Result<&'static str> {
    if app.draining.is_cancelled() {
        Err(Error::unavailable("This node is shutting down."))
    } else if !app.store.connections.is_answering() {
        Err(Error::unavailable("The database does not answer."))
    } else {
        Ok("ok")
    }
}
