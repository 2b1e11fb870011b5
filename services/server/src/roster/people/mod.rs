//! The people who dance in one competition.

mod details;
mod load;
mod person;

pub use details::{CategoryId, Details, TypedEmail, TypedSchool};
pub use load::{list, load, load_many, namesakes, with_email};
pub use person::{ANONYMOUS, Person};
