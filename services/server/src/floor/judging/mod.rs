//! What a judge's phone sees and sends. It gets numbers only, and only its own judge's cards.

mod floor;
mod routes;
mod sign_in;

pub use floor::JudgeRound;
pub use routes::routes;
