//! The only writer of entries.

mod edit;
mod regroup;
mod routes;
mod seat;

pub use edit::{Entering, NewEntry, backdate_entries, delete_entry, insert_entries};
pub use regroup::{copy_to_event, move_to_event, reassign_dancer};
pub use routes::routes;
pub use seat::seat;
