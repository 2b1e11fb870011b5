//! Lists as files for a spreadsheet.

mod lists;
mod results;
mod routes;
mod table;

pub use routes::routes;
