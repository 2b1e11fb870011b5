//! Sheets of entries. `ballroom::import` plans what one would do; this shows the plan, or saves it.

mod changes;
mod present;
mod read;
mod removed;
mod routes;
mod save;

pub use read::read_sheet;
pub use routes::routes;
pub use save::import_entries;
