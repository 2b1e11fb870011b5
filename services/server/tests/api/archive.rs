use std::collections::BTreeSet;

use uuid::Uuid;

use crate::photos::png;
use crate::support::client::Client;
use crate::support::competition::{Competition, Round};
use crate::support::dancers::{details, form, tba, with};
use crate::support::json::{Value, json};
use crate::support::moving::{Unpacked, done, download, fixture, import, published};
use crate::support::node::Node;
use crate::support::{each, items, text, unique};

/// What an archive does not hold. Adding something here is a decision that an import goes without
/// it, and that replacing a competition either keeps it or can do without it.
const LEFT_OUT: &[&str] = &[
    // Ways in. Replacing keeps these.
    "api_tokens",
    "invitations",
    "owners",
    "staff",
    // Mail is the business of the server that sends it. Replacing keeps it.
    "letters",
    "mail_links",
    // A loan, which replacing keeps too.
    "loans",
    // A way in that is opened again.
    "officials.device_id",
    // Of the moment.
    "captains.account_id",
    "registrations.account_id",
    "changes",
    "judge_presence",
    "removals",
    "schedule_history",
    "simulations",
    // As `events.rounds_chosen`.
    "chosen_rounds",
    // In the manifest.
    "lineage",
];

/// A day with a ruling, a correction, a held card, money and a photo. Gives a round that is still to dance.
async fn furnish(cup: &Competition) -> Round {
    let rounds = cup.event("Gold Jive", 9).await;
    cup.dance(&rounds[0], [&[101, 102, 103, 104, 105, 106]; 3]).await;
    rounds[0].act("post").await.ok();
    let last = &rounds[1];
    cup.dance(
        last,
        [&[101, 102, 103, 104, 105, 106], &[102, 101, 103, 104, 106, 105], &[101, 103, 102, 104, 105, 106]],
    )
    .await;
    let entry = last.entry(104).await;
    last.rule(json!({ "kind": "disqualification", "entryId": entry, "othersMoveUp": true })).await.ok();
    last.act("post").await.ok();
    last.act("release").await.ok();
    let card = with(cup.judges[0].card(last, &[102, 101, 103, 104, 105, 106]).await, json!({ "kind": "card" }));
    last.act_with("correction", json!({ "amendments": [card], "reason": "Misread" })).await.ok();

    let waiting = cup.event("Gold Samba", 2).await.remove(0);
    assert_eq!(cup.judges[0].mark(&waiting, &[101, 102]).await.ok()["standing"], "held");
    let admin = cup.sign_in(&cup.hire("admin").await).await;
    let open = admin.post("events", json!({ "name": "Silver Paso Doble" })).await.ok()["id"].clone();
    let file =
        admin.post("enrolments", form(details("Ada Quist"), "lead", tba(), std::slice::from_ref(&open))).await.ok();
    let payment = json!({ "id": Uuid::new_v4(), "kind": "payment", "amount": 1500, "personId": file["person"]["id"] });
    admin.post("ledger", payment).await.ok();
    cup.public.post("registrations", form(details(&format!("{} Lin", cup.slug)), "lead", tba(), &[open])).await.ok();
    admin.put_file(&format!("officials/{}/photo", cup.judges[1].id), png(4, 4)).await.ok();
    waiting
}

async fn admin_of(node: &Node, slug: &str) -> Client {
    node.visitor(&format!("{slug}.localhost")).bearing(&node.command(&["token", slug]).await.ok())
}

async fn log(admin: &Client) -> Vec<String> {
    let page = admin.get("audit").await.ok();
    items(&page["entries"])
        .iter()
        .map(|entry| format!("{} {}", text(&entry["actor"]), text(&entry["sentence"])))
        .collect()
}

