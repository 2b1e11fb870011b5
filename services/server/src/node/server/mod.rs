//! The HTTP server: what every route has in common.

mod api;
mod assets;
mod connections;
mod health;
mod layers;
mod openapi;
mod page;
mod preloads;
mod retries;
mod router;
mod shortcut;

pub use connections::serve;
pub use openapi::document;
