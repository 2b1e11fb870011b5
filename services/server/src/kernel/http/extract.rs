//! axum's extractors, with refusals that are problem documents and name the field at fault.

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::StreamExt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;

use crate::kernel::error::{Error, Result};
use crate::kernel::was::Was;
use crate::kernel::{idempotency, input};

const LARGEST_JSON: usize = 1 << 20;
/// Bodies up to this size never wait for memory. A judge's card is smaller.
const ALWAYS_TAKEN: usize = 32 << 10;

/// Limits the total bytes of bodies that are still arriving, so that slow senders cannot fill the memory. Only those
/// who are signed in can upload.
static ROOM_FOR_JSON: Semaphore = Semaphore::const_new(32 << 20);

static ROOM_FOR_UPLOADS: Semaphore = Semaphore::const_new(512 << 20);

/// A request's whole body, of at most `LIMIT` bytes.
pub struct Upload<const LIMIT: usize>(pub Bytes);

impl<const LIMIT: usize, S: Send + Sync> FromRequest<S> for Upload<LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let too_large = || {
            Error::new(
                StatusCode::PAYLOAD_TOO_LARGE,
                "too_large",
                format!("That is too large. The most is {} MB.", LIMIT >> 20),
            )
        };
        if request.headers().get(header::CONTENT_ENCODING).is_some_and(|coding| coding != "identity") {
            return Err(Error::new(
                StatusCode::UNSUPPORTED_MEDIA_TYPE,
                "compressed",
                "Send the body without a Content-Encoding.",
            ));
        }
        let room = if LIMIT > LARGEST_JSON { &ROOM_FOR_UPLOADS } else { &ROOM_FOR_JSON };
        let (mut chunks, mut body) = (request.into_body().into_data_stream(), Vec::new());
        let mut taken = room.try_acquire_many(0).map_err(Error::internal)?;
        while let Some(chunk) = chunks.next().await {
            let chunk =
                chunk.map_err(|_| Error::new(StatusCode::BAD_REQUEST, "malformed", "The request was cut short."))?;
            if body.len() + chunk.len() > LIMIT {
                return Err(too_large());
            }
            if body.len() + chunk.len() > ALWAYS_TAKEN {
                taken.merge(room.try_acquire_many(chunk.len() as u32).map_err(|_| Error::busy())?);
            }
            body.extend_from_slice(&chunk);
        }
        idempotency::include_body(&body);
        Ok(Self(body.into()))
    }
}

pub struct Json<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Json<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        LargeJson::<T, LARGEST_JSON>::from_request(request, state).await.map(|json| Self(json.0))
    }
}

/// JSON of at most `LIMIT` bytes.
pub struct LargeJson<T, const LIMIT: usize>(pub T);

impl<T: DeserializeOwned, const LIMIT: usize, S: Send + Sync> FromRequest<S> for LargeJson<T, LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        json_body::<LIMIT>(request, state).await.and_then(|body| input::from_json(&body)).map(Self)
    }
}

async fn json_body<const LIMIT: usize>(request: Request, state: &(impl Send + Sync)) -> Result<Bytes> {
    let content_type = request.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let is_json = content_type.is_some_and(|value| value.split(';').next().is_some_and(|t| t.trim().ends_with("json")));
    let Upload(body) = Upload::<LIMIT>::from_request(request, state).await?;
    if !is_json && !body.is_empty() {
        return Err(Error::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "not_json", "Send the body as application/json."));
    }

    // Where every field is optional, so is the body.
    Ok(if body.is_empty() { Bytes::from_static(b"{}") } else { body })
}

/// A value that replaces a stored one whole, and what its sender had read. Mark its route with
/// `extensions(("x-replaces" = json!(true)))`, which puts `was` in the OpenAPI document.
pub struct Replacing<T>(pub T, pub Was);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Replacing<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let body = json_body::<LARGEST_JSON>(request, state).await?;
        Ok(Self(input::from_json(&body)?, Was::in_body(input::from_json(&body)?)))
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| Error::not_found("address"))
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query
            .map(|query| Self(query.0))
            .map_err(|error| Error::new(StatusCode::BAD_REQUEST, "malformed", error.body_text()))
    }
}
