use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::{schema, stored};

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Count<const LEAST: u32, const MOST: u32>(u32);

impl<const LEAST: u32, const MOST: u32> Count<LEAST, MOST> {
    /// The nearest that is allowed.
    pub fn clamped(count: u32) -> Self {
        Self(count.clamp(LEAST, MOST))
    }

    pub fn get(self) -> u32 {
        self.0
    }
}

impl<'de, const LEAST: u32, const MOST: u32> Deserialize<'de> for Count<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u32(Between { least: LEAST, most: MOST }).map(Self::clamped)
    }
}

struct Between {
    least: u32,
    most: u32,
}

impl Visitor<'_> for Between {
    type Value = u32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from {} to {}", self.least, self.most)
    }

    fn visit_u64<E: de::Error>(self, found: u64) -> Result<u32, E> {
        let count = u32::try_from(found).unwrap_or(u32::MAX);
        if (self.least..=self.most).contains(&count) || stored::is_mending() {
            return Ok(count);
        }
        Err(E::invalid_value(Unexpected::Unsigned(found), &self))
    }
}

impl<const LEAST: u32, const MOST: u32> PartialSchema for Count<LEAST, MOST> {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(LEAST)).maximum(Some(MOST)).into()
    }
}

impl<const LEAST: u32, const MOST: u32> ToSchema for Count<LEAST, MOST> {
    fn name() -> Cow<'static, str> {
        schema::inline_name(format_args!("Count{LEAST}To{MOST}"))
    }
}
