//! Backups of an embedded deployment: its database, its key and its photos, in one file.

mod access;
mod automatic;
mod file;
mod rotation;
mod routes;

pub use access::revived_access;
pub use automatic::{Folder, keep_backing_up};
pub use file::{Source, unpack};
pub use routes::routes;
