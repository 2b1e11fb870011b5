//! The competition's schools, each with the other ways in which people write it.

mod captains;
mod edit;
mod routes;
mod school;

pub use captains::{Captain, Captaincy, MOST_CAPTAINS, add_captain, captains, captains_of, remove_captain};
pub use edit::{Aliases, MOST_SCHOOLS, absorb_school, add_collegiate_schools, insert_schools, resolve, respell_school};
pub use routes::routes;
pub use school::{School, by_spelling, list, name, names};
