//! The archive: a competition's rows and photos, without anything that gives access to it.

mod check;
mod contents;
mod file;
mod limits;
mod lineage;
mod losses;
mod replace;
mod tables;
mod transfer;

pub use lineage::prune;
pub use transfer::{Update, export, export_replaced, export_update, import};
