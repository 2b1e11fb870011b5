//! The only writer of events and their dances.

mod catalogue;
mod create;
mod edit;
mod regroup;
mod routes;

pub use create::{DanceName, DanceNames, EventList, NewEvent};
pub use routes::routes;
