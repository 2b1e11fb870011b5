//! Correcting a round that has been posted.

mod correct;
mod entry;
mod later_rounds;
mod preview;
mod routes;

pub use entry::{last_danced, record_correction};
pub use routes::routes;
