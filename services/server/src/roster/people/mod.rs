//! The people who dance in one competition.

mod details;
mod load;
mod person;

pub use details::{CategoryId, Details, TypedEmail, TypedSchool};
pub use load::{alike, list, load, load_many, namesakes};
pub use person::{ANONYMOUS, AddressOrigin, AddressSource, Person};
