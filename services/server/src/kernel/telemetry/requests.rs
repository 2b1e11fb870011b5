use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::Response;
use tracing::field::Empty;
use tracing::{Instrument, Level};
use tracing_opentelemetry::OpenTelemetrySpanExt;

use super::metrics;
use super::trace_context::continue_trace;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// Gives each request an id and a span, and logs and times it. `Site` adds the competition.
pub async fn observe(request: Request, next: Next) -> Response {
    let (span, id, method, route) = {
        let header = |name| request.headers().get(name).and_then(|value| value.to_str().ok());
        let id = request_id(request.headers());
        let route = request.extensions().get::<MatchedPath>().map_or("/*", MatchedPath::as_str).to_owned();
        // A client can make methods up, and each would be a series of its own.
        let method = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"]
            .into_iter()
            .find(|&known| request.method() == known)
            .unwrap_or("_OTHER");
        let span = tracing::info_span!(
            "request",
            otel.name = format!("{method} {route}"),
            otel.kind = "server",
            request_id = id,
            competition = Empty
        );
        continue_trace(&span, header("traceparent"));
        (span, id, method, route)
    };
    let (began, is_read) = (Instant::now(), Method::is_safe(request.method()));
    let mut response = next.run(request).instrument(span.clone()).await;

    let (status, elapsed) = (response.status().as_u16(), began.elapsed());
    span.set_attribute("http.response.status_code", i64::from(status));
    let milliseconds = elapsed.as_millis() as u64;
    if is_read && status < 400 {
        span.in_scope(|| tracing::debug!(status, milliseconds, "answered"));
    } else {
        span.in_scope(|| tracing::info!(status, milliseconds, "answered"));
    }
    metrics::request(method, route, status, elapsed);
    identify(&mut response, id);
    response
}

/// Whether a read needs a span: when successful reads are logged, or the request is part of its sender's trace.
pub fn wants_span(request: &HeaderMap) -> bool {
    tracing::enabled!(Level::DEBUG) || request.contains_key("traceparent")
}

/// Records the metric and sets the request id for a read that needs no span.
pub fn count_read(request: &HeaderMap, route: &'static str, began: Instant, response: &mut Response) {
    metrics::request("GET", route, response.status().as_u16(), began.elapsed());
    identify(response, request_id(request));
}

/// The request id that the sender gave, if it is well formed, or else a random one.
fn request_id(request: &HeaderMap) -> String {
    let is_plain =
        |id: &&str| (8..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let given = request.get(REQUEST_ID).and_then(|id| id.to_str().ok()).filter(is_plain);
    given.map_or_else(|| format!("{:016x}", rand::random::<u64>()), str::to_owned)
}

fn identify(response: &mut Response, id: String) {
    if let Ok(id) = HeaderValue::try_from(id) {
        response.headers_mut().insert(REQUEST_ID, id);
    }
}
