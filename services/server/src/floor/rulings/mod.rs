//! What the chairman decides about a round. A ruling is kept apart from the marks, with its reason,
//! and stays on record when it is undone.

mod check;
mod make;
mod scratch;
mod store;

pub use make::{NewRuling, make_ruling, undo_ruling};
pub use scratch::{scratch_entries, scratch_entry};
pub use store::{MOST_RULINGS, MadeRuling, forget_manual_recall, of_round, record};
