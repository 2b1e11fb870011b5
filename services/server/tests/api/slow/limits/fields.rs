//! The length of each text, and of each list that one request holds.

use uuid::Uuid;

use super::SIDES;
use crate::support::dancers::{Open, details, form, prices, tba, with};
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{text, unique};

fn priced(more: Value) -> Value {
    with(prices(), more)
}

fn ranked(ranks: Value) -> Value {
    json!({ "aboveLevel": false, "levelsPerStyle": "any", "oppositeRoleLower": false, "rookieVet": false, "ranks": ranks })
}

fn event(name: &str, more: Value) -> Value {
    with(json!({ "name": name, "level": "Gold", "style": "Latin", "dances": ["Jive"] }), more)
}

fn declared(more: Value) -> Value {
    let result = json!({
        "competition": "Harvest Ball", "date": "2020-10-03", "level": "Bronze", "style": "Latin", "dances": ["Jive"],
        "depth": "semiFinal", "place": 1,
    });
    with(result, more)
}

#[tokio::test]
async fn what_an_organiser_types() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let school = cup.admin.post("schools", json!({ "name": "Larkspur" })).await.ok()["id"].clone();
    let screen = cup.admin.post("screens", json!({ "name": "Foyer" })).await.ok();
    let show = format!("PATCH screens/{}", text(&screen["id"]));
    let line = json!({ "id": Uuid::new_v4(), "kind": "adjustment", "schoolId": school, "amount": 1, "note": "Fee" });
    let sale = json!({ "id": Uuid::new_v4(), "method": "cash", "ticket": "day" });
    cup.admin.put("terms/prices", prices()).await.ok();

    for side in SIDES {
        let (name, handle) = (side.text(120), "a".repeat(side.of(300)));
        let address = format!("{0}@{0}.{0}.{0}.{1}", "a".repeat(60), "a".repeat(side.of(10)));
        let ticket = |n: usize| json!({ "id": format!("t{n}"), "name": format!("Ticket {n}"), "price": 1 });
        let organizer = |_: usize| json!({ "name": "Di", "role": "" });
        let dances = side.list(12, |n| json!(format!("Figure {n}")));
        let dear = with(line.clone(), json!({ "id": Uuid::new_v4(), "amount": side.of(10_000_000_000) }));
        let cases = vec![
            ("PATCH competition", json!({ "fullName": name }), "120"),
            ("PATCH competition", json!({ "description": side.text(300) }), "300"),
            ("PATCH competition", json!({ "location": side.text(200) }), "200"),
            ("PATCH competition", json!({ "contactEmail": address }), "254"),
            ("PATCH competition", json!({ "socials": { "facebook": handle } }), "300"),
            ("PUT pages/rules", json!({ "markdown": side.text(50_000), "version": 0 }), "50000"),
            ("PUT organizers", json!({ "organizers": [{ "name": name, "role": "" }] }), "120"),
            ("PUT organizers", json!({ "organizers": [{ "name": "Di", "role": name }] }), "120"),
            ("PUT organizers", json!({ "organizers": side.list(50, organizer) }), "50"),
            ("POST officials", json!({ "name": name, "role": "Judge" }), "120"),
            ("POST officials", json!({ "name": "Di", "role": side.text(60) }), "60"),
            ("POST officials", json!({ "name": "Ed", "role": "Judge", "bio": side.text(3_000) }), "3000"),
            ("POST officials", json!({ "name": "Flo", "role": "Judge", "letter": "Z".repeat(side.of(3)) }), "three"),
            ("POST tokens", json!({ "name": name, "role": "mc" }), "120"),
            ("POST screens", json!({ "name": side.text(40) }), "40"),
            (show.as_str(), json!({ "show": { "mode": "auto", "text": side.text(500) } }), "500"),
            ("POST schools", json!({ "name": name }), "120"),
            ("POST schools", json!({ "name": "Elm", "aliases": side.list(50, |n| json!(format!("Elm {n}"))) }), "50"),
            ("POST people", json!({ "firstName": name, "lastName": "Sun" }), "120"),
            ("POST people", json!({ "firstName": "Bo", "lastName": name }), "120"),
            ("POST people", json!({ "firstName": "Bo", "lastName": "Sun", "school": name }), "120"),
            ("POST people", json!({ "firstName": "Cy", "lastName": "Lin", "pronunciation": name }), "120"),
            ("POST events", event(&name, json!({})), "120"),
            ("POST events", event("First", json!({ "level": side.text(40) })), "40"),
            ("POST events", event("Second", json!({ "dances": [side.text(60)] })), "60"),
            ("POST events", event("Third", json!({ "dances": dances })), "12"),
            ("PUT terms/waiver", json!({ "text": side.text(20_000) }), "20000"),
            ("PUT terms/eligibility", ranked(json!([{ "level": side.text(40) }])), "40"),
            ("PUT terms/eligibility", ranked(side.list(100, |n| json!({ "level": format!("Level {n}") }))), "100"),
            ("PUT terms/prices", priced(json!({ "tickets": side.list(50, ticket) })), "50"),
            (
                "PUT terms/prices",
                priced(json!({ "tickets": [with(ticket(0), json!({ "name": side.text(60) }))] })),
                "60",
            ),
            ("PUT terms/prices", priced(json!({ "extraEntries": side.list(50, |_| json!(1)) })), "50"),
            ("PUT terms/prices", priced(json!({ "secondLevel": side.of(10_000_000_000) })), "100000000.00"),
            ("PUT terms/prices", priced(json!({ "instructions": side.text(2_000) })), "2000"),
            ("POST ledger", with(line.clone(), json!({ "note": side.text(300) })), "300"),
            ("POST ledger", dear, "100000000.00"),
            ("POST ledger/tickets", with(sale.clone(), json!({ "quantity": side.of(500) })), "500"),
            ("PUT standings/points", json!({ "points": side.list(12, |_| json!(1)) }), "12"),
        ];
        side.check(&cup.admin, cases).await;

        for (edit, says) in [
            (json!({ "kind": "addFloor", "name": side.text(40) }), "40"),
            (json!({ "kind": "addInterval", "interval": "break", "title": name }), "120"),
            (json!({ "kind": "addInterval", "interval": "break", "minutes": side.of(24 * 60) }), "a day"),
        ] {
            side.expect("an edit of the schedule", cup.edit(edit).await, says);
        }
    }
}

