//! The chairman's view of the judges: seating them for the whole day, and seeing who is there.

mod fill;
mod leave;
mod presence;
mod routes;
mod sizes;

pub use fill::{Filling, fill_panels};
pub use routes::routes;
pub use sizes::{PanelSizes, last_sizes};
