//! The chairman's view of the judges: seating them for the whole day, and seeing who is there.

mod fill;
mod leave;
mod presence;
mod routes;

pub use fill::{Filling, fill_panels};
pub use routes::routes;
