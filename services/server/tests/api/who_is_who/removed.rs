//! A removed name is nowhere.

use chrono::TimeDelta;
use floorcraft::node::S3Args;
use uuid::Uuid;

use super::{at, of_mit};
use crate::support::client::Client;
use crate::support::competition::HEADER;
use crate::support::dancers::{Open, details, form, new, sheet, tba};
use crate::support::json::{Value, json};
use crate::support::moving::{Unpacked, done, download, import};
use crate::support::node::Node;
use crate::support::{each, items, text};

const NAME: &str = "Zoë Yarrow";
const EMAIL: &str = "zoe.yarrow@example.test";

fn is_named(text: &str) -> bool {
    text.to_lowercase().contains("yarrow")
}

fn old_sheet() -> Value {
    let rows = format!("Gold Samba,101,Al,Roy,MIT,Zoë,Yarrow,MIT,{EMAIL}\nGold Samba,102,Cy,Lin,MIT,Di,Fox,MIT,\n");
    sheet(&format!("{},Follow Email\n{rows}", HEADER.trim_end()))
}

/// Gives her browser.
async fn plant_the_name_by_every_door(open: &Open) -> Client {
    let (admin, school) = (&open.cup.admin, open.school("MIT").await);
    admin.post("sheets/import", old_sheet()).await.ok();
    let zoe = open.captain(EMAIL).await;
    let id = open.person("Zoë").await["id"].clone();
    zoe.post("enrolments", form(of_mit(at(NAME, EMAIL)), "follow", tba(), &open.events[..1])).await.ok();
    let account = admin.get("claims").await.ok()[0]["accountId"].clone();
    admin.post(&format!("claims/{}/{}", text(&id), text(&account)), json!({ "approve": true })).await.ok();

    for (payer, note) in
        [(json!({ "personId": id }), "Paid by Mrs. YARROW"), (json!({ "schoolId": school }), "For Yarrow, Zoe")]
    {
        let mut line = json!({ "id": Uuid::new_v4(), "kind": "payment", "amount": 100, "note": note });
        line.as_object_mut().unwrap().extend(payer.as_object().unwrap().clone());
        admin.post("ledger", line).await.ok();
    }
    admin.put(&format!("invoices/{}/email", text(&school)), json!({ "email": EMAIL })).await.ok();
    open.submit(form(at(NAME, EMAIL), "follow", tba(), &open.events[1..2])).await;
    open.submit(form(at("Ed Zhou", "ed@example.test"), "lead", new(at(NAME, None)), &open.events[2..3])).await;
    let ivo = open.register(form(at("Ivo Brandt", "ivo@example.test"), "lead", tba(), &open.events[3..])).await;
    let request = json!({ "toPersonId": id, "eventIds": [open.events[0]], "message": format!("Hello, {NAME}") });
    ivo.browser.post(&format!("people/{}/requests", ivo.id), request).await.ok();

    let schedule = open.cup.schedule().await;
    let event = items(&schedule["events"]).iter().find(|event| event["name"] == "Gold Samba").unwrap();
    let last = &open.cup.generate(text(&event["id"]), json!({})).await[0];
    open.cup.dance(last, [&[101, 102]; 3]).await;
    last.act("post").await.ok();
    last.act("release").await.ok();
    let demotion = json!({ "kind": "demotion", "entryId": last.entry(101).await, "places": 1, "othersMoveUp": true });
    let amendment = json!({ "kind": "ruling", "ruling": demotion, "reason": format!("{NAME} was lifted") });
    last.act_with("correction", json!({ "amendments": [amendment], "reason": "ZOË YARROW told us" })).await.ok();

    // Letters that are still queued, as when the mail server is down.
    open.node.mail().await;
    let mut owner = open.node.as_owner().await;
    let hold_mail = "create function delay() returns trigger language plpgsql
                         as $$ begin new.run_at = new.run_at + interval '1 hour'; return new; end $$;
                     create trigger delay before insert on mail_queue for each row execute function delay()";
    sqlx::raw_sql(hold_mail).execute(&mut owner).await.unwrap();
    ivo.enter("lead", json!({ "kind": "known", "personId": id }), &open.events[1..2]).await.ok();
    admin.post("invoices/send", json!({ "payerIds": [school] })).await.ok();
    zoe
}

