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
