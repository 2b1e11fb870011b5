//! The archive: a competition's rows and photos, without anything that gives access to it.

mod check;
mod contents;
mod file;
mod limits;
mod lineage;
mod replace;
mod tables;
mod transfer;

pub use transfer::{export, import};