#[tokio::test]
async fn a_name_that_came_by_every_door_is_in_no_table_and_no_answer() {
    let open = Open::start().await;
    let zoe = plant_the_name_by_every_door(&open).await;
    let tables = async || -> Vec<String> {
        let holding = "select tablename::text from pg_tables where schemaname = 'public'
                       and query_to_xml('select * from ' || tablename, true, false, '')::text ~* 'yarrow' order by 1";
        sqlx::query_scalar(holding).fetch_all(&mut open.node.as_owner().await).await.unwrap()
    };
    let planted = [
        "invoice_addresses",
        "ledger",
        "letters",
        "mail_links",
        "partner_requests",
        "people",
        "registrations",
        "results",
        "rulings",
    ];
    let before = tables().await;
    assert!(planted.iter().all(|table| before.contains(&(*table).to_owned())), "{before:?}");

    zoe.post("record/name-removal", json!({})).await.ok();
    assert_eq!(tables().await, ["accounts"], "only her own account has her address");
    assert_eq!(zoe.get("account").await.ok()["name"], EMAIL);
    let admin = &open.cup.admin;
    for path in [
        "audit",
        "captains",
        "claims",
        "couples",
        "competitors",
        "dashboard",
        "desk/results",
        "desk/export?list=placings",
        "duplicates",
        "invoices",
        "letters",
        "people",
        "registrations",
        "results",
        "roster",
        "staff",
    ] {
        let answer = admin.get(path).await;
        assert!(answer.status == 200 && !is_named(&String::from_utf8_lossy(&answer.bytes)), "{path}: {}", answer.body);
    }
    for (path, file) in Unpacked::of(&download(admin).await).0 {
        assert!(!is_named(&String::from_utf8_lossy(&file)), "{path}");
    }
    assert_eq!(each(&admin.get("registrations").await.ok(), "name"), json!(["Ed Zhou"]));

    zoe.post("account/deletion", json!({ "removeName": true })).await.ok();
    assert_eq!(tables().await, [""; 0]);
    open.node.clock.advance(TimeDelta::hours(2));
    assert!(open.node.mail().await.iter().all(|letter| !is_named(&format!("{letter:?}"))));
}

#[tokio::test]
async fn a_name_that_was_removed_in_a_copy_leaves_the_letters_when_the_copy_returns() {
    let open = Open::start().await;
    let (admin, operator) = (&open.cup.admin, open.node.operator().await);
    admin.post("sheets/import", old_sheet()).await.ok();
    let zoe = open.signed_in(EMAIL).await;
    open.signed_in("ivo@example.test").await;
    assert!(is_named(&admin.get("letters").await.ok().to_string()));

    let laptop = Node::working(None, &S3Args::default()).await;
    let slug = &open.cup.slug;
    done(import(&laptop.operator().await, &format!("slug={slug}"), download(admin).await).await);
    let there = laptop.visitor(&zoe.host);
    there.post("sign-in-links", json!({ "email": EMAIL })).await.ok();
    let zoe = there.after(&there.post("link/use", json!({ "token": laptop.mail().await[0].link_token() })).await);
    zoe.put(&format!("record/links/{slug}/{}", text(&open.person("Zoë").await["id"])), json!({})).await.ok();
    zoe.post("record/name-removal", json!({})).await.ok();

    let archive = download(&there.bearing(&laptop.command(&["token", slug]).await.ok())).await;
    done(import(&operator, &format!("slug={slug}&replace=true&force=true"), archive).await);
    assert_eq!(each(&admin.get("letters").await.ok()["letters"], "to"), json!(["ivo@example.test"]));
}

#[tokio::test]
async fn nothing_brings_a_removed_name_back_or_takes_its_placings() {
    let open = Open::start().await;
    let (zoe, admin) = (plant_the_name_by_every_door(&open).await, &open.cup.admin);
    zoe.post("record/name-removal", json!({})).await.ok();
    let (people, anonymous) = (admin.get("people").await.ok(), open.path_of("Anonymous").await);

    let preview = admin.post("sheets/preview", old_sheet()).await.ok();
    assert_eq!(each(&preview["rows"], "status"), json!(["unchanged", "unchanged"]));
    assert!(!is_named(&preview.to_string()));
    admin.post("sheets/import", old_sheet()).await.ok();
    admin.post("sheets/import", sheet(&format!("{HEADER}Silver Jive,,Al,Roy,MIT,ZOE,yarrow,\n"))).await.ok();
    admin.patch(&anonymous, json!({ "firstName": "Zoë", "reason": "Asked" })).await.refused(409, "name_removed");
    let into_di = json!({ "intoPersonId": open.person("Di").await["id"], "reason": "Asked" });
    admin.post(&format!("{anonymous}/merge"), into_di).await.refused(409, "name_removed");

    assert_eq!(admin.get("people").await.ok(), people);
    assert!(open.couples().await.contains(&"Al Roy & Anonymous Dancer: 2".to_owned()));
    assert_eq!(items(&zoe.get("record").await.ok()["record"]["results"]).len(), 1);
}