#[tokio::test]
async fn what_a_check_passes_over_is_not_stored() {
    let open = Open::start().await;
    let dancer = with(details("Ada Quist"), json!({ "school": "none\0" }));
    open.cup.public.post("registrations", form(dancer, "lead", tba(), &open.events[..1])).await.ok();
    assert!(open.cup.admin.get("registrations").await.ok()[0]["school"].is_null());

    let ticket = json!({ "id": format!("day{}", " ".repeat(100)), "name": "Spectator", "price": 800 });
    open.cup.admin.put("terms/prices", priced(json!({ "tickets": [ticket] }))).await.ok();
    assert_eq!(open.cup.public.get("terms").await.ok()["prices"]["tickets"][0]["id"], "day");
}

#[tokio::test]
async fn what_a_dancer_types() {
    let open = Open::start().await;
    let ada = open.register(form(details("Ada Quist"), "follow", tba(), &open.events[..1])).await;
    let ivo = open.register(form(details("Ivo Brandt"), "lead", tba(), &open.events[..1])).await;
    let (ask, jive) = (format!("POST people/{}/requests", ada.id), &open.events[0]);
    let profile =
        json!({ "firstName": "Ada", "lastName": "Quist", "levels": {}, "pronunciation": "", "public": false });

    for side in SIDES {
        let name = side.text(120);
        // One letter over and over would be refused as easy to guess.
        let password: String = "выдразонтфонарьщука".chars().cycle().take(side.of(256)).collect();
        let partnership = |_: usize| json!({ "role": "lead", "partner": tba(), "eventIds": [] });
        let cases = vec![
            (ask.as_str(), json!({ "toPersonId": ivo.id, "eventIds": [jive], "message": side.text(500) }), "500"),
            ("POST registrations/quote", json!({ "partnerships": side.list(20, partnership) }), "20 partners"),
            (
                "POST registrations/quote",
                form(details("Cy Lin"), "lead", tba(), &vec![jive.clone(); side.of(200)]),
                "200 events",
            ),
            ("PATCH account", json!({ "name": name }), "120"),
            ("PUT record/profile", with(profile.clone(), json!({ "firstName": name })), "120"),
            ("POST record/results", declared(json!({ "competition": name })), "120"),
            ("POST record/results", declared(json!({ "dances": [side.text(40)] })), "40"),
            (
                "POST record/results",
                declared(json!({ "dances": side.list(10, |n| json!(format!("Figure {n}"))) })),
                "10",
            ),
            ("PUT account/password", json!({ "password": password }), "256"),
        ];
        side.check(&ada.browser, cases).await;

        let request = json!({
            "slug": unique("ball"), "fullName": "Ball", "name": "Di", "email": "di@example.test", "message": side.text(2_000),
        });
        side.expect("a request", open.node.visitor("localhost").post("requests", request).await, "2000");
    }
}
