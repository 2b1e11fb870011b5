//! What every answer has in common.

use std::time::Duration;

use axum::error_handling::HandleErrorLayer;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::{BoxError, Router};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;

use crate::kernel::app::App;
use crate::kernel::blocking;
use crate::kernel::error::{Error, Result};

/// How long a response may take to begin. A stream can then run for any length of time.
pub const SLOWEST_ANSWER: Duration = Duration::from_secs(60);
pub const SLOWEST_TRANSFER: Duration = Duration::from_secs(30 * 60);

/// Refuses in the place of a route that has not begun to answer in time, has lost the database, or has panicked.
pub fn answering_within(app: &App, limit: Duration, routes: impl Into<Router<App>>) -> Router<App> {
    let too_slow = async |_: BoxError| Error::unavailable("The request took too long. Try again in a moment.");
    let panicked = |_| Error::internal("a handler panicked").into_response();
    routes.into().layer(
        ServiceBuilder::new()
            .layer(HandleErrorLayer::new(too_slow))
            .timeout(limit)
            .layer(middleware::from_fn_with_state(app.clone(), unless_lost))
            .layer(CatchPanicLayer::custom(panicked)),
    )
}

async fn unless_lost(State(app): State<App>, request: Request, next: Next) -> Result<Response> {
    app.store.connections.unless_lost(next.run(request)).await
}

/// For routes that compute over a whole competition or a whole file.
pub async fn off_the_async_threads(request: Request, next: Next) -> Response {
    blocking::computing(next.run(request)).await
}

pub fn with_common_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
