//! Entering through the form. A `proposal` works out what a form would do, which a `quote` shows
//! and `enrol` carries out. A form from someone signed out is `pending` until it is confirmed.

mod enrol;
mod form;
mod pending;
mod proposal;
mod quote;
mod routes;

pub use form::{EntryForm, FormPartnership, Partner};
pub use pending::{Confirmer, MOST_WAITING, RegistrationSummary, confirm, discard_forms_of, follow_merge, waiting};
pub use proposal::{Proposal, ProposalPermissions};
pub use routes::routes;