#[tokio::test]
async fn earlier_spellings_are_gone_too_and_a_sibling_and_a_namesake_lose_nothing() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    let rows = |rows: &str| sheet(&format!("{},Follow Email\n{rows}\n", HEADER.trim_end()));
    let first =
        rows(&format!("Gold Jive,,TBA,,,Kate,García López,MIT,{EMAIL}\nSilver Jive,,Al,Roy,,Kate,García López,MIT,"));
    admin.post("sheets/import", first.clone()).await.ok();
    let kate = open.signed_in(EMAIL).await;
    kate.patch(&open.path_of("Kate").await, json!({ "firstName": "Katherine" })).await.ok();
    open.claim(&kate, "Katherine").await;
    let note = json!({ "id": Uuid::new_v4(), "kind": "payment", "amount": 100, "schoolId": open.school("MIT").await, "note": "For katherine Garcia-Lopez." });
    admin.post("ledger", note).await.ok();
    open.submit(form(at("Lily García", EMAIL), "lead", tba(), &open.events[..1])).await;
    kate.post("record/name-removal", json!({})).await.ok();

    assert!(admin.get("invoices").await.ok().to_string().contains("For Anonymous Dancer."));
    assert_eq!(each(&admin.get("registrations").await.ok(), "name"), json!(["Lily García"]));
    admin.post("sheets/import", first).await.ok();
    admin.post("sheets/import", rows("Silver Jive,,Al,Roy,,Kit,García,MIT,")).await.refused(422, "faulty_sheet");
    assert_eq!(open.head_count().await, 2);
    admin.post("sheets/import", rows("Bronze Jive,,TBA,,,Katherine,García López,RPI,kgl@example.test")).await.ok();
    assert_eq!(open.person("Katherine").await["email"], "kgl@example.test");
}

#[tokio::test]
async fn nobody_else_can_type_a_removed_name_back_in() {
    let open = Open::start().await;
    let (admin, events) = (&open.cup.admin, &open.events);
    let zoe = || of_mit(at(NAME, EMAIL));
    let al = open.register(form(details("Al Roy"), "lead", new(zoe()), &events[..1])).await;
    let her_browser = open.signed_in(EMAIL).await;
    open.claim(&her_browser, "Zoë").await;
    her_browser.post("record/name-removal", json!({})).await.ok();

    al.enter("lead", new(at(NAME, None)), &events[1..2]).await.ok();
    open.register(form(details("Ed Zhou"), "lead", new(zoe()), &events[2..3])).await;
    open.captain("cap@example.test").await.post("enrolments", form(zoe(), "follow", tba(), &events[3..])).await.ok();
    open.submit(form(zoe(), "follow", tba(), &events[3..])).await;
    let waiting = admin.get("registrations").await.ok()[0]["id"].clone();
    admin.post(&format!("registrations/{}/confirm", text(&waiting)), json!({})).await.ok();
    admin.post("people", zoe()).await.refused(409, "name_removed");

    let couples = ["Al Roy & Anonymous Dancer: 2", "Ed Zhou & Anonymous Dancer: 1", "TBA & Anonymous Dancer: 1"];
    assert_eq!(open.couples().await, couples);
    let people = admin.get("people").await.ok();
    assert!(items(&people).len() == 3 && !is_named(&people.to_string()), "{people}");
}

