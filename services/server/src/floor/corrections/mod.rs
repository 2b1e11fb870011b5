//! What a correction does to rounds. `office` makes corrections, since they can change entries too.

mod entry;
mod later_rounds;

pub use entry::{last_danced, record_correction};
pub use later_rounds::{LaterRounds, RecallChange};
