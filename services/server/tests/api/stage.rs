use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, items, text};

#[tokio::test]
async fn the_mc_reads_from_last_place_and_the_crews_stream_runs_no_further_than_the_publics() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let mc = cup.sign_in(&cup.hire("mc").await).await;
    let (jive, samba) = (&cup.event("Gold Jive", 2).await[0], &cup.event("Gold Samba", 2).await[0]);
    cup.edit(json!({ "kind": "addInterval", "interval": "awards", "beforeId": samba.id })).await.ok();
    let lead = text(&jive.sheet().await["couples"][1]["leadId"]).to_owned();
    cup.admin.patch(&format!("people/{lead}"), json!({ "pronunciation": "LEED" })).await.ok();
    let mut stream = mc.stream("live?audience=crew").await;
    cup.dance(jive, [&[101, 102]; 3]).await;
    jive.act("post").await.ok();
    let changes = stream.until_round(|round| round["state"] == "posted").await;
    assert!(changes.iter().all(|change| change["type"] != "deskRound"));
    assert!(
        changes
            .iter()
            .filter(|change| change["type"] == "round")
            .all(|change| change["round"]["placings"] == json!([]))
    );

    let finals = mc.get("awards").await.ok()["finals"].clone();
    assert_eq!(each(&finals, "state"), json!(["ready", "pending"]));
    assert_eq!(each(&finals, "ceremonyId"), json!([cup.schedule().await["intervals"][0]["id"], null]));
    assert_eq!(
        [&finals[0]["placings"][0]["number"], &finals[0]["placings"][0]["lead"]["pronunciation"]],
        [&json!(102), &json!("LEED")]
    );
    mc.post(&jive.path("release"), json!({ "upTo": 2 })).await.ok();
    assert!(cup.shown(jive).await["announcedAt"].is_string());
    assert_eq!(each(&mc.get("awards").await.ok()["finals"][0]["placings"], "released"), json!([true, false]));
}

#[tokio::test]
async fn screens_are_switched_separately_and_keep_their_address() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let lobby = cup.admin.post("screens", json!({ "name": "Lobby" })).await.ok();
    let (path, mut stream) = (format!("screens/{}", text(&lobby["id"])), cup.public.stream("live").await);
    cup.admin.patch(&path, json!({ "name": "Foyer", "show": { "mode": "message", "text": "Lunch" } })).await.ok();
    let screens = stream.update().await.unwrap()["changes"][0]["screens"].clone();
    assert_eq!(
        [each(&screens, "key"), each(&each(&screens, "show"), "mode")],
        [json!(["main", "lobby"]), json!(["auto", "message"])]
    );

    cup.admin.delete(&path).await.ok();
    let left = cup.public.get("screens").await.ok()["screens"].clone();
    assert_eq!(items(&left).len(), 1);
    cup.admin.delete(&format!("screens/{}", text(&left[0]["id"]))).await.refused(409, "last_screen");
    cup.admin.post("screens/refresh", json!({})).await.ok();
    assert_eq!(cup.public.get("competition").await.ok()["settings"]["liveScrollRefreshIndex"], 1);
}
