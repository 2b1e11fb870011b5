//! The only writer of entries.

mod apply;
mod edit;
mod plan;
mod regroup;
mod routes;
mod seat;

pub use apply::{MOST_ENTRIES, change_entries, empty_events, take_back_entry};
pub use edit::{backdate_entries, delete_entry, require_unentered};
pub use plan::{EntryChange, EntryTime, NewEntry};
pub use regroup::{copy_to_event, move_to_event, reassign_dancer};
pub use routes::routes;
