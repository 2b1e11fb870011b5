//! Forms that wait, and the limits on them.

use chrono::TimeDelta;

use super::{acts_for, at};
use crate::support::dancers::{Open, details, form, new, tba};
use crate::support::json::json;
use crate::support::{each, items, text};

#[tokio::test]
async fn a_newer_form_replaces_the_older_at_its_price_and_a_siblings_stays() {
    let open = Open::start().await;
    open.set_status("EARLY").await;
    let entry = |name, events| form(at(name, "home@example.test"), "lead", new(at("Bo Sun", None)), events);
    let first = open.submit(entry("ada quist", &open.events[..2])).await;
    open.set_status("OPEN").await;
    open.submit(form(at("Adam Quist", "home@example.test"), "lead", tba(), &open.events[..1])).await;
    assert!(open.submit(entry("Ada Quist", &open.events[1..2])).await.text.contains("It replaces"));
    assert_eq!(each(&open.cup.admin.get("registrations").await.ok(), "name"), json!(["Ada Quist", "Adam Quist"]));

    assert_eq!(open.dancer(&first).await.file().await["fee"]["total"], 3000);
    assert_eq!(open.couples().await, ["Ada Quist & Bo Sun: 1"]);
}

#[tokio::test]
async fn a_form_runs_out_after_two_weeks_or_when_the_competition_is_over() {
    for (days, is_dated) in [(15, false), (3, true)] {
        let open = Open::start().await;
        if is_dated {
            let tomorrow = (open.node.clock.now() + TimeDelta::days(1)).date_naive();
            open.cup
                .admin
                .patch("competition", json!({ "timeZone": "UTC", "startDate": tomorrow, "endDate": tomorrow }))
                .await
                .ok();
        }
        open.submit(form(details("Ada Quist"), "lead", tba(), &open.events[..1])).await;
        let path = format!("registrations/{}/confirm", text(&open.cup.admin.get("registrations").await.ok()[0]["id"]));
        open.node.clock.advance(TimeDelta::days(days));
        let ada = open.signed_in("ada@example.test").await;
        assert_eq!(ada.get("me").await.ok()["waiting"], json!([]));
        ada.post(&path, json!({})).await.refused(404, "not_found");
    }
}

#[tokio::test]
async fn faulty_forms_and_a_coachs_sixty_are_not_stopped_but_a_flood_for_one_dancer_is() {
    let open = Open::start().await;
    let send = async |name: &str, events| {
        open.cup.public.post("registrations", form(at(name, "coach@example.test"), "lead", tba(), events)).await
    };
    for _ in 0..12 {
        send("Ada Quist", &[]).await.refused(422, "invalid");
    }
    for _ in 0..10 {
        send("Ada Quist", &open.events[..1]).await.ok();
    }
    send("Ada Quist", &open.events[..1]).await.refused(429, "too_many_attempts");
    for dancer in 1..60 {
        send(&format!("Dancer No{dancer}"), &open.events[..1]).await.ok();
    }
    let coach = open.signed_in("coach@example.test").await;
    let waiting = coach.get("me").await.ok()["waiting"].clone();
    for form in items(&waiting) {
        coach.post(&format!("registrations/{}/confirm", text(&form["id"])), json!({})).await.ok();
    }
    assert_eq!(acts_for(&coach).await.len(), 60);
}

#[tokio::test]
async fn entering_while_signed_in_replaces_a_form_that_waits() {
    let open = Open::start().await;
    open.set_status("EARLY").await;
    open.submit(form(details("Ada Quist"), "lead", tba(), &open.events[..2])).await;
    open.set_status("OPEN").await;
    let ada = open.signed_in("ada@example.test").await;
    let file = ada.post("enrolments", form(details("Ada Quist"), "follow", tba(), &open.events[3..])).await.ok();
    assert_eq!((&file["fee"]["total"], &ada.get("me").await.ok()["waiting"]), (&json!(3000), &json!([])));
}
