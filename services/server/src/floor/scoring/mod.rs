//! Puts a round's cards through the Skating System, and lays the workings out as tables.

mod tables;
mod workings;

pub use tables::{FinalTable, RecallTable, Tables};
pub use workings::{Scoring, Workings};
