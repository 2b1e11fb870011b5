//! Lending a competition to a laptop, for a venue whose network cannot be trusted.
//!
//! One copy can be changed at a time. The `host`'s is read-only for as long as the `laptop` has it, and is replaced by
//! the laptop's archive after each change that gets through. So nothing is ever merged, and nothing is lost on return.

mod borrowing;
mod client;
mod host;
mod laptop;
mod routes;

pub use client::Host;
pub use laptop::{Borrowed, borrow, give_back, keep_sending};
pub use routes::{routes, transfer_routes};
