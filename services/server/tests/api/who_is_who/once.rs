//! One person, once.

use super::{acts_for, at, of_mit};
use crate::support::competition::HEADER;
use crate::support::dancers::{Dancer, Open, details, form, new, sheet, tba, with};
use crate::support::json::{Value, json};
use crate::support::{each, items, text};

const HOME: &str = "home@example.test";

#[tokio::test]
async fn a_like_name_at_one_address_is_asked_about_and_is_otherwise_a_sibling() {
    for is_the_same in [false, true] {
        let open = Open::start().await;
        open.register(form(details("Ivo Brandt"), "lead", new(at("Daniela Ruiz", HOME)), &open.events[..1])).await;
        let token = json!({ "token": open.submit(form(at("Daniel Ruiz", HOME), "lead", tba(), &open.events[1..2])).await.link_token() });
        let asked = open.cup.public.post("link", token.clone()).await.ok()["registration"]["matches"][0].clone();
        assert_eq!([&asked["name"], &asked["partners"][0]], ["Daniela Ruiz", "Ivo Brandt"]);
        let answer = json!({ "sameAs": is_the_same.then_some(&asked["personId"]) });
        open.cup.public.post("link/use", with(token, answer)).await.ok();

        let follow = if is_the_same { "Daniel" } else { "Daniela" };
        assert_eq!(open.couples().await, ["Daniel Ruiz & TBA: 1".to_owned(), format!("Ivo Brandt & {follow} Ruiz: 1")]);
        assert_eq!(open.head_count().await, if is_the_same { 2 } else { 3 });
    }
}

#[tokio::test]
async fn two_partners_who_both_register_are_one_couple_whatever_they_know_of_each_other() {
    let knowing = |name: &str, how| match how {
        "rightly" => details(name),
        "wrongly" => at(name, "typo@example.test"),
        _ => at(name, None),
    };
    for (of_bo, of_al) in
        [("rightly", "rightly"), ("rightly", "wrongly"), ("wrongly", "rightly"), ("wrongly", "not"), ("not", "not")]
    {
        let open = Open::start().await;
        let first =
            open.submit(form(details("Al Roy"), "lead", new(knowing("Bo Sun", of_bo)), &open.events[..2])).await;
        let second =
            open.submit(form(details("Bo Sun"), "follow", new(knowing("Al Roy", of_al)), &open.events[1..3])).await;
        let (al, bo) = (open.follow(&first).await, open.follow(&second).await);
        assert_eq!((open.couples().await.len(), open.head_count().await), (1, 2), "{of_bo}, {of_al}");

        let asked = al.get("me").await.ok()["toVouchFor"].clone();
        assert_eq!(acts_for(&bo).await.len() + items(&asked).len(), 1);
        assert_eq!(items(&asked).is_empty(), of_bo == "rightly");
        for form in items(&asked) {
            al.post(&format!("registrations/{}/confirm", text(&form["id"])), json!({})).await.ok();
        }
        assert_eq!(
            (open.couples().await, &open.totals().await["charged"]),
            (vec!["Al Roy & Bo Sun: 3".into()], &json!(12_000))
        );
        assert_eq!([acts_for(&al).await, acts_for(&bo).await], [["Al Roy"], ["Bo Sun"]]);
        assert_eq!(
            [&open.person("Al").await["email"], &open.person("Bo").await["email"]],
            ["al@example.test", "bo@example.test"]
        );
    }
}

#[tokio::test]
async fn copying_a_couple_from_the_public_list_gives_no_power_over_it() {
    let open = Open::start().await;
    let al = open.register(form(details("Al Roy"), "lead", new(at("Bo Sun", None)), &open.events[..1])).await;
    let mut posing = form(
        with(at("Bo Sun", "eve@example.test"), json!({ "category": "adult" })),
        "follow",
        al.known(),
        &open.events[..3],
    );
    posing["partnerships"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "role": "lead", "partner": tba(), "eventIds": [open.events[3]] }));
    let eve = open.follow(&open.submit(posing).await).await;
    assert_eq!(open.mailed().await, ["al"]);
    assert!(open.needs_attention("addressesToVouchFor").await);

    let held = eve.get("me").await.ok()["waiting"][0].clone();
    let path = format!("registrations/{}", text(&held["id"]));
    assert_eq!(held["held"]["waitsFor"], "Al Roy");
    assert_eq!(eve.post(&format!("{path}/confirm"), json!({})).await.ok()["waitsFor"], "Al Roy");
    open.signed_in("cy@example.test").await.post(&format!("{path}/confirm"), json!({})).await.refused(403, "forbidden");
    al.browser.delete(&path).await.ok();
    assert_eq!((open.mailed().await, acts_for(&eve).await.len()), (vec!["eve".into()], 0));
    assert_eq!(
        (open.couples().await, &open.totals().await["charged"]),
        (vec!["Al Roy & Bo Sun: 1".into()], &json!(8000))
    );
}

