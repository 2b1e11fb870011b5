//! Making one of two people or two schools.

mod duplicates;
mod routes;
mod two_people;
mod two_schools;

pub use duplicates::likely_duplicates;
pub use routes::routes;
