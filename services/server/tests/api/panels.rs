use chrono::TimeDelta;

use crate::support::dancers::with;
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, items};

#[tokio::test]
async fn a_trainees_card_neither_counts_nor_holds_anything_up() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (last, [judge, trainee, _]) = (&cup.event("Gold Jive", 2).await[0], &cup.judges[..]) else { panic!() };
    cup.admin.put(&last.path("panel"), json!({ "judgeIds": [judge.id], "traineeIds": [trainee.id] })).await.ok();
    last.act("start").await.ok();
    assert_eq!(trainee.phone.get(&trainee.path("floor")).await.ok()["rounds"][0]["id"], last.id);
    trainee.mark(last, &[102, 101]).await.ok();
    assert_eq!(last.sheet().await["state"], "running");
    last.act("stop").await.ok();
    last.act("start").await.ok();

    judge.mark(last, &[101, 102]).await.ok();
    let sheet = last.act("post").await.ok();
    assert_eq!(
        [each(&sheet["placings"], "number"), sheet["traineeCards"][0]["numbers"].clone()],
        [json!([101, 102]), json!([102, 101])]
    );
    trainee.mark(last, &[101, 102]).await.ok();
    last.act("release").await.ok();
}

#[tokio::test]
async fn panels_are_filled_in_turns_and_leave_what_has_begun() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let begun = &cup.event("Gold Jive", 2).await[0];
    begun.act("start").await.ok();
    for event in ["Gold Samba", "Gold Bolero", "Gold Mambo", "Gold Quickstep", "Gold Salsa", "Gold Paso Doble"] {
        cup.event(event, 2).await;
    }
    let timing = with(cup.admin.get("plan").await.ok()["timing"].clone(), json!({ "songSeconds": 600 }));
    cup.edit(json!({ "kind": "setTiming", "timing": timing })).await.ok();
    let ids: Vec<_> = cup.judges.iter().map(|judge| &judge.id).collect();
    let fill =
        async |size| cup.admin.post("panels/fill", json!({ "judgeIds": ids, "size": size, "stintMinutes": 10 })).await;
    fill(4).await.refused(422, "invalid");
    assert_eq!(fill(1).await.ok(), json!({ "filled": 6, "warnings": [] }));
    let loads = each(&cup.admin.get("panels/loads").await.ok(), "rounds");
    assert_eq!(loads, json!([3, 3, 3]));
    assert_eq!(items(&begun.sheet().await["panel"]).len(), 3);
}

#[tokio::test]
async fn the_chairman_sees_who_is_connected_who_is_late_and_a_field_that_has_shrunk() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let semi = &cup.generate(&cup.enter("Gold Jive", 9).await, json!({ "count": 2 })).await[0];
    let suggested = async || {
        let desk = cup.admin.get("desk").await.ok();
        items(&desk["rounds"]).iter().find(|round| round["id"] == semi.id).unwrap()["suggestedRecall"].clone()
    };
    assert_eq!(suggested().await, json!(null));
    semi.scratch(108).await.ok();
    semi.scratch(109).await.ok();
    assert_eq!(suggested().await, 7);

    semi.act("start").await.ok();
    let presence = async |field| each(&cup.admin.get("presence").await.ok(), field);
    cup.judges[2].phone.post(&cup.judges[2].path("presence"), json!({})).await.ok();
    cup.judges[0].mark(semi, &[101]).await.ok();
    assert_eq!(
        [presence("connected").await, presence("lateIn").await],
        [json!([false, false, true]), json!([null, null, null])]
    );
    cup.judges[1].mark(semi, &[101]).await.ok();
    node.clock.advance(TimeDelta::minutes(1));
    assert_eq!(
        [presence("connected").await, presence("lateIn").await],
        [json!([false, false, false]), json!([null, null, semi.id])]
    );
}

