use crate::support::competition::HEADER;
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, items, text};

#[tokio::test]
async fn events_are_named_from_the_grid_and_never_made_twice() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let events = json!({ "events": [
        { "level": "prechamp", "style": "Latin", "dances": ["cha cha", "Paso Doble"], "ageCategory": "Senior1" },
        { "level": "Intermediate", "style": "Nightclub", "dances": ["Zouk"] },
        { "name": "Our Jive", "level": "Bronze" },
    ] });
    let created = &cup.admin.post("events/batch", events.clone()).await.ok()["created"];
    assert_eq!(each(created, "name"), json!(["Senior I Pre-Champ Latin (C/P)", "Intermediate Zouk", "Our Jive"]));
    assert_eq!(cup.admin.post("events/batch", events).await.ok(), json!({ "created": [], "skipped": 3 }));
    cup.admin.post("events", json!({ "name": "our\u{a0}jive" })).await.refused(409, "event_name_taken");

    let promote = async |at: usize| {
        cup.admin.patch(&format!("events/{}", text(&created[at]["id"])), json!({ "level": "Advanced" })).await.ok()
    };
    assert_eq!(promote(1).await["name"], "Advanced Zouk");
    assert_eq!(promote(2).await["name"], "Our Jive");
    cup.admin.patch(&format!("events/{}", text(&created[2]["id"])), json!({ "level": "Bronze" })).await.ok();

    let template = items(&cup.public.get("catalogue").await.ok()["template"]).len();
    let applied = cup.admin.post("events/template", json!({})).await.ok();
    assert_eq!((items(&applied["created"]).len(), &applied["skipped"]), (template - 1, &json!(1)));
}

#[tokio::test]
async fn merging_unites_dances_and_couples_and_splitting_keeps_every_couple() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (samba, jive) = (cup.event("Gold Samba", 2).await.remove(0).event, cup.enter("Gold Jive", 3).await);
    let merged = cup.admin.post("events/merge", json!({ "eventIds": [samba, jive] })).await.ok();
    assert_eq!((text(&merged["name"]), text(&merged["id"])), ("Gold Latin (S/J)", samba.as_str()));
    assert_eq!(each(&cup.schedule().await["rounds"], "heats"), json!([[[101, 102, 103]]]));

    let split = async |groups| cup.admin.post(&format!("events/{samba}/split"), json!({ "groups": groups })).await;
    split(json!([["Samba"], ["Rumba"]])).await.refused(422, "invalid");
    assert_eq!(
        each(&split(json!([["Jive"], ["Samba"]])).await.ok(), "name"),
        json!(["Gold Latin Jive", "Gold Latin Samba"])
    );
    assert_eq!(each(&cup.schedule().await["rounds"], "heats"), json!([[[101, 102, 103]], [[101, 102, 103]]]));
}

#[tokio::test]
async fn a_merge_that_would_lose_an_entry_or_a_mark_is_refused() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let samba = cup.event("Gold Samba", 1).await.remove(0);
    cup.admin.upload("entries/import", format!("{HEADER}Gold Jive,101,Lead,No101,,Bo,Sun,\n")).await.ok();
    let merge = async || {
        cup.admin.post("events/merge", json!({ "eventIds": each(&cup.schedule().await["events"], "id") })).await
    };
    assert_eq!(
        merge().await.refused(409, "already_entered"),
        "Lead No101 dances these events with different partners."
    );
    samba.act("start").await.ok();
    merge().await.refused(409, "event_begun");
}

#[tokio::test]
async fn splitting_and_merging_keep_the_hosts_name_rounds_panels_and_scratches() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let event = cup.enter("Club Gold Latin (SJ)", 4).await;
    cup.generate(&event, json!({ "count": 2 })).await[0].scratch(102).await.ok();
    let parts = cup.admin.post(&format!("events/{event}/split"), json!({ "groups": [["Samba"], ["Jive"]] })).await.ok();
    assert_eq!(each(&parts, "name"), json!(["Club Gold Latin (Samba)", "Club Gold Latin (Jive)"]));
    assert_eq!(each(&cup.schedule().await["rounds"], "scratched"), json!([[102], [], [102], []]));

    let rows = "Club Gold Latin (Samba),105,Al,Roy,,TBA,,\nClub Gold Latin (Jive),105,Al,Roy,,Bo,Sun,\n";
    cup.admin.upload("entries/import", format!("{HEADER}{rows}")).await.ok();
    cup.admin.post("events/merge", json!({ "eventIds": each(&parts, "id") })).await.ok();
    let rounds = &cup.schedule().await["rounds"];
    assert_eq!(each(rounds, "heats"), json!([[[101, 103, 104, 105]], []]));
    cup.admin.post(&format!("rounds/{}/start", text(&rounds[0]["id"])), json!({})).await.ok();
}
