//! Comparing large documents, and saying only where they differ.

use crate::slow::random_days::follower::tidy;
use crate::slow::random_days::views::Views;
use crate::support::json::{Value, json};
use crate::support::{items, text};

#[track_caller]
pub fn assert_same(what: &str, left: &Value, right: &Value) {
    if let Some(difference) = difference(left, right) {
        panic!("{what} differ at {difference}");
    }
}

fn difference(left: &Value, right: &Value) -> Option<String> {
    match (left, right) {
        (Value::Object(left), Value::Object(right)) if left.keys().eq(right.keys()) => {
            left.iter().find_map(|(name, value)| Some(format!(".{name}{}", difference(value, &right[name])?)))
        }
        (Value::Array(left), Value::Array(right)) if left.len() == right.len() => {
            (0..left.len()).find_map(|at| Some(format!("[{at}]{}", difference(&left[at], &right[at])?)))
        }
        (Value::Number(_), Value::Number(_)) if left.as_f64() == right.as_f64() => None,
        _ => (left != right).then(|| format!(":\n  {left}\n  {right}")),
    }
}

/// A copy without these fields, at any depth.
pub fn without(value: &Value, fields: &[&str]) -> Value {
    match value {
        Value::Array(items) => items.iter().map(|item| without(item, fields)).collect(),
        Value::Object(all) => {
            let kept = all.iter().filter(|(name, _)| !fields.contains(&name.as_str()));
            kept.map(|(name, value)| (name.clone(), without(value, fields))).collect()
        }
        other => other.clone(),
    }
}

/// A copy with only these fields.
pub fn only(value: &Value, fields: &[&str]) -> Value {
    fields.iter().map(|&field| (field, value[field].clone())).collect()
}

/// All that an undo must give back. It need not give back counters, or the record that something happened.
pub fn picture(views: &Views) -> Value {
    let schedule = tidy(&views.schedule);
    let mut order: Vec<_> = items(&schedule["rounds"]).iter().chain(items(&schedule["intervals"])).collect();
    order.sort_by(|a, b| a["scheduleIndex"].as_f64().partial_cmp(&b["scheduleIndex"].as_f64()).unwrap());
    let sheets = views.sheets().map(|sheet| {
        let cards: Vec<_> =
            sheet.cards.iter().map(|counted| &counted.card).chain(&sheet.held).map(|card| card.id).collect();
        let rulings: Vec<_> = sheet.rulings_in_force().map(|made| made.id).collect();
        json!({ "cards": cards, "rulings": rulings, "placings": sheet.placings })
    });
    let picture = json!({

        "order": order.iter().map(|item| &item["id"]).collect::<Vec<_>>(),
        "schedule": schedule,
        "desk": tidy(&views.desk),
        "deck": tidy(&views.deck)["rounds"],
        "sheets": sheets.collect::<Vec<_>>(),
        "couples": views.roster.couples,
        "fees": views.roster.billed.iter().map(|line| (text(&line["personId"]), line["fee"].clone())).collect::<Value>(),
        "times": items(&views.times["items"]).iter().map(|item| only(item, &["id", "planned", "minutes"])).collect::<Value>(),
    });
    without(&picture, &["revision", "version", "scheduleIndex", "announcedAt"])
}
