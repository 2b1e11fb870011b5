//! The archive: every row of a competition that is not a way into it, and its photos.

mod check;
mod contents;
mod file;
mod limits;
mod lineage;
mod replace;
mod tables;
mod transfer;

pub use transfer::{export, import};
