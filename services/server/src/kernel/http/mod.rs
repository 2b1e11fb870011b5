//! HTTP parts that know nothing of competitions.

mod client;
mod extract;
mod prepared;
mod redirect;

pub use client::{choose_cryptography, client};
pub use extract::{Json, LargeJson, Path, Query, Replacing, Upload};
pub use prepared::{Prepared, Wants};
pub use redirect::redirect;
