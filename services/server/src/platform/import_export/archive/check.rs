//! An archive can be written by anyone. These are the checks that the database does not make.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;

use ballroom::age::AgeCategory;
use ballroom::eligibility::{Levels, Rules};
use ballroom::event_name::MOST_DANCES;
use ballroom::fees::PriceList;
use ballroom::number::Numbering;
use ballroom::text::fold;
use futures_util::FutureExt;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sqlx::PgPool;

use super::limits::{self, GroupLimit};
use super::tables::{self, ROUNDS_CHOSEN};
use crate::competition::competitions::{self, CompetitionPatch, Settings, Socials};
use crate::floor::rounds::{self, Ruling};
use crate::floor::schedule::{Day, Replan};
use crate::floor::scoring::{Tables, Workings};
use crate::floor::{scrutineering, standing};
use crate::identity::roles::Role;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::{Actor, Operation};
use crate::office::{edit_entries, registration};
use crate::platform::copy::Rows;
use crate::platform::import_export::job::refusal;

const LONGEST_LINE: usize = 4 << 20;

/// The database's type for each table and column.
pub struct Types(HashMap<(String, String), String>);

impl Types {
    pub async fn load(pool: &PgPool) -> Result<Self> {
        let columns = sqlx::query!(
            r#"select relname::text as "table!", attname::text as "column!", format_type(atttypid, null) as "kind!"
               from pg_attribute join pg_class on pg_class.oid = attrelid
               where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0"#
        );
        let columns = columns.fetch_all(pool).await?;
        let mut types: HashMap<_, _> = columns.into_iter().map(|row| ((row.table, row.column), row.kind)).collect();
        types.insert(("events".to_owned(), ROUNDS_CHOSEN.to_owned()), "boolean".to_owned());
        Ok(Self(types))
    }

    /// Gives how many rows were changed to fit.
    pub fn check(&self, rows: &mut Rows) -> Result<usize> {
        let (table, path) = (rows.table, tables::path(rows.table));
        let allowed = limits::rows_allowed(table);
        let count = rows.lines.lines().count();
        if !allowed.contains(&count) {
            return Err(refusal(format!(
                "{path} has {count} rows, and must have {} to {}.",
                allowed.start(),
                allowed.end()
            )));
        }
        let kind = |column: &str| self.0.get(&(table.to_owned(), column.to_owned())).map_or("", String::as_str);
        let columns: Vec<(&str, &str)> = rows.columns.iter().map(|column| (column.as_str(), kind(column))).collect();
        let (mut lines, mut changed) = (String::with_capacity(rows.lines.len()), 0);
        let mut groups = Groups { limit: limits::group_limit(table), sizes: HashMap::new() };
        for (line, number) in rows.lines.lines().zip(1..) {
            let mended = check_row(table, &columns, line, &mut groups)
                .map_err(|fault| refusal(format!("{path}, line {number}: {fault}.")))?;
            changed += usize::from(mended.is_some());
            lines.extend([mended.as_deref().unwrap_or(line), "\n"]);
        }
        rows.lines = lines;
        Ok(changed)
    }
}

/// Counts a table's rows by what they belong to, such as rulings by round.
struct Groups {
    limit: Option<GroupLimit>,
    sizes: HashMap<Vec<String>, usize>,
}

impl Groups {
    fn add(&mut self, row: &Map<String, Value>) -> Result<(), String> {
        let Some(GroupLimit { columns, most, what }) = self.limit else { return Ok(()) };
        // PostgreSQL reads an id in either case, with or without hyphens.
        let key = |column: &&str| fold(&row.get(*column).unwrap_or(&Value::Bool(false)).to_string());
        let size = self.sizes.entry(columns.iter().map(key).collect()).or_default();
        *size += 1;
        if *size > most { Err(format!("there can be {most} {what} at most")) } else { Ok(()) }
    }
}

/// Gives the row anew if it was changed to fit.
fn check_row(table: &str, columns: &[(&str, &str)], line: &str, groups: &mut Groups) -> Result<Option<String>, String> {
    if line.len() > LONGEST_LINE {
        return Err(format!("it is longer than {} MB", LONGEST_LINE >> 20));
    }
    let mut row: Map<String, Value> =
        serde_json::from_str(line).map_err(|error| format!("it is not a JSON object ({error})"))?;
    if let Some(unlisted) = row.keys().find(|key| columns.iter().all(|(column, _)| column != key)) {
        return Err(format!("“{unlisted}” is not among the manifest’s columns"));
    }
    let mut is_changed = false;
    for &(column, kind) in columns {
        let Some(value) = row.get_mut(column).filter(|value| !value.is_null()) else { continue };
        let checked = check_document(table, column, value).and_then(|()| check_value(table, column, kind, value));
        checked.map_err(|fault| format!("{column} {fault}"))?;
        is_changed |= limits::fit_column(table, column, value).map_err(|fault| fault.in_column(column))?;
    }
    limits::check_figures(table, &row)?;
    groups.add(&row)?;
    Ok(is_changed.then(|| Value::Object(row).to_string()))
}

