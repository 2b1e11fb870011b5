use crate::support::client::Reply;
use crate::support::competition::Judge;
use crate::support::dancers::with;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, text};

async fn hand_over(judge: &Judge, card: &Value) -> Reply {
    judge.phone.post(&judge.path("held-cards"), with(card.clone(), json!({ "key": judge.key }))).await
}

#[tokio::test]
async fn a_replaced_device_reads_nothing_and_its_cards_are_held() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    last.act("start").await.ok();
    let old = &cup.judges[0];
    let (unsent, mut stream) = (old.card(last, &[102, 101]).await, old.phone.stream(&old.path("live")).await);

    Judge { device: uuid::Uuid::new_v4(), ..old.clone() }.open_session().await.refused(409, "other_device");
    let spare = old.on_another_phone().await;
    assert_eq!(stream.update().await, None);
    old.phone.get(&old.path("floor")).await.refused(401, "signed_out");
    old.send(&unsent).await.refused(401, "signed_out");
    old.open_session().await.refused(409, "other_device");

    for _ in 0..2 {
        assert_eq!(hand_over(old, &unsent).await.ok()["heldBecause"], "replacedDevice");
    }
    let sheet = last.sheet().await;
    assert_eq!((&sheet["cards"], each(&sheet["held"], "id")), (&json!([]), json!([unsent["id"]])));
    assert_eq!(spare.mark(last, &[101, 102]).await.ok()["standing"], "counted");
}

#[tokio::test]
async fn a_revoked_link_hands_its_cards_over_and_no_other_key_does() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    last.act("start").await.ok();
    let old = &cup.judges[0];
    let (unanswered, unsent) = (old.card(last, &[101, 102]).await, old.card(last, &[102, 101]).await);
    old.send(&unanswered).await.ok();
    cup.admin.post(&format!("officials/{}/link", old.id), json!({})).await.ok();

    assert_eq!(hand_over(old, &unanswered).await.ok()["standing"], "counted");
    hand_over(&Judge { key: cup.judges[1].key.clone(), ..old.clone() }, &unsent).await.refused(401, "link_revoked");
    let receipt = hand_over(old, &unsent).await.ok();
    assert_eq!(receipt["heldBecause"], "revokedLink");
    let sheet = cup.admin.post(&format!("cards/{}/review", text(&receipt["id"])), json!({ "accept": true })).await.ok();
    assert_eq!(sheet["cards"][0]["card"]["marks"], unsent["marks"]);
}

#[tokio::test]
async fn a_session_opens_with_the_judges_floor_if_asked_to() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (last, judge) = (&cup.event("Gold Jive", 2).await[0], &cup.judges[0]);
    last.act("start").await.ok();
    judge.mark(last, &[101, 102]).await.ok();
    cup.judges[1].mark(last, &[102, 101]).await.ok();

    assert_eq!(judge.open_session().await.ok()["floor"], Value::Null);
    let asking = json!({ "key": judge.key, "deviceId": judge.device, "withFloor": true });
    let floor = &judge.phone.post(&judge.path("session"), asking).await.ok()["floor"];
    assert_eq!(floor, &judge.phone.get(&judge.path("floor")).await.ok());
    assert_eq!(each(&floor["cards"], "judgeId"), json!([judge.id]));
}
