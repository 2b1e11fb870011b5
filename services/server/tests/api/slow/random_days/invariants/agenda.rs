//! What is on each floor now, and what is next.

use uuid::Uuid;

use super::compare::assert_same;
use crate::slow::random_days::day::Day;
use crate::slow::random_days::sheet::{Sheet, State};
use crate::slow::random_days::views::{Views, id};
use crate::support::json::json;
use crate::support::{each, items, text};

/// The rounds that have yet to start, and have couples or will get some. In the order of the schedule.
fn rounds_to_come(views: &Views) -> Vec<&Sheet> {
    let mut to_come = Vec::new();
    for event in &views.events {
        let mut may_be_filled = false;
        for sheet in event.rounds.iter().filter(|sheet| sheet.state != State::Skipped) {
            let is_to_come = sheet.state == State::Initialized || (sheet.state == State::Empty && may_be_filled);
            to_come.extend(is_to_come.then_some(&**sheet));
            may_be_filled = is_to_come || sheet.is_on_floor();
        }
    }
    to_come.sort_by(|a, b| a.shown["scheduleIndex"].as_f64().partial_cmp(&b.shown["scheduleIndex"].as_f64()).unwrap());
    to_come
}

pub fn each_floor_has_its_now_and_next(day: &Day) {
    let (views, agenda) = (&*day.views, &day.views.times["agenda"]);
    let to_come = rounds_to_come(views);
    let rounds = |ids: Vec<Uuid>| {
        views.sheets().filter(|sheet| ids.contains(&sheet.id)).map(|sheet| sheet.round).collect::<Vec<_>>()
    };
    let ids = |list| items(list).iter().map(id).collect::<Vec<_>>();

    let is_passed_over =
        |sheet: &Sheet| sheet.state == State::Empty && to_come.iter().all(|other| other.id != sheet.id);
    let passed_over = views.sheets().filter(|sheet| is_passed_over(sheet)).map(|sheet| sheet.id).collect();
    assert_eq!(rounds(ids(&agenda["withoutCouples"])), rounds(passed_over), "the rounds that the day passes over");

    assert_same(
        "the agenda's floors, and the schedule's",
        &each(&agenda["floors"], "floorId"),
        &each(&views.schedule["floors"], "id"),
    );
    for floor in items(&agenda["floors"]) {
        let is_here = |sheet: &Sheet| sheet.shown["floorId"] == floor["floorId"];
        let next = to_come.iter().find(|sheet| is_here(sheet)).map(|sheet| sheet.id);
        assert_eq!(rounds(ids(&floor["next"])), rounds(next.into_iter().collect()), "a floor's next round");
        assert!(floor["onDeck"].is_null() || floor["onDeck"] == json!(next), "a round is on deck out of turn");

        let now = ids(&floor["now"]);
        for sheet in views.sheets().filter(|sheet| now.contains(&sheet.id)) {
            assert!(sheet.is_on_floor() && is_here(sheet), "{:?} is said to be on this floor", sheet.round);
        }
        let started =
            views.sheets().filter(|sheet| is_here(sheet) && sheet.has_started() && sheet.state != State::Empty);
        let last_started = started.max_by_key(|sheet| text(&sheet.shown["startedAt"]));
        if let Some(sheet) = last_started.filter(|sheet| sheet.is_on_floor()) {
            assert!(now.contains(&sheet.id), "{:?} is being danced, and is not said to be", sheet.round);
        }
    }

    let is_all_danced = to_come.is_empty()
        && views.sheets().any(|sheet| sheet.is_posted())
        && !views.sheets().any(|sheet| sheet.is_on_floor());
    let is_all_released =
        views.sheets().all(|sheet| !sheet.is_final || !sheet.is_posted() || sheet.shown["released"] == true);
    let end = is_all_danced.then_some(if is_all_released { "over" } else { "awards" });
    assert_eq!(agenda["phase"].as_str().filter(|phase| ["over", "awards"].contains(phase)), end, "the day's phase");
}

pub fn a_hidden_schedule_gives_no_later_times(views: &Views) {
    let next: Vec<_> = items(&views.times["agenda"]["floors"]).iter().flat_map(|floor| items(&floor["next"])).collect();
    for item in items(&views.times["items"]).iter().filter(|_| views.setting("hideLiveSchedule")) {
        assert!(item["toCome"] == false || next.contains(&&item["id"]), "a hidden time is public: {item}");
    }
}
