//! What was danced is history. Once an event has begun, who danced in it and for which school changes
//! only by a correction, which staff make after a preview and with a reason. So does a number in a posted result.
//!
//! The code that writes people, schools and entries checks here, so the rule holds however a change comes in.

mod correct;
mod people;
mod rule;

pub use people::PeopleBefore;
pub use rule::{Authority, DancedEntry, History, Rewrite};
