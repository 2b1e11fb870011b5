//! The realtime-database JSON export of a competition that ran on the original product.

mod couples;
mod course;
mod day;
mod import;
mod outcome;
mod read;
mod saved;
mod source;
mod tree;

pub use import::import;
