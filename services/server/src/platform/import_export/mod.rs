//! Moving a whole competition: out as an archive, and in from an archive or from the realtime-database
//! export of the original product.

mod archive;
mod import;
mod job;
mod original;
mod report;
mod routes;

pub use archive::{Update, export, export_replaced, export_update, prune};
pub use import::import;
pub use job::{Destination, LARGEST_FILE, Progress, Step};
pub use report::ImportReport;
pub use routes::{TRANSFERS, routes};
