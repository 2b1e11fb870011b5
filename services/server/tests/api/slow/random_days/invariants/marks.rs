//! No mark is lost, and every result follows from the marks and the rulings.

use std::collections::HashMap;

use super::compare::assert_same;
use crate::slow::random_days::day::Day;
use crate::slow::random_days::model::{Entries, Placing, Ruling};
use crate::slow::random_days::sheet::{Sheet, State};
use crate::support::items;
use crate::support::json::{Value, json};

pub fn no_round_with_a_card_is_lost(day: &Day) {
    for round in day.model.rounds_with_marks() {
        assert!(day.views.sheets().any(|sheet| sheet.id == round), "a round that had a card has gone");
    }
}

pub fn sheet_has_what_was_acknowledged(day: &Day, sheet: &Sheet) {
    let (known, round) = (day.model.round(sheet), sheet.round);
    let mut is_complete = true;
    for slot in &sheet.slots {
        is_complete &= known.cards(sheet, slot).next().is_some();
        for (judge, marks) in known.cards(sheet, slot) {
            let card = sheet.card(judge, slot);
            assert_eq!(
                card.map(|counted| &counted.card.marks),
                marks,
                "{round:?} counts another card than was acknowledged"
            );
            let is_sound = marks.is_some_and(|marks| known.is_complete(sheet, slot, marks));
            assert_eq!(card.is_some_and(|card| card.fault.is_none()), is_sound, "{round:?} misjudges a card");
            is_complete &= is_sound;
        }
    }
    let held: Entries = sheet.held.iter().map(|card| card.id).collect();
    assert_eq!(held, known.held.iter().map(|card| card.id).collect(), "{round:?} holds other cards than it said");

    let is_listed = |ruling: &&Ruling| ruling.couples().iter().all(|&entry| sheet.listing(entry).is_some());
    let rulings =
        sheet.rulings_in_force().map(|made| &made.ruling).filter(|made| !matches!(made, Ruling::NoShow { .. }));
    let [shown, made] = [rulings.collect::<Vec<_>>(), known.rulings.iter().collect()]
        .map(|all| all.into_iter().filter(is_listed).collect::<Vec<_>>());
    assert_eq!(shown, made, "{round:?} has other rulings than were made");

    assert_eq!(sheet.is_posted(), known.posted, "{round:?} was posted or reopened by itself");
    if sheet.is_on_floor() {
        let can_be_posted = is_complete && (sheet.is_final || !known.totals(sheet).is_empty());
        assert_eq!(sheet.state == State::Marked, can_be_posted, "{round:?} is {:?}", sheet.state);
    }
}

pub fn result_is_a_fresh_scoring(day: &Day, sheet: &Sheet) {
    let known = day.model.round(sheet);
    let number = |entry| u64::from(sheet.listing(entry).unwrap().number.unwrap());
    if !matches!(sheet.state, State::Marked | State::Posted) {
        return assert_eq!(sheet.placings, json!([]));
    }
    if !sheet.is_final {
        let rows = items(&sheet.recall.as_ref().unwrap()["rows"]).iter().filter(|row| row["disqualified"] == false);
        let shown: HashMap<_, _> =
            rows.map(|row| (row["number"].as_u64().unwrap(), row["total"].as_u64().unwrap())).collect();
        let totals = known.totals(sheet).into_iter().map(|(entry, total)| (number(entry), total as u64));
        return assert_eq!(shown, totals.collect(), "{:?} has other totals than its cards", sheet.round);
    }

    let placings: HashMap<_, _> =
        known.placings(sheet).into_iter().map(|(entry, placing)| (number(entry), placing)).collect();
    assert_placed(sheet, &sheet.r#final.as_ref().unwrap()["summary"], &placings);
    if sheet.is_posted() {
        assert_placed(sheet, &sheet.placings, &placings);
        for listed in sheet.dancing() {
            let is_released = sheet.placing(listed.entry_id).unwrap()["released"] == true;
            assert_eq!(is_released, known.released.contains(&listed.entry_id), "whether {} is released", listed.couple);
        }
    }
}

fn assert_placed(sheet: &Sheet, rows: &Value, placings: &HashMap<u64, Placing>) {
    assert_eq!(items(rows).len(), placings.len(), "{:?} places other couples than danced it", sheet.round);
    for row in items(rows) {
        let (placing, rank) = (placings[&row["number"].as_u64().unwrap()], row["rank"].as_u64().unwrap() as usize);
        assert_same(
            &format!("the place of {} in {:?}, and a fresh scoring", row["number"], sheet.round),
            &json!([row["place"], rank, row["tied"], row["disqualified"]]),
            &json!([placing.place(), placing.rank.unwrap_or(rank), placing.tied, placing.disqualified]),
        );
        assert!((1..=placing.halves / 2).contains(&rank), "{} is called {rank}", placing.place());
    }
}
