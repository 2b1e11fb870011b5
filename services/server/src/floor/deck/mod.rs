//! The deck captain: who is here for the coming rounds. It shows no marks.

mod lists;
mod routes;

pub use lists::DeckList;
pub use routes::routes;
