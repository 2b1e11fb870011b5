//! An address only invites.

use super::{acts_for, at, of_mit};
use crate::support::competition::HEADER;
use crate::support::dancers::{Open, details, form, new, sheet, tba, with};
use crate::support::json::json;
use crate::support::{each, items, text};

const NOBODY: [&str; 0] = [];

#[tokio::test]
async fn a_captaincy_and_a_childs_entries_follow_the_account_and_end_with_it() {
    let open = Open::start().await;
    let parent = open.captain("old@example.test").await;
    open.register(form(at("Ada Quist", "old@example.test"), "lead", tba(), &open.events[..1])).await;
    open.register(form(at("Bo Quist", "old@example.test"), "lead", tba(), &open.events[..1])).await;
    let rights = async |browser| (acts_for(browser).await.len(), items(&browser.get("me").await.ok()["teams"]).len());

    open.change_address(&parent, "new@example.test").await;
    let stranger = open.signed_in("old@example.test").await;
    assert_eq!([rights(&parent).await, rights(&stranger).await], [(2, 1), (0, 0)]);
    assert_eq!(open.person("Bo").await["email"], "new@example.test");
    assert_eq!(each(&open.cup.admin.get("captains").await.ok(), "email"), json!(["new@example.test"]));
    assert_eq!(stranger.get("record").await.ok()["links"], json!([]));

    parent.post("account/deletion", json!({ "removeName": false })).await.ok();
    let heir = open.signed_in("new@example.test").await;
    assert_eq!((rights(&heir).await, open.cup.admin.get("captains").await.ok()), ((0, 0), json!([])));
    assert_eq!(open.claim(&heir, "Bo").await, "requested");
    let again =
        heir.post("enrolments", form(at("Bo Quist", "new@example.test"), "lead", tba(), &open.events[1..2])).await;
    assert_eq!((again.status, &again.body["waitsFor"], open.head_count().await), (202, &json!("an organizer"), 2));
}

#[tokio::test]
async fn an_address_that_a_captain_wrote_puts_nobody_on_a_record_by_any_door() {
    let open = Open::start().await;
    let captain = open.captain("cap@example.test").await;
    open.cup.admin.post("people", of_mit(at("Ada Quist", None))).await.ok();
    captain.patch(&open.path_of("Ada").await, json!({ "email": "second@example.test" })).await.ok();
    captain
        .post("enrolments", form(of_mit(at("Bo Sun", "second@example.test")), "lead", tba(), &open.events[..1]))
        .await
        .ok();
    let cy = new(of_mit(at("Cy Lin", "second@example.test")));
    captain.post("enrolments", form(of_mit(at("Ed Zhou", None)), "lead", cy, &open.events[..1])).await.ok();
    let rows = format!("{},Lead Email\nBronze Jive,,Di,Fox,MIT,TBA,,,second@example.test\n", HEADER.trim_end());
    captain.post("sheets/import", with(sheet(&rows), json!({ "schoolId": open.school("MIT").await }))).await.ok();

    let second = open.signed_in("second@example.test").await;
    second
        .post("enrolments", form(at("Ada Quist", "second@example.test"), "lead", tba(), &open.events[1..2]))
        .await
        .ok();
    for teammate in ["Ada", "Bo", "Cy", "Di"] {
        assert_eq!(open.claim(&second, teammate).await, "requested", "{teammate}");
    }
    assert_eq!(each(&open.cup.admin.get("claims").await.ok(), "addressSource"), json!(vec!["captain"; 4]));
    second.post("record/name-removal", json!({})).await.ok();
    assert!(!open.cup.admin.get("people").await.ok().to_string().contains("Anonymous"));
}

#[tokio::test]
async fn nobody_acts_for_a_dancer_through_an_address_that_they_wrote() {
    let open = Open::start().await;
    let ada = open
        .register(form(details("Ada Quist"), "lead", new(at("Bo Sun", "ada@example.test")), &open.events[..1]))
        .await;
    assert_eq!(
        (acts_for(&ada.browser).await, open.claim(&ada.browser, "Bo").await),
        (vec!["Ada Quist".into()], json!("requested"))
    );

    let captain = open.captain("cap@example.test").await;
    for (name, email) in [("Cy Lin", "cap@example.test"), ("Di Fox", "later@example.test")] {
        let person = open.cup.admin.post("people", of_mit(at(name, None))).await.ok();
        captain.patch(&format!("people/{}", text(&person["id"])), json!({ "email": email })).await.ok();
    }
    let captaincy = json!({ "schoolId": open.school("MIT").await, "email": "cap@example.test" });
    open.cup.admin.post("captains/remove", captaincy).await.ok();
    assert_eq!(acts_for(&captain).await, NOBODY);
    open.change_address(&captain, "later@example.test").await;
    assert_eq!(acts_for(&captain).await, NOBODY);
    captain.get(&open.path_of("Di").await).await.refused(403, "forbidden");
}

