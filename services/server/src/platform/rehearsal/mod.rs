//! A copy of a competition to train volunteers on, and the simulated judges who mark in it.

mod copy;
mod judges;
mod routes;
mod simulation;

pub use judges::{hand_in, post};
pub use routes::routes;
pub use simulation::simulate;
