use serde::de::{self, Unexpected};

use crate::kernel::error::Error;

/// What is wrong with a value, as a sentence. If it begins with "It", the field's name takes that word's place.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

impl Fault {
    pub fn new(sentence: impl Into<String>) -> Self {
        Self(sentence.into())
    }

    pub fn in_field(self, field: &str) -> Error {
        match self.0.strip_prefix("It ") {
            Some(rest) => Error::invalid(field, format!("The {} {rest}", label(field))),
            None => Error::invalid(field, self.0),
        }
    }

    /// For a sentence about a row of a file, without its period.
    pub fn in_column(self, column: &str) -> String {
        let sentence = self.0.trim_end_matches('.');
        sentence.strip_prefix("It ").map_or_else(|| format!("{column}: {sentence}"), |rest| format!("{column} {rest}"))
    }

    /// In the form that `explain` reads back. serde escapes the line breaks in what it found.
    pub(super) fn about<E: de::Error>(self, found: Unexpected) -> E {
        E::custom(format_args!("invalid value: {found}\n{self}"))
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        fault.in_field("value")
    }
}

/// `socials.website` as "website", and `firstName` as "first name".
pub fn label(field: &str) -> String {
    let name = field.rsplit('.').next().unwrap_or(field);
    name.chars().flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain(c.to_lowercase())).collect()
}