#[tokio::test]
async fn whoever_entered_a_partner_corrects_them_until_they_take_over() {
    let open = Open::start().await;
    let ada = open
        .register(form(details("Ada Quist"), "lead", new(at("Boris Sun", "typo@example.test")), &open.events[..1]))
        .await;
    let (boris, rival) = (open.path_of("Boris").await, open.signed_in("eve@example.test").await);
    assert_eq!(each(&ada.file().await["enteredPartners"], "email"), json!(["typo@example.test"]));
    rival.patch(&boris, json!({ "email": "eve@example.test" })).await.refused(403, "forbidden");
    ada.browser.patch(&boris, json!({ "firstName": "Zed" })).await.refused(403, "forbidden");
    ada.browser.patch(&boris, json!({ "email": "other@example.test", "lastName": "Sunn" })).await.ok();
    assert_eq!(open.mailed().await, ["other"]);
    ada.change("partner", 0, json!({ "partner": new(details("Boris Sunn")) })).await.ok();
    assert_eq!((open.mailed().await, open.head_count().await), (vec!["boris".into()], 2));
    assert_eq!(acts_for(&open.signed_in("typo@example.test").await).await, NOBODY);

    assert_eq!(acts_for(&open.signed_in("boris@example.test").await).await, ["Boris Sunn"]);
    assert_eq!(ada.file().await["enteredPartners"], json!([]));
    ada.browser.patch(&boris, json!({ "email": "typo@example.test" })).await.refused(403, "forbidden");
    let again = json!({ "partner": new(at("Boris Sunn", "typo@example.test")) });
    ada.change("partner", 0, again).await.refused(409, "details_are_theirs");
}

#[tokio::test]
async fn a_captain_cannot_readdress_a_dancer_who_has_taken_over() {
    let open = Open::start().await;
    let captain = open.captain("cap@example.test").await;
    captain
        .post("enrolments", form(of_mit(at("Ada Quist", "typo@example.test")), "lead", tba(), &open.events[..1]))
        .await
        .ok();
    let readdress = async |email| captain.patch(&open.path_of("Ada").await, json!({ "email": email })).await;
    readdress("ada@example.test").await.ok();
    open.signed_in("ada@example.test").await;
    readdress("cap2@example.test").await.refused(403, "forbidden");
}

#[tokio::test]
async fn a_captains_mailbox_gains_no_trust_by_vouching_or_by_the_end_of_the_captaincy() {
    let open = Open::start().await;
    let captain = open.captain("cap@example.test").await;
    for (name, email) in
        [("Di Fox", "second@example.test"), ("Al Roy", "cap@example.test"), ("Bo Sun", "cap@example.test")]
    {
        captain.post("enrolments", form(of_mit(at(name, email)), "lead", tba(), &open.events[..1])).await.ok();
    }
    open.register(form(of_mit(at("Cy Lin", "cap@example.test")), "lead", tba(), &open.events[..1])).await;
    let (second, third) = (open.signed_in("second@example.test").await, open.signed_in("third@example.test").await);
    let as_di = form(of_mit(at("Di Fox", "third@example.test")), "lead", tba(), &open.events[..1]);
    third.post("enrolments", with(as_di, json!({ "sameAs": open.person("Di").await["id"] }))).await.ok();
    let held = second.get("me").await.ok()["toVouchFor"][0]["id"].clone();
    second.post(&format!("registrations/{}/confirm", text(&held)), json!({})).await.ok();
    assert_eq!(open.claim(&third, "Di").await, "requested");

    let captaincy = json!({ "schoolId": open.school("MIT").await, "email": "cap@example.test" });
    open.cup.admin.post("captains/remove", captaincy).await.ok();
    assert_eq!(acts_for(&captain).await, ["Al Roy"], "the first whom a captain registers is taken for themselves");
    assert_eq!(open.claim(&captain, "Al").await, "requested");
    let anonymous = json!({ "firstName": "Anonymous", "lastName": "Dancer" });
    captain.patch(&open.path_of("Al").await, anonymous).await.refused(422, "invalid");
}

