//! Everything that a script could use in a release is still offered, and nothing new is demanded of it.

use std::collections::{BTreeMap, BTreeSet};

use super::Release;
use crate::support::json::{Value, json};
use crate::support::process::floorcraft;
use crate::support::text;

/// An interface as a list of plain statements, such as `GET /api/v1/results 200 .events[].name is string`.
/// They follow every `$ref`, so that a schema's name is no part of them.
#[derive(Default)]
struct Surface {
    offered: BTreeSet<String>,
    /// What a caller must give, and the thing that it is part of.
    required: BTreeMap<String, String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Request,
    Response,
}

impl Surface {
    /// What would break a script that was written for `self`.
    fn breaks_in(&self, now: &Self) -> Vec<String> {
        let gone = self.offered.difference(&now.offered).map(|fact| format!("gone: {fact}"));
        let demanded = now
            .required
            .iter()
            .filter(|(part, whole)| self.offered.contains(*whole) && !self.required.contains_key(*part));
        gone.chain(demanded.map(|(part, _)| format!("now required: {part}"))).collect()
    }

    fn add(&mut self, whole: &str, part: &str, is_required: bool) -> String {
        let fact = format!("{whole}{part}");
        self.offered.insert(fact.clone());
        if is_required {
            self.required.insert(fact.clone(), whole.to_owned());
        }
        fact
    }

    fn of_api(document: &Value) -> Self {
        let mut surface = Self::default();
        for (path, methods) in fields(document, "paths") {
            // A path parameter's name is never sent.
            let path: Vec<_> = path.split('/').map(|part| if part.starts_with('{') { "{}" } else { part }).collect();
            for (method, operation) in methods.as_object().unwrap() {
                let route = surface.add(&method.to_uppercase(), &format!(" {}", path.join("/")), false);
                surface.add_operation(document, &route, operation);
            }
        }
        surface
    }

    fn add_operation(&mut self, document: &Value, route: &str, operation: &Value) {
        let is_required = |part: &Value| part.get("required") == Some(&json!(true));
        for parameter in list(operation, "parameters").filter(|parameter| parameter["in"] != "path") {
            let name = format!(" {} {}", text(&parameter["in"]), text(&parameter["name"]));
            let at = self.add(route, &name, is_required(parameter));
            self.add_schema(document, &at, &parameter["schema"], Direction::Request, &[]);
        }
        let request = operation.get("requestBody").map(|body| ("body", body, Direction::Request));
        let responses =
            fields(operation, "responses").map(|(status, body)| (status.as_str(), body, Direction::Response));
        for (name, body, direction) in request.into_iter().chain(responses) {
            let at = self.add(route, &format!(" {name}"), is_required(body));
            for (media_type, content) in fields(body, "content") {
                let at = self.add(&at, &format!(" {media_type} "), false);
                content.get("schema").inspect(|schema| self.add_schema(document, &at, schema, direction, &[]));
            }
        }
    }

    /// `within` is the references being followed, so that a recursive schema ends.
    fn add_schema(&mut self, document: &Value, at: &str, schema: &Value, direction: Direction, within: &[&str]) {
        if let Some(reference) = schema.get("$ref").map(text).filter(|reference| !within.contains(reference)) {
            self.add_schema(document, at, referent(document, reference), direction, &[within, &[reference]].concat());
        }
        for part in list(schema, "allOf") {
            self.add_schema(document, at, part, direction, within);
        }
        for variant in list(schema, "oneOf").chain(list(schema, "anyOf")) {
            let at = self.add(at, &tag(document, variant).unwrap_or_default(), false);
            self.add_schema(document, &at, variant, direction, within);
        }
        // An answer that is never null any more breaks nobody.
        for kind in list(schema, "type").filter(|&kind| kind != "null" || direction == Direction::Request) {
            self.add(at, &format!(" is {}", text(kind)), false);
        }
        for value in list(schema, "enum") {
            self.add(at, &format!(" = {value}"), false);
        }
        for (name, field) in fields(schema, "properties") {
            let is_required = direction == Direction::Request && list(schema, "required").any(|other| other == name);
            let at = self.add(at, &format!(".{name}"), is_required);
            self.add_schema(document, &at, field, direction, within);
        }
        for (keyword, part) in [("items", "[]"), ("prefixItems", "[]"), ("additionalProperties", ".*")] {
            for item in list(schema, keyword).filter(|item| item.as_object().is_some()) {
                let at = self.add(at, part, false);
                self.add_schema(document, &at, item, direction, within);
            }
        }
    }

