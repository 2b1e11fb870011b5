//! Platform accounts, and signing in to them.

mod access;
mod authenticator_secret;
mod details;
mod handover;
mod links;
mod manage;
mod profile;
mod providers;
mod routes;
mod second_factor;
mod sessions;
mod sign_in;
mod store;
mod ticket_purpose;
mod tickets;

pub use access::{CurrentAccount, Operator, RecentlyAuthenticated};
pub use authenticator_secret::follow_key;
pub use details::AccountDetails;
pub use links::compose_account_link;
pub use profile::{DancerProfile, forget_name, of_address};
pub use routes::routes;
pub use sessions::{Browser, SignedIn, browsers, prune_sessions, signed_in};
pub use sign_in::{Session, authenticate, current_session, start_session};
pub use store::{
    NewAccount, claim, claim_removes_password, delete_account, find_with_credentials, has_operator, mark_verified,
    set_operator,
};
pub use tickets::prune_tickets;
