//! The hall's jumbotrons. Each shows only what is public, so this holds just which part.

mod routes;
mod screen;

pub use routes::routes;
pub use screen::{Screen, Show, add_first_screen, list};
