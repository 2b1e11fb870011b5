//! Reading the audit log.

mod read;
mod routes;

pub use routes::routes;
