//! Reading the audit log.

mod read;
mod routes;

pub use read::page;
pub use routes::routes;
