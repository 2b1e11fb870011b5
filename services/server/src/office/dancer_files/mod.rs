//! What those who act for a dancer see of them: entries, fee, balance and flags.

mod file;
mod rows;

pub use file::DancerFile;
pub use rows::{RosterRow, roster};
