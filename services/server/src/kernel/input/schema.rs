//! utoipa refers to every type by name. A value type reads better written out in the field that has it.

use std::borrow::Cow;
use std::fmt;

use serde_json::{Value, json};

const PREFIX: &str = "Inline";

pub(super) fn inline_name(name: fmt::Arguments) -> Cow<'static, str> {
    format!("{PREFIX}{name}").into()
}

/// Puts the schemas of value types in the place of the references to them.
pub fn inline_schemas(document: &mut Value) {
    let schemas = document["components"]["schemas"].clone();
    if let Some(named) = document["components"]["schemas"].as_object_mut() {
        named.retain(|name, _| !name.starts_with(PREFIX));
    }
    inline(document, &schemas);
}

fn inline(part: &mut Value, schemas: &Value) {
    if let Some(schema) = written_out(part, schemas) {
        *part = schema;
    } else if part["oneOf"][1] == json!({ "type": "null" })
        && let Some(mut schema) = written_out(&part["oneOf"][0], schemas)
    {
        schema["type"] = json!([schema["type"], "null"]);
        *part = schema;
    }
    match part {
        Value::Array(items) => items.iter_mut().for_each(|item| inline(item, schemas)),
        Value::Object(fields) => fields.values_mut().for_each(|field| inline(field, schemas)),
        _ => {}
    }
}

fn written_out(reference: &Value, schemas: &Value) -> Option<Value> {
    let name = reference["$ref"].as_str()?.strip_prefix("#/components/schemas/")?;
    let mut schema = schemas.get(name).filter(|_| name.starts_with(PREFIX))?.clone();
    if let Some(description) = reference.get("description") {
        schema["description"] = description.clone();
    }
    Some(schema)
}