#[tokio::test]
async fn a_competition_comes_through_whole_and_exports_to_the_same_bytes() {
    let (node, scratch) = (Node::start().await, tempfile::tempdir().unwrap());
    let (cup, operator) = (node.competition().await, node.operator().await);
    furnish(&cup).await;
    cup.show_results().await;
    let archive = download(&cup.admin).await;
    assert!(archive == download(&cup.admin).await);

    let contents: String = Unpacked::of(&archive).0.values().map(|file| String::from_utf8_lossy(file)).collect();
    let token = cup.admin.headers["authorization"].trim_start_matches("Bearer ");
    for secret in [token, "$argon2", &cup.judges[0].key, &cup.judges[0].device.to_string()] {
        assert!(!contents.contains(secret), "the archive holds {secret}");
    }

    // Through the commands, into a database that has never heard of it.
    let laptop = vec![("FLOORCRAFT_DATA_DIR", scratch.path().join("data").display().to_string())];
    let [first, second] = ["first.zip", "second.zip"].map(|name| scratch.path().join(name).display().to_string());
    std::fs::write(&first, &archive).unwrap();
    crate::support::process::floorcraft(&laptop, &["import", &first, "--as", "away"], "").await.ok();
    crate::support::process::floorcraft(&laptop, &["export", "away", &second], "").await.ok();
    assert!(std::fs::read(second).unwrap() == archive);

    // Through the console, beside the original, and zipped again as a folder.
    let slug = unique("copy");
    let report = done(import(&operator, &format!("slug={slug}"), Unpacked::of(&archive).zipped("cup/")).await);
    assert!(text(&report["notes"][0]).contains("invite the staff again"));
    let copy = admin_of(&node, &slug).await;
    assert_eq!(published(&copy).await, published(&cup.public).await);
    assert_eq!(copy.get("invoices").await.ok()["totals"], cup.admin.get("invoices").await.ok()["totals"]);
    assert_eq!(copy.get("staff").await.ok()["members"], json!([]));
    assert!(log(&copy).await.ends_with(&log(&cup.admin).await));
    let photo = text(&copy.get("officials").await.ok()[1]["photoUrl"]).to_owned();
    assert_eq!(copy.get(&photo).await.bytes, cup.public.get(&photo).await.bytes);
    let kind = sqlx::query_scalar::<_, String>("select kind from competitions where slug = $1").bind(&slug);
    assert_eq!(kind.fetch_one(&node.database.pool).await.unwrap(), "import");
}

#[tokio::test]
async fn every_column_of_a_competition_is_exported_or_listed_as_left_out() {
    let node = Node::start().await;
    let manifest = Unpacked::of(&download(&node.competition().await.admin).await).manifest();
    let columns: Vec<(String, String)> = sqlx::query_as(
        "select relname::text, attname::text from pg_class join pg_attribute on attrelid = pg_class.oid
         where relrowsecurity and attnum > 0 and not attisdropped and attname <> 'competition_id'",
    )
    .fetch_all(&mut node.as_owner().await)
    .await
    .unwrap();
    let missing = columns.into_iter().filter_map(|(table, column)| match manifest["tables"].get(&table) {
        Some(exported) => (!items(exported).contains(&json!(column))).then(|| format!("{table}.{column}")),
        None => Some(table),
    });
    assert_eq!(missing.collect::<BTreeSet<_>>(), LEFT_OUT.iter().map(|&name| name.to_owned()).collect());
}

/// Never make this file again: archives like it are on people's laptops.
#[tokio::test]
async fn an_archive_of_format_1_still_imports() {
    let (node, slug) = (Node::start().await, unique("old"));
    let archive = std::fs::read(fixture("format-1.zip")).unwrap();
    let report = done(import(&node.operator().await, &format!("slug={slug}"), archive).await);
    assert_eq!(report["fullName"], "Larkspur Open 2025");
    let results = published(&node.visitor(&format!("{slug}.localhost"))).await;
    assert_eq!(each(&results[0]["events"][0]["placings"], "number"), json!([102, 101, 104]));
}