    /// From each command's `-h`.
    fn of_commands(help: &Value) -> Self {
        let mut surface = Self::default();
        for (words, help) in help.as_object().unwrap() {
            let command = surface.add(format!("floorcraft {words}").trim_end(), "", false);
            surface.add_usage(&command, text(help).lines().find(|line| line.starts_with("Usage:")).unwrap());
            let mut flag = command.clone();
            for line in text(help).lines().map(str::trim) {
                for name in line.split([' ', ',']).take_while(|word| word.starts_with('-') || word.is_empty()) {
                    flag = if name.is_empty() { flag } else { surface.add(&command, &format!(" {name}"), false) };
                }
                let noted = |label| line.split_once(label).and_then(|(_, rest)| rest.split([']', '=']).next());
                if let Some(setting) = noted("[env: ") {
                    surface.add(&command, &format!(" reads {setting}"), false);
                }
                for value in noted("[possible values: ").into_iter().flat_map(|values| values.split(", ")) {
                    surface.add(&flag, &format!(" = {value}"), false);
                }
            }
        }
        surface
    }

    /// Takes a line such as `Usage: floorcraft import [OPTIONS] --as <SLUG> <FILE>`.
    fn add_usage(&mut self, command: &str, usage: &str) {
        let mut words = usage.split(' ').filter(|word| word.starts_with(['-', '<', '[']) && *word != "[OPTIONS]");
        let mut position = 0;
        while let Some(word) = words.next() {
            if word.starts_with('-') {
                self.add(command, &format!(" {word}"), true);
                words.next();
            } else {
                position += 1;
                self.add(command, &format!(" argument {position}"), word.starts_with('<'));
            }
        }
    }
}

fn fields<'a>(value: &'a Value, name: &str) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
    value.get(name).and_then(Value::as_object).into_iter().flatten()
}

/// A keyword's values, whether it has none, one or a list.
fn list<'a>(value: &'a Value, name: &str) -> std::slice::Iter<'a, Value> {
    value.get(name).map_or(&[][..], |one| one.as_array().map_or(std::slice::from_ref(one), Vec::as_slice)).iter()
}

fn referent<'a>(document: &'a Value, reference: &str) -> &'a Value {
    reference.split('/').skip(1).fold(document, |value, name| &value[name])
}

/// The field that tells a variant from the others, as `(kind="card")`.
fn tag(document: &Value, variant: &Value) -> Option<String> {
    let own = fields(variant, "properties").find(|(_, field)| list(field, "enum").len() == 1);
    own.map(|(name, field)| format!("({name}={})", field["enum"][0]))
        .or_else(|| list(variant, "allOf").find_map(|part| tag(document, part)))
        .or_else(|| tag(document, referent(document, text(variant.get("$ref")?))))
}

async fn run(args: &[&str]) -> String {
    floorcraft(&Vec::new(), args, "").await.ok()
}

#[tokio::test]
async fn every_released_route_parameter_field_and_value_is_still_there() {
    let now = Surface::of_api(&serde_json::from_str(&run(&["openapi"]).await).unwrap());
    for release in Release::all() {
        let breaks = Surface::of_api(&release.json("openapi.json.gz")).breaks_in(&now);
        assert!(breaks.is_empty(), "since {}:\n{}", release.version(), breaks.join("\n"));
    }
}

