//! Every couple has one standing, and the public sees no more than has been posted and released.

use super::compare::{assert_same, only};
use crate::slow::random_days::day::Day;
use crate::slow::random_days::model::Kind;
use crate::slow::random_days::operations::present_judges;
use crate::slow::random_days::sheet::{Listed, Sheet};
use crate::slow::random_days::views::{Entry, EventView, Views, id};
use crate::support::items;
use crate::support::json::{Value, json};

pub const PLACE: [&str; 5] = ["number", "place", "rank", "tied", "disqualified"];

/// Finds an entry's standing in the schedule, as a screen does.
pub fn shown_standing<'a>(views: &'a Views, entry: &Entry) -> &'a Value {
    let event =
        items(&views.schedule["standings"]).iter().find(|event| id(&event["eventId"]) == entry.event_id).unwrap();
    let has_entry = |group: &&Value| match entry.number {
        Some(number) => items(&group["numbers"]).contains(&json!(number)),
        None => entry.dancers().any(|dancer| items(&group["dancerIds"]).contains(&json!(dancer))),
    };
    let groups: Vec<_> = items(&event["groups"]).iter().filter(has_entry).collect();
    assert!(groups.len() <= 1, "{} has {} standings", entry.couple, groups.len());
    groups.first().map_or(&event["others"], |group| &group["standing"])
}

pub fn every_couple_has_its_one_standing(day: &Day, event: &EventView) {
    for entry in day.views.entries(event.event) {
        let standing = day.model.standing(event, entry.id);
        let place = match standing.kind {
            Kind::Placed => only(event.rounds.last().unwrap().placing(entry.id).unwrap(), &["place", "rank", "tied"]),
            _ => json!({ "place": null, "rank": null, "tied": false }),
        };
        let round = |id: Value| event.rounds.iter().position(|sheet| json!(sheet.id) == id).map(|at| at + 1);
        let shown = shown_standing(&day.views, entry);
        assert_same(
            &format!("the standing of {} in {:?}, and the model's", entry.couple, event.event),
            &json!([
                format!("{} in {:?}", shown["kind"], round(shown["roundId"].clone())),
                only(shown, &["place", "rank", "tied"])
            ]),
            &json!([format!("{} in {:?}", json!(standing.kind), round(json!(standing.round))), place]),
        );
    }
}

pub fn public_round_shows_only_what_is_released(day: &Day, sheet: &Sheet) {
    let (known, shown) = (day.model.round(sheet), &sheet.shown);
    let sorted = |mut numbers: Vec<u64>| {
        numbers.sort_unstable();
        json!(numbers)
    };
    let numbers = |wanted: &dyn Fn(&Listed) -> bool| {
        sorted(
            sheet
                .couples
                .iter()
                .filter(|listed| wanted(listed))
                .map(|listed| listed.number.unwrap_or(9999).into())
                .collect(),
        )
    };
    let is_recall = known.posted && !sheet.is_final;
    let released = items(&sheet.placings).iter().filter(|placing| placing["released"] == true);
    let expected = json!({
        "dancing": numbers(&|listed| !listed.scratched),
        "recalled": is_recall.then(|| numbers(&|listed| known.recalled.contains(&listed.entry_id))),
        "disqualified": numbers(&|listed| is_recall && !listed.scratched && known.disqualifies(listed.entry_id)),
        "placings": released.map(|placing| only(placing, &PLACE)).collect::<Value>(),
        "released": sheet.is_final && known.posted && known.released.len() == sheet.dancing().count(),
    });
    let mut seen = only(shown, &["recalled", "disqualified", "placings", "released"]);
    seen["dancing"] =
        sorted(items(&shown["heats"]).iter().flat_map(items).map(|number| number.as_u64().unwrap()).collect());
    assert_same(&format!("the public's {:?}, and the model's", sheet.round), &seen, &expected);

    // A couple that a correction took out was never meant to be in the round, so it is not called scratched.
    let is_scratched = |listed: &Listed| {
        let standing = day.model.standing(day.views.event(sheet.round.0), listed.entry_id);
        listed.scratched && !sheet.not_recalled.contains(&listed.entry_id) && standing.kind != Kind::Out
    };
    for number in items(&numbers(&is_scratched)) {
        assert!(
            items(&shown["scratched"]).contains(number),
            "{number} is not shown as scratched from {:?}",
            sheet.round
        );
    }
    for listed in sheet.couples.iter().filter(|listed| sheet.not_recalled.contains(&listed.entry_id)) {
        assert!(
            !items(&shown["scratched"]).contains(&json!(listed.number)),
            "{} is both out and scratched",
            listed.couple
        );
    }
}

pub async fn nobody_is_waiting(day: &Day) {
    for event in &day.views.events {
        for entry in day.views.entries(event.event) {
            let standing = day.model.standing(event, entry.id);
            assert!(standing.is_over(), "the day ends with {} {:?} in {:?}", entry.couple, standing.kind, event.event);
        }
    }
    for judge in present_judges(day).iter().map(|letter| &day.people.judges[letter]) {
        let floor = judge.phone.get(&judge.path("floor")).await.ok();
        assert_eq!(floor["rounds"], json!([]), "the day ends with a round on a judge's phone");
    }
}
