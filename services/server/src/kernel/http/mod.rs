//! HTTP parts that know nothing of competitions.

mod client;
mod compressed;
mod extract;
mod redirect;

pub use client::{builder, choose_cryptography, client};
pub use compressed::{CompressedResponse, RequestHeaders};
pub use extract::{Json, LargeJson, Path, Query, Replacing, Upload};
pub use redirect::redirect;
