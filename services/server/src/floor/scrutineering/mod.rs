//! What the scrutineer and the chairman see: every round's progress, and one round in full.

mod change_round;
mod overview;
mod record;
mod round_routes;
mod routes;
mod ruling_routes;
mod sheet;

pub use change_round::change_round;
pub use overview::{DeskRound, rounds};
pub use routes::routes;
pub use sheet::{RoundSheet, SheetPlacing, sheet};
