//! Photos: made safe and small, kept in S3 or the data folder, and removed when replaced.

mod prepare;
mod routes;
mod upload;

pub use prepare::LARGEST_UPLOAD;
pub use routes::routes;
pub use upload::{check_stored, discard, discard_after, fetch, remove_unless_used, restore, upload, url};
