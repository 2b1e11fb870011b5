//! What a correction does to rounds. `office` makes corrections, since they can change entries too.

mod entry;
mod later_rounds;

pub use entry::record_corrections;
pub use later_rounds::{LaterRounds, RecallChange};
