//! The results, the MC's list, the export and a dancer's record all tell the same outcomes. They are costly to fetch, so
//! that is done when an outcome or a name in them has changed.

use std::rc::Rc;

use super::compare::{assert_same, only, without};
use super::standings::{PLACE, shown_standing};
use super::tables;
use crate::slow::random_days::cast::ACCOUNT_HOLDER;
use crate::slow::random_days::day::Day;
use crate::slow::random_days::model::Kind;
use crate::slow::random_days::people::Role;
use crate::slow::random_days::sheet::Sheet;
use crate::slow::random_days::views::{Entry, EventView, Views, id};
use crate::support::json::{Value, json};
use crate::support::{items, text};

pub async fn agree_if_changed(day: &Day, before: &Views) {
    if Rc::ptr_eq(&day.views.schedule, &before.schedule) {
        return;
    }
    let mut has_news = false;
    for (event, was) in day.views.events.iter().zip(&before.events) {
        if posted_state(&day.views, event) != posted_state(before, was) {
            event_results_agree(day, event).await;
            has_news |= [(&*day.views, event), (before, was)].iter().any(|(views, event)| is_decided(views, event));
        }
    }
    if has_news {
        lists_agree(day).await;
    }
    let holders = |views: &Views| {
        let entries = views.events.iter().filter_map(|event| views.entry_of(event.event, ACCOUNT_HOLDER).ok());
        entries
            .map(|entry| shown_standing(views, entry)["kind"].clone())
            .filter(|kind| !["onFloor", "counting"].contains(&text(kind)))
            .collect::<Vec<_>>()
    };
    if has_news || holders(&day.views) != holders(before) {
        record_agrees(day).await;
    }
}

pub async fn all_agree(day: &Day) {
    for event in &day.views.events {
        event_results_agree(day, event).await;
    }
    lists_agree(day).await;
    record_agrees(day).await;
}

/// All that an event's reports are made from, if it has a result.
fn posted_state(views: &Views, event: &EventView) -> Option<Value> {
    event.rounds.iter().find(|sheet| sheet.is_posted())?;
    let rounds = event.rounds.iter().filter(|sheet| sheet.is_posted()).map(|sheet| json!([sheet.shown, sheet.version]));
    let couples = views.entries(event.event).filter(|_| is_decided(views, event));
    let couples = couples.map(|entry| json!([names(views, entry), shown_standing(views, entry)]));
    Some(json!([
        rounds.collect::<Value>(),
        couples.collect::<Value>(),
        marks_are_shown(views),
        views.setting("hideMarks")
    ]))
}

/// Whether nobody is left to dance.
fn is_decided(views: &Views, event: &EventView) -> bool {
    views.entries(event.event).next().is_some()
        && !event.rounds.is_empty()
        && event.rounds.iter().all(|sheet| !sheet.is_open() || sheet.dancing().next().is_none())
}

fn marks_are_shown(views: &Views) -> bool {
    views.setting("resultsPageShown") && !views.setting("hideMarks")
}

fn names(views: &Views, entry: &Entry) -> [Option<String>; 2] {
    [entry.lead_id, entry.follow_id].map(|dancer| views.roster.person(dancer?).name())
}

fn is_released(event: &EventView) -> bool {
    event.rounds.last().is_some_and(|last| last.shown["released"] == true)
}

/// The entries that have danced, once the event is decided, each with its line in the final if it has one.
fn outcomes<'a>(day: &'a Day, event: &'a EventView) -> impl Iterator<Item = (&'a Entry, Kind, Option<&'a Value>)> {
    let entries = day.views.entries(event.event).filter(|_| is_decided(&day.views, event));
    let outcomes = entries
        .map(|entry| (entry, day.model.outcome(event, entry.id).kind, event.rounds.last().unwrap().placing(entry.id)));
    outcomes.filter(|(_, kind, _)| *kind != Kind::DidNotDance)
}

fn by_number(lines: impl IntoIterator<Item = Value>) -> Value {
    let mut lines: Vec<Value> = lines.into_iter().collect();
    lines.sort_by_key(|line| line["number"].as_u64());
    json!(lines)
}

