//! Whoever is affected is told.

use super::{at, of_mit};
use crate::support::client::Client;
use crate::support::competition::HEADER;
use crate::support::dancers::{Dancer, Open, details, form, new, sheet, tba, with};
use crate::support::json::{Value, json};
use crate::support::{each, items, text};

const NOBODY: [&str; 0] = [];

#[tokio::test]
async fn every_door_mails_whom_its_preview_named_unless_staff_choose_not_to() {
    let open = Open::start().await;
    let (admin, captain) = (&open.cup.admin, open.captain("cap@example.test").await);
    let ada = open.register(form(of_mit(details("Ada Quist")), "lead", new(details("Bo Sun")), &open.events)).await;
    assert_eq!(open.mailed().await, ["bo"]);
    let entries = each(&ada.file().await["entries"], "id");
    let path = |rest: &str| format!("people/{}/{rest}", ada.id);

    let to_cy = json!({ "kind": "partner", "partner": new(at("Cy Lin", None)) });
    let preview = admin.post(&path("recipients"), json!({ "entryIds": [entries[0]], "change": to_cy })).await.ok();
    assert_eq!(preview, json!({ "told": ["Ada Quist", "Bo Sun"], "withoutAddress": ["Cy Lin"] }));
    admin.post(&path("partner"), json!({ "entryIds": [entries[0]], "partner": to_cy["partner"] })).await.ok();
    assert_eq!(open.mailed().await, ["ada", "bo"]);

    captain.post(&path("drop?notify=false"), json!({ "entryIds": [entries[1]] })).await.ok();
    let letters = open.node.mail().await;
    let hers = &letters.iter().find(|letter| letter.to == "ada@example.test").unwrap().text;
    assert!(hers.starts_with("A team captain has changed") && hers.contains("Bronze Samba, with Bo Sun"), "{hers}");
    assert_eq!(letters.len(), 2);

    admin.delete(&format!("entries/{}?notify=false", text(&entries[2]))).await.ok();
    assert_eq!(open.mailed().await, NOBODY);

    let rows = sheet(&format!("{HEADER}Gold Jive,,Ada,Quist,MIT,Di,Fox,MIT\n"));
    let rows = with(rows, json!({ "schoolId": open.school("MIT").await }));
    assert_eq!(
        admin.post("sheets/preview", rows.clone()).await.ok()["recipients"]["told"],
        json!(["Ada Quist", "Bo Sun"])
    );
    admin.post("sheets/import", rows).await.ok();
    assert_eq!(open.mailed().await, ["ada", "bo"]);

    let addressing =
        format!("{},Follow Email\nGold Jive,,Ada,Quist,MIT,Di,Fox,MIT,di@example.test\n", HEADER.trim_end());
    assert_eq!(admin.post("sheets/preview", sheet(&addressing)).await.ok()["recipients"]["told"], json!(["Di Fox"]));
    admin.post("sheets/import", sheet(&addressing)).await.ok();
    assert_eq!(open.mailed().await, ["di"]);

    admin.post("events/merge", json!({ "eventIds": open.events[..2] })).await.ok();
    assert!(open.letter().await.text.contains("made Bronze Jive and Bronze Samba into"));
    admin.post("events/delete", json!({ "eventIds": [open.events[0], open.events[3]] })).await.ok();
    assert_eq!(open.mailed().await, ["ada", "di"]);
}

#[tokio::test]
async fn a_claim_its_answer_and_a_captains_removal_are_mailed() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    open.cup.hire("admin").await;
    let person = admin.post("people", at("Ada Quist", None)).await.ok();
    let ada = open.captain("ada@example.test").await;
    assert!(!open.needs_attention("waitingClaims").await);
    open.claim(&ada, "Ada").await;
    assert!(
        open.letter().await.subject.starts_with("A claim is waiting") && open.needs_attention("waitingClaims").await
    );

    let account = admin.get("claims").await.ok()[0]["accountId"].clone();
    admin.post(&format!("claims/{}/{}", text(&person["id"]), text(&account)), json!({ "approve": true })).await.ok();
    assert!(open.letter().await.subject.starts_with("Your claim was approved"));
    admin.post("entries", json!({ "eventId": open.events[0], "leadId": person["id"] })).await.ok();
    assert_eq!(open.mailed().await, ["ada"], "she has no address on the list, but her account acts for her");
    admin
        .post("captains/remove", json!({ "schoolId": open.school("MIT").await, "email": "ada@example.test" }))
        .await
        .ok();
    assert!(open.letter().await.subject.starts_with("You are no longer a captain"));
}

