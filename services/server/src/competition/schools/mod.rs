//! The competition's schools, each with the other ways in which people write it.

mod captains;
mod edit;
mod routes;
mod school;

pub use captains::{
    Captain, Captaincy, KeptCaptains, MOST_CAPTAINS, accept_captaincies, add_captain, captaincies, captains,
    captains_of, forget_captains, remove_captain,
};
pub use edit::{Aliases, MOST_SCHOOLS, absorb_school, add_collegiate_schools, insert_schools, resolve, respell_school};
pub use routes::routes;
pub use school::{School, by_spelling, list, name, names};
