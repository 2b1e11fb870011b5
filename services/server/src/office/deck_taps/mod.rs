//! What the deck captain does with a tap. It is in the office because a tap can make an entry or a dancer.

mod dancers;
mod naming;
mod roster;
mod routes;
mod tap;
mod walk_on;

pub use routes::routes;
pub use tap::prune;
pub use walk_on::{WalkOn, walk_on};
