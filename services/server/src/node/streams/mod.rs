//! Server-sent events.

mod routes;
mod stream;

pub use routes::routes;