#[tokio::test]
async fn a_dancer_with_no_entries_left_is_found_as_a_partner_at_their_own_price() {
    let open = Open::start().await;
    open.set_status("EARLY").await;
    let bo = open.register(form(details("Bo Sun"), "follow", tba(), &open.events[..1])).await;
    bo.change("drop", 0, json!({})).await.ok();
    open.set_status("OPEN").await;

    let entry = form(details("Al Roy"), "lead", new(details("Bo Sun")), &open.events[..1]);
    let quote = open.cup.public.post("registrations/quote", entry.clone()).await.ok();
    assert_eq!(quote["partnerMatches"][0]["people"][0]["personId"], bo.id);
    open.register(entry).await;
    assert_eq!((open.head_count().await, &bo.file().await["fee"]["total"]), (2, &json!(3000)));
}

#[tokio::test]
async fn a_captain_says_whether_a_namesake_is_the_same_dancer() {
    let open = Open::start().await;
    let captain = open.captain("cap@example.test").await;
    let entry = |at_event: usize, answer: Value| {
        with(form(of_mit(at("Kim Lee", None)), "lead", tba(), &open.events[at_event..=at_event]), answer)
    };
    let first = captain.post("enrolments", entry(0, json!({}))).await.ok()["person"]["id"].clone();
    captain.post("enrolments", entry(1, json!({}))).await.refused(409, "same_name");
    assert_eq!(
        each(&captain.post("registrations/quote", entry(1, json!({}))).await.ok()["dancerMatches"], "personId"),
        json!([first])
    );

    captain.post("enrolments", entry(1, json!({ "sameAs": first }))).await.ok();
    captain.post("enrolments", entry(0, json!({ "someoneElse": true }))).await.ok();
    assert_eq!(open.couples().await, ["Kim Lee & TBA: 1", "Kim Lee & TBA: 2"]);
}

#[tokio::test]
async fn a_name_and_an_address_are_one_person_at_every_door() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    open.register(form(of_mit(details("Kim Lee")), "lead", tba(), &open.events[..1])).await;
    admin.post("people", details("Kim Lee")).await.refused(409, "already_listed");
    admin.post("enrolments", form(details("Kim Lee"), "lead", tba(), &open.events[1..2])).await.ok();
    let rows = |email| sheet(&format!("{},Lead Email\nGold Jive,,Kim,Lee,,TBA,,,{email}\n", HEADER.trim_end()));
    assert_eq!(items(&admin.post("sheets/preview", rows("another@example.test")).await.ok()["questions"]).len(), 1);
    admin.post("sheets/import", rows("kim@example.test")).await.ok();
    assert_eq!(open.couples().await, ["Kim Lee & TBA: 3"]);
}

#[tokio::test]
async fn merging_a_doubled_couple_leaves_one_and_keeps_everyones_access_and_requests() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    let typed = |name| new(with(at(name, "typo@example.test"), json!({ "school": "RPI" })));
    let al = open.register(form(of_mit(details("Al Roy")), "lead", typed("Bo Sun"), &open.events[..1])).await;
    let bo = open.register(form(of_mit(details("Bo Sun")), "follow", typed("Al Roy"), &open.events[..1])).await;
    let twice = open.register(form(of_mit(at("Al Roy", "work@example.test")), "lead", tba(), &open.events[1..2])).await;
    let cy = open.register(form(details("Cy Lin"), "follow", tba(), &open.events[3..])).await;
    cy.browser
        .post(&format!("people/{}/requests", cy.id), json!({ "toPersonId": twice.id, "eventIds": [open.events[1]] }))
        .await
        .ok();

    for person in items(&admin.get("people").await.ok()).iter().filter(|person| person["firstName"] != "Cy") {
        let into = if person["firstName"] == "Al" { &al.id } else { &bo.id };
        if person["id"] != *into {
            admin.post(&format!("people/{}/merge", text(&person["id"])), json!({ "intoPersonId": into })).await.ok();
        }
    }
    assert_eq!(open.couples().await, ["Al Roy & Bo Sun: 1", "Al Roy & TBA: 1", "TBA & Cy Lin: 1"]);
    assert_eq!([acts_for(&al.browser).await, acts_for(&twice.browser).await], [["Al Roy"]; 2]);
    assert_eq!(acts_for(&open.signed_in("typo@example.test").await).await.len(), 0);
    assert_eq!(each(&al.file().await["requests"], "state"), json!(["waiting"]));

    admin.patch(&format!("people/{}", al.id), json!({ "email": "al.roy@example.test" })).await.ok();
    assert_eq!(open.mailed().await, ["al", "al.roy", "work"]);
    assert_eq!(acts_for(&twice.browser).await.len(), 0);
}

