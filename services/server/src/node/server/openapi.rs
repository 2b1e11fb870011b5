//! The OpenAPI document: the handlers' annotations, and what is true of all of them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::{Value, json};
use utoipa::OpenApi;

use super::api;
use crate::kernel::error::Problem;
use crate::kernel::http::Json;
use crate::kernel::ids::{BrowserId, PayerId, PhotoId, ResultId};
use crate::kernel::input;
use crate::node::changes::{Hello, Update};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Floorcraft",
        description = "Operations act on the competition whose host they are sent to. A write that carries an Idempotency-Key \
                       header, a UUID, is safe to send again."
    ),
    components(schemas(Problem, Hello, Update, BrowserId, PayerId, PhotoId, ResultId))
)]
struct Base;

pub async fn serve() -> Json<&'static Value> {
    static DOCUMENT: LazyLock<Value> = LazyLock::new(document);
    Json(&DOCUMENT)
}

pub fn document() -> Value {
    let mut document = json!(Base::openapi().merge_from(api::api().into_openapi()));
    if let Some(info) = document["info"].as_object_mut() {
        info.remove("license");
    }
    document["components"]["securitySchemes"] = json!({
        "staff": { "type": "http", "scheme": "bearer",
                   "description": "An API token, or the cookie of a session. Any one of the listed roles is enough." },
        "account": { "type": "apiKey", "in": "cookie", "name": "fc_access",
                     "description": "Any session, acting on its own account." },
        "dancer": {
            "type": "apiKey", "in": "cookie", "name": "fc_access",
            "description": "A session whose verified address is the dancer's, or that of their school's captain."
        },
        "operator": { "type": "apiKey", "in": "cookie", "name": "fc_access",
                      "description": "The session of an operator, on the platform's own host." },
        "judge": { "type": "http", "scheme": "bearer",
                   "description": "The token in the cookie that opening a judge's session sets." },
    });

    let mut sent_to_us = BTreeSet::new();
    let schemas = document["components"]["schemas"].clone();
    for operation in members(&mut document["paths"]).flat_map(|(_, path)| members(path)).map(|(_, op)| op) {
        operation["responses"]["default"] = json!({
            "description": "Why the request was refused",
            "content": { "application/problem+json": { "schema": { "$ref": "#/components/schemas/Problem" } } },
        });
        if operation.as_object_mut().and_then(|operation| operation.shift_remove("x-replaces")).is_some() {
            add_was(&mut operation["requestBody"]["content"]["application/json"]["schema"]);
        }
        if let Some(body) = operation.get("requestBody") {
            collect_references(body, &schemas, &mut sent_to_us);
        }
    }
    for (_, schema) in members(&mut document["components"]["schemas"]).filter(|(name, _)| !sent_to_us.contains(*name)) {
        require_every_property(schema);
    }
    input::inline_schemas(&mut document);
    document
}

fn members(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}

fn collect_references(value: &Value, schemas: &Value, found: &mut BTreeSet<String>) {
    match value {
        Value::String(text) => {
            if let Some(name) = text.strip_prefix("#/components/schemas/")
                && found.insert(name.to_owned())
            {
                collect_references(&schemas[name], schemas, found);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| collect_references(item, schemas, found)),
        Value::Object(members) => members.values().for_each(|item| collect_references(item, schemas, found)),
        _ => {}
    }
}

/// Marks every property as required. An answer always has every field, `null` or not, and its generated type should say
/// so.
fn require_every_property(schema: &mut Value) {
    if let Some(properties) = schema.get("properties").and_then(Value::as_object) {
        schema["required"] = properties.keys().cloned().collect();
    }
    let variants = schema.get_mut("oneOf").and_then(Value::as_array_mut);
    variants.into_iter().flatten().for_each(require_every_property);
}

fn add_was(body: &mut Value) {
    let mut was = body.clone();
    was["description"] = json!("The value as it was read. If someone has changed it since, the answer is 409 `stale`.");
    *body = json!({ "allOf": [body, { "type": "object", "properties": { "was": was } }] });
}
