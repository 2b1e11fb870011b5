//! Merging two people or two schools into one.

mod duplicates;
mod repeated;
mod routes;
mod two_people;
mod two_schools;

pub use duplicates::likely_duplicates;
pub use routes::routes;
pub use two_people::merge_people;
