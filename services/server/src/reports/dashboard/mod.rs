//! The organizer's first screen: what is left to set up, who has entered, and what needs attention.

mod attention;
mod counts;
mod routes;

pub use routes::routes;
