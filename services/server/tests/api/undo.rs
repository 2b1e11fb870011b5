//! Undoing a removal gives back the same thing.

use chrono::TimeDelta;

use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, text};

#[tokio::test]
async fn a_judge_comes_back_with_their_link_and_seats() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (rounds, started_since) = (cup.event("Gold Jive", 12).await, cup.event("Gold Samba", 3).await.remove(0));
    let trainee = json!({ "judgeIds": [cup.judges[0].id], "traineeIds": [cup.judges[2].id] });
    cup.admin.put(&rounds[1].path("panel"), trainee).await.ok();
    let (before, path) = (cup.admin.get("officials").await.ok(), format!("officials/{}", cup.judges[2].id));
    assert_eq!(each(&before, "seats"), json!([3, 2, 3]));

    cup.admin.delete(&path).await.ok();
    assert_eq!(cup.admin.post(&format!("{path}/restore"), json!({})).await.ok(), before[2]);
    assert_eq!(each(&rounds[1].sheet().await["panel"], "letter"), json!(["A"]));
    cup.judges[2].open_session().await.ok();
    cup.admin.post(&format!("{path}/restore"), json!({})).await.refused(404, "not_found");

    cup.admin.delete(&path).await.ok();
    started_since.act("start").await.ok();
    assert_eq!(cup.admin.post("officials", json!({ "name": "Di Fox", "role": "Judge" })).await.ok()["letter"], "C");
    let restored = cup.admin.post(&format!("{path}/restore"), json!({})).await.ok();
    assert_eq!((&restored["seats"], &restored["letter"]), (&json!(2), &json!("D")));
    assert_eq!(each(&started_since.sheet().await["panel"], "letter"), json!(["A", "B"]));
}

#[tokio::test]
async fn a_school_comes_back_with_its_captain_for_an_hour() {
    let node = Node::start().await;
    let admin = &node.competition().await.admin;
    let school = admin.post("schools", json!({ "name": "Alder College", "aliases": ["Alder"] })).await.ok();
    admin.post("captains", json!({ "schoolId": school["id"], "email": "captain@example.test" })).await.ok();
    let (captains, path) = (admin.get("captains").await.ok(), format!("schools/{}", text(&school["id"])));

    admin.delete(&path).await.ok();
    assert_eq!(admin.get("captains").await.ok(), json!([]));
    assert_eq!(admin.post(&format!("{path}/restore"), json!({})).await.ok(), school);
    assert_eq!(admin.get("captains").await.ok(), captains);

    admin.delete(&path).await.ok();
    node.clock.advance(TimeDelta::minutes(61));
    admin.post(&format!("{path}/restore"), json!({})).await.refused(404, "not_found");
}
