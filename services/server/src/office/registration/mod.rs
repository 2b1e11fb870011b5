//! Entering through the form. `identify` finds the person that a form means, and a `proposal` works out what the form
//! would do, which a `quote` shows and `enrol` carries out. A form from someone signed out is `pending` until it is
//! confirmed.

mod carry_out;
mod confirm;
mod enrol;
mod form;
mod identify;
mod partners;
mod pending;
mod proposal;
mod quote;
mod routes;
mod summary;
mod vouch;

pub use carry_out::Consent;
pub use confirm::{Answer, confirm};
pub use form::{EntryForm, FormPartnership, Partner};
pub use pending::{MOST_WAITING, count_waiting, follow_merge, forget, prune};
pub use proposal::{Proposal, ProposalPermissions};
pub use routes::routes;
pub use summary::{RegistrationSummary, all_forms, own_forms, to_vouch_for};
