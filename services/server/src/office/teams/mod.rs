//! A school's captains, and the team that they see.

mod routes;

pub use routes::routes;
