//! What is not released is not sent.

use crate::support::client::Client;
use crate::support::json::{Fields, Value, json};
use crate::support::node::Node;
use crate::support::{each, items};

/// Every GET in the OpenAPI document, as a visitor who is signed out gets it.
async fn everything_public(visitor: &Client, round: &str) -> Value {
    let document = visitor.get("openapi.json").await.ok();
    let mut seen = Fields::new();
    for (path, _) in document["paths"].as_object().unwrap().iter().filter(|(_, item)| item.get("get").is_some()) {
        let reply = visitor.get(&path.replace("{eventKey}", "gold-jive").replace("{roundId}", round)).await;
        seen.insert(path.clone(), reply.body);
    }
    Value::Object(seen)
}

/// With ids, times and the competition's own name left out, so that two competitions compare.
fn comparable(value: &Value, slug: &str) -> Value {
    match value {
        Value::String(text) if text.parse::<uuid::Uuid>().is_ok() || text.ends_with('Z') || text.contains(slug) => {
            json!("…")
        }
        Value::Array(list) => list.iter().map(|item| comparable(item, slug)).collect(),
        Value::Object(members) => {
            let kept = members.iter().filter(|(name, _)| !name.ends_with("/directory"));
            kept.map(|(name, member)| (name.clone(), comparable(member, slug))).collect()
        }
        other => other.clone(),
    }
}

/// Two competitions differ in every mark and place, and recall the same couples. If the public
/// cannot tell them apart, then nothing that it was sent holds a mark or a place, in any form.
#[tokio::test]
async fn before_release_no_public_response_or_stream_depends_on_the_marks() {
    let node = Node::start().await;
    let (up, down) = ([101, 102, 103, 104, 105, 106], [106, 105, 104, 103, 102, 101]);
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for (order, odd_card) in [(up, [101, 107]), (down, [106, 109])] {
        let cup = node.competition().await;
        let rounds = cup.event("Gold Jive", 9).await;
        let mut stream = cup.public.stream("live").await;
        let look = async || comparable(&everything_public(&cup.public, &rounds[1].id).await, &cup.slug);

        let mut seen = Vec::new();
        for (round, third_card) in [(&rounds[0], &odd_card[..]), (&rounds[1], &order[..])] {
            cup.dance(round, [&order, &order, third_card]).await;
            seen.push(look().await);
            round.act("post").await.ok();
            seen.push(look().await);
        }
        let is_last = |round: &Value| round["roundNumber"] == 0 && round["state"] == "posted";
        let mut heard: Vec<_> =
            stream.until_round(is_last).await.iter().map(|change| comparable(change, &cup.slug)).collect();
        heard.sort_by_key(Value::to_string);
        before.push((seen, heard));

        rounds[1].act("release").await.ok();
        after.push((look().await, comparable(&stream.update().await.unwrap(), &cup.slug)));
    }
    assert_eq!(before[0], before[1]);
    // The comparison can see a difference, once there is meant to be one.
    assert_ne!(after[0].0, after[1].0);
    assert_ne!(after[0].1, after[1].1);
}

#[tokio::test]
async fn places_are_released_from_last_to_first_and_marks_after_that() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 3).await[0];
    cup.dance(last, [&[103, 101, 102]; 3]).await;
    cup.show_results().await;
    last.act("release").await.refused(409, "wrong_state");
    last.act("post").await.ok();
    assert_eq!(cup.public.get("results").await.ok()["events"], json!([]));

    last.act_with("release", json!({ "upTo": 3 })).await.ok();
    assert_eq!(
        cup.shown(last).await["placings"],
        json!([{ "number": 102, "place": 3.0, "rank": 3, "tied": false, "disqualified": false }])
    );
    assert_eq!(items(&cup.public.get("results").await.ok()["events"][0]["placings"]).len(), 1);
    cup.public.get("results/gold-jive").await.refused(404, "not_released");
    last.act("reopen").await.refused(409, "already_released");

    last.act("release").await.ok();
    let event = &cup.public.get("results").await.ok()["events"][0];
    assert_eq!((&event["name"], each(&event["placings"], "number")), (&json!("Gold Jive"), json!([103, 101, 102])));
    assert_eq!(event["placings"][0]["lead"]["name"], "Lead No103");
    assert_eq!(each(&cup.public.get("results/gold-jive").await.ok()["judges"], "letter"), json!(["A", "B", "C"]));
    cup.admin.patch("competition", json!({ "resultsPageShown": false })).await.ok();
    cup.public.get("results/gold-jive").await.refused(404, "not_released");
}

#[tokio::test]
async fn a_setting_releases_on_posting() {
    let node = Node::start().await;
    let cup = node.competition().await;
    cup.admin.patch("competition", json!({ "settings": { "releaseOnPosting": true } })).await.ok();
    let last = &cup.event("Gold Jive", 1).await[0];
    cup.dance(last, [&[101]; 3]).await;
    last.act("post").await.ok();
    assert_eq!(
        cup.shown(last).await["placings"],
        json!([{ "number": 101, "place": 1.0, "rank": 1, "tied": false, "disqualified": false }])
    );
}

#[tokio::test]
async fn nothing_is_released_over_a_held_card_or_by_a_misspelt_request() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    cup.dance(last, [&[101, 102]; 3]).await;
    last.act("post").await.ok();
    last.act_with("release", json!({ "up_to": 2 })).await.refused(422, "invalid");
    cup.judges[0].mark(last, &[102, 101]).await.ok();
    last.act("release").await.refused(409, "held_cards");
}