#[tokio::test]
async fn neither_an_archive_nor_an_undo_gives_back_a_right() {
    let open = Open::start().await;
    let (cup, school) = (&open.cup, open.school("MIT").await);
    let file = open.node.files.path().join("cup.zip").display().to_string();
    let (removed, deleted) = (open.captain("old@example.test").await, open.captain("gone@example.test").await);
    cup.admin.post("people", at("Di Fox", "typo@example.test")).await.ok();
    let al = open.register(form(details("Al Roy"), "lead", tba(), &open.events[..1])).await;
    open.node.command(&["export", &cup.slug, &file]).await.ok();
    cup.admin.post("captains/remove", json!({ "schoolId": school, "email": "old@example.test" })).await.ok();
    cup.admin.patch(&open.path_of("Di").await, json!({ "email": "di@example.test" })).await.ok();
    open.change_address(&al.browser, "roy@example.test").await;

    open.node.command(&["import", &file, "--as", &cup.slug, "--replace", "--force"]).await.ok();
    assert_eq!(removed.get("me").await.ok()["teams"], json!([]));
    for lost in ["typo@example.test", "al@example.test"] {
        assert_eq!(acts_for(&open.signed_in(lost).await).await, NOBODY);
    }
    assert_eq!(acts_for(&open.signed_in("di@example.test").await).await, ["Di Fox"]);
    assert_eq!(acts_for(&al.browser).await, ["Al Roy"]);

    assert_eq!(items(&cup.admin.get("captains").await.ok()).len(), 1);
    cup.admin.delete(&format!("schools/{}", text(&school))).await.ok();
    deleted.post("account/deletion", json!({ "removeName": false })).await.ok();
    cup.admin.post(&format!("schools/{}/restore", text(&school)), json!({})).await.ok();
    assert_eq!(cup.admin.get("captains").await.ok(), json!([]));
}

#[tokio::test]
async fn an_organizer_takes_a_dancer_back_from_a_mistyped_address_that_has_signed_in() {
    let open = Open::start().await;
    let al =
        open.register(form(details("Al Roy"), "lead", new(at("Bo Sun", "typo@example.test")), &open.events[..1])).await;
    let stranger = open.signed_in("typo@example.test").await;
    let bo = open.follow(&open.submit(form(details("Bo Sun"), "follow", al.known(), &open.events[..1])).await).await;
    let held = open.cup.admin.get("registrations").await.ok()[0]["id"].clone();
    open.cup.admin.post(&format!("registrations/{}/confirm", text(&held)), json!({})).await.ok();
    assert_eq!([acts_for(&stranger).await.len(), acts_for(&bo).await.len()], [0, 1]);
}

#[tokio::test]
async fn a_partner_whom_someone_else_has_chosen_is_no_longer_the_first_ones_to_correct() {
    let open = Open::start().await;
    let al = open.register(form(details("Al Roy"), "lead", new(at("Bo Sun", None)), &open.events[..1])).await;
    let bo = json!({ "kind": "known", "personId": open.person("Bo").await["id"] });
    open.register(form(details("Cy Lin"), "lead", bo, &open.events[1..2])).await;
    al.browser.patch(&open.path_of("Bo").await, json!({ "email": "al2@example.test" })).await.refused(403, "forbidden");
}

#[tokio::test]
async fn an_address_that_was_changed_on_the_laptop_replaces_the_hosted_one() {
    let open = Open::start().await;
    let (cup, laptop) = (&open.cup, format!("{}-laptop", open.cup.slug));
    let file = open.node.files.path().join("cup.zip").display().to_string();
    cup.admin.post("people", at("Di Fox", None)).await.ok();
    cup.admin.patch(&open.path_of("Di").await, json!({ "email": "typo@example.test" })).await.ok();
    let typo = open.signed_in("typo@example.test").await;
    open.node.command(&["export", &cup.slug, &file]).await.ok();
    open.node.command(&["import", &file, "--as", &laptop]).await.ok();
    let token = open.node.command(&["token", &laptop]).await.ok();
    let at_the_venue = open.node.visitor(&format!("{laptop}.localhost")).bearing(&token);
    at_the_venue.patch(&open.path_of("Di").await, json!({ "email": "di@example.test" })).await.ok();
    open.node.command(&["export", &laptop, &file]).await.ok();

    open.node.command(&["import", &file, "--as", &cup.slug, "--replace"]).await.ok();
    assert_eq!(open.person("Di").await["email"], "di@example.test");
    assert_eq!(acts_for(&typo).await, NOBODY);
}
