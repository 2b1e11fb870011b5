//! Serves cached public documents before the router, whose layers cost more than sending one does. Cache misses and
//! every refusal are left to the document's route.

use std::time::{Duration, Instant};

use axum::extract::FromRequestParts;
use axum::http::Method;
use axum::http::request::Parts;
use axum::response::Response;

use super::layers::with_common_headers;
use crate::kernel::app::App;
use crate::kernel::live::Topic;
use crate::kernel::request::PublicDocument;
use crate::kernel::telemetry;

/// How long to wait for the database when it has to look up the competition or the revision.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(2);

pub async fn answer(app: &App, request: &mut Parts) -> Option<Response> {
    if request.method != Method::GET || telemetry::wants_span(&request.headers) {
        return None;
    }
    let began = Instant::now();
    let documents = [
        ("/api/v1/schedule", Topic::Schedule),
        ("/api/v1/results", Topic::Results),
        ("/api/v1/times", Topic::times_at(app.store.clock.now())),
        ("/api/v1/couples", Topic::Couples),
        ("/api/v1/competition", Topic::Competition),
    ];
    let (route, topic) = documents.into_iter().find(|(route, _)| *route == request.uri.path())?;
    let document =
        tokio::time::timeout(LOOKUP_TIMEOUT, PublicDocument::from_request_parts(request, app)).await.ok()?.ok()?;
    let mut response = with_common_headers(document.cached(&topic)?);
    telemetry::count_read(&request.headers, route, began, &mut response);
    Some(response)
}
