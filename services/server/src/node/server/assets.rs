//! The web app. A release build has it inside; a debug build reads it from `web/dist`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use parking_lot::RwLock;
use rust_embed::Embed;

use super::{page, preloads};
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{CompressedResponse, RequestHeaders};
use crate::kernel::request::{Origin, Site};

#[cfg(debug_assertions)]
#[derive(Embed)]
#[folder = "../../web/dist"]
#[allow_missing = true]
struct Built;

// In a release build, `Built` embeds the folder that `build.rs` builds.
#[cfg(not(debug_assertions))]
include!(concat!(env!("OUT_DIR"), "/built.rs"));

/// Caches compressed files. Those under `assets/` are named for their contents, so they never change.
static COMPRESSED: LazyLock<RwLock<HashMap<String, Arc<CompressedResponse>>>> = LazyLock::new(RwLock::default);

pub async fn serve(site: Result<Site>, origin: Origin, uri: Uri, headers: HeaderMap) -> Result<Response> {
    let path = uri.path().trim_start_matches('/');
    match file(path).await? {
        Some(file) => Ok(file.respond(&RequestHeaders::of(&headers))),
        None if path.starts_with("assets/") => Err(Error::not_found("file")),
        None => {
            let index = Built::get("index.html")
                .ok_or_else(|| Error::unavailable("The web app is not built. Run `make run`."))?;
            let links = Built::get(preloads::FILE).and_then(|list| preloads::for_path(&list.data, uri.path()));
            let url = format!("{}{}", origin.url, uri.path());
            Ok(page::page(&String::from_utf8_lossy(&index.data), site?, &url, links))
        }
    }
}

async fn file(path: &str) -> Result<Option<Arc<CompressedResponse>>> {
    if let Some(compressed) = COMPRESSED.read().get(path) {
        return Ok(Some(compressed.clone()));
    }
    let is_plain = path.split('/').all(|part| !matches!(part, "" | "index.html") && !part.starts_with('.'));
    let Some(file) = is_plain.then(|| Built::get(path)).flatten() else { return Ok(None) };

    let is_immutable = path.starts_with("assets/");
    let cache_control = if is_immutable { "public, max-age=31536000, immutable" } else { "no-cache" };
    let compressed =
        Arc::new(CompressedResponse::new(file.data.to_vec(), file.metadata.mimetype(), cache_control).await?);
    COMPRESSED.write().insert(path.to_owned(), compressed.clone());
    Ok(Some(compressed))
}
