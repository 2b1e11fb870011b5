//! Values are tidied and checked on every way in, and their limits are stated.

use std::collections::BTreeSet;

use uuid::Uuid;

use crate::support::client::Reply;
use crate::support::dancers::{Open, details, form, new, prices, tba, with};
use crate::support::json::{Value, json};
use crate::support::moving::{Unpacked, done, download, import};
use crate::support::node::Node;
use crate::support::{items, text, unique};

/// Adds each place below `schema` where text or a list of any length could be sent.
fn find_unlimited(document: &Value, schema: &Value, at: &str, found: &mut BTreeSet<String>) {
    if let Some(reference) = schema.get("$ref") {
        let name = text(reference).rsplit('/').next().unwrap();
        return find_unlimited(document, &document["components"]["schemas"][name], name, found);
    }
    let is = |kind: &str| schema.get("type").is_some_and(|types| types.to_string().contains(kind));
    let has = |keyword: &str| schema.get(keyword).is_some();
    if (is("string") && !["maxLength", "enum", "format"].into_iter().any(has)) || (is("array") && !has("maxItems")) {
        found.insert(at.to_owned());
    }
    for part in ["allOf", "anyOf", "oneOf"].into_iter().filter_map(|keyword| schema.get(keyword)).flat_map(items) {
        find_unlimited(document, part, at, found);
    }
    for (name, field) in schema.get("properties").and_then(Value::as_object).into_iter().flatten() {
        find_unlimited(document, field, &format!("{at}.{name}"), found);
    }
    for item in ["items", "additionalProperties"].into_iter().filter_map(|keyword| schema.get(keyword)) {
        if item.as_object().is_some() {
            find_unlimited(document, item, &format!("{at}[]"), found);
        }
    }
}

fn unlimited(document: &Value) -> Vec<String> {
    let mut found = BTreeSet::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        for body in methods.as_object().unwrap().values().filter_map(|operation| operation.get("requestBody")) {
            if let Some(json) = body["content"].get("application/json") {
                find_unlimited(document, &json["schema"], path, &mut found);
            }
        }
    }
    found.into_iter().collect()
}

/// The field at fault, and the sentence about it.
#[track_caller]
fn fault(reply: Reply) -> String {
    let field = reply.body.get("errors").map(|errors| text(&errors[0]["field"]).to_owned()).unwrap_or_default();
    format!("{field}: {}", reply.refused(422, "invalid"))
}

fn rows(archive: &Unpacked, table: &str) -> Vec<Value> {
    let lines = std::str::from_utf8(&archive.0[&format!("tables/{table}.jsonl")]).unwrap().lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn padded_form(open: &Open) -> Value {
    let dancer = with(details("Ada Quist"), json!({ "school": format!("Larkspur{}", " ".repeat(2_000)) }));
    form(dancer, "lead", tba(), &open.events[..1])
}

#[tokio::test]
async fn every_text_and_list_in_a_request_states_its_limit() {
    let node = Node::start().await;
    let mut document = node.visitor("localhost").get("openapi.json").await.ok();
    assert_eq!(unlimited(&document), [""; 0], "give these a type from `kernel::input`");

    let school = &mut document["components"]["schemas"]["NewSchool"]["properties"];
    assert_eq!(school["name"], json!({ "type": "string", "maxLength": 120 }));
    school["aliases"] = json!({ "type": ["array", "null"], "items": { "type": "string" } });
    assert_eq!(unlimited(&document), ["NewSchool.aliases", "NewSchool.aliases[]"]);
}

/// The pure crate's types state their limits, and the server checks them.
#[tokio::test]
async fn the_limits_stated_for_prices_and_timing_are_those_in_force() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let schemas = cup.public.get("openapi.json").await.ok()["components"]["schemas"].clone();
    let limit =
        |schema: &str, field: &str, keyword: &str| schemas[schema]["properties"][field][keyword].as_u64().unwrap();
    let timing = cup.admin.get("plan").await.ok()["timing"].clone();

    for (over, status) in [(1, 422), (0, 200)] {
        for field in timing.as_object().unwrap().keys() {
            let mut timing = timing.clone();
            timing[field] = json!(limit("Timing", field, "maximum") + over);
            assert_eq!(cup.edit(json!({ "kind": "setTiming", "timing": timing })).await.status, status, "{field}");
        }
        let long = |schema, field| "x".repeat((limit(schema, field, "maxLength") + over) as usize);
        for more in [
            json!({ "instructions": long("PriceList", "instructions") }),
            json!({ "tickets": [{ "id": "day", "name": long("Ticket", "name"), "price": 1 }] }),
            json!({ "extraEntries": vec![1; (limit("PriceList", "extraEntries", "maxItems") + over) as usize] }),
        ] {
            assert_eq!(
                cup.admin.put("terms/prices", with(prices(), more.clone())).await.status == 204,
                over == 0,
                "{more}"
            );
        }
    }
}

