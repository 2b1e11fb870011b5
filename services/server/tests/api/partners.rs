use crate::support::dancers::{Open, details, form, new, tba};
use crate::support::json::json;
use crate::support::{each, items, text};

#[tokio::test]
async fn a_partner_is_told_of_each_change_and_can_decline() {
    let open = Open::start().await;
    let ada = open.register(form(details("Ada Quist"), "lead", new(details("Bo Sun")), &open.events[..3])).await;
    let letter = open.letter().await;
    assert!(letter.to == "bo@example.test" && letter.text.contains("Bronze Samba, as follow"), "{letter:?}");
    let bo = open.dancer(&letter).await;
    assert_eq!(each(&bo.file().await["entries"], "enteredByPartner"), json!([true, true, true]));

    bo.change("decline", 0, json!({})).await.ok();
    let letter = open.letter().await.text;
    assert!(
        letter.starts_with("Bo Sun has changed") && letter.contains("Jive, with TBA in place of Bo Sun"),
        "{letter}"
    );
    ada.change("partner", 1, json!({ "partner": new(details("Cy Lin")) })).await.ok();
    let mut told: Vec<_> = open.node.mail().await.into_iter().map(|letter| letter.to).collect();
    told.sort();
    assert_eq!(told, ["bo@example.test", "cy@example.test"]);
    ada.change("drop", 2, json!({})).await.ok();
    assert_eq!(open.letter().await.to, "bo@example.test");

    assert_eq!(open.couples().await, ["Ada Quist & Cy Lin: 1", "Ada Quist & TBA: 1"]);
    assert_eq!(bo.file().await["fee"]["total"], 0);
    let refusal = ada.enter("follow", bo.known(), &open.events[..1]).await.refused(409, "already_entered");
    assert_eq!(refusal, "Ada Quist is in Bronze Jive already, as a lead.");
}

#[tokio::test]
async fn two_tba_entries_become_one_and_only_then_do_addresses_pass() {
    let open = Open::start().await;
    let lead = open.register(form(details("Ivo Brandt"), "lead", tba(), &open.events[..2])).await;
    let rival = open.register(form(details("Cy Lin"), "follow", tba(), &open.events[3..])).await;
    let follow = open.register(form(details("Ada Quist"), "follow", tba(), &open.events[..1])).await;
    assert!(
        follow
            .enter("follow", lead.known(), &open.events[..1])
            .await
            .refused(409, "already_entered")
            .contains("TBA list")
    );

    for asker in [&follow, &rival] {
        let request = json!({ "toPersonId": lead.id, "eventIds": &open.events[..2], "message": "Shall we?" });
        let sent = asker.browser.post(&format!("people/{}/requests", asker.id), request).await.ok();
        let letter = open.letter().await;
        assert!(
            letter.to == "ivo@example.test" && letter.text.contains("> Shall we?") && !letter.text.contains("@example")
        );
        assert!(!sent.to_string().contains("ivo@") && !lead.file().await["requests"].to_string().contains("@"));
    }
    let requests = each(&lead.file().await["requests"], "id");
    let answer = |at: usize| format!("partner-requests/{}/answer", text(&requests[at]));
    follow.browser.post(&answer(1), json!({ "accept": true })).await.refused(403, "forbidden");
    let file = lead.browser.post(&answer(1), json!({ "accept": true })).await.ok();
    assert_eq!(each(&file["requests"], "email"), json!([null, "ada@example.test"]));
    assert_eq!(follow.file().await["requests"][0]["email"], "ivo@example.test");
    assert_eq!(open.couples().await, ["Ivo Brandt & Ada Quist: 2", "TBA & Cy Lin: 1"]);
    assert_eq!(items(&open.cup.admin.get("entries").await.ok()).len(), 3);

    lead.browser.post(&answer(0), json!({ "accept": true })).await.refused(404, "not_found");
    let told = &rival.file().await["requests"][0];
    assert_eq!((&told["state"], &told["email"]), (&json!("lapsed"), &json!(null)));

    let request = json!({ "toPersonId": rival.id, "eventIds": [open.events[3]] });
    let sent = lead.browser.post(&format!("people/{}/requests", lead.id), request).await.ok();
    let answer = format!("partner-requests/{}/answer", text(&sent["requests"][0]["id"]));
    let told = &rival.browser.post(&answer, json!({ "accept": false })).await.ok()["requests"][0];
    assert_eq!((&told["state"], &told["email"]), (&json!("declined"), &json!(null)));
}

#[tokio::test]
async fn an_admin_can_change_a_lead_in_mid_round_and_the_marks_stay() {
    let open = Open::start().await;
    let last = &open.cup.event("Gold Samba", 2).await[0];
    open.cup.dance(last, [&[101, 102]; 3]).await;
    let entry = &open.cup.admin.get("entries").await.ok()[0];
    let change = async |partner| {
        let body = json!({ "entryIds": [entry["id"]], "partner": partner, "reason": "The lead was hurt" });
        open.cup.admin.post(&format!("people/{}/partner", text(&entry["followId"])), body).await
    };
    change(tba()).await.ok();
    assert_eq!(last.sheet().await["couples"][1]["number"], 103, "a lead who is not known still wears a number");
    change(new(details("Ivo Brandt"))).await.ok();
    last.act("post").await.ok();
    last.act("release").await.ok();
    let winner = &open.cup.public.get("results").await.ok()["events"][0]["placings"][0];
    assert_eq!((&winner["number"], &winner["lead"]["name"]), (&json!(103), &json!("Ivo Brandt")));
}
