use crate::support::competition::{Competition, Round};
use crate::support::dancers::with;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items, text};

/// Judges A and B both turn out to have marked these.
async fn amended(cup: &Competition, round: &Round, numbers: &[u32]) -> Value {
    let mut cards = Vec::new();
    for judge in &cup.judges[..2] {
        cards.push(with(judge.card(round, numbers).await, json!({ "kind": "card" })));
    }
    json!({ "amendments": cards, "reason": "The sheets were misread" })
}

async fn dancing(round: &Round) -> Value {
    let sheet = round.sheet().await;
    items(&sheet["couples"])
        .iter()
        .filter(|couple| couple["scratched"] == false)
        .map(|couple| couple["number"].clone())
        .collect()
}

/// A quarter-final that recalled 101 to 103, and the correction that puts 104 in the place of 103.
async fn quarter_final(cup: &Competition) -> (Vec<Round>, Value) {
    let rounds = cup.generate(&cup.enter("Gold Jive", 12).await, json!({ "count": 3 })).await;
    cup.admin.patch(&format!("rounds/{}", rounds[0].id), json!({ "recallSize": 3 })).await.ok();
    cup.dance(&rounds[0], [&[101, 102, 103]; 3]).await;
    rounds[0].act("post").await.ok();
    let correction = amended(cup, &rounds[0], &[101, 102, 104]).await;
    (rounds, correction)
}

#[tokio::test]
async fn a_preview_says_who_enters_and_leaves_and_stores_nothing() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (rounds, correction) = quarter_final(&cup).await;
    let before = (rounds[0].sheet().await, cup.shown(&rounds[0]).await);

    let preview = rounds[0].act_with("correction/preview", correction.clone()).await.ok();
    assert_eq!(
        [&preview["entering"], &preview["leaving"], &preview["obstacle"]],
        [&json!([104]), &json!([103]), &Value::Null]
    );
    assert_eq!(preview["effects"], json!(["The Semi-Final gains 104, and loses 103."]));
    assert_eq!((rounds[0].sheet().await, cup.shown(&rounds[0]).await), before);

    rounds[0].act_with("correction", with(correction.clone(), json!({ "reason": " " }))).await.refused(422, "invalid");
    rounds[0]
        .act_with("correction", with(correction.clone(), json!({ "version": 1 })))
        .await
        .refused(409, "round_changed");
    let sheet = rounds[0].act_with("correction", correction).await.ok();
    assert_eq!(each(&sheet["corrections"], "reason"), json!(["The sheets were misread"]));
    assert_eq!(dancing(&rounds[1]).await, json!([101, 102, 104]));
    let shown = cup.shown(&rounds[0]).await;
    assert!(
        before.1["correctedAt"].is_null()
            && shown["correctedAt"].is_string()
            && shown["postedAt"] == before.1["postedAt"]
    );
}

#[tokio::test]
async fn a_round_on_the_floor_changes_only_when_the_scrutineer_says_so() {
    let node = Node::start().await;
    for (choice, field) in [("keep", [101, 102, 103]), ("change", [101, 102, 104])] {
        let cup = node.competition().await;
        let (rounds, correction) = quarter_final(&cup).await;
        cup.dance(&rounds[1], [&[101, 103]; 3]).await;
        rounds[0].act_with("correction", correction.clone()).await.refused(409, "later_rounds_danced");
        rounds[0].act_with("correction", with(correction, json!({ "laterRounds": choice }))).await.ok();
        assert_eq!((dancing(&rounds[1]).await, items(&rounds[1].sheet().await["cards"]).len()), (json!(field), 3));
    }
}

#[tokio::test]
async fn a_later_round_that_is_posted_never_changes() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (rounds, correction) = quarter_final(&cup).await;
    cup.dance(&rounds[1], [&[101, 103]; 3]).await;
    let semi = rounds[1].act_with("post", json!({ "cut": 2 })).await.ok();

    let correction = with(correction, json!({ "laterRounds": "change" }));
    let effects = json!([
        "The Semi-Final is posted and stays as danced: without 104, and with 103.",
        "The Final gains 104, and loses 103."
    ]);
    assert_eq!(rounds[0].act_with("correction/preview", correction.clone()).await.ok()["effects"], effects);
    rounds[0].act_with("correction", correction).await.ok();
    assert_eq!((&rounds[1].sheet().await["recall"], dancing(&rounds[2]).await), (&semi["recall"], json!([101, 104])));
    rounds[1].act("reopen").await.refused(409, "next_round_corrected");
}

#[tokio::test]
async fn a_demotion_is_undone_after_the_awards_and_the_public_is_told() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 3).await[0];
    cup.dance(last, [&[101, 102, 103]; 3]).await;
    let sheet = last
        .rule(json!({ "kind": "demotion", "entryId": last.entry(101).await, "places": 1, "othersMoveUp": true }))
        .await
        .ok();
    last.act("post").await.ok();
    last.act("release").await.ok();
    let published = async || cup.public.get("results").await.ok()["events"][0].clone();
    assert_eq!(each(&published().await["placings"], "number"), json!([102, 101, 103]));

    let correction = json!({ "amendments": [{ "kind": "undoRuling", "rulingId": sheet["rulings"][0]["id"] }], "reason": "On appeal" });
    let changes = last.act_with("correction/preview", correction.clone()).await.ok()["places"].clone();
    assert_eq!(
        ["number", "from", "to"].map(|field| each(&changes, field)),
        [json!([101, 102]), json!([2.0, 1.0]), json!([1.0, 2.0])]
    );
    last.act_with("correction", correction).await.ok();
    let event = published().await;
    assert_eq!((each(&event["placings"], "number"), &event["released"]), (json!([101, 102, 103]), &json!(true)));
    assert_eq!(text(&cup.marks("gold-jive").await["correctedAt"])[..19], text(&event["correctedAt"])[..19]);
}

#[tokio::test]
async fn a_final_corrected_before_its_release_tells_the_public_nothing() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    cup.dance(last, [&[101, 102], &[101, 102], &[102, 101]]).await;
    last.act("post").await.ok();
    let (before, late) = (cup.shown(last).await, cup.judges[0].mark(last, &[102, 101]).await.ok());
    let untouched = last.act_with("correction/preview", json!({ "amendments": [] })).await.ok();
    assert!(text(&untouched["obstacle"]).contains("held card"));

    let accept =
        json!({ "amendments": [{ "kind": "review", "cardId": late["id"], "accept": true }], "reason": "Came late" });
    assert_eq!(each(&last.act_with("correction", accept).await.ok()["placings"], "number"), json!([102, 101]));
    assert_eq!(cup.shown(last).await, before);
}