#[tokio::test]
async fn staff_can_answer_a_claim_and_refuse_an_address_without_mail() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    let person = admin.post("people", at("Ada Quist", "quist@example.test")).await.ok();
    let ada = open.signed_in("ada@example.test").await;
    for approve in [false, true] {
        open.claim(&ada, "Ada").await;
        let account = admin.get("claims").await.ok()[0]["accountId"].clone();
        let claim = format!("claims/{}/{}?notify=false", text(&person["id"]), text(&account));
        admin.post(&claim, json!({ "approve": approve })).await.ok();
        assert_eq!(open.mailed().await, [""; 0]);
    }

    let al = open.register(form(details("Al Roy"), "lead", new(at("Bo Sun", None)), &open.events[..1])).await;
    let refuse = async |by: &Client, query: &str| {
        let bo = form(details("Bo Sun"), "follow", new(details("Al Roy")), &open.events[..1]);
        open.follow(&open.submit(bo).await).await;
        open.node.mail().await;
        by.delete(&format!("registrations/{}{query}", text(&admin.get("registrations").await.ok()[0]["id"])))
            .await
            .ok();
        open.mailed().await
    };
    assert_eq!(refuse(admin, "?notify=false").await, [""; 0]);
    assert_eq!(refuse(admin, "").await, ["bo"]);
    assert_eq!(refuse(&al.browser, "?notify=false").await, ["bo"], "only staff have the choice");
}

#[tokio::test]
async fn requests_add_up_reach_the_captain_and_lapse_when_a_partner_is_found() {
    let open = Open::start().await;
    let captain = open.captain("cap@example.test").await;
    let entry = form(of_mit(at("Ivo Brandt", None)), "lead", tba(), &open.events[..2]);
    let ivo = captain.post("enrolments", entry).await.ok();
    let ada = open.register(form(details("Ada Quist"), "follow", tba(), &open.events[3..])).await;
    let ask = async |asker: &Dancer, event: &Value| {
        let request = json!({ "toPersonId": ivo["person"]["id"], "eventIds": [event] });
        asker.browser.post(&format!("people/{}/requests", asker.id), request).await.ok();
    };
    ask(&ada, &open.events[0]).await;
    ask(&ada, &open.events[1]).await;
    assert_eq!(open.mailed().await, ["cap", "cap"]);
    let team = captain.get(&format!("teams/{}", text(&open.school("MIT").await))).await.ok();
    assert_eq!(team["requests"][0]["request"]["eventIds"], json!(open.events[..2]));

    let pair = async |at_entry: usize| {
        let change = json!({ "entryIds": [ivo["entries"][at_entry]["id"]], "partner": new(at("Cy Lin", None)) });
        captain.post(&format!("people/{}/partner", text(&ivo["person"]["id"])), change).await.ok();
        ada.file().await["requests"][0].clone()
    };
    assert_eq!((items(&pair(0).await["eventIds"]).len(), open.mailed().await.len()), (1, 0));
    assert_eq!(pair(1).await["state"], "lapsed");
    assert!(open.letter().await.subject.starts_with("Ivo Brandt is no longer looking"));
}

#[tokio::test]
async fn confirming_vouching_and_regrouping_mail_whom_their_previews_name() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    let confirm = async |told: Value, without: Value| {
        open.node.mail().await;
        let path = format!("registrations/{}/confirm", text(&admin.get("registrations").await.ok()[0]["id"]));
        assert_eq!(admin.get(&path).await.ok()["recipients"], json!({ "told": told, "withoutAddress": without }));
        admin.post(&path, json!({})).await.ok();
        open.mailed().await
    };
    open.submit(form(details("Al Roy"), "lead", new(at("Bo Sun", "typo@example.test")), &open.events[..1])).await;
    assert_eq!(confirm(json!(["Al Roy", "Bo Sun"]), json!([])).await, ["al", "typo"]);
    open.submit(form(details("Cy Lin"), "lead", new(at("Di Fox", None)), &open.events[..2])).await;
    assert_eq!(confirm(json!(["Cy Lin"]), json!(["Di Fox"])).await, ["cy"]);

    open.signed_in("typo@example.test").await;
    open.follow(&open.submit(form(details("Bo Sun"), "follow", new(details("Al Roy")), &open.events[..1])).await).await;
    assert_eq!(confirm(json!(["Bo Sun", "whoever manages these entries now"]), json!([])).await, ["bo", "typo"]);

    let events = json!({ "eventIds": open.events[..2] });
    let recipients = json!({ "told": ["Al Roy", "Bo Sun", "Cy Lin"], "withoutAddress": ["Di Fox"] });
    assert_eq!(admin.post("events/recipients", events.clone()).await.ok(), recipients);
    admin.post("events/merge", events).await.ok();
    assert_eq!(open.mailed().await, ["al", "bo", "cy"]);
}
