//! Entries: one couple in one event.

mod couples;
mod entry;

pub use couples::{Couples, Dancer, Dancers, couples};
pub use entry::{Entry, list, load, of_people, of_school};
