//! Ties and disqualifications, as people are told them.

use super::{correction, disqualification, exported, standings};
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items};

const SIX: &[u32] = &[101, 102, 103, 104, 105, 106];

fn ruled(ruling: Value) -> Value {
    correction(vec![json!({ "kind": "ruling", "ruling": ruling, "reason": "Out of syllabus" })])
}

#[tokio::test]
async fn a_three_way_tie_is_for_first_wherever_it_is_read() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 4).await[0];
    cup.dance(last, [&[101, 102, 103, 104], &[102, 103, 101, 104], &[103, 101, 102, 104]]).await;
    last.act("post").await.ok();
    last.act("release").await.ok();

    let lists = [
        last.sheet().await["placings"].clone(),
        cup.shown(last).await["placings"].clone(),
        cup.public.get("results").await.ok()["events"][0]["placings"].clone(),
        cup.marks("gold-jive").await["rounds"][0]["final"]["summary"].clone(),
        items(&cup.admin.get("awards").await.ok()["finals"][0]["placings"]).iter().rev().cloned().collect(),
    ];
    for list in lists {
        assert_eq!(
            ["number", "place", "rank", "tied"].map(|field| each(&list, field)),
            [
                json!([101, 102, 103, 104]),
                json!([2.0, 2.0, 2.0, 4.0]),
                json!([1, 1, 1, 4]),
                json!([true, true, true, false])
            ]
        );
    }
    assert_eq!(standings(&cup).await[&102], "tied 1");
    assert_eq!(exported(&cup).await[1], "2|102|Final|tied for 1st");
}

#[tokio::test]
async fn a_preview_says_disqualified_and_nobody_who_was_called_waits_again() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 6).await[0];
    cup.dance(last, [SIX; 3]).await;
    last.act("post").await.ok();
    last.act_with("release", json!({ "upTo": 4 })).await.ok();

    let of_the_last = last.act_with("correction/preview", ruled(disqualification(last, 106, true).await)).await.ok();
    assert_eq!(each(&each(&of_the_last["places"], "after"), "disqualified"), json!([true]));
    assert_eq!(of_the_last["rulings"], json!(["106 was disqualified, and those behind moved up."]));

    last.act_with("correction", ruled(disqualification(last, 102, true).await)).await.ok();
    let standings: Vec<_> = standings(&cup).await.into_values().collect();
    let waiting = "awaitingAwards Final";
    assert_eq!(standings, [waiting, "disqualified Final", waiting, "placed 3", "placed 4", "placed 5"]);
}

#[tokio::test]
async fn a_disqualified_couple_keeps_its_marks_and_has_no_place_in_the_export() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rounds = cup.event("Gold Jive", 9).await;
    cup.dance(&rounds[0], [&[101, 102, 103, 104, 105, 106, 109]; 3]).await;
    rounds[0].rule(disqualification(&rounds[0], 109, false).await).await.ok();
    rounds[0].act("post").await.ok();
    cup.dance(&rounds[1], [SIX; 3]).await;
    rounds[1].rule(disqualification(&rounds[1], 103, false).await).await.ok();
    rounds[1].act("post").await.ok();
    rounds[1].act("release").await.ok();

    let row = &cup.marks("gold-jive").await["rounds"][0]["recall"]["rows"][8];
    assert_eq!(json!([row["number"], row["total"], row["disqualified"]]), json!([109, 3, true]));
    let marks = cup.admin.get("desk/export?list=marks").await.bytes;
    assert_eq!(String::from_utf8_lossy(&marks).matches(",109,").count(), 3);
    assert_eq!(
        exported(&cup).await[4..],
        [
            "6|106|Final|",
            "|103|Final|disqualified",
            "7|107|Semi-Final|",
            "7|108|Semi-Final|",
            "|109|Semi-Final|disqualified"
        ]
    );
}

#[tokio::test]
async fn judges_need_not_rank_a_disqualified_couple() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 3).await[0];
    last.act("start").await.ok();
    cup.judges[0].mark(last, &[101, 102, 103]).await.ok();
    let sheet = last.rule(disqualification(last, 101, false).await).await.ok();
    assert_eq!(sheet["slots"][0]["disqualified"], json!([last.entry(101).await]));
    cup.judges[1].mark(last, &[103]).await.refused(422, "faulty_card");
    cup.judges[1].mark(last, &[103, 102]).await.ok();
    cup.judges[2].mark(last, &[102, 103]).await.ok();

    let summary = &last.sheet().await["final"]["summary"];
    assert_eq!([each(summary, "number"), each(summary, "place")], [json!([102, 103, 101]), json!([1.0, 2.0, 4.0])]);
    let undo = last.path(&format!("rulings/{}", sheet["rulings"][0]["id"].as_str().unwrap()));
    assert_eq!(cup.admin.delete(&undo).await.ok()["state"], "running");
}

#[tokio::test]
async fn the_mc_takes_back_the_last_place_released() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 3).await[0];
    cup.dance(last, [&[101, 102, 103]; 3]).await;
    last.act("post").await.ok();
    let mc = cup.sign_in(&cup.hire("mc").await).await;
    mc.post(&last.path("release"), json!({})).await.ok();
    mc.post(&last.path("withhold?upTo=2"), json!({})).await.ok();
    assert_eq!(each(&cup.shown(last).await["placings"], "number"), json!([103]));
}
