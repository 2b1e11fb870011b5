//! Correcting a round that has been posted.

mod correct;
mod later_rounds;
mod routes;

pub use routes::routes;
