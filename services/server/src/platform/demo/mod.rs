//! The demo competition: invented people, caught in the middle of the day.

mod create;
mod dancers;
mod day;
mod money;
mod programme;

pub use create::{SLUG, STAFF, ensure, password};