async fn event_results_agree(day: &Day, event: &EventView) {
    let results = day.get(Role::Scrutineer, &format!("desk/results/{}", event.key)).await.ok();
    let public = day.get(Role::Visitor, &format!("results/{}", event.key)).await;
    if is_released(event) && marks_are_shown(&day.views) {
        let [public, staff] = [&public.ok(), &results].map(|results| without(results, &["revision"]));
        assert_same("the public's marks, and the desk's", &public, &staff);
    } else {
        assert_eq!(public.code(), Some("not_released"), "the marks of {:?} are public too soon", event.event);
    }

    let posted: Vec<&Rc<Sheet>> = event.rounds.iter().filter(|sheet| sheet.is_posted()).collect();
    assert_eq!(items(&results["rounds"]).len(), posted.len());
    let mut tabled = Vec::new();
    for (round, sheet) in items(&results["rounds"]).iter().zip(posted) {
        assert_same(
            "a round's results, and its sheet",
            &json!([round["recall"], round["final"]]),
            &json!([sheet.recall, sheet.r#final]),
        );
        let rows = if sheet.is_final { &round["final"]["summary"] } else { &round["recall"]["rows"] };
        assert_eq!(items(rows).len(), sheet.dancing().count(), "a couple that danced {:?} has no marks", sheet.round);
        tabled.extend(sheet.couples.iter().filter_map(|listed| listed.number).map(|number| number.to_string()));
        for sentence in items(&round["rulings"]) {
            let mut numbers = text(sentence).split(|c: char| !c.is_ascii_digit()).filter(|number| number.len() > 2);
            assert!(numbers.all(|number| tabled.iter().any(|known| known == number)), "{sentence} is about nobody");
        }
    }

    let earlier = outcomes(day, event).filter(|(.., placing)| placing.is_none());
    let expected = by_number(earlier.map(|(entry, kind, _)| json!({ "number": entry.number, "kind": kind })));
    let listed = by_number(items(&results["earlier"]).iter().map(|place| only(place, &["number", "kind"])));
    assert_same(&format!("who {:?} lists behind its finalists, and the model's", event.event), &listed, &expected);
}

async fn lists_agree(day: &Day) {
    tables::schools_score_the_released_places(day).await;
    let (results, awards) = (day.get(Role::Visitor, "results").await.ok(), day.get(Role::Mc, "awards").await.ok());
    let export = day.get(Role::Chairman, "desk/export?list=placings").await.bytes;
    let export: Vec<_> = csv::Reader::from_reader(&export[..]).into_records().map(Result::unwrap).collect();

    for event in &day.views.events {
        let finalists = |with_unreleased: bool| {
            let placed = outcomes(day, event).filter_map(|(entry, _, placing)| Some((entry, placing?)));
            let known = placed.filter(|(_, placing)| with_unreleased || placing["released"] == true);
            by_number(known.map(|(entry, placing)| line(placing, json!(names(&day.views, entry)))))
        };
        let listed = |lists: &Value, key| {
            let list =
                items(lists).iter().filter(|list| id(&list[key]) == event.id).flat_map(|list| items(&list["placings"]));
            by_number(
                list.map(|placing| line(placing, json!(["lead", "follow"].map(|role| placing[role].get("name"))))),
            )
        };
        assert_same("the public's results, and the model's", &listed(&results["events"], "id"), &finalists(false));
        assert_same("the MC's awards, and the model's", &listed(&awards["finals"], "eventId"), &finalists(true));

        let rows = export.iter().filter(|row| row[0] == event.event.name());
        let exported = rows.map(|row| {
            let place = row[1].parse::<f64>().ok().filter(|_| row[8] == *"Final");
            let note = row[9].split(" for ").next();
            json!({ "number": row[3].parse::<u32>().ok(), "place": place, "isPlaced": !row[1].is_empty(), "note": note })
        });
        let expected = outcomes(day, event).map(|(entry, kind, placing)| {
            let note = match kind {
                Kind::Placed if placing.unwrap()["tied"] == true => "tied",
                Kind::Withdrawn => "withdrew",
                Kind::LeftOut => "recalled, did not dance on",
                Kind::Disqualified => "disqualified",
                _ => "",
            };
            let place = placing.filter(|_| kind == Kind::Placed).map(|placing| &placing["place"]);
            json!({ "number": entry.number, "place": place, "isPlaced": kind != Kind::Disqualified, "note": note })
        });
        assert_same("the export, and the model's", &by_number(exported), &by_number(expected));
    }
}

fn line(placing: &Value, names: Value) -> Value {
    let mut line = only(placing, &PLACE);
    line["names"] = names;
    line
}

async fn record_agrees(day: &Day) {
    let (Ok(browser), Ok(holder)) = (day.people.client(Role::AccountHolder), day.views.person(ACCOUNT_HOLDER)) else {
        return;
    };
    let record = browser.get("record").await.ok();
    if !items(&record["links"]).iter().any(|link| id(&link["personId"]) == holder.id && link["state"] == "linked") {
        return;
    }
    for event in &day.views.events {
        let entry = day.views.entry_of(event.event, ACCOUNT_HOLDER).ok();
        let standing = entry.map(|entry| day.model.standing(event, entry.id));
        let is_this = |line: &&Value| line["event"] == event.event.name();
        let is_upcoming =
            items(&record["upcoming"]).iter().flat_map(|here| items(&here["entries"])).any(|line| is_this(&line));
        assert_eq!(
            is_upcoming,
            standing.is_some_and(|standing| !standing.is_over()),
            "{:?} is coming up, and {standing:?}",
            event.event
        );

        let result = items(&record["record"]["results"]).iter().find(is_this);
        let recorded =
            result.map(|result| json!([result["disqualified"], (result["final"] == true).then_some(&result["place"])]));
        let placing = entry.and_then(|entry| event.rounds.last()?.placing(entry.id));
        let expected = match (standing.map(|standing| standing.kind), placing) {
            (_, Some(placing)) => {
                (placing["released"] == true).then(|| json!([placing["disqualified"], placing["place"]]))
            }
            (None | Some(Kind::DidNotDance), _) => None,
            (Some(kind), _) => (is_released(event) && !day.views.setting("hideMarks"))
                .then(|| json!([kind == Kind::Disqualified, null])),
        };
        assert_same(&format!("the record of {:?}, and the model's", event.event), &json!(recorded), &json!(expected));
    }
}
