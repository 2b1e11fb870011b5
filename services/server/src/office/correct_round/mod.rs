//! Correcting a round that has been posted. It is in the office because a correction can make an entry.

mod amendment;
mod correct;
mod preview;
mod routes;

pub use routes::routes;
