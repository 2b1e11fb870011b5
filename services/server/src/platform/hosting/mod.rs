//! The platform's own host: the directory, and what operators do to competitions as wholes.

mod console;
mod create;
mod directory;
mod last_year;
mod mail;
mod onboard;
mod requests;
mod routes;

pub use console::{Filter, list_competitions};
pub use create::create_competition;
pub use onboard::{
    COLUMNS, NewCompetition, SlugToCopy, invite_owner, onboard, read_competitions, withdraw_owner_invitation,
};
pub use requests::{Message, approve_request, decline_request, list_requests};
pub use routes::routes;
