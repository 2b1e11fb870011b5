//! What has been announced changes only in plain sight.

use uuid::Uuid;

use crate::support::competition::{Competition, HEADER, Round};
use crate::support::dancers::with;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{items, text};

/// Al Roy and TBA win from Cy Lin and Maria Chen. Gives the final, which is released.
async fn announced(cup: &Competition) -> Round {
    let rows = "Gold Jive,101,Al,Roy,Ash,TBA,,\nGold Jive,102,Cy,Lin,Elm,Maria,Chen,Elm\n";
    cup.admin.upload("entries/import", format!("{HEADER}{rows}")).await.ok();
    let last = cup.generate(text(&cup.schedule().await["events"][0]["id"]), json!({})).await.remove(0);
    cup.dance(&last, [&[101, 102]; 3]).await;
    last.act("post").await.ok();
    last.act("release").await.ok();
    last
}

async fn is_corrected(cup: &Competition) -> bool {
    cup.public.get("results").await.ok()["events"][0]["correctedAt"].is_string()
}

async fn person(cup: &Competition, first_name: &str) -> Value {
    let people = cup.admin.get("people").await.ok();
    items(&people).iter().find(|person| person["firstName"] == first_name).unwrap()["id"].clone()
}

#[tokio::test]
async fn withholding_a_final_does_not_let_it_be_reopened() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = announced(&cup).await;
    last.act("withhold").await.ok();
    last.act("reopen").await.refused(409, "already_released");
}

#[tokio::test]
async fn naming_a_tba_after_the_awards_is_a_correction() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = announced(&cup).await;
    let dancer = json!({ "kind": "new", "id": Uuid::new_v4(), "firstName": "Bea", "lastName": "Sun" });
    let name = json!({ "kind": "name", "entryId": last.entry(101).await, "role": "follow", "dancer": dancer });
    last.act_with("taps", json!({ "id": Uuid::new_v4(), "action": name })).await.refused(409, "needs_correction");

    let amendment = json!({ "kind": "walkOn", "number": 101, "follow": dancer });
    last.act_with("correction", json!({ "amendments": [amendment], "reason": "She came to the desk" })).await.ok();
    let results = cup.marks("gold-jive").await;
    assert_eq!(results["rounds"][0]["rulings"], json!(["The record of who danced as 101 was corrected."]));
    assert!(is_corrected(&cup).await);
}

#[tokio::test]
async fn a_merge_into_someone_of_a_like_name_and_another_address_is_a_correction() {
    let node = Node::start().await;
    let cup = node.competition().await;
    announced(&cup).await;
    let maria = format!("people/{}", text(&person(&cup, "Maria").await));
    cup.admin.patch(&maria, json!({ "email": "maria@example.test" })).await.ok();
    let mario = json!({ "firstName": "Mario", "lastName": "Chen", "school": "Elm", "email": "mario@example.test" });
    let merge = json!({ "intoPersonId": cup.admin.post("people", mario).await.ok()["id"] });
    cup.admin.post(&format!("{maria}/merge"), merge.clone()).await.refused(409, "needs_correction");
    cup.admin.post(&format!("{maria}/merge"), with(merge, json!({ "reason": "One dancer" }))).await.ok();
    assert!(is_corrected(&cup).await);
}

#[tokio::test]
async fn moving_an_announced_event_to_another_level_shows_as_a_correction() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let event = format!("events/{}", announced(&cup).await.event);
    cup.admin.patch(&event, json!({ "level": "Gold" })).await.ok();
    assert!(!is_corrected(&cup).await);
    cup.admin.patch(&event, json!({ "level": "Championship" })).await.ok();
    assert!(is_corrected(&cup).await);
}
