//! The web app. A release build has it inside; a debug build reads it from `web/dist`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use parking_lot::RwLock;
use rust_embed::Embed;

use super::{page, preloads};
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{Prepared, Wants};
use crate::kernel::request::{Origin, Site};

#[cfg(debug_assertions)]
#[derive(Embed)]
#[folder = "../../web/dist"]
#[allow_missing = true]
struct Built;

// The same, over the folder that `build.rs` builds.
#[cfg(not(debug_assertions))]
include!(concat!(env!("OUT_DIR"), "/built.rs"));

/// Files under `assets/` are named for their contents, so they never change.
static PREPARED: LazyLock<RwLock<HashMap<String, Arc<Prepared>>>> = LazyLock::new(RwLock::default);

pub async fn serve(site: Result<Site>, origin: Origin, uri: Uri, headers: HeaderMap) -> Result<Response> {
    let path = uri.path().trim_start_matches('/');
    match file(path).await? {
        Some(file) => Ok(file.respond(&Wants::of(&headers))),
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

async fn file(path: &str) -> Result<Option<Arc<Prepared>>> {
    if let Some(prepared) = PREPARED.read().get(path) {
        return Ok(Some(prepared.clone()));
    }
    let is_plain = path.split('/').all(|part| !matches!(part, "" | "index.html") && !part.starts_with('.'));
    let Some(file) = is_plain.then(|| Built::get(path)).flatten() else { return Ok(None) };

    let lasting = path.starts_with("assets/");
    let cache_control = if lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    let prepared = Arc::new(Prepared::new(file.data.to_vec(), file.metadata.mimetype(), cache_control).await?);
    PREPARED.write().insert(path.to_owned(), prepared.clone());
    Ok(Some(prepared))
}
