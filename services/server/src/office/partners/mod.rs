//! Changing who dances with whom, and finding a partner through the TBA list.

mod change;
mod requests;
mod routes;

pub use requests::PartnerMessage;
pub use routes::routes;