#[tokio::test]
async fn a_judge_who_is_away_is_seated_by_nothing_until_they_are_back() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (ids, gone): (Vec<_>, _) = (cup.judges.iter().map(|judge| &judge.id).collect(), &cup.judges[2]);
    let running = &cup.event("Gold Jive", 8).await[0];
    running.act("start").await.ok();
    let (samba, mambo) = (&cup.event("Gold Samba", 2).await[0], &cup.event("Gold Mambo", 2).await[0]);
    let fill = async |more| {
        cup.admin.post("panels/fill", with(json!({ "judgeIds": ids, "size": 1, "stintMinutes": 20 }), more)).await
    };
    let seats = async || {
        let desk = cup.admin.get("desk").await.ok();
        let panels = items(&desk["rounds"]).iter().map(|round| each(&round["panel"], "judgeId"));
        panels.filter(|panel| items(panel).contains(&json!(gone.id))).count()
    };
    assert_eq!(seats().await, 3);

    let leaving = json!({ "judgeIds": ids[..2], "awayIds": [gone.id], "roundIds": [samba.id], "keepExisting": true });
    assert_eq!(
        fill(leaving).await.ok(),
        json!({ "filled": 1, "warnings": ["A panel that was not filled has lost a judge who is away."] })
    );
    let desk = cup.admin.get("desk").await.ok();
    assert_eq!(desk["awayIds"], json!([gone.id]));
    assert_eq!(desk["panelSizes"], json!({ "size": 1, "finalSize": null, "stintMinutes": 20 }));
    assert_eq!(seats().await, 1, "only in the round that has begun");

    // A device or a script that has not heard.
    fill(json!({ "size": 3 })).await.refused(422, "invalid");
    assert!(fill(json!({})).await.ok()["warnings"].to_string().contains("is away, and was not seated"));
    assert_eq!(seats().await, 1);

    fill(json!({ "size": 3, "backIds": [gone.id] })).await.ok();
    assert_eq!(seats().await, 3);

    // Undo brings back the rounds with their panels, but for a judge who has left since.
    cup.edit(json!({ "kind": "clearRounds", "eventIds": [mambo.event] })).await.ok();
    fill(json!({ "awayIds": [gone.id] })).await.ok();
    cup.undo().await.ok();
    assert_eq!((seats().await, items(&mambo.sheet().await["panel"]).len()), (1, 2));

    samba.seat(&cup.judges).await.ok();
    assert_eq!(cup.admin.get("desk").await.ok()["awayIds"], json!([]));
}

#[tokio::test]
async fn a_dropped_card_is_not_asked_for_and_its_judge_is_not_late() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (last, [first, second, dropped]) = (&cup.event("Gold Jive", 2).await[0], &cup.judges[..]) else { panic!() };
    last.act("start").await.ok();
    let card = json!({ "judgeId": dropped.id, "danceId": last.sheet().await["slots"][0]["danceId"] });
    last.rule(with(card.clone(), json!({ "kind": "droppedCard" }))).await.ok();
    assert_eq!(dropped.phone.get(&dropped.path("floor")).await.ok()["rounds"][0]["dropped"], json!([card]));

    first.mark(last, &[101, 102]).await.ok();
    let presence = cup.admin.get("presence").await.ok();
    let late = items(&presence).iter().filter(|judge| !judge["lateIn"].is_null());
    assert_eq!(late.map(|judge| &judge["judgeId"]).collect::<Vec<_>>(), [&json!(second.id)]);
}

#[tokio::test]
async fn a_phone_learns_what_became_of_a_card_that_was_held_after_posting() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (last, judge) = (&cup.event("Gold Jive", 2).await[0], &cup.judges[0]);
    cup.dance(last, [&[101, 102]; 3]).await;
    last.act("post").await.ok();
    let held = judge.mark(last, &[102, 101]).await.ok();
    let accept = json!({ "kind": "review", "cardId": held["id"], "accept": true });
    last.act_with("correction", json!({ "amendments": [accept], "reason": "It was late" })).await.ok();

    let floor = judge.phone.get(&judge.path("floor")).await.ok();
    assert_eq!(items(&floor["cards"]).iter().find(|card| card["id"] == held["id"]).unwrap()["standing"], "accepted");
}
