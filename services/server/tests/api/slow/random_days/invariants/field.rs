//! Who is in each round.

use super::compare::assert_same;
use crate::slow::random_days::day::Day;
use crate::slow::random_days::model::Entries;
use crate::slow::random_days::sheet::{Listed, State};
use crate::slow::random_days::views::{EventView, id};
use crate::support::items;
use crate::support::json::json;

fn entries<'a>(couples: impl IntoIterator<Item = &'a Listed>) -> Entries {
    couples.into_iter().map(|listed| listed.entry_id).collect()
}

/// The first round has every entry, and each later one has those whom the one before sent on. Where a correction has
/// kept a round as it was, the couples that it lacks are listed as left out.
pub fn each_round_has_those_who_reached_it(day: &Day, event: &EventView) {
    let mut reached: Entries = day.views.entries(event.event).map(|entry| entry.id).collect();
    let names =
        |entries: &Entries| entries.iter().map(|&entry| day.views.roster.entry(entry).couple).collect::<Vec<_>>();
    for sheet in &event.rounds {
        let listed = entries(&sheet.couples);
        if sheet.state == State::Skipped {
            reached = &reached - &(&listed - &entries(sheet.dancing()));
            continue;
        }
        if day.model.out_of_step.contains(&event.event) {
            assert_eq!(
                names(&entries(&sheet.left_out)),
                names(&(&reached - &listed)),
                "who {:?} left out",
                sheet.round
            );
        } else {
            let scratched_earlier = &entries(sheet.couples.iter().filter(|listed| listed.scratched)) - &reached;
            assert_eq!(names(&(&listed - &scratched_earlier)), names(&reached), "who is in {:?}", sheet.round);
        }
        reached = day.model.round(sheet).recalled.clone();
    }
}

pub fn scratches_stay(before: &EventView, now: &EventView) {
    let is_scratched =
        |event: &EventView, entry| Some(event.rounds.iter().rev().find_map(|sheet| sheet.listing(entry))?.scratched);
    for listed in before.rounds.iter().flat_map(|sheet| &sheet.couples) {
        let [was, is] = [before, now].map(|event| is_scratched(event, listed.entry_id));
        assert!(is.is_none() || is == was, "{} in {:?} was scratched or restored unasked", listed.couple, now.event);
    }
}

pub fn deck_lists_who_is_to_dance(day: &Day) {
    let lists = items(&day.views.deck["rounds"]);
    assert_eq!(lists.len(), day.views.sheets().filter(|sheet| sheet.is_open()).count(), "the deck lists other rounds");
    for sheet in day.views.sheets().filter(|sheet| sheet.is_open()) {
        let list = items(&lists.iter().find(|list| id(&list["id"]) == sheet.id).unwrap()["couples"]);
        assert_eq!(list.len(), sheet.couples.len());
        for couple in list {
            let listed = sheet.listing(id(&couple["entryId"])).unwrap();
            let [on_deck, on_sheet] = [
                json!([couple["number"], couple["heat"], couple["scratched"]]),
                json!([listed.number, listed.heat, listed.scratched]),
            ];
            assert_same("a couple on the deck, and on the sheet", &on_deck, &on_sheet);
        }
    }
}