#[tokio::test]
async fn a_refusal_names_its_field_in_a_sentence_wherever_the_field_stands() {
    let open = Open::start().await;
    let (admin, long, round) = (&open.cup.admin, "x".repeat(121), Uuid::new_v4());
    let organizers = json!({ "organizers": [{ "name": "Di", "role": "" }, { "name": " ", "role": " " }] });
    let partner = new(with(details("Bo Sun"), json!({ "lastName": long })));
    let adjust = |more| open.cup.edit(with(json!({ "kind": "adjustRound", "roundId": round }), more));

    let faults = [
        admin.put("organizers", organizers).await,
        admin.post("schools", json!({})).await,
        admin.post("schools", json!({ "name": 7 })).await,
        admin.post("schools", json!({ "name": "Elm", "aliases": ["Elm\nCollege"] })).await,
        admin.post("invitations", json!({ "email": "Di", "role": "mc" })).await,
        admin.patch("competition", json!({ "settings": { "hideMarks": "yes" } })).await,
        // The address comes first and has the same text, which is not too long for it.
        admin.post("people", json!({ "email": long, "firstName": long, "lastName": "Sun" })).await,
        admin.post("enrolments", form(details("Ada Quist"), "lead", partner, &open.events[..1])).await,
        adjust(json!({ "recallSize": 2_000, "heats": 2_000 })).await,
        adjust(json!({ "recallSize": -1 })).await,
    ];
    assert_eq!(
        faults.map(fault),
        [
            "organizers[1].name: The name is missing.",
            "name: The name is missing.",
            "name: The name must be text.",
            "aliases: The aliases must be one line of plain text.",
            "email: “di” is not an email address.",
            "settings.hideMarks: The hide marks must be true or false.",
            "firstName: The first name can have 120 characters at most.",
            "partnerships[0].partner.dancer.lastName: The last name can have 120 characters at most.",
            "edit.heats: The heats must be a whole number from 0 to 1000.",
            "edit.recallSize: The recall size must be a whole number from 0 to 10000.",
        ]
    );
}

#[tokio::test]
async fn what_is_accepted_can_be_exported_and_imported_again() {
    let open = Open::start().await;
    let (cup, round) = (&open.cup, open.cup.event("Gold Samba", 9).await.remove(0));
    cup.public.post("registrations", padded_form(&open)).await.ok();

    let patch = async |heats: u32| cup.admin.patch(&format!("rounds/{}", round.id), json!({ "heats": heats })).await;
    let edit = async |heats: u32| cup.edit(json!({ "kind": "adjustRound", "roundId": round.id, "heats": heats })).await;
    assert_eq!(patch(22_222).await.refused(422, "invalid"), edit(22_222).await.refused(422, "invalid"));
    edit(999).await.ok();
    patch(1_000).await.ok();

    let dearest = json!({ "tickets": [{ "id": "box", "name": "Box", "price": 10_000_000_000_i64 }] });
    cup.admin.put("terms/prices", with(prices(), dearest)).await.ok();
    let sale = json!({ "id": Uuid::new_v4(), "method": "cash", "ticket": "box", "quantity": 500 });
    cup.admin.post("ledger/tickets", sale).await.ok();

    let archive = download(&cup.admin).await;
    assert_eq!(rows(&Unpacked::of(&archive), "registrations")[0]["form"]["dancer"]["school"], "Larkspur");
    let report = done(import(&open.node.operator().await, &format!("slug={}", unique("copy")), archive).await);
    assert!(!report["notes"].to_string().contains("to fit"), "{report}");
}

