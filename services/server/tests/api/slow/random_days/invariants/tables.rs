//! The tables that are made from results: the schools' points, and the export of marks.

use std::collections::{BTreeMap, BTreeSet};

use crate::slow::random_days::day::Day;
use crate::slow::random_days::people::Role;
use crate::slow::random_days::sheet::Sheet;
use crate::support::{items, text};

pub async fn schools_score_the_released_places(day: &Day) {
    let table = day.get(Role::Visitor, "standings").await.ok();
    let finals = items(&table["schools"]).iter().flat_map(|row| items(&row["finals"]).iter().map(move |at| (row, at)));
    let mut scored: BTreeSet<_> = finals
        .map(|(row, at)| (text(&row["name"]), text(&at["eventKey"]), at["number"].as_u64(), at["place"].to_string()))
        .collect();
    for event in &day.views.events {
        for entry in day.views.entries(event.event) {
            let placing = event.rounds.last().and_then(|last| last.placing(entry.id));
            let Some(placing) = placing.filter(|at| at["released"] == true && at["disqualified"] == false) else {
                continue;
            };
            let earns_points = placing["place"].as_f64().unwrap() <= items(&table["points"]).len() as f64;
            let dancers = entry.dancers().map(|dancer| day.views.roster.person(dancer));
            let schools = dancers.filter_map(|dancer| dancer.name().and(dancer.school.as_deref()));
            for school in BTreeSet::from_iter(schools) {
                let line = (school, &*event.key, placing["number"].as_u64(), placing["place"].to_string());
                assert!(scored.remove(&line) || !earns_points, "the schools' table lacks {line:?}");
            }
        }
    }
    assert!(scored.is_empty(), "the schools' table has places that are not public: {scored:?}");
}

pub async fn exported_marks_are_those_that_counted(day: &Day) {
    let export = day.get(Role::Chairman, "desk/export?list=marks").await.bytes;
    let export: Vec<_> = csv::Reader::from_reader(&export[..]).into_records().map(Result::unwrap).collect();
    for sheet in day.views.sheets().filter(|sheet| sheet.is_posted()) {
        let mut exported = BTreeMap::<u32, usize>::new();
        for row in export.iter().filter(|row| row[0] == sheet.round.0.name() && row[1] == *text(&sheet.shown["name"])) {
            let worth = if sheet.is_final { (2.0 * row[5].parse::<f64>().unwrap()) as usize } else { 1 };
            *exported.entry(row[3].parse().unwrap()).or_default() += worth;
        }
        for (number, total) in totals(day, sheet) {
            assert_eq!(exported.get(&number).unwrap_or(&0), &total, "the marks of {number} in {:?}", sheet.round);
        }
    }
}

/// Each couple's recalls, or in a final the sum of its marks in halves.
fn totals(day: &Day, sheet: &Sheet) -> BTreeMap<u32, usize> {
    let (known, number) = (day.model.round(sheet), |entry| sheet.listing(entry).unwrap().number.unwrap());
    if !sheet.is_final {
        return known.totals(sheet).into_iter().map(|(entry, total)| (number(entry), total)).collect();
    }
    let finalists: Vec<_> = sheet.dancing().map(|listed| listed.entry_id).collect();
    let marks: Vec<_> = sheet.slots.iter().map(|slot| known.marks(sheet, slot, &finalists)).collect();
    finalists.iter().map(|entry| (number(*entry), marks.iter().flat_map(|dance| &dance[entry]).sum())).collect()
}
