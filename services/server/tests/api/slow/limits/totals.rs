//! How many of each thing there can be. All but the last are put in by SQL.

use floorcraft::node::S3Args;
use uuid::Uuid;

use super::{Side, as_owner, fill, id_of, send};
use crate::support::client::Client;
use crate::support::competition::PASSWORD;
use crate::support::dancers::{Open, details, form, tba};
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::process::floorcraft;
use crate::support::text;

/// There is room for one more: the first body fits, and the second does not.
async fn last_place(client: &Client, request: &str, body: impl Fn(usize) -> Value, limit: usize) {
    for (n, side) in [Side::At, Side::Over].into_iter().enumerate() {
        side.expect(request, send(client, request, body(n)).await, &limit.to_string());
    }
}

#[tokio::test]
async fn a_competition_has_so_many_of_each_thing() {
    let open = Open::start().await;
    let (node, admin, cup) = (&open.node, &open.cup.admin, id_of(&open.node, &open.cup).await);
    let school = open.school("MIT").await;
    let captain = format!("'captain' || n || '@example.test', '{}'", text(&school));
    fill(node, "captains", 9, "competition_id, email, school_id", &format!("'{cup}', {captain}")).await;
    last_place(admin, "POST captains", |n| json!({ "schoolId": school, "email": format!("{n}@example.test") }), 10)
        .await;

    let add = async |table: &str, limit: usize, columns: &str, values: &str| {
        let (columns, values) =
            (format!("competition_id, id, {columns}"), format!("'{cup}', gen_random_uuid(), {values}"));
        fill(node, table, limit - 1, &columns, &values).await;
    };
    add("officials", 200, "name, role", "'Official ' || n, 'Steward'").await;
    last_place(admin, "POST officials", |_| json!({ "name": "Di", "role": "Judge" }), 200).await;

    add("api_tokens", 200, "name, role, secret_hash, created_at", "'Token', 'mc', int8send(n), now()").await;
    last_place(admin, "POST tokens", |_| json!({ "name": "Script", "role": "mc" }), 200).await;

    let invitation = "'guest' || n || '@example.test', 'mc', false, now() + interval '1 day'";
    add("invitations", 200, "email, role, makes_owner, expires_at", invitation).await;
    last_place(admin, "POST invitations", |n| json!({ "email": format!("{n}@example.test"), "role": "mc" }), 200).await;

    add("screens", 20, "key, name, show, position", r#"'s' || n, 'Screen ' || n, '{"mode": "auto"}', n"#).await;
    last_place(admin, "POST screens", |n| json!({ "name": format!("Foyer {n}") }), 20).await;

    let registration = "n || '@example.test', '{}', '', 'early', now()";
    add("registrations", 5_000, "email, form, form_hash, tier, submitted_at", registration).await;
    let entering = |n: usize| form(details(["Ada Quist", "Bo Sun"][n]), "lead", tba(), &open.events[..1]);
    last_place(&open.cup.public, "POST registrations", entering, 5_000).await;

    add("floors", 8, "name, position", "'Floor ' || n, n").await;
    for (side, name) in [(Side::At, "Annex"), (Side::Over, "Attic")] {
        side.expect("a floor", open.cup.edit(json!({ "kind": "addFloor", "name": name })).await, "8 floors");
    }
    add("schedule_items", 10_000, "position, kind, title, minutes", "n, 'break', 'Break', 1").await;
    for side in [Side::At, Side::Over] {
        side.expect("a break", open.cup.edit(json!({ "kind": "addInterval", "interval": "break" })).await, "10000");
    }
    as_owner(node, "delete from schedule_items".to_owned()).await;

    let mut leads = Vec::new();
    for name in ["Cy Lin", "Di Roy"] {
        leads.push(admin.post("people", details(name)).await.ok()["id"].clone());
    }
    add("schools", 2_000, "name", "'School ' || n").await;
    last_place(admin, "POST schools", |n| json!({ "name": format!("Larkspur {n}") }), 2_000).await;

    let event = "'e' || n, 'Event ' || n, 'Gold', false, 'Latin', 'per_dance', n";
    add("events", 2_000, "key, name, level, level_guessed, style, card_mode, position", event).await;
    last_place(admin, "POST events", |n| json!({ "name": format!("Gold Samba {n}") }), 2_000).await;

    add("people", 30_000, "first_name, last_name", "'Dancer', 'No' || n").await;
    last_place(admin, "POST people", |n| details(["Ed Fox", "Flo Gray"][n]), 30_000).await;

    add("entries", 100_000, "event_id, registered_at", &format!("'{}', now()", text(&open.events[0]))).await;
    last_place(admin, "POST entries", |n| json!({ "eventId": open.events[1], "leadId": leads[n] }), 100_000).await;
    admin.delete(&format!("events/{}", text(&open.events[3]))).await.ok();
    let pair =
        admin.patch(&format!("events/{}", text(&open.events[1])), json!({ "dances": ["Samba", "Rumba"] })).await.ok();
    let split =
        admin.post(&format!("events/{}/split", text(&pair["id"])), json!({ "groups": [["Samba"], ["Rumba"]] })).await;
    assert!(split.refused(409, "limit_reached").contains("100000 entries"));
}

#[tokio::test]
async fn a_dancer_has_so_many_requests_results_and_claims() {
    let open = Open::start().await;
    let (node, cup) = (&open.node, id_of(&open.node, &open.cup).await);
    let ada = open.register(form(details("Ada Quist"), "follow", tba(), &open.events[..1])).await;
    let mut leads = Vec::new();
    for name in ["Ivo Brandt", "Cy Lin"] {
        leads.push(open.register(form(details(name), "lead", tba(), &open.events[..1])).await.id);
    }
    let dancer = format!("'{cup}', md5(n::text)::uuid, 'Dancer', 'No' || n");
    fill(node, "people", 600, "competition_id, id, first_name, last_name", &dancer).await;
    let other = "md5((n + 10)::text)::uuid";

    let request = format!("'{cup}', gen_random_uuid(), '{}', {other}, '{{}}', '', now()", ada.id);
    fill(node, "partner_requests", 19, "competition_id, id, asker_id, asked_id, event_ids, message, sent_at", &request)
        .await;
    let ask = |n: usize| json!({ "toPersonId": leads[n], "eventIds": [open.events[0]] });
    last_place(&ada.browser, &format!("POST people/{}/requests", ada.id), ask, 20).await;

    let account = text(&ada.browser.get("session").await.ok()["account"]["id"]).to_owned();
    let result = json!({
        "competition": "Harvest Ball", "date": "2020-10-03", "level": "Bronze", "style": "Latin", "dances": ["Jive"],
        "depth": "semiFinal", "place": 1,
    });
    fill(
        node,
        "declared_results",
        999,
        "id, account_id, result",
        &format!("gen_random_uuid(), '{account}', '{result}'"),
    )
    .await;
    last_place(&ada.browser, "POST record/results", |_| result.clone(), 1_000).await;

    for (limit, approved) in [(20, false), (500, true)] {
        as_owner(node, "delete from person_links".to_owned()).await;
        let link = format!("'{cup}', {other}, '{account}', {approved}, now()");
        fill(node, "person_links", limit - 1, "competition_id, person_id, account_id, approved, made_at", &link).await;
        for (side, lead) in [Side::At, Side::Over].into_iter().zip(&leads) {
            let claim = ada.browser.put(&format!("record/links/{}/{lead}", open.cup.slug), json!({})).await;
            side.expect("a claim", claim, &limit.to_string());
        }
    }
}

#[tokio::test]
async fn five_hundred_requests_for_a_competition_can_wait() {
    let node = Node::working(None, &S3Args::default()).await;
    let waiting = "gen_random_uuid(), 'ball' || n, 'Ball', 'Di', 'di@example.test', '', now()";
    fill(&node, "competition_requests", 499, "id, slug, full_name, name, email, message, created_at", waiting).await;
    for (side, slug) in [(Side::At, "harvest"), (Side::Over, "winter")] {
        let request = json!({ "slug": slug, "fullName": "Ball", "name": "Di", "email": "di@example.test" });
        side.expect(slug, node.visitor("localhost").post("requests", request).await, "requests are waiting");
    }
}

#[tokio::test]
async fn the_ledger_and_the_staff_have_an_end() {
    let open = Open::start().await;
    let (node, cup) = (&open.node, id_of(&open.node, &open.cup).await);
    let line = format!("'{cup}', gen_random_uuid(), 'ticket', 800, 'Spectator', now()");
    fill(node, "ledger", 99_999, "competition_id, id, kind, cents, note, made_at", &line).await;
    let sale = |_: usize| json!({ "id": Uuid::new_v4(), "method": "cash", "ticket": "day", "quantity": 1 });
    last_place(&open.cup.admin, "POST ledger/tickets", sale, 100_000).await;

    let account = "gen_random_uuid(), n || '@example.test', 'Helper', now()";
    fill(node, "accounts", 499, "id, email, name, created_at", account).await;
    as_owner(node, format!("insert into staff select '{cup}', id, 'mc' from accounts")).await;
    open.cup.hire("mc").await;
    let one_more = ["staff", "add", &open.cup.slug, "di@example.test", "--role", "mc"];
    assert!(floorcraft(&node.settings, &one_more, PASSWORD).await.failed().contains("500 staff"));
}
