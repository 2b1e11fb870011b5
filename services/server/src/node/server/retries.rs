//! Answers a write that is sent again with what it was answered the first time.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tracing::Instrument;
use uuid::Uuid;

use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::idempotency::{self, Earlier, KeyedRequest};
use crate::kernel::request::Origin;

/// How many times the second of two overlapping requests polls for the answer to the first.
const POLLS: u32 = 20;
const POLL_INTERVAL: Duration = Duration::from_millis(100);

pub async fn answer_once(
    State(app): State<App>,
    origin: Result<Origin>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let Some(key) = request.headers().get("idempotency-key").filter(|_| !request.method().is_safe()) else {
        return Ok(next.run(request).await);
    };
    let key = Uuid::try_parse_ascii(key.as_bytes())
        .map_err(|_| Error::new(StatusCode::BAD_REQUEST, "malformed", "An Idempotency-Key is a UUID."))?;
    let token = request.headers().get(header::AUTHORIZATION).map_or(&[][..], |token| token.as_bytes());
    let target = format!("{} {} {}", request.method(), origin?.host, request.uri());
    let keyed = KeyedRequest::new([key.as_bytes(), token, target.as_bytes()]);

    // In a task of its own, so that the answer is stored even if its sender has gone.
    let connections = app.store.connections.clone();
    let answer = async move {
        let response = keyed.run(next.run(request)).await;
        match response.status() {
            status if status.is_success() && keyed.is_recorded() => remember(&app, &keyed, response).await,
            StatusCode::NOT_FOUND | StatusCode::CONFLICT | StatusCode::UNPROCESSABLE_ENTITY => {
                Ok(recall(&app, &keyed).await?.unwrap_or(response))
            }
            _ => Ok(response),
        }
    };
    tokio::spawn(async move { connections.unless_lost(answer).await? }.in_current_span())
        .await
        .map_err(Error::internal)?
}

async fn remember(app: &App, keyed: &KeyedRequest, response: Response) -> Result<Response> {
    // A second answer would lack the cookie, and a stream of progress has no end to wait for.
    if response.headers().contains_key(header::SET_COOKIE) || response.body().size_hint().exact().is_none() {
        return Ok(response);
    }
    let (head, body) = response.into_parts();
    let body = axum::body::to_bytes(body, usize::MAX).await.map_err(Error::internal)?;
    if let Err(error) = keyed.store_answer(&app.store.pool(), body.to_vec()).await {
        tracing::warn!(%error, "cannot store an answer");
    }
    Ok(Response::from_parts(head, Body::from(body)))
}

/// The stored answer to an earlier copy of this request. `None` if it was refused on its own merits, and not for having
/// been carried out.
async fn recall(app: &App, keyed: &KeyedRequest) -> Result<Option<Response>> {
    for _ in 0..POLLS {
        match keyed.earlier(&app.store.pool()).await? {
            Earlier::NotDone => return Ok(None),
            Earlier::Done => tokio::time::sleep(POLL_INTERVAL).await,
            Earlier::Answered(body) if body.is_empty() => return Ok(Some(StatusCode::NO_CONTENT.into_response())),
            Earlier::Answered(body) => {
                return Ok(Some(([(header::CONTENT_TYPE, "application/json")], body).into_response()));
            }
        }
    }
    Err(idempotency::already_done())
}
