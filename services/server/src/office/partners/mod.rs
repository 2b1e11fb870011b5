//! Changing who dances with whom, and finding a partner through the TBA list.

mod change;
mod requests;
mod routes;

pub use requests::{PartnerMessage, discard_requests_of};
pub use routes::routes;