#[tokio::test]
async fn an_archive_written_under_wider_limits_is_made_to_fit() {
    let open = Open::start().await;
    open.cup.event("Gold Samba", 9).await;
    open.cup.public.post("registrations", padded_form(&open)).await.ok();
    let earlier = Unpacked::of(&download(&open.cup.admin).await)
        .with_value("registrations", "form", padded_form(&open))
        .with_value("rounds", "chosen_heats", json!(22_222))
        .with_value("floors", "name", json!(format!("Main\nfloor {}", "x".repeat(50))));

    let slug = unique("earlier");
    let report = done(import(&open.node.operator().await, &format!("slug={slug}"), earlier.zipped("")).await);
    assert_eq!(items(&report["notes"]).iter().filter(|note| text(note).contains("to fit")).count(), 3, "{report}");

    let token = open.node.command(&["token", &slug]).await.ok();
    let stored = Unpacked::of(&download(&open.node.visitor(&format!("{slug}.localhost")).bearing(&token)).await);
    assert_eq!(rows(&stored, "registrations")[0]["form"]["dancer"]["school"], "Larkspur");
    assert_eq!(rows(&stored, "rounds")[0]["chosen_heats"], json!(1_000));
    assert_eq!(text(&rows(&stored, "floors")[0]["name"]), format!("Main floor {}", "x".repeat(29)));
}

#[tokio::test]
async fn an_archive_cannot_hold_what_a_request_could_not() {
    let node = Node::start().await;
    let (cup, operator) = (node.competition().await, node.operator().await);
    let good = Unpacked::of(&download(&cup.admin).await);
    let with_floors = |count: usize| {
        let floor = |n| format!("{}\n", json!({ "id": Uuid::new_v4(), "name": format!("Floor {n}"), "position": n }));
        good.clone().with_file("tables/floors.jsonl", (1..=count).map(floor).collect::<String>().into())
    };
    let set = |table, column, value| good.clone().with_value(table, column, value);
    let crowd: Value = (0..51).map(|_| json!({ "name": "Di", "role": "" })).collect();

    for (archive, cause) in [
        (with_floors(200), "floors.jsonl has 200 rows, and must have 1 to 8"),
        (with_floors(9), "must have 1 to 8"),
        (set("floors", "name", json!(" ")), "floors.jsonl, line 1: name is missing"),
        (set("profiles", "contact_email", json!("nobody")), "“nobody” is not an email address"),
        (set("profiles", "organizers", crowd), "organizers must be a list of 50 at most"),
        (set("profiles", "school_points", json!([1, 2])), "cannot earn more than the one ahead"),
    ] {
        let news = import(&operator, &format!("slug={}", unique("bad")), archive.zipped("")).await;
        assert!(news["code"] == "bad_file" && text(&news["detail"]).contains(cause), "{cause}: {news}");
    }
    done(import(&operator, &format!("slug={}", unique("full")), with_floors(8).zipped("")).await);
}

#[tokio::test]
async fn an_archive_cannot_give_one_school_event_or_round_more_than_a_request_could() {
    let open = Open::start().await;
    let (cup, operator) = (&open.cup, open.node.operator().await);
    let captain = json!({ "schoolId": open.school("RPI").await, "email": "captain@example.test" });
    cup.admin.post("captains", captain).await.ok();
    let round = &cup.event("Gold Samba", 3).await[0];
    cup.dance(round, [&[101, 102, 103]; 3]).await;
    round.rule(json!({ "kind": "noShow", "entryId": round.entry(103).await })).await.ok();
    let good = Unpacked::of(&download(&cup.admin).await);

    for (table, most, what) in [
        ("captains", 100, "captains of one school"),
        ("panel_seats", 51, "judges on one panel"),
        ("rounds", 12, "rounds of one event"),
        ("rulings", 1_000, "rulings in one round"),
        ("cards", 4_000, "cards of one judge in one round"),
    ] {
        let lines = format!("{}\n", rows(&good, table)[0]).repeat(most + 1);
        let archive = good.clone().with_file(&format!("tables/{table}.jsonl"), lines.into());
        let news = import(&operator, &format!("slug={}", unique("bad")), archive.zipped("")).await;
        let cause = format!("line {}: there can be {most} {what} at most", most + 1);
        assert!(news["code"] == "bad_file" && text(&news["detail"]).contains(&cause), "{cause}: {news}");
    }
}
