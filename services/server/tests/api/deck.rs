use uuid::Uuid;

use crate::support::client::{Client, Reply};
use crate::support::competition::Round;
use crate::support::dancers::prices;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items};

pub async fn tap(deck: &Client, round: &Round, action: Value) -> Reply {
    deck.post(&round.path("taps"), json!({ "id": Uuid::new_v4(), "action": action })).await
}

async fn present(deck: &Client) -> Vec<usize> {
    items(&each(&deck.get("deck").await.ok()["rounds"], "checkedIn"))
        .iter()
        .map(|entries| items(entries).len())
        .collect()
}

#[tokio::test]
async fn a_check_in_cascades_until_the_couple_sits_one_out_and_a_repeat_undoes_nothing() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let deck = cup.sign_in(&cup.hire("deck-captain").await).await;
    let first = &cup.event("Gold Jive", 2).await[0];
    for (event, couples) in [("Gold Samba", 2), ("Gold Bolero", 1), ("Gold Mambo", 2)] {
        cup.event(event, couples).await;
    }
    let (mut crew, mut public) = (deck.stream("live?audience=crew").await, cup.public.stream("live").await);
    cup.public.get("live?audience=crew").await.refused(401, "signed_out");
    let entry = &first.entries(&[102]).await[0];
    let check_in = |present| json!({ "kind": "checkIn", "entryId": entry, "present": present });

    let original = json!({ "id": Uuid::new_v4(), "action": check_in(true) });
    deck.post(&first.path("taps"), original.clone()).await.ok();
    assert_eq!(present(&deck).await, [1, 1, 0, 0]);
    assert_eq!(each(&crew.update().await.unwrap()["changes"], "type"), json!(["checkIns", "checkIns"]));
    tap(&deck, first, check_in(false)).await.ok();
    deck.post(&first.path("taps"), original).await.ok();
    assert_eq!(present(&deck).await, [0; 4]);

    cup.admin.patch("competition", json!({ "settings": { "cascadeCheckin": false } })).await.ok();
    tap(&deck, first, check_in(true)).await.ok();
    assert_eq!(present(&deck).await, [1, 0, 0, 0]);
    assert_eq!(public.update().await.unwrap()["changes"][0]["type"], "competition");
}

#[tokio::test]
async fn a_walk_on_is_unbilled_until_named_and_disturbs_no_heat_that_was_called() {
    let node = Node::start().await;
    let cup = node.competition().await;
    cup.admin.put("terms/prices", prices()).await.ok();
    cup.admin.patch("competition", json!({ "settings": { "couplesPerHeat": 5 } })).await.ok();
    let rounds = cup.event("Gold Jive", 10).await;
    let (deck, semi) = (&cup.admin, &rounds[0]);
    let entry = semi.entries(&[101]).await.remove(0);
    tap(deck, semi, json!({ "kind": "checkIn", "entryId": entry, "present": true })).await.ok();
    tap(deck, semi, json!({ "kind": "walkOn", "number": 700, "heat": 2 })).await.ok();
    tap(deck, &rounds[1], json!({ "kind": "walkOn", "number": 800 })).await.refused(409, "wrong_state");
    assert_eq!(cup.admin.get("invoices").await.ok()["totals"]["charged"], 20 * 4000);

    semi.act("start").await.ok();
    let card = cup.judges[0].card(semi, &[700, 101]).await;
    let mut phone = cup.judges[0].phone.stream(&cup.judges[0].path("live")).await;
    tap(deck, semi, json!({ "kind": "move", "entryId": entry, "heat": 2 })).await.ok();
    tap(deck, semi, json!({ "kind": "move", "entryId": entry, "heat": 3 })).await.refused(409, "no_such_heat");
    assert_eq!(phone.update().await.unwrap()["changes"][0]["round"]["couples"][0]["heat"], 2);
    assert_eq!(cup.shown(semi).await["heats"], json!([[102, 103, 104, 105], [101, 106, 107, 108, 109, 110, 700]]));
    assert_eq!(cup.judges[0].send(&card).await.ok()["standing"], "counted");
}

#[tokio::test]
async fn a_tap_that_changes_the_rounds_says_so() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let semi = &cup.event("Gold Jive", 9).await[0];
    let scratch = json!({ "kind": "scratch", "entryId": semi.entries(&[109]).await[0], "scratched": true });
    assert!(tap(&cup.admin, semi, scratch).await.ok()["notice"].as_str().unwrap().contains("a straight final instead"));
    tap(&cup.admin, semi, json!({ "kind": "walkOn", "number": 109 })).await.ok();
    assert_eq!((cup.listed("name").await, present(&cup.admin).await), (json!(["Semi-Final", "Final"]), vec![1]));
}
