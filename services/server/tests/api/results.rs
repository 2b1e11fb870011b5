use crate::support::competition::HEADER;
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, text};

#[tokio::test]
async fn standings_count_what_is_released_and_follow_the_points_and_the_settings() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rows = "Gold Jive,101,Al,Roy,Ash,Bea,Sun,Ash\nGold Jive,102,=Cy,Lin,Elm,Di,Wu,Ash\n";
    cup.admin.upload("entries/import", format!("{HEADER}{rows}")).await.ok();
    let last = &cup.generate(text(&cup.schedule().await["events"][0]["id"]), json!({})).await[0];
    cup.dance(last, [&[101, 102]; 3]).await;
    last.act("post").await.ok();
    let public = async || each(&cup.public.get("standings").await.ok()["schools"], "points");
    assert_eq!(public().await, json!([]));
    assert_eq!(each(&cup.admin.get("desk/results").await.ok()["schools"], "points"), json!([8.5, 2.5]));

    last.act("release").await.ok();
    cup.show_results().await;
    cup.admin.put("standings/points", json!({ "points": [1, 2] })).await.refused(422, "invalid");
    cup.admin.put("standings/points", json!({ "points": [10, 4] })).await.ok();
    assert_eq!(public().await, json!([12.0, 2.0]));
    cup.admin.patch("competition", json!({ "settings": { "hideStandings": true, "hideMarks": true } })).await.ok();
    assert_eq!(public().await, json!([]));
    cup.public.get("results/gold-jive").await.refused(404, "not_released");

    last.act("withhold").await.ok();
    assert_eq!(
        (&cup.public.get("results").await.ok()["events"], &cup.shown(last).await["placings"]),
        (&json!([]), &json!([]))
    );
    let line = async |list: &str, at| {
        let file = cup.admin.get(&format!("desk/export?list={list}")).await.bytes;
        String::from_utf8(file).unwrap().lines().nth(at).unwrap().replace('"', "")
    };
    assert_eq!(line("placings", 2).await, "Gold Jive,2,2,102,'=Cy Lin,Elm,Di Wu,Ash,Final,,no");
    assert_eq!(line("marks", 6).await, "Gold Jive,Final,Jive,102,C,2");
    assert_eq!(line("standings", 1).await, "1,Ash,12,2");
}
