//! Reading a competition's rows, and writing them into a competition. Archives and rehearsals are made of this.
//!
//! It is the one module that writes other modules' tables. It knows none of their rules, so rows that come from
//! outside must be checked first.

mod replace;
mod rows;

pub use replace::{empty, extend_log};
pub use rows::Rows;
