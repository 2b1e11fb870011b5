//! A response that many will ask for: compressed once, and tagged so that a repeat costs nothing.

use std::io::Write;

use axum::body::Body;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::Response;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use brotli::CompressorWriter;
use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};

use crate::kernel::error::{Error, Result};

/// With Brotli a schedule is a third smaller than with gzip, whose window is too short to find repeated ids.
const BROTLI_QUALITY: u32 = 5;
const BROTLI_WINDOW_BITS: u32 = 20;

pub struct CompressedResponse {
    plain: Bytes,
    gzipped: Bytes,
    brotli: Bytes,
    etag: ETag,
    content_type: HeaderValue,
    cache_control: &'static str,
}

/// A request's `Accept-Encoding` and `If-None-Match` headers.
pub struct RequestHeaders {
    gzip: bool,
    brotli: bool,
    if_none_match: Option<IfNoneMatch>,
}

impl RequestHeaders {
    pub fn of(headers: &HeaderMap) -> Self {
        let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let accepts = |wanted| {
            accepted.split(',').any(|coding| match coding.split_once(';') {
                Some((name, weight)) => name.trim() == wanted && weight.contains(|c| matches!(c, '1'..='9')),
                None => coding.trim() == wanted,
            })
        };
        Self { gzip: accepts("gzip"), brotli: accepts("br"), if_none_match: headers.typed_get() }
    }
}

impl CompressedResponse {
    pub async fn new(body: Vec<u8>, content_type: &str, cache_control: &'static str) -> Result<Self> {
        let content_type = HeaderValue::from_str(content_type).map_err(Error::internal)?;
        let prepare = move || -> anyhow::Result<Self> {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&body)?;
            let mut brotli = CompressorWriter::new(Vec::new(), 4_096, BROTLI_QUALITY, BROTLI_WINDOW_BITS);
            brotli.write_all(&body)?;
            // The ETag is weak, since all the encodings share it.
            let etag = format!("W/\"{}\"", URL_SAFE_NO_PAD.encode(&Sha256::digest(&body)[..12])).parse()?;
            Ok(Self {
                gzipped: encoder.finish()?.into(),
                brotli: brotli.into_inner().into(),
                plain: body.into(),
                etag,
                content_type,
                cache_control,
            })
        };
        tokio::task::spawn_blocking(prepare).await.map_err(Error::internal)?.map_err(Error::internal)
    }

    pub fn respond(&self, request_headers: &RequestHeaders) -> Response {
        let held = request_headers.if_none_match.as_ref().is_some_and(|tags| !tags.precondition_passes(&self.etag));
        let mut response = Response::new(Body::empty());
        let headers = response.headers_mut();
        headers.reserve(8);
        headers.typed_insert(self.etag.clone());
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(self.cache_control));
        headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
        if held {
            *response.status_mut() = StatusCode::NOT_MODIFIED;
            return response;
        }
        headers.insert(header::CONTENT_TYPE, self.content_type.clone());
        let (coding, body) = match request_headers {
            RequestHeaders { brotli: true, .. } => (Some("br"), &self.brotli),
            RequestHeaders { gzip: true, .. } => (Some("gzip"), &self.gzipped),
            _ => (None, &self.plain),
        };
        headers.extend(coding.map(|coding| (header::CONTENT_ENCODING, HeaderValue::from_static(coding))));
        *response.body_mut() = body.clone().into();
        response
    }
}
