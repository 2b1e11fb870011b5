//! Whatever plans an event's rounds again can be taken back exactly.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::support::competition::{Competition, Round};
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items, text};

/// Each round with its place, recall, heats and judges, and the day's planned times.
async fn day(cup: &Competition) -> Value {
    let mut rounds = Vec::new();
    let desk = cup.admin.get("desk").await.ok();
    for round in items(&cup.schedule().await["rounds"]) {
        let place = ["id", "name", "scheduleIndex", "floorId", "recallSize", "heats"].map(|field| round[field].clone());
        let seats = items(&desk["rounds"]).iter().find(|seats| seats["id"] == round["id"]).unwrap();
        rounds.push(json!([place, seats["panel"], seats["trainees"]]));
    }
    json!([rounds, cup.admin.get("plan").await.ok()["outlook"]["items"]])
}

async fn restore(cup: &Competition, round: &Round, number: u32) {
    cup.admin.delete(&round.scratch_path(number).await).await.ok();
}

async fn round_count(cup: &Competition) -> usize {
    items(&cup.listed("id").await).len()
}

#[tokio::test]
async fn undoing_a_scratch_or_a_no_show_or_a_drop_gives_back_the_same_rounds() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let jive = cup.event("Gold Jive", 9).await;
    for event in ["Gold Samba", "Gold Bolero"] {
        cup.event(event, 2).await;
    }
    cup.edit(json!({ "kind": "addFloor", "name": "Annex" })).await.ok();
    let annex = &cup.schedule().await["floors"][1]["id"];
    cup.edit(json!({ "kind": "move", "itemIds": [jive[1].id], "floorId": annex })).await.ok();
    cup.edit(json!({ "kind": "addInterval", "interval": "break", "beforeId": jive[1].id })).await.ok();
    cup.edit(json!({ "kind": "pin", "itemId": jive[0].id, "at": "2100-01-01T09:00:00" })).await.ok();
    let panel = json!({ "judgeIds": [cup.judges[1].id], "traineeIds": [cup.judges[2].id] });
    cup.admin.put(&jive[1].path("panel"), panel).await.ok();
    cup.admin.patch(&format!("rounds/{}", jive[0].id), json!({ "heats": 2 })).await.ok();
    let moved = json!({ "kind": "move", "entryId": jive[0].entry(101).await, "heat": 2 });
    jive[0].act_with("taps", json!({ "id": uuid::Uuid::new_v4(), "action": moved })).await.ok();
    let before = day(&cup).await;

    jive[0].scratch(109).await.ok();
    assert_eq!(round_count(&cup).await, 3);
    restore(&cup, &jive[0], 109).await;
    assert_eq!(day(&cup).await, before);

    let entry = jive[0].entry(109).await;
    let sheet = jive[0].rule(json!({ "kind": "noShow", "entryId": entry })).await.ok();
    assert_eq!(round_count(&cup).await, 3);
    cup.admin.delete(&jive[0].path(&format!("rulings/{}", text(&sheet["rulings"][0]["id"])))).await.ok();
    assert_eq!(day(&cup).await, before);

    cup.admin.delete(&format!("entries/{}", text(&entry))).await.ok();
    assert_eq!(round_count(&cup).await, 3);
    cup.enter("Gold Jive", 9).await;
    // A new entry has no heat to go back to, so the heats are dealt again.
    let without_first_heats = |day: &Value| json!([items(&day[0][0][0])[..5], items(&day[0])[1..], day[1]]);
    assert_eq!(without_first_heats(&day(&cup).await), without_first_heats(&before));
}

#[tokio::test]
async fn scratches_in_events_that_stand_side_by_side_can_be_restored_in_any_order() {
    let node = Node::start().await;
    let cup = node.competition().await;
    cup.admin.patch("competition", json!({ "settings": { "dontReorderAfterAddRemoveRounds": true } })).await.ok();
    let (jive, samba, bolero) =
        (cup.event("Gold Jive", 16).await, cup.event("Gold Samba", 9).await, cup.event("Gold Bolero", 9).await);
    cup.edit(json!({ "kind": "move", "itemIds": [jive[1].id, jive[2].id, samba[1].id, bolero[1].id] })).await.ok();
    let before = day(&cup).await;

    let mut scratches = vec![samba[0].scratch_path(101).await, bolero[0].scratch_path(101).await];
    for number in 101..=108 {
        scratches.push(jive[0].scratch_path(number).await);
    }
    for seed in 0..6 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        scratches.shuffle(&mut random);
        for scratch in &scratches {
            cup.admin.put(scratch, json!({})).await.ok();
        }
        assert_eq!(cup.listed("name").await, json!(["Final", "Final", "Final"]));
        scratches.shuffle(&mut random);
        for scratch in &scratches {
            cup.admin.delete(scratch).await.ok();
        }
        assert_eq!(day(&cup).await, before, "seed {seed}");
    }
}

#[tokio::test]
async fn a_round_that_was_added_goes_again_and_comes_back_as_itself() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let jive = &cup.event("Gold Jive", 8).await[0];
    cup.event("Gold Samba", 2).await;
    let eight = day(&cup).await;
    cup.enter("Gold Jive", 9).await;
    let nine = day(&cup).await;
    jive.scratch(109).await.ok();
    assert_eq!(day(&cup).await, eight);
    restore(&cup, jive, 109).await;
    assert_eq!(day(&cup).await, nine);
}

#[tokio::test]
async fn a_pinned_final_stays_while_the_round_before_it_goes_and_comes_back() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let jive = cup.event("Gold Jive", 16).await;
    cup.edit(json!({ "kind": "pin", "itemId": jive[2].id, "at": "2100-01-01T19:00:00" })).await.ok();
    let before = day(&cup).await;
    for number in 101..=116 {
        jive[0].scratch(number).await.ok();
    }
    assert_eq!(cup.listed("id").await, json!([jive[0].id, jive[2].id]));
    for number in 101..=116 {
        restore(&cup, &jive[0], number).await;
    }
    assert_eq!(day(&cup).await, before);
}

#[tokio::test]
async fn a_final_of_nine_gains_no_round_from_an_undone_scratch_and_reopening_gives_back_the_same_final() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (jive, samba) = (cup.event("Gold Jive", 12).await, cup.event("Gold Samba", 20).await);
    samba[2].seat(&cup.judges[..1]).await.ok();
    let (planned, nine) = (cup.listed("id").await, Vec::from_iter(101..=109));
    for first in [&jive[0], &samba[0]] {
        cup.dance(first, [&nine; 3]).await;
        first.act_with("post", json!({ "cut": 9 })).await.ok();
    }
    jive[1].scratch(109).await.ok();
    restore(&cup, &jive[1], 109).await;
    assert_eq!(cup.listed("id").await, planned);

    samba[1].scratch(109).await.ok();
    assert_eq!(round_count(&cup).await, 4);
    samba[0].act("reopen").await.ok();
    assert_eq!([cup.listed("id").await, cup.listed("recallSize").await], [planned, json!([6, null, 12, 6, null])]);
    assert_eq!(each(&samba[2].sheet().await["panel"], "id"), json!([cup.judges[0].id]));
}