#[tokio::test]
async fn a_mistyped_address_goes_with_the_name_and_what_she_is_given_later_outlasts_a_replacement() {
    let open = Open::start().await;
    let (admin, typo) = (&open.cup.admin, "zoe.yarrow@exmple.test");
    let row = format!("{},Follow Email\nGold Samba,101,Al,Roy,MIT,Zoë,Yarrow,MIT,{typo}\n", HEADER.trim_end());
    admin.post("sheets/import", sheet(&row)).await.ok();
    open.cup.public.post("sign-in-links", json!({ "email": typo })).await.ok();
    open.node.mail().await;
    admin.patch(&open.path_of("Zoë").await, json!({ "email": EMAIL })).await.ok();
    let zoe = open.signed_in(EMAIL).await;
    open.claim(&zoe, "Zoë").await;
    open.node.mail().await;
    zoe.post("record/name-removal", json!({})).await.ok();
    assert!(!is_named(&admin.get("letters").await.ok().to_string()));

    admin.post("captains", json!({ "schoolId": open.school("MIT").await, "email": EMAIL })).await.ok();
    let replace = format!("slug={}&replace=true", open.cup.slug);
    done(import(&open.node.operator().await, &replace, download(admin).await).await);
    assert_eq!(each(&admin.get("captains").await.ok(), "email"), json!([EMAIL]));
}

#[tokio::test]
async fn a_name_made_of_common_words_takes_only_the_letters_that_have_it_in_some_spelling() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    open.register(form(at("Ann Doh", "an@example.test"), "follow", new(details("Al Roy")), &open.events[..1])).await;
    open.register(form(details("Cy Lin"), "lead", new(details("Di Fox")), &open.events[..1])).await;
    admin.patch(&open.path_of("Ann").await, json!({ "firstName": "An", "lastName": "Do" })).await.ok();
    let ed = form(details("Ed Zhou"), "lead", new(at("An Do", "an@example.test")), &open.events[1..2]);
    open.register(ed).await;
    let an = open.signed_in("an@example.test").await;
    open.claim(&an, "An").await;
    open.node.mail().await;

    let letters = async || -> Vec<String> {
        let all = "select concat_ws(' ', recipient, subject, body) from letters order by 1";
        sqlx::query_scalar(all).fetch_all(&mut open.node.as_owner().await).await.unwrap()
    };
    let is_hers = |letter: &String| ["Ann Doh", "An Do", "an@example.test"].iter().any(|hers| letter.contains(hers));
    let (hers, others): (Vec<_>, Vec<_>) = letters().await.into_iter().partition(is_hers);
    assert!(hers.iter().any(|letter| letter.starts_with("al@") && letter.contains("Ann Doh")), "{hers:?}");
    assert!(others.iter().any(|letter| letter.contains(" do ")), "{others:?}");
    an.post("record/name-removal", json!({})).await.ok();
    assert_eq!(letters().await, others);
}

#[tokio::test]
async fn earlier_names_leave_the_notes_after_a_merge_too_unless_they_are_somebody_elses() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    let rename = async |id: &Value, first: &str, last: &str| {
        admin.patch(&format!("people/{}", text(id)), json!({ "firstName": first, "lastName": last })).await.ok()
    };
    let leo = admin.post("people", at("Mia Kern", EMAIL)).await.ok()["id"].clone();
    rename(&leo, "Leo", "Yarrow").await;
    let double = admin.post("people", at("Leon Yarrowe", None)).await.ok()["id"].clone();
    rename(&double, "Leonard de los Angeles de la", "Yarrow").await;
    admin.post(&format!("people/{}/merge", text(&double)), json!({ "intoPersonId": leo })).await.ok();
    let mia = admin.post("people", at("Mia Kern", None)).await.ok()["id"].clone();
    let note = "Mia Kern paid Leon Yarrowe’s fee, and that of Leonard de los Angeles de la Yarrow";
    let line = json!({ "id": Uuid::new_v4(), "kind": "payment", "amount": 100, "personId": mia, "note": note });
    admin.post("ledger", line).await.ok();

    let browser = open.signed_in(EMAIL).await;
    open.claim(&browser, "Leo").await;
    browser.post("record/name-removal", json!({})).await.ok();
    let invoices = admin.get("invoices").await.ok().to_string();
    assert!(invoices.contains("Mia Kern paid Anonymous Dancer’s fee, and that of Anonymous Dancer"), "{invoices}");
    for (path, file) in Unpacked::of(&download(admin).await).0 {
        assert!(!is_named(&String::from_utf8_lossy(&file)), "{path}");
    }
}
