use axum::http::StatusCode;
use axum::routing::{any, get};
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;

use super::api::{operations, streams, transfers};
use super::layers::{SLOWEST_ANSWER, SLOWEST_TRANSFER, answering_within, with_common_headers};
use super::{assets, health, openapi, retries};
use crate::kernel::app::App;
use crate::kernel::error::Error;
use crate::kernel::{request, telemetry};

pub fn router(app: App) -> Router {
    let site = Router::new()
        .route("/api/v1/openapi.json", get(openapi::serve))
        .route("/api/{*unknown}", any(async || Error::not_found("operation")))
        .route("/healthz", get(health::alive))
        .route("/readyz", get(health::ready))
        .fallback(get(assets::serve));
    answering_within(&app, SLOWEST_ANSWER, operations())
        .layer(middleware::from_fn_with_state(app.clone(), retries::answer_once))
        .merge(answering_within(&app, SLOWEST_TRANSFER, transfers()))
        .merge(answering_within(&app, SLOWEST_ANSWER, site))
        // Not around the streams: a layer that wraps a body slows every event for every subscriber.
        .layer(CompressionLayer::new())
        .merge(answering_within(&app, SLOWEST_ANSWER, streams()))
        .method_not_allowed_fallback(async || {
            Error::new(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", "This address does not take that method.")
        })
        .layer(middleware::from_fn_with_state(app.clone(), request::refuse_foreign_writes))
        .layer(middleware::map_response(async |response| with_common_headers(response)))
        .layer(middleware::from_fn(telemetry::observe))
        .with_state(app)
}
