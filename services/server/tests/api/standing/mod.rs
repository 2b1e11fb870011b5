//! Every couple has one standing, and every view shows that one.

mod late_corrections;
mod places;

use std::collections::BTreeMap;

use crate::support::competition::{Competition, Round};
use crate::support::dancers::with;
use crate::support::json::{Value, json};
use crate::support::{items, text};

/// The public standing of each couple in the only event, as "placed 1", "out Semi-Final" and so on.
async fn standings(cup: &Competition) -> BTreeMap<u64, String> {
    let (schedule, mut standings) = (cup.schedule().await, BTreeMap::new());
    for group in items(&schedule["standings"][0]["groups"]) {
        let standing = &group["standing"];
        let round = items(&schedule["rounds"]).iter().find(|round| round["id"] == standing["roundId"]).unwrap();
        let words = match text(&standing["kind"]) {
            "placed" if standing["tied"] == true => format!("tied {}", standing["rank"]),
            "placed" => format!("placed {}", standing["rank"]),
            kind => format!("{kind} {}", text(&round["name"])),
        };
        for number in items(&group["numbers"]) {
            assert_eq!(standings.insert(number.as_u64().unwrap(), words.clone()), None);
        }
    }
    standings
}

/// The export's place, number, last round and note, row by row.
async fn exported(cup: &Competition) -> Vec<String> {
    let file = cup.admin.get("desk/export").await.bytes;
    let rows = csv::Reader::from_reader(&file[..]).into_records().map(Result::unwrap);
    rows.map(|row| [1, 3, 8, 9].map(|column| &row[column]).join("|")).collect()
}

/// Amendments that type these marks for every judge. The couples are looked up in `listed_in`.
async fn retyped(cup: &Competition, round: &Round, listed_in: &Round, numbers: &[u32]) -> Vec<Value> {
    let (mut cards, marks) = (Vec::new(), listed_in.entries(numbers).await);
    for judge in &cup.judges {
        cards.push(with(judge.card(round, &[]).await, json!({ "kind": "card", "marks": marks })));
    }
    cards
}

async fn disqualification(round: &Round, number: u32, others_move_up: bool) -> Value {
    json!({ "kind": "disqualification", "entryId": round.entry(number).await, "othersMoveUp": others_move_up })
}

fn correction(amendments: Vec<Value>) -> Value {
    json!({ "amendments": amendments, "reason": "The sheets were misread" })
}
