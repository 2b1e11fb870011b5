//! What every answer has in common.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;

use crate::kernel::error::Error;
use crate::platform::import_export;

/// For the answer to begin. A stream then runs for as long as it likes.
const SLOWEST_ANSWER: Duration = Duration::from_secs(60);
const SLOWEST_IMPORT_UPLOAD: Duration = Duration::from_secs(30 * 60);

/// Bounds the wait for an answer, survives a panic, and adds the headers that every answer has.
pub async fn finish(request: Request, next: Next) -> Response {
    let patience =
        if request.uri().path() == import_export::IMPORT_PATH { SLOWEST_IMPORT_UPLOAD } else { SLOWEST_ANSWER };
    let mut response = match tokio::time::timeout(patience, AssertUnwindSafe(next.run(request)).catch_unwind()).await {
        Ok(Ok(response)) => response,
        Ok(Err(_)) => Error::internal("a handler panicked").into_response(),
        Err(_) => Error::unavailable("The request took too long. Try again in a moment.").into_response(),
    };
    add_common_headers(&mut response);
    response
}

pub fn add_common_headers(response: &mut Response) {
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
}
