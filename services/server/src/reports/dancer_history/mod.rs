//! A dancer's record across competitions.
//!
//! A competition `publish`es its released places to a platform table, and `office::claims` says which of its people an
//! account is. The `career` and its points are worked out from those two whenever they are read, so a corrected result
//! needs no other step.

mod career;
mod own;
mod privacy;
mod publish;
mod routes;

pub use privacy::KeptAcrossReplace;
pub use publish::publish;
pub use routes::routes;
