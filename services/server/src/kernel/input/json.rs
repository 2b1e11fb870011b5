//! Reading JSON, with a refusal that names the field at fault in a sentence for a person.

use axum::http::StatusCode;
use serde::de::{DeserializeOwned, Unexpected};
use serde_json::Value;
use serde_path_to_error::{Deserializer, Segment, Track};

use super::fault::Fault;
use crate::kernel::error::{Error, Result};

/// These bound the work of finding a field whose path serde has lost.
const LARGEST_SEARCHED: usize = 1 << 20;
const MOST_SUSPECTS: usize = 8;

pub fn from_json<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    read(json).map_err(|failure| failure.into_refusal(json, |json| read::<T>(json).err()))
}

struct Failure {
    /// A JSON pointer to the value at fault, or to something that holds it.
    pointer: String,
    error: serde_json::Error,
}

fn read<T: DeserializeOwned>(json: &[u8]) -> Result<T, Failure> {
    let (mut reader, mut track) = (serde_json::Deserializer::from_slice(json), Track::new());
    let value = T::deserialize(Deserializer::new(&mut reader, &mut track));
    value.and_then(|value| reader.end().map(|()| value)).map_err(|error| {
        let step = |segment: &Segment| match segment {
            Segment::Seq { index } => format!("/{index}"),
            other => format!("/{other}"),
        };
        Failure { pointer: track.path().iter().map(step).collect(), error }
    })
}

impl Failure {
    fn into_refusal(self, json: &[u8], read_again: fn(&[u8]) -> Option<Self>) -> Error {
        if !self.error.is_data() {
            return Error::new(StatusCode::BAD_REQUEST, "malformed", format!("The body is not JSON: {}.", self.error));
        }
        let message = message(&self.error);
        let (found, fault) = take_apart(&message);
        let pointer = match message.strip_prefix("missing field `") {
            Some(field) => Some(format!("{}/{}", self.pointer, field.trim_end_matches('`'))),
            None => found.and_then(|found| self.search(json, &found, read_again)),
        };
        fault.in_field(&field(&pointer.unwrap_or(self.pointer)))
    }

    /// The path stops at a flattened struct or a tagged enum, so the value that was refused is looked for below it.
    /// Where several fields have that value, it is the one without which the failure changes.
    fn search(&self, json: &[u8], found: &str, read_again: fn(&[u8]) -> Option<Self>) -> Option<String> {
        if json.len() > LARGEST_SEARCHED {
            return None;
        }
        let (mut document, mut suspects) = (serde_json::from_slice::<Value>(json).ok()?, Vec::new());
        find(document.pointer(&self.pointer)?, &self.pointer, found, &mut suspects);
        for suspect in suspects.iter().skip(1).rev() {
            document.pointer_mut(suspect)?.take();
            let again = read_again(document.to_string().as_bytes());
            if again.is_none_or(|again| message(&again.error) != message(&self.error)) {
                return Some(suspect.clone());
            }
        }
        suspects.into_iter().next()
    }
}

/// Adds a pointer to each value that serde would describe as `found`.
fn find(value: &Value, pointer: &str, found: &str, suspects: &mut Vec<String>) {
    if suspects.len() == MOST_SUSPECTS {
        return;
    }
    let described = match value {
        Value::Null => Unexpected::Other("null"),
        Value::Bool(flag) => Unexpected::Bool(*flag),
        Value::Number(number) => (number.as_u64().map(Unexpected::Unsigned))
            .or(number.as_i64().map(Unexpected::Signed))
            .unwrap_or(Unexpected::Float(number.as_f64().unwrap_or_default())),
        Value::String(text) => Unexpected::Str(text),
        Value::Array(_) => Unexpected::Seq,
        Value::Object(_) => Unexpected::Map,
    };
    if described.to_string() == found {
        return suspects.push(pointer.to_owned());
    }
    // No field has a longer name, and one that is made up would be copied for each value below it.
    for (name, field) in value.as_object().into_iter().flatten().filter(|(name, _)| name.len() < 64) {
        find(field, &format!("{pointer}/{name}"), found, suspects);
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        find(item, &format!("{pointer}/{index}"), found, suspects);
    }
}

/// `/organizers/2/name` as `organizers[2].name`. An item that is faulty as a whole is blamed on its list.
fn field(pointer: &str) -> String {
    let is_index = |step: &str| step.parse::<usize>().is_ok();
    let mut steps: Vec<&str> = pointer.split('/').skip(1).collect();
    while steps.pop_if(|step| is_index(step)).is_some() {}
    let path: String =
        steps.into_iter().map(|step| if is_index(step) { format!("[{step}]") } else { format!(".{step}") }).collect();
    path.strip_prefix('.').unwrap_or("body").to_owned()
}

/// Why a value could not be deserialized.
pub fn explain(error: &serde_json::Error) -> Fault {
    take_apart(&message(error)).1
}

fn message(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    message.strip_suffix(&place).unwrap_or(&message).to_owned()
}

/// What serde found, if its message says, and the fault in our own words.
fn take_apart(message: &str) -> (Option<String>, Fault) {
    if let Some(rest) = message.strip_prefix("invalid value: ").or(message.strip_prefix("invalid type: ")) {
        if let Some((found, sentence)) = rest.split_once('\n') {
            return (Some(found.to_owned()), Fault::new(sentence));
        }
        if let Some((found, expected)) = rest.rsplit_once(", expected ") {
            return (Some(found.to_owned()), Fault::new(format!("It must be {}.", in_words(expected))));
        }
    }
    if let Some((found, choices)) =
        message.strip_prefix("unknown variant `").and_then(|rest| rest.rsplit_once("`, expected "))
    {
        let fault = Fault::new(format!("It must be {}.", choices.replace('`', "")));
        return (Some(Unexpected::Str(found).to_string()), fault);
    }
    let sentence = match message.split(' ').take(2).collect::<Vec<_>>()[..] {
        ["missing", "field"] => "It is missing.".to_owned(),
        ["unknown", "field"] => "It is not a field of this request.".to_owned(),
        ["invalid", "length"] => "It must be an object.".to_owned(),
        _ => format!("It cannot be read: {message}."),
    };
    (None, Fault::new(sentence))
}

fn in_words(expected: &str) -> &str {
    match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" | "u64" | "usize" => "a whole number, neither negative nor huge",
        "i32" | "i64" => "a whole number that is not huge",
        "f64" => "a number",
        "a boolean" => "true or false",
        "a string" | "variant identifier" => "text",
        "a sequence" => "a list",
        _ if expected == "a map" || expected.contains("struct ") || expected.contains("enum ") => "an object",
        _ => expected,
    }
}
