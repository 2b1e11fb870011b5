//! The hall's jumbotrons. Each shows only what is public, so this holds just which part.

mod routes;
mod screen;

pub use routes::routes;
pub use screen::{MOST_SCREENS, Screen, ScreenName, Show, add_first_screen, list};
