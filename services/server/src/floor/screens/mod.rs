//! The hall's jumbotrons. They show only public data, so this stores just which view each one shows.

mod routes;
mod screen;

pub use routes::routes;
pub use screen::{MOST_SCREENS, Screen, ScreenName, Show, add_first_screen, list};
