//! Plays a recorded competition through the same operations as a real day, and checks that it
//! comes out as it did then.

mod play;
pub mod record;
mod run;

pub use record::{RecordedRound, read_lines};
pub use run::{Report, replay};