#[tokio::test]
async fn a_damaged_archive_is_refused_with_the_cause_and_leaves_nothing() {
    let node = Node::start().await;
    let (cup, operator) = (node.competition().await, node.operator().await);
    furnish(&cup).await;
    let archive = download(&cup.admin).await;
    let good = || Unpacked::of(&archive);
    let photo = good().0.into_keys().find(|path| path.starts_with("photos/")).unwrap();
    let set = |table, column, value: Value| good().with_value(table, column, value).zipped("");
    let mut edited = good();
    edited.0.get_mut("tables/cards.jsonl").unwrap().pop();
    // The central directory's last entry, with its expanded size set to 2 GB.
    let mut bomb = archive.clone();
    let entry = bomb.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&(2_u32 << 30).to_le_bytes());

    let slug = unique("bad");
    for (file, cause) in [
        (archive[..archive.len() / 2].to_vec(), "damaged or cut short"),
        (b"Event,Lead,Follow".to_vec(), "neither a Floorcraft archive"),
        (bomb, "expands to more than 400 MB"),
        (edited.zipped(""), "tables/cards.jsonl does not match its checksum"),
        (good().with_manifest(|manifest| manifest["version"] = json!(2)).zipped(""), "format version 2"),
        (
            good().with_manifest(|manifest| manifest["tables"]["staff"] = json!(["role"])).zipped(""),
            "the table “staff”",
        ),
        (good().with_file(&photo, b"<svg/>".to_vec()).zipped(""), "not a JPEG"),
        (good().with_file("tables/profiles.jsonl", Vec::new()).zipped(""), "has 0 rows"),
        (set("profiles", "owner_id", json!(Uuid::new_v4())), "“owner_id” is not among"),
        (set("people", "first_name", json!("x".repeat(301))), "line 1: first_name has text of more than 300"),
        (set("screens", "key", json!("a\0b")), "screens.jsonl cannot be stored"),
        (set("results", "workings", json!({ "dances": 1 })), "workings cannot be read"),
        (set("cards", "marks", json!([null])), "marks is not text"),
        (set("cards", "received_at", json!("infinity")), "received_at is not a date"),
        (set("cards", "judge_id", json!(Uuid::new_v4())), "cards.jsonl cannot be stored"),
        (set("officials", "link_generation", json!(2_000_000_000)), "link_generation is not a whole number"),
        (set("profiles", "socials", json!({ "website": "javascript://a.b/%0aalert(1)" })), "not a web address"),
        (set("competitions", "time_zone", json!("Mars/Olympus")), "time zone"),
        (set("rounds", "recall_size", json!(3)), "out of place"),
    ] {
        let news = import(&operator, &format!("slug={slug}"), file).await;
        assert!(news["code"] == "bad_file" && text(&news["detail"]).contains(cause), "{cause}: {news}");
    }
    node.visitor(&format!("{slug}.localhost")).get("competition").await.refused(404, "unknown_competition");
    assert_eq!(import(&operator, &format!("slug={}", cup.slug), archive.clone()).await["code"], "slug_taken");

    // Refused only after the competition was emptied, which is taken back.
    let replace = format!("slug={}&replace=true", cup.slug);
    assert_eq!(import(&operator, &replace, set("rounds", "recall_size", json!(3))).await["code"], "bad_file");
    assert!(download(&cup.admin).await == archive);
}

#[tokio::test]
async fn the_laptops_archive_replaces_the_hosted_copy_unless_that_has_changed() {
    let node = Node::start().await;
    let (cup, operator) = (node.competition().await, node.operator().await);
    let waiting = furnish(&cup).await;
    let (slug, replace) = (unique("laptop"), format!("slug={}&replace=true", cup.slug));
    done(import(&operator, &format!("slug={slug}"), download(&cup.admin).await).await);
    let laptop = admin_of(&node, &slug).await;
    let rename = async |admin: &Client, name: &str| admin.patch("competition", json!({ "fullName": name })).await.ok();
    let name = async || cup.public.get("competition").await.ok()["fullName"].clone();

    // None of this is a change to the competition.
    let owner = cup.sign_in(&cup.hire("admin").await).await;
    let account = owner.get("session").await.ok()["account"]["id"].clone();
    cup.admin.put("owner", json!({ "accountId": account })).await.ok();
    let judge = cup.judges[2].on_another_phone().await;
    let (staff, hosted_log) = (owner.get("staff").await.ok(), log(&cup.admin).await);

    rename(&laptop, "At noon").await;
    laptop.post(&waiting.path("start"), json!({})).await.ok();
    let (at_noon, mut screen) = (download(&laptop).await, cup.public.stream("live").await);
    done(import(&operator, &replace, at_noon.clone()).await);
    assert_eq!((name().await, cup.shown(&waiting).await["state"].clone()), (json!("At noon"), json!("running")));
    while screen.update().await.is_some() {}
    assert_ne!(cup.public.stream("live").await.hello["epoch"], screen.hello["epoch"]);
    assert_eq!(owner.get("staff").await.ok(), staff);
    let merged = log(&cup.admin).await;
    assert!(merged.ends_with(&hosted_log) && merged[1].ends_with("started the Final of Gold Samba"), "{merged:#?}");
    assert_eq!(merged.len(), hosted_log.len() + 4);
    judge.open_session().await.ok();

    rename(&laptop, "At night").await;
    done(import(&operator, &replace, download(&laptop).await).await);
    assert_eq!(import(&operator, &replace, at_noon).await["code"], "changed_since_export");

    cup.admin.post(&format!("officials/{}/link", judge.id), json!({})).await.ok();
    rename(&cup.admin, "Changed here").await;
    let at_night = download(&laptop).await;
    assert_eq!(import(&operator, &replace, at_night.clone()).await["code"], "changed_since_export");
    assert_eq!(
        import(&operator, &replace, download(&node.competition().await.admin).await).await["code"],
        "unrelated_archive"
    );
    assert_eq!(name().await, "Changed here");
    done(import(&operator, &format!("{replace}&force=true"), at_night).await);
    assert_eq!(name().await, "At night");
    judge.open_session().await.refused(401, "link_revoked");
    let kind = sqlx::query_scalar::<_, String>("select kind from competitions where slug = $1").bind(&cup.slug);
    assert_eq!(kind.fetch_one(&node.database.pool).await.unwrap(), "real");
}