#[tokio::test]
async fn every_released_command_flag_and_setting_is_still_there() {
    for release in Release::all() {
        let (then, mut now) = (release.json("help.json.gz"), json!({}));
        for command in then.as_object().unwrap().keys() {
            now[command] = json!(run(&command.split_whitespace().chain(["-h"]).collect::<Vec<_>>()).await);
        }
        let breaks = Surface::of_commands(&then).breaks_in(&Surface::of_commands(&now));
        assert!(breaks.is_empty(), "since {}:\n{}", release.version(), breaks.join("\n"));
    }
}

/// What breaks when each `(old, new)` is replaced in a file of the first release.
fn breaks_after(file: &str, surface: fn(&Value) -> Surface, edits: &[(&str, &str)]) -> Vec<String> {
    let then = Release::all().iter().find(|release| release.version() == "0.1.0").unwrap().text(file);
    let now = edits.iter().fold(then.clone(), |file, (old, new)| {
        assert!(file.contains(old), "{old}");
        file.replace(old, new)
    });
    let [then, now] = [then, now].map(|file| surface(&serde_json::from_str(&file).unwrap()));
    then.breaks_in(&now)
}

#[test]
fn each_kind_of_break_in_the_api_is_noticed() {
    let api = |edits: &[(&str, &str)]| breaks_after("openapi.json.gz", Surface::of_api, edits);
    let (edits, noticed): (Vec<_>, Vec<_>) = [
        ((r#""/api/v1/couples""#, r#""/api/v1/pairs""#), "gone: GET /api/v1/couples"),
        ((r#"/owner":{"put""#, r#"/owner":{"patch""#), "gone: PUT /api/v1/owner"),
        ((r#""name":"atLeast""#, r#""name":"after""#), "gone: GET /api/v1/standings query atLeast"),
        ((r#""placings":{"#, r#""finalists":{"#), "gone: GET /api/v1/results 200 application/json .events[].placings"),
        ((r#""cheque""#, r#""check""#), r#"gone: POST /api/v1/ledger body application/json .method = "cheque""#),
        (
            (r#""required":["id","kind","amount"]"#, r#""required":["id","kind","amount","note"]"#),
            "now required: POST /api/v1/ledger body application/json .note",
        ),
        (
            (r#""places":{"#, r#""by":{"#),
            r#"gone: POST /api/v1/rounds/{}/rulings body application/json .ruling(kind="demotion").places"#,
        ),
    ]
    .into_iter()
    .unzip();
    let found = api(&edits);
    for fact in noticed {
        assert!(found.iter().any(|found| found == fact), "{fact}");
    }
    let harmless = [(r#"schemas/Cents""#, r#"schemas/Money""#), (r#""Cents":"#, r#""Money":"#), ("{roundId}", "{id}")];
    assert_eq!(api(&harmless), [""; 0]);
}

#[test]
fn each_kind_of_break_in_the_commands_is_noticed() {
    for (edit, noticed) in [
        ((r#""doctor":"#, r#""check":"#), "gone: floorcraft doctor"),
        (("--force ", "--anyway "), "gone: floorcraft import --force"),
        (("env: SMTP_URL", "env: MAIL_URL"), "gone: floorcraft serve reads SMTP_URL"),
        (("chairman, deck-captain", "chairman"), "gone: floorcraft staff add --role = deck-captain"),
        (
            ("--as <SLUG> <FILE>", "--as <SLUG> --time-zone <ZONE> <FILE>"),
            "now required: floorcraft import --time-zone",
        ),
        (("--as <SLUG> <FILE>", "--as <SLUG> <FILE> <DAY>"), "now required: floorcraft import argument 2"),
    ] {
        let found = breaks_after("help.json.gz", Surface::of_commands, &[edit]);
        assert!(found.iter().any(|found| found == noticed), "{noticed} is not among {found:#?}");
    }
}
