//! Turns what an operation touched into what each audience is told.

mod change;
mod commit;
mod describe;

pub use change::{Hello, Update};
pub use commit::open_store;