#[tokio::test]
async fn a_nickname_with_the_same_address_and_partner_is_asked_about() {
    let open = Open::start().await;
    open.register(form(details("Ada Quist"), "follow", new(at("Mike Sun", HOME)), &open.events[..1])).await;
    let letter = open.submit(form(at("Michael Sun", HOME), "lead", new(details("Ada Quist")), &open.events[..2])).await;
    let preview = open.cup.public.post("link", json!({ "token": letter.link_token() })).await.ok();
    assert_eq!(each(&preview["registration"]["matches"], "name"), json!(["Mike Sun"]));
}

#[tokio::test]
async fn a_merge_asks_about_partners_who_are_only_alike_and_then_merges_them_too() {
    let open = Open::start().await;
    let enter = async |lead, follow, events: &[Value]| open.register(form(lead, "lead", new(follow), events)).await;
    let john = enter(details("John Roy"), at("Katie Ruiz", None), &open.events[..2]).await;
    let jon = enter(details("Jon Roy"), details("Kate Ruiz"), &open.events[1..3]).await;
    let other = enter(details("Jo Roy"), at("Di Fox", None), &open.events[..1]).await;
    let kate = open.signed_in("kate@example.test").await;
    let merge = async |from: &Dancer, with_partners: bool| {
        let body = json!({ "intoPersonId": john.id, "withPartners": with_partners });
        open.cup.admin.post(&format!("people/{}/merge", from.id), body).await
    };
    merge(&other, true).await.refused(409, "already_entered");
    let asked = merge(&jon, false).await;
    assert_eq!(
        (asked.code(), &asked.body["affected"]),
        (Some("already_entered"), &json!(["Katie Ruiz and Kate Ruiz"]))
    );

    merge(&jon, true).await.ok();
    assert_eq!(open.couples().await, ["Jo Roy & Di Fox: 1", "John Roy & Katie Ruiz: 3"]);
    assert_eq!(open.head_count().await, 4);
    assert_eq!([acts_for(&jon.browser).await, acts_for(&kate).await], [["John Roy"], ["Katie Ruiz"]]);
}

#[tokio::test]
async fn an_organizer_who_confirms_a_form_is_asked_about_a_namesake() {
    for is_the_same in [false, true] {
        let open = Open::start().await;
        let admin = &open.cup.admin;
        let listed = admin.post("people", at("Ada Quist", None)).await.ok();
        open.submit(form(details("Ada Quist"), "lead", tba(), &open.events[..1])).await;
        let path = format!("registrations/{}/confirm", text(&admin.get("registrations").await.ok()[0]["id"]));
        assert_eq!(each(&admin.get(&path).await.ok()["matches"], "personId"), json!([listed["id"]]));
        admin.post(&path, json!({})).await.refused(409, "same_name");

        let answer = if is_the_same { format!("sameAs={}", text(&listed["id"])) } else { "someoneElse=true".into() };
        let entered = admin.post(&format!("{path}?{answer}"), json!({})).await.ok();
        assert_eq!(entered["personId"] == listed["id"], is_the_same);
        assert_eq!(open.head_count().await, if is_the_same { 1 } else { 2 });
    }
}

#[tokio::test]
async fn two_partners_who_confirm_at_the_same_moment_are_one_couple() {
    let open = Open::start().await;
    let al = open.submit(form(details("Al Roy"), "lead", new(details("Bo Sun")), &open.events[..2])).await;
    let bo = open.submit(form(details("Bo Sun"), "follow", new(details("Al Roy")), &open.events[..2])).await;
    tokio::join!(open.follow(&al), open.follow(&bo));
    assert_eq!(open.couples().await, ["Al Roy & Bo Sun: 2"]);
    assert_eq!(open.head_count().await, 2);
}
