//! What a competition says about itself: its pages, its organizers and its officials.

mod calendar;
mod document;
mod pages;
mod routes;
mod terms_routes;

pub use pages::{Page, PageKey, PageText, pages, save_page};
pub use routes::routes;
