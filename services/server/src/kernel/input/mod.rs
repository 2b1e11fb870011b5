//! Values that are tidied and checked by their types as they come in, and whose limits show in the OpenAPI document.
//!
//! A request's body uses these types for its fields. Text from anywhere else is parsed into them. A rule that needs
//! more than the one value, or that has a refusal of its own, stays with its operation, and the field then names the
//! type only in `#[schema(value_type)]`.

mod checks;
mod count;
mod fault;
mod json;
mod list;
mod rules;
mod schema;
mod stored;
mod text;

pub use checks::{at_most, check_year, nullable};
pub use count::Count;
pub use fault::{Fault, label};
pub use json::{explain, from_json};
pub use list::{EntryIds, EventIds, List};
pub use rules::{
    EmailAddress, LONGEST_EMAIL, Line, Markdown, Name, OptionalEmail, OptionalLine, OptionalName, OptionalReason,
    OrBlank, Paragraphs, PersonName, Reason, Token, Verbatim,
};
pub use schema::inline_schemas;
pub use stored::{Stored, mending};
pub use text::{Rule, Text, filled};
