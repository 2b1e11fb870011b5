use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::str::FromStr;

use serde::de::Unexpected;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::fault::Fault;
use super::{schema, stored};
use crate::kernel::error::Result;

/// What one kind of text may be.
pub trait Rule {
    /// In characters, once it is tidied.
    const LONGEST: usize;

    /// The text as it is stored. Tidying that again must change nothing.
    fn tidy(text: &str) -> Result<String, Fault>;
}

/// Text that has been tidied and checked by the rule `R`.
pub struct Text<R>(pub(super) String, pub(super) PhantomData<fn() -> R>);

impl<R: Rule> Text<R> {
    pub const LONGEST: usize = R::LONGEST;

    /// Parses it, with a refusal that names the field.
    pub fn read(field: &str, text: &str) -> Result<Self> {
        text.parse().map_err(|fault: Fault| fault.in_field(field))
    }

    /// For text that is stored already. It is cut and put on one line if it must be, and kept as it is if even that
    /// does not help.
    pub fn mended(text: &str) -> Self {
        let cut = |text: &str| text.trim().chars().take(R::LONGEST).collect::<String>().parse::<Self>();
        text.parse::<Self>()
            .or_else(|_| cut(text))
            .or_else(|_| cut(&text.replace(char::is_control, " ")))
            .unwrap_or_else(|_| Self(text.to_owned(), PhantomData))
    }
}

impl<R> Text<R> {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The text, unless it is left out or blank.
pub fn filled<R>(text: Option<Text<R>>) -> Option<String> {
    text.map(String::from).filter(|text| !text.is_empty())
}

impl<R: Rule> FromStr for Text<R> {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text = R::tidy(text)?;
        if text.chars().count() > R::LONGEST {
            return Err(Fault::new(format!("It can have {} characters at most.", R::LONGEST)));
        }
        Ok(Self(text, PhantomData))
    }
}

impl<'de, R: Rule> Deserialize<'de> for Text<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        if stored::is_mending() {
            return Ok(Self::mended(&text));
        }
        text.parse().map_err(|fault: Fault| fault.about(Unexpected::Str(&text)))
    }
}

impl<R> Serialize for Text<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

impl<R: Rule> PartialSchema for Text<R> {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new().schema_type(Type::String).max_length(Some(R::LONGEST)).into()
    }
}

impl<R: Rule> ToSchema for Text<R> {
    fn name() -> Cow<'static, str> {
        schema::inline_name(format_args!("Text{}", R::LONGEST))
    }
}

impl<R> Deref for Text<R> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<R> From<Text<R>> for String {
    fn from(text: Text<R>) -> Self {
        text.0
    }
}

impl<R> Clone for Text<R> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<R> PartialEq for Text<R> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<R> fmt::Display for Text<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl<R> fmt::Debug for Text<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
