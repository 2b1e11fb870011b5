//! What the deck captain does with a tap. It is in the office because a walk-on makes an entry.

mod routes;
mod tap;
mod walk_on;

pub use routes::routes;
