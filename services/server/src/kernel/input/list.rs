use std::borrow::Cow;
use std::ops::Deref;

use ballroom::event_name::MOST_EVENTS;
use serde::de::Unexpected;
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::openapi::{ArrayBuilder, Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::fault::Fault;
use super::text::{Rule, Text};
use super::{schema, stored};
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId};

pub type EventIds = List<EventId, MOST_EVENTS>;
pub type EntryIds = List<EntryId, 10_000>;

/// A list of which `MOST` items can be sent. One that the server makes itself is not counted.
///
/// Name it through a type alias in a schema, since utoipa takes a generic type apart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct List<T, const MOST: usize>(Vec<T>);

impl<R: Rule, const MOST: usize> List<Text<R>, MOST> {
    /// Parses each text, with a refusal that names the field.
    pub fn read(field: &str, texts: &[String]) -> Result<Self> {
        texts.iter().map(|text| Text::read(field, text)).collect()
    }

    pub fn into_strings(self) -> Vec<String> {
        self.into_iter().map(String::from).collect()
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let items = Vec::deserialize(deserializer)?;
        if items.len() > MOST && !stored::is_mending() {
            return Err(Fault::new(format!("It must be a list of {MOST} at most.")).about(Unexpected::Seq));
        }
        Ok(Self(items))
    }
}

impl<T: ToSchema, const MOST: usize> PartialSchema for List<T, MOST> {
    fn schema() -> RefOr<Schema> {
        ArrayBuilder::new().items(Ref::from_schema_name(T::name())).max_items(Some(MOST)).into()
    }
}

impl<T: ToSchema, const MOST: usize> ToSchema for List<T, MOST> {
    fn name() -> Cow<'static, str> {
        schema::inline_name(format_args!("List{MOST}Of{}", T::name()))
    }

    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        schemas.push((T::name().into(), T::schema()));
        T::schemas(schemas);
    }
}

impl<T, const MOST: usize> Deref for List<T, MOST> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const MOST: usize> From<Vec<T>> for List<T, MOST> {
    fn from(items: Vec<T>) -> Self {
        Self(items)
    }
}

impl<T, const MOST: usize> From<List<T, MOST>> for Vec<T> {
    fn from(list: List<T, MOST>) -> Self {
        list.0
    }
}

impl<T, const MOST: usize> FromIterator<T> for List<T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(Vec::from_iter(items))
    }
}

impl<T, const MOST: usize> IntoIterator for List<T, MOST> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
