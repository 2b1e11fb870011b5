//! Limits on the floor.

use floorcraft::node::S3Args;
use uuid::Uuid;

use super::{SIDES, Side, fill, id_of};
use crate::support::dancers::with;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items};

#[tokio::test]
async fn an_event_has_twelve_rounds_and_a_final_fifty_couples() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let event = cup.enter("Bronze Jive", 51).await;
    for side in SIDES {
        let reply = cup.admin.put(&format!("events/{event}/rounds"), json!({ "count": side.of(12) })).await;
        side.expect("rounds", reply, "12 rounds");
    }
    let only = cup.generate(&event, json!({ "count": 1 })).await.remove(0);
    Side::Over.expect("a final", only.act("start").await, "50 couples");
    only.scratch(151).await.ok();
    only.act("start").await.ok();
}

#[tokio::test]
async fn panels_rulings_corrections_and_locked_out_cards_have_an_end() {
    let node = Node::working(None, &S3Args::default()).await;
    let cup = node.competition().await;
    let (id, round) = (id_of(&node, &cup).await, cup.event("Bronze Jive", 3).await.remove(0));

    let judge = format!("'{id}', gen_random_uuid(), 'Judge ' || n, 'Judge', n::text");
    fill(&node, "officials", 52, "competition_id, id, name, role, letter", &judge).await;
    let judges = each(&cup.admin.get("officials").await.ok(), "id");
    for side in SIDES {
        let panel = json!({ "judgeIds": &items(&judges)[..side.of(51)] });
        side.expect("a panel", cup.admin.put(&round.path("panel"), panel).await, "51 judges");
    }
    round.seat(&cup.judges).await.ok();
    cup.dance(&round, [&[101, 102, 103]; 3]).await;

    let ruling = json!({ "kind": "disqualification", "entryId": round.entry(103).await, "othersMoveUp": true });
    let undone = format!("'{id}', gen_random_uuid(), '{}', n, '{ruling}', 'Lift', now(), now()", round.id);
    fill(&node, "rulings", 999, "competition_id, id, round_id, ordinal, ruling, reason, made_at, undone_at", &undone)
        .await;
    for side in SIDES {
        let reply = round.act_with("rulings", json!({ "ruling": ruling, "reason": side.text(500) })).await;
        side.expect("a ruling’s reason", reply, "500");
    }
    let another = with(ruling, json!({ "entryId": round.entry(102).await }));
    Side::Over.expect("a ruling", round.rule(another).await, "1000 rulings");

    round.act("post").await.ok();
    // One that names nothing is refused for that, once the list has been let through.
    let amendment = json!({ "kind": "undoRuling", "rulingId": Uuid::new_v4() });
    let correct = async |count: usize| {
        let amendments: Vec<Value> = vec![amendment.clone(); count];
        round.act_with("correction", json!({ "amendments": amendments, "reason": "Misread" })).await
    };
    Side::Over.expect("a correction", correct(301).await, "300 amendments");
    correct(300).await.refused(404, "not_found");

    let replaced = &cup.judges[0];
    replaced.on_another_phone().await;
    let columns =
        "competition_id, id, round_id, judge_id, marks, source, based_on, field_version, held_because, received_at";
    let held = format!(
        "'{id}', gen_random_uuid(), '{}', '{}', '{{}}', 'paper', 0, 1, 'replaced_device', now()",
        round.id, replaced.id
    );
    fill(&node, "cards", 3 + 199, columns, &held).await;
    for side in [Side::At, Side::Over] {
        let card = with(replaced.card(&round, &[102, 101, 103]).await, json!({ "key": replaced.key }));
        side.expect(
            "a locked-out card",
            replaced.phone.post(&replaced.path("held-cards"), card).await,
            "Too many cards",
        );
    }
}

#[tokio::test]
async fn a_phone_cannot_fill_the_database_with_cards() {
    let node = Node::working(None, &S3Args::default()).await;
    let cup = node.competition().await;
    let (id, round) = (id_of(&node, &cup).await, cup.event("Bronze Jive", 3).await.remove(0));
    round.act("start").await.ok();
    let replaced = &cup.judges[0];
    let judge = replaced.on_another_phone().await;

    for side in SIDES {
        let unchecked = json!({ "fieldVersion": 0, "marks": side.list(5_000, |_| json!(Uuid::new_v4())) });
        side.expect("marks", judge.send(&with(judge.card(&round, &[]).await, unchecked)).await, "5000 marks");
    }

    let columns = "competition_id, id, round_id, judge_id, marks, source, based_on, field_version, received_at";
    let superseded = format!("'{id}', gen_random_uuid(), '{}', '{}', '{{}}', 'paper', 0, 1, now()", round.id, judge.id);
    fill(&node, "cards", 499, columns, &superseded).await;
    for side in [Side::At, Side::Over] {
        let card = with(replaced.card(&round, &[102, 101, 103]).await, json!({ "key": replaced.key }));
        side.expect("locked out", replaced.phone.post(&replaced.path("held-cards"), card).await, "500 cards");
    }
    fill(&node, "cards", 999, columns, &superseded).await;
    for side in [Side::At, Side::Over] {
        side.expect("cards", judge.mark(&round, &[101, 102, 103]).await, "1000 cards");
    }
    round.act_with("cards", judge.card(&round, &[103, 102, 101]).await).await.ok();
}