fn check_value(table: &str, column: &str, kind: &str, value: &Value) -> Result<(), String> {
    let require = |holds: bool, fault: &str| if holds { Ok(()) } else { Err(fault.to_owned()) };
    if let Some(kind) = kind.strip_suffix("[]") {
        let items = value.as_array().ok_or("is not a list")?;
        return items.iter().try_for_each(|item| check_value(table, column, kind, item));
    }
    match kind {
        // A form may have been stored as it was typed, with any number of blanks.
        "jsonb" if column == "form" => Ok(()),
        "jsonb" => check_length(value, 2_000),
        "boolean" => require(value.is_boolean(), "is not true or false"),
        "double precision" => {
            require(value.as_f64().is_some_and(|number| number.abs() < 1e9), "is not a number in range")
        }
        "integer" | "bigint" => {
            let allowed = match (table, column) {
                // These are stored as a judge's device sent them, and only ever compared, so any value is safe.
                ("cards", "sequence" | "based_on" | "field_version") => i64::MIN..=i64::MAX,
                // `limits::check_figures` bounds it.
                (_, "cents") => i64::MIN..=i64::MAX,
                (_, "link_generation" | "place_halves" | "school_points") => 0..=10_000,
                (_, "heat") => 0..=edit_entries::MOST_ENTRIES as i64,
                _ => 0..=1_000_000_000,
            };
            let fault = format!("is not a whole number from {} to {}", allowed.start(), allowed.end());
            require(value.as_i64().is_some_and(|number| allowed.contains(&number)), &fault)
        }
        _ if kind == "date" || kind.starts_with("timestamp") => {
            let text = value.as_str().filter(|text| !text.contains(char::is_whitespace) && !text.contains(['B', 'b']));
            let year = text.and_then(|text| text.split_once('-')?.0.parse::<u32>().ok());
            require(year.is_some_and(|year| (1900..=2200).contains(&year)), "is not a date from 1900 to 2200")
        }
        _ => {
            require(value.is_string(), "is not text")?;
            let limit = match column {
                "markdown" => 50_000,
                "waiver" => 20_000,
                "bio" => 3_000,
                _ if column.ends_with("name") || column.ends_with("email") => 300,
                _ => 2_000,
            };
            check_length(value, limit)
        }
    }
}

fn check_length(value: &Value, limit: usize) -> Result<(), String> {
    match value {
        Value::String(text) if text.len() > limit && text.chars().count() > limit => {
            Err(format!("has text of more than {limit} characters"))
        }
        Value::Array(items) => items.iter().try_for_each(|item| check_length(item, limit)),
        Value::Object(fields) => fields.values().try_for_each(|field| check_length(field, limit)),
        _ => Ok(()),
    }
}

fn check_document(table: &str, column: &str, value: &Value) -> Result<(), String> {
    fn reads_as<T: DeserializeOwned>(value: &Value) -> Result<(), String> {
        T::deserialize(value).map(drop).map_err(|error| format!("cannot be read ({error})"))
    }
    match (table, column) {
        ("audit_log", "actor") => reads_as::<Actor>(value),
        ("events", "age_category") => reads_as::<AgeCategory>(value),
        ("imported_actors", "roles") => {
            reads_as::<Vec<String>>(value)?;
            let is_role = |role: &Value| role == "deck_captain" || reads_as::<Role>(role).is_ok();
            value.as_array().filter(|roles| roles.iter().all(is_role)).map(drop).ok_or("are not all roles".to_owned())
        }
        ("people", "levels") => reads_as::<Levels>(value),
        ("profiles", "eligibility") => reads_as::<Rules>(value),
        ("profiles", "numbering") => reads_as::<Numbering>(value),

        ("profiles", "prices") => reads_as::<PriceList>(value),
        ("profiles", "settings") => reads_as::<Settings>(value),
        ("profiles", "socials") => reads_as::<Socials>(value),

        ("replans", "replan") => reads_as::<Replan>(value),
        ("results", "workings") => reads_as::<Workings>(value),
        ("rulings", "ruling") => reads_as::<Ruling>(value),

        _ => Ok(()),
    }
}

/// Reads the stored rows as the screens will, so that what would fail there fails now.
pub async fn read_back(op: &mut Operation) -> Result<()> {
    let outcome = AssertUnwindSafe(read_everything(op)).catch_unwind().await;
    match outcome.unwrap_or_else(|_| Err(Error::internal("a result’s workings contradict themselves"))) {
        Err(error) if error.code() != "unavailable" => {
            Err(refusal(format!("The archive’s rows do not fit together: {}", error.cause().unwrap_or(error.detail()))))
        }
        outcome => outcome,
    }
}

async fn read_everything(op: &mut Operation) -> Result<()> {
    // Each of these refuses what it would refuse in a request.
    competitions::update_competition(op, CompetitionPatch::default()).await?;
    let (terms, points) = (competitions::terms(op).await?, competitions::school_points(op).await?);
    competitions::check_prices(terms.prices)?;
    competitions::check_eligibility(terms.eligibility)?;
    competitions::set_school_points(op, &points).await?;
    let now = op.now;
    registration::all_forms(op, now).await?;

    let day = Day::load(op).await?;
    if let Some(event) = day.events.iter().find(|event| !(1..=MOST_DANCES).contains(&event.dances.len())) {
        return Err(Error::internal(format!("{} must have from 1 to {MOST_DANCES} dances.", event.name)));
    }
    let rounds = rounds::all(op).await?;
    let workings = Workings::stored_for(op, &rounds).await?;
    let mut by_event = HashMap::<_, Vec<_>>::new();
    for round in &rounds {
        let earlier = by_event.entry(round.event_id).or_default();
        let is_in_order = earlier.last().is_none_or(|last: &&rounds::Round| last.number > round.number);
        if round.is_final() != round.recall_size.is_none() || !is_in_order {
            return Err(round.refuse("bad_file", "is out of place among its event’s rounds"));
        }
        earlier.push(round);
        if let Some(workings) = workings.get(&round.id) {
            Tables::of(round, workings);
        } else if round.is_on_floor() {
            scrutineering::sheet(op, round.id).await?;
        }
    }
    for danced in by_event.values() {
        standing::earlier_places(danced, &workings);
    }
    Ok(())
}
