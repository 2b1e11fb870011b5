//! JSON for tests. It is used like `serde_json`'s, but reading a missing field or item panics
//! instead of giving null, so a test cannot go on passing after the field that it reads is renamed.
//! Where absence is the point, assert it with `get`.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use serde_json::Number;
use sqlx::error::BoxDynError;
use sqlx::postgres::{PgTypeInfo, PgValueRef};
use sqlx::{Decode, Postgres, Type};

pub type Fields = BTreeMap<String, Value>;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, from = "serde_json::Value")]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Number(Number),
    String(String),
    Array(Vec<Value>),
    Object(Fields),
}

macro_rules! json {
    ($($json:tt)+) => { $crate::support::json::Value::from(serde_json::json!($($json)+)) };
}
pub(crate) use json;

impl Value {
    pub fn get(&self, field: &str) -> Option<&Self> {
        self.as_object()?.get(field)
    }

    pub fn is_null(&self) -> bool {
        *self == Self::Null
    }

    pub fn is_string(&self) -> bool {
        self.as_str().is_some()
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::String(text) = self { Some(text) } else { None }
    }

    pub fn as_i64(&self) -> Option<i64> {
        self.as_number()?.as_i64()
    }

    pub fn as_u64(&self) -> Option<u64> {
        self.as_number()?.as_u64()
    }

    pub fn as_f64(&self) -> Option<f64> {
        self.as_number()?.as_f64()
    }

    fn as_number(&self) -> Option<&Number> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn as_array(&self) -> Option<&Vec<Self>> {
        if let Self::Array(items) = self { Some(items) } else { None }
    }

    pub fn as_array_mut(&mut self) -> Option<&mut Vec<Self>> {
        if let Self::Array(items) = self { Some(items) } else { None }
    }

    pub fn as_object(&self) -> Option<&Fields> {
        if let Self::Object(fields) = self { Some(fields) } else { None }
    }

    pub fn as_object_mut(&mut self) -> Option<&mut Fields> {
        if let Self::Object(fields) = self { Some(fields) } else { None }
    }
}

impl<Field: AsRef<str> + ?Sized> Index<&Field> for Value {
    type Output = Self;

    #[track_caller]
    fn index(&self, field: &Field) -> &Self {
        let Some(value) = self.get(field.as_ref()) else { panic!("no field `{}` in {self}", field.as_ref()) };
        value
    }
}

/// Assigning to a missing field adds it.
impl<Field: AsRef<str> + ?Sized> IndexMut<&Field> for Value {
    #[track_caller]
    fn index_mut(&mut self, field: &Field) -> &mut Self {
        let Self::Object(fields) = self else { panic!("no field `{}` in {self}", field.as_ref()) };
        fields.entry(field.as_ref().to_owned()).or_default()
    }
}

impl Index<usize> for Value {
    type Output = Self;

    #[track_caller]
    fn index(&self, at: usize) -> &Self {
        let Some(item) = self.as_array().and_then(|items| items.get(at)) else { panic!("no item {at} in {self}") };
        item
    }
}

impl IndexMut<usize> for Value {
    #[track_caller]
    fn index_mut(&mut self, at: usize) -> &mut Self {
        let Self::Array(items) = self else { panic!("no item {at} in {self}") };
        &mut items[at]
    }
}

impl From<serde_json::Value> for Value {
    fn from(value: serde_json::Value) -> Self {
        match value {
            serde_json::Value::Null => Self::Null,
            serde_json::Value::Bool(truth) => Self::Bool(truth),
            serde_json::Value::Number(number) => Self::Number(number),
            serde_json::Value::String(text) => Self::String(text),
            serde_json::Value::Array(items) => items.into_iter().map(Self::from).collect(),
            serde_json::Value::Object(fields) => {
                fields.into_iter().map(|(name, value)| (name, Self::from(value))).collect()
            }
        }
    }
}

impl FromIterator<Self> for Value {
    fn from_iter<Items: IntoIterator<Item = Self>>(items: Items) -> Self {
        Self::Array(items.into_iter().collect())
    }
}

impl<Name: Into<String>> FromIterator<(Name, Self)> for Value {
    fn from_iter<Items: IntoIterator<Item = (Name, Self)>>(fields: Items) -> Self {
        Self::Object(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }
}

macro_rules! comparable_with {
    ($($other:ty),+) => {$(
        impl PartialEq<$other> for Value {
            fn eq(&self, other: &$other) -> bool {
                *self == json!(other)
            }
        }

        impl PartialEq<$other> for &Value {
            fn eq(&self, other: &$other) -> bool {
                **self == *other
            }
        }
    )+};
}
comparable_with!(String, bool, i32, i64, u32, u64, usize);

impl PartialEq<str> for Value {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == Some(other)
    }
}

impl PartialEq<&str> for Value {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}

/// Equal to a whole number too: a place of 2 may be sent as 2 or 2.0.
impl PartialEq<f64> for Value {
    fn eq(&self, other: &f64) -> bool {
        self.as_f64() == Some(*other)
    }
}

impl Type<Postgres> for Value {
    fn type_info() -> PgTypeInfo {
        <serde_json::Value as Type<Postgres>>::type_info()
    }

    fn compatible(column: &PgTypeInfo) -> bool {
        <serde_json::Value as Type<Postgres>>::compatible(column)
    }
}

impl Decode<'_, Postgres> for Value {
    fn decode(value: PgValueRef) -> Result<Self, BoxDynError> {
        <serde_json::Value as Decode<Postgres>>::decode(value).map(Self::from)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&serde_json::to_string(self).unwrap())
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

#[test]
#[should_panic(expected = "no field `fullName`")]
fn reading_a_missing_field_fails() {
    let _ = json!({ "name": null })["fullName"];
}

#[test]
#[should_panic(expected = "no item 1")]
fn reading_a_missing_item_fails() {
    let _ = json!([null])[1];
}
