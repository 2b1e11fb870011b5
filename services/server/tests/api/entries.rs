use crate::support::competition::HEADER;
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, items, text};

#[tokio::test]
async fn a_sheet_makes_events_people_and_entries_once() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let sheet = format!(
        "{HEADER}Bronze Smooth (WT),101,Zoé,Marsh,Alder,Ivo,Brandt,Alder\n\
         Rookie/Vet Jive,,zoe,marsh,,Ada,Quist,\n\
         Rookie/Vet Jive,102,Ivo,Brandt,Alder,TBA,,\n"
    );
    assert_eq!(
        cup.admin.upload("entries/import", sheet.clone()).await.ok(),
        json!({ "entriesAdded": 3, "entriesChanged": 0, "entriesRemoved": 0, "entriesUnchanged": 0,
            "peopleAdded": 3, "eventsAdded": 2,
                "warnings": ["“Rookie/Vet Jive” names no level, so it is Bronze for now."] })
    );
    assert_eq!(each(&cup.public.get("couples").await.ok()["couples"], "number"), json!([101, 101, 102]));

    let again = cup.admin.upload("entries/import", sheet).await.ok();
    assert_eq!([&again["entriesAdded"], &again["peopleAdded"], &again["entriesUnchanged"]], [0, 0, 3]);
}

#[tokio::test]
async fn a_sheet_with_problems_saves_nothing_and_names_each_row() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let sheet = format!(
        "{HEADER}Gold Jive,101,Al,Roy,,Bo,Sun,\nGold Jive,102,Bo,Sun,,Cy,Lin,\nGold Samba,101,Di,Fox,,Cy,Lin,\n\
         Gold Waltz,103,Ed,Kay,,Flo,Day,\n"
    );
    let reply = cup.admin.upload("entries/import", sheet).await;
    let messages = each(&reply.body["errors"], "message");
    reply.refused(422, "faulty_sheet");
    assert_eq!(items(&messages)[..2], ["Row 3: Bo Sun is in Gold Jive already", "Row 4: number 101 is worn by Al Roy"]);
    assert!(text(&messages[2]).starts_with("Row 5: “Gold Waltz” does not say its style"));
    assert_eq!(cup.schedule().await["events"], json!([]));
}

#[tokio::test]
async fn namesakes_are_told_apart_by_number_or_school() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let sheet = format!("{HEADER}Gold Jive,101,Al,Roy,,Bo,Sun,Alder\nGold Jive,102,Al,Roy,,Bo,Sun,Marlow\n");
    assert_eq!(cup.admin.upload("entries/import", sheet).await.ok()["peopleAdded"], 4);
    let similar =
        format!("{HEADER}Gold Jive,,Li,Nan,,Di,O'Dell,\nGold Jive,,Lin,An,,TBA,,\nGold Samba,,TBA,,,Di,O’Dell,\n");
    assert_eq!(cup.admin.upload("entries/import", similar).await.ok()["peopleAdded"], 3);
    let ambiguous = cup.admin.upload("entries/import", format!("{HEADER}Gold Samba,101,Al,Roy,,Bo,Sun,\n")).await;
    assert!(ambiguous.refused(422, "faulty_sheet").contains("several dancers are called Bo Sun"));
}

#[tokio::test]
async fn a_person_dances_an_event_once_in_either_role() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let event = cup.enter("Gold Jive", 1).await;
    let entry = &cup.admin.get("entries").await.ok()[0];
    let refusal = cup.admin.post("entries", json!({ "eventId": event, "leadId": entry["followId"] })).await;
    assert_eq!(refusal.refused(409, "already_entered"), "Follow No101 is in Gold Jive already, as a follow.");
}

#[tokio::test]
async fn partners_still_to_be_announced_dance_once_they_have_a_number() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rows =
        "Gold Jive,102,Al,Roy,,TBA,,\nGold Jive,,Bo,Sun,,TBA,,\nGold Jive,,TBA,,,Cy,Lin,\nGold Jive,0,TBA,,,Di,Fox,\n";
    cup.admin.upload("entries/import", format!("{HEADER}{rows}")).await.ok();
    let last = &cup.generate(text(&cup.schedule().await["events"][0]["id"]), json!({})).await[0];
    assert_eq!(cup.admin.post("numbers/assign", json!({})).await.ok()["assigned"], 1);
    assert_eq!(cup.shown(last).await["heats"], json!([[0, 101, 102, 9999]]));
    last.act("start").await.refused(409, "couple_without_number");

    let unnumbered = text(&last.sheet().await["couples"][3]["entryId"]).to_owned();
    cup.admin.put(&format!("entries/{unnumbered}/number"), json!({ "number": 150 })).await.ok();
    assert_eq!(cup.admin.upload("entries/import", format!("{HEADER}{rows}")).await.ok()["entriesUnchanged"], 4);
    cup.dance(last, [&[150, 0, 101, 102]; 3]).await;
    last.act("post").await.ok();
    last.act("release").await.ok();
    let winner = &cup.public.get("results").await.ok()["events"][0]["placings"][0];
    assert_eq!(
        (&winner["number"], &winner["lead"], &winner["follow"]["name"]),
        (&json!(150), &json!(null), &json!("Cy Lin"))
    );
}

#[tokio::test]
async fn a_late_entry_joins_the_first_round_until_it_is_posted() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 1).await[0];
    cup.enter("Gold Jive", 3).await;
    cup.admin.delete(&format!("entries/{}", text(&last.entries(&[102]).await[0]))).await.ok();
    assert_eq!(cup.shown(last).await["heats"], json!([[101, 103]]));

    cup.dance(last, [&[101, 103]; 3]).await;
    cup.admin.delete(&format!("entries/{}", text(&last.entries(&[103]).await[0]))).await.refused(409, "event_begun");
    last.act("post").await.ok();
    let late = cup.admin.upload("entries/import", format!("{HEADER}Gold Jive,200,Al,Roy,,Bo,Sun,\n")).await;
    assert!(late.refused(422, "faulty_sheet").contains("Row 2: Gold Jive has a round that has been posted"));
    let lead = cup.admin.post("people", json!({ "firstName": "Al", "lastName": "Roy", "number": 200 })).await.ok();
    cup.admin.post("entries", json!({ "eventId": last.event, "leadId": lead["id"] })).await.refused(409, "wrong_state");
}

#[tokio::test]
async fn bad_input_is_refused_with_its_cause() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let cases = [
        (json!({ "fullName": "a\u{0}b" }), "fullName"),
        (json!({ "fullName": "x".repeat(121) }), "fullName"),
        (json!({ "primaryColor": "red;}" }), "primaryColor"),
        (json!({ "timeZone": "Mars/Olympus" }), "timeZone"),
        (json!({ "startDate": "2030-02-02", "endDate": "2030-02-01" }), "endDate"),
        (json!({ "socials": { "website": "javascript:alert(1)" } }), "socials.website"),
        (json!({ "settings": { "roundNaming": "roman" } }), "settings.roundNaming"),
    ];
    for (patch, field) in cases {
        let reply = cup.admin.patch("competition", patch).await;
        assert_eq!(each(&reply.body["errors"], "field"), json!([field]));
        reply.refused(422, "invalid");
    }
    cup.admin.patch("competition", json!({ "fullName": "x".repeat(1 << 20) })).await.refused(413, "too_large");
    cup.admin.upload("events", "{}").await.refused(415, "not_json");
    cup.admin.get("rounds/7/sheet").await.refused(404, "not_found");
    cup.public.get("results/%00").await.refused(404, "not_found");
}
