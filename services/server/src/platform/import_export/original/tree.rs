//! A realtime database's JSON, in which a list may be an array with holes or an object, a number may be
//! text, and an empty node is absent. Reading a field takes it out, so what is left is unknown.

use std::cell::RefCell;
use std::collections::BTreeMap;

use ballroom::text;
use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, NaiveTime, Utc};
use serde_json::{Map, Value};

use crate::kernel::clock;

/// How often each path in the file was unreadable or was left unread.
#[derive(Default)]
pub struct Leftovers(RefCell<BTreeMap<String, usize>>);

impl Leftovers {
    pub fn add(&self, path: String) {
        *self.0.borrow_mut().entry(path).or_default() += 1;
    }

    pub fn listed(self) -> Vec<String> {
        let line = |(path, count)| if count == 1 { path } else { format!("{path} ({count} times)") };
        self.0.into_inner().into_iter().map(line).collect()
    }
}

/// An object. Dropping it reports the fields that were not taken.
pub struct Node<'a> {
    /// The object's path in the file, with `*` for each key that is data.
    path: String,
    fields: Map<String, Value>,
    leftovers: &'a Leftovers,
}

impl<'a> Node<'a> {
    pub fn new(value: Value, path: &str, leftovers: &'a Leftovers) -> Self {
        if !matches!(value, Value::Object(_) | Value::Array(_) | Value::Null) {
            leftovers.add(format!("{path}, which is a single value"));
        }
        Self { path: path.to_owned(), fields: members(value).into_iter().collect(), leftovers }
    }

    fn path_of(&self, field: &str) -> String {
        if self.path.is_empty() { field.to_owned() } else { format!("{}/{field}", self.path) }
    }

    pub fn take(&mut self, field: &str) -> Value {
        self.fields.shift_remove(field).unwrap_or_default()
    }

    /// Ignores fields that follow from others or have no meaning here, so that they are not reported.
    pub fn skip(&mut self, fields: &[&str]) {
        fields.iter().for_each(|field| drop(self.take(field)));
    }

    pub fn child(&mut self, field: &str) -> Self {
        Self::new(self.take(field), &self.path_of(field), self.leftovers)
    }

    /// The member of a keyed or numbered map.
    pub fn member(&mut self, key: &str) -> Self {
        Self::new(self.take(key), &self.path_of("*"), self.leftovers)
    }

    pub fn keys(&self) -> Vec<String> {
        self.fields.keys().cloned().collect()
    }

    /// Every member of a keyed or numbered map.
    pub fn members(mut self) -> Vec<(String, Self)> {
        self.keys().into_iter().map(|key| (key.clone(), self.member(&key))).collect()
    }

    /// Takes a field and parses it with `read`. A blank gives `None`, and any other value that `read` refuses is
    /// reported.
    pub fn read<T>(&mut self, field: &str, read: impl FnOnce(&Value) -> Option<T>) -> Option<T> {
        let value = self.take(field);
        if value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty()) {
            return None;
        }
        read(&value).or_else(|| {
            let shown: String = value.to_string().chars().take(60).collect();
            self.leftovers.add(format!("{}, whose value {shown} cannot be read", self.path_of(field)));
            None
        })
    }

    pub fn text(&mut self, field: &str) -> Option<String> {
        self.read(field, line)
    }
}

impl Drop for Node<'_> {
    fn drop(&mut self) {
        self.fields.keys().for_each(|field| self.leftovers.add(self.path_of(field)));
    }
}

/// The members of an array or object, without nulls, and in order of number where the keys are numbers.
pub fn members(value: Value) -> Vec<(String, Value)> {
    let mut members: Vec<(String, Value)> = match value {
        Value::Array(items) => items.into_iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect(),
        Value::Object(fields) => fields.into_iter().collect(),
        _ => Vec::new(),
    };
    members.retain(|(_, value)| !value.is_null());
    members.sort_by_cached_key(|(key, _)| (key.parse::<u64>().unwrap_or(u64::MAX), key.clone()));
    members
}

pub fn line(value: &Value) -> Option<String> {
    match value {
        Value::String(line) => Some(text::tidy(&line.replace(char::is_control, " "))),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|number| number.is_finite())
}

pub fn whole(value: &Value) -> Option<u32> {
    number(value).filter(|number| number.fract() == 0.0 && (0.0..1e6).contains(number)).map(|number| number as u32)
}

pub fn flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| match line(value)?.to_lowercase().as_str() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    })
}

/// Milliseconds since 1970, or ISO 8601, which without an offset is read in `zone`.
pub fn instant(value: &Value, zone: &str) -> Option<DateTime<Utc>> {
    let written = || {
        let text = value.as_str()?.trim();
        let local = ["%Y-%m-%dT%H:%M:%S%.f", "%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M"]
            .iter()
            .find_map(|format| NaiveDateTime::parse_from_str(text, format).ok())
            .or_else(|| Some(text.parse::<NaiveDate>().ok()?.and_time(NaiveTime::MIN)));
        match local {
            Some(local) => Some(clock::instant(zone, local)),
            None => Some(DateTime::parse_from_rfc3339(text).ok()?.to_utc()),
        }
    };
    let instant = number(value).map_or_else(written, |millis| DateTime::from_timestamp_millis(millis as i64));
    // Seconds taken for milliseconds land in 1970.
    instant.filter(|instant| (1990..2200).contains(&instant.year()))
}

/// Reads a date. Midnight in UTC is how a browser stores a date that has no time.
pub fn date(value: &Value, zone: &str) -> Option<NaiveDate> {
    let instant = instant(value, zone)?;
    Some(if instant.time() == NaiveTime::MIN { instant.date_naive() } else { clock::wall_clock(zone, instant).date() })
}
