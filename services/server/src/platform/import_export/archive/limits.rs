//! An archive's rows pass through the types and totals that requests do, so it holds nothing that the API refuses.

use std::ops::RangeInclusive;

use ballroom::event_name::MOST_EVENTS;
use ballroom::money::Cents;
use ballroom::round_plan::MAX_ROUNDS;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::tables::DETAILS;
use crate::competition::{competitions, officials, schools, site};
use crate::floor::{cards, rounds, rulings, schedule, screens};
use crate::kernel::input::{self, EmailAddress, Fault, Name, OptionalName, PersonName, Reason};
use crate::money::payments;
use crate::office::{edit_entries, edit_events, edit_people, partners, registration};

pub fn rows_allowed(table: &str) -> RangeInclusive<usize> {
    match table {
        DETAILS | "profiles" => 1..=1,
        "entries" => 0..=edit_entries::MOST_ENTRIES,
        "events" => 0..=MOST_EVENTS,
        "floors" => 1..=schedule::MOST_FLOORS,
        "ledger" => 0..=payments::MOST_LINES,
        "officials" => 0..=officials::MOST_OFFICIALS,
        "openings" => 0..=1,
        "people" => 0..=edit_people::MOST_PEOPLE,
        "registrations" => 0..=registration::MOST_WAITING,
        "schedule_items" => 0..=schedule::MOST_ITEMS,
        "schools" => 0..=schools::MOST_SCHOOLS,
        "screens" => 0..=screens::MOST_SCREENS,
        _ => 0..=1_000_000,
    }
}

/// The limit on the rows of a table that have the same values in some columns.
pub struct GroupLimit {
    pub columns: &'static [&'static str],
    pub most: usize,
    /// What is limited, for use in a sentence.
    pub what: &'static str,
}

pub fn group_limit(table: &str) -> Option<GroupLimit> {
    let (columns, most, what): (&[&str], _, _) = match table {
        "captains" => (&["school_id"], schools::MOST_CAPTAINS, "captains of one school"),
        "cards" => (&["round_id", "judge_id"], cards::MOST_STORED_CARDS, "cards of one judge in one round"),
        "panel_seats" => (&["round_id", "trainee"], rounds::LARGEST_PANEL, "judges on one panel"),
        "rounds" => (&["event_id"], MAX_ROUNDS, "rounds of one event"),
        "rulings" => (&["round_id"], rulings::MOST_RULINGS, "rulings in one round"),
        _ => return None,
    };
    Some(GroupLimit { columns, most, what })
}

/// Makes a value fit its column's type, and says whether that changed it. An earlier version may have written it under
/// wider limits, so it is refused only if no tidying, cutting or clamping makes it fit.
pub fn fit_column(table: &str, column: &str, value: &mut Value) -> Result<bool, Fault> {
    match (table, column) {
        ("captains" | "invoice_addresses" | "people" | "registrations", "email") => fit::<EmailAddress>(value),
        (DETAILS, "description") => fit::<competitions::Description>(value),
        (DETAILS, "full_name") | ("events" | "officials" | "schools", "name") => fit::<Name>(value),
        (DETAILS, "location") => fit::<competitions::Location>(value),
        (DETAILS, "time_zone") => fit::<competitions::TimeZone>(value),
        ("dances", "name") => fit::<edit_events::DanceName>(value),
        ("events", "level") => fit::<competitions::LevelName>(value),
        ("floors", "name") => fit::<schedule::FloorName>(value),
        ("ledger", "note") => fit::<payments::Note>(value),
        ("officials", "bio") => fit::<officials::Bio>(value),
        ("officials", "letter") => fit::<officials::JudgeLetter>(value),
        ("officials", "role") => fit::<officials::Title>(value),
        ("pages", "markdown") => fit::<site::PageText>(value),
        ("partner_requests", "message") => fit::<partners::PartnerMessage>(value),
        ("people", "category") => fit::<competitions::PriceName>(value),
        ("people", "discounts") => fit::<competitions::DiscountIds>(value),
        ("people", "first_name" | "last_name" | "pronunciation") => fit::<PersonName>(value),
        ("profiles", "contact_email") => fit::<EmailAddress>(value),
        ("profiles", "currency") => fit::<competitions::Currency>(value),
        ("profiles", "organizers") => fit::<competitions::OrganizerList>(value),
        ("profiles", "primary_color") => fit::<competitions::Color>(value),
        ("profiles", "socials") => fit::<competitions::SocialsPatch>(value),
        ("profiles", "waiver") => fit::<competitions::Waiver>(value),
        ("registrations", "form") => fit::<registration::EntryForm>(value),
        ("results", "correction_reason") | ("rulings" | "waived_flags", "reason") => fit::<Reason>(value),
        ("rounds", "chosen_heats") => fit::<rounds::HeatCount>(value),
        ("rounds", "recall_size") => fit::<rounds::RecallSize>(value),
        ("schedule_items", "minutes") => fit::<schedule::Minutes>(value),
        ("schedule_items", "title") => fit::<OptionalName>(value),
        ("schools", "aliases") => fit::<schools::Aliases>(value),
        ("screens", "name") => fit::<screens::ScreenName>(value),
        ("screens", "show") => fit::<screens::Show>(value),
        _ => Ok(false),
    }
}

/// Marks and money are never changed to fit.
pub fn check_figures(table: &str, row: &Map<String, Value>) -> Result<(), String> {
    let given = |column: &str| row.get(column).filter(|value| !value.is_null());
    match table {
        "cards" if given("marks").and_then(Value::as_array).is_some_and(|marks| marks.len() > cards::MOST_MARKS) => {
            Err(format!("a card has {} marks at most", cards::MOST_MARKS))
        }
        "ledger" => {
            let quantity: payments::TicketCount =
                serde_json::from_value(given("quantity").cloned().unwrap_or(json!(1)))
                    .map_err(|error| input::explain(&error).in_column("quantity"))?;
            let most = Cents::LARGEST.times(quantity.get() as usize);
            match given("cents").and_then(Value::as_i64) {
                Some(cents) if !(-most..=most).contains(&Cents(cents)) => {
                    Err(format!("it is for more than {}", most.decimal()))
                }
                _ => Ok(()),
            }
        }
        _ => Ok(()),
    }
}

fn fit<T: Serialize + DeserializeOwned>(value: &mut Value) -> Result<bool, Fault> {
    let mended = input::mending(|| T::deserialize(&*value)).map_err(|error| input::explain(&error))?;
    let is_changed = overlay(value, &json!(mended));
    T::deserialize(&*value).map(|_| is_changed).map_err(|error| input::explain(&error))
}

/// Adds no field, so that a document which fits is exported again with the same bytes.
fn overlay(value: &mut Value, mended: &Value) -> bool {
    let changes: Vec<bool> = match value {
        Value::Object(fields) => {
            fields.iter_mut().filter_map(|(name, field)| Some(overlay(field, mended.get(name.as_str())?))).collect()
        }
        Value::Array(items) => items.iter_mut().enumerate().map(|(at, item)| overlay(item, &mended[at])).collect(),
        _ => return std::mem::replace(value, mended.clone()) != *mended,
    };
    changes.contains(&true)
}
