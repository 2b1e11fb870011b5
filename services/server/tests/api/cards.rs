use crate::support::competition::{Competition, Round};
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, items, text};

async fn running(couples: u32) -> (Node, Competition, Round) {
    let node = Node::start().await;
    let cup = node.competition().await;
    let round = cup.event("Bronze Jive", couples).await.remove(0);
    round.act("start").await.ok();
    (node, cup, round)
}

#[tokio::test]
async fn a_card_sent_many_times_at_once_is_stored_once() {
    let (_node, cup, semi) = running(10).await;
    let judge = &cup.judges[0];
    let mut card = judge.card(&semi, &[101]).await;
    for reply in futures_util::future::join_all((0..5).map(|_| judge.send(&card))).await {
        assert_eq!(reply.ok()["version"], 1);
    }
    assert_eq!(items(&judge.phone.get(&judge.path("floor")).await.ok()["cards"]).len(), 1);

    card["marks"] = json!([]);
    judge.send(&card).await.refused(409, "card_id_reused");
}

#[tokio::test]
async fn the_last_amendment_counts_in_whatever_order_they_arrive() {
    let (_node, cup, semi) = running(10).await;
    let judge = &cup.judges[0];
    let cards = [judge.card(&semi, &[101]).await, judge.card(&semi, &[102]).await, judge.card(&semi, &[103]).await];
    for at in [0, 2, 1] {
        judge.send(&cards[at]).await.ok();
    }
    let kept = &judge.phone.get(&judge.path("floor")).await.ok()["cards"];
    assert_eq!(each(kept, "standing"), json!(["superseded", "counted", "superseded"]));
    assert_eq!(semi.sheet().await["recall"]["rows"][0]["number"], 103);
}

#[tokio::test]
async fn blank_cards_and_wrong_counts_are_accepted_with_a_warning() {
    let (_node, cup, semi) = running(10).await;
    for (judge, marks) in cup.judges.iter().zip([&[][..], &[101, 102], &[101, 102, 103, 104, 105, 106]]) {
        judge.mark(&semi, marks).await.ok();
    }
    assert_eq!(
        each(&semi.sheet().await["cards"], "warning"),
        json!(["The card is blank.", "It recalls 2, not 6.", null])
    );
    semi.act("post").await.ok();
}

#[tokio::test]
async fn a_faulty_ranking_is_refused_naming_judge_dance_and_fault() {
    let (_node, cup, last) = running(3).await;
    let judge = &cup.judges[1];
    let fault = async |marks| judge.mark(&last, marks).await.refused(422, "faulty_card");
    assert_eq!(fault(&[101, 102]).await, "Faulty card from judge B, Jive: couple 103 has no place.");
    assert_eq!(fault(&[101, 101, 103]).await, "Faulty card from judge B, Jive: couple 101 is marked twice.");

    let mut stranger = judge.card(&last, &[101, 102, 103]).await;
    stranger["marks"][0] = json!(uuid::Uuid::new_v4());
    assert!(judge.send(&stranger).await.refused(422, "faulty_card").contains("not in this round"));
}

#[tokio::test]
async fn a_card_against_a_changed_field_is_held_until_the_scrutineer_decides() {
    let (_node, cup, last) = running(3).await;
    let marked_offline = cup.judges[0].card(&last, &[103, 102, 101]).await;
    last.scratch(102).await.ok();
    let receipt = cup.judges[0].send(&marked_offline).await.ok();
    assert_eq!((text(&receipt["standing"]), text(&receipt["heldBecause"])), ("held", "fieldChanged"));
    assert_eq!(cup.admin.get("desk").await.ok()["rounds"][0]["heldCards"], 1);

    let review = format!("cards/{}/review", text(&receipt["id"]));
    let sheet = cup.admin.post(&review, json!({ "accept": true })).await.ok();
    assert_eq!((&sheet["held"], &sheet["cards"][0]["card"]["marks"]), (&json!([]), &marked_offline["marks"]));
    cup.admin.post(&review, json!({ "accept": false })).await.refused(409, "not_held");
    assert_eq!(cup.judges[0].mark(&last, &[101, 103]).await.ok()["version"], 2);
}

#[tokio::test]
async fn a_phone_overwrites_neither_paper_nor_another_phone() {
    let (_node, cup, last) = running(2).await;
    let [on_paper, with_two_phones, third] = &cup.judges[..] else { panic!() };
    last.act_with("cards", on_paper.card(&last, &[101, 102]).await).await.ok();
    with_two_phones.mark(&last, &[101, 102]).await.ok();
    third.mark(&last, &[101, 102]).await.ok();

    assert_eq!(on_paper.mark(&last, &[102, 101]).await.ok()["heldBecause"], "againstPaper");
    let spare = with_two_phones.on_another_phone().await;
    assert_eq!(spare.mark(&last, &[102, 101]).await.ok()["heldBecause"], "otherDevice");
    last.act("post").await.refused(409, "held_cards");

    // Having seen the card that it replaces, the spare phone may amend it.
    let mut knowing = spare.card(&last, &[102, 101]).await;
    knowing["basedOn"] = json!(1);
    assert_eq!(spare.send(&knowing).await.ok()["standing"], "counted");

    let held = last.sheet().await["held"].clone();
    assert_eq!(each(&held, "judgeId"), json!([on_paper.id]));
    cup.admin.post(&format!("cards/{}/review", text(&held[0]["id"])), json!({ "accept": false })).await.ok();
    assert_eq!(last.act("post").await.ok()["final"]["dances"][0]["rows"][0]["marks"], json!([1.0, 2.0, 1.0]));
}

#[tokio::test]
async fn a_card_that_races_the_posting_is_in_the_result_or_held() {
    let node = Node::start().await;
    let cup = node.competition().await;
    for attempt in 0..6 {
        cup.admin.post("events", json!({ "name": format!("Gold Jive {attempt}") })).await.ok();
        let last = &cup.event(&format!("Gold Jive {attempt}"), 2).await[0];
        cup.dance(last, [&[101, 102], &[101, 102], &[102, 101]]).await;
        let (judge, deciding) = (&cup.judges[0], cup.judges[0].card(last, &[102, 101]).await);
        let (receipt, posted) = match attempt {
            0 => (judge.send(&deciding).await, last.act("post").await),
            1 => {
                let posted = last.act("post").await;
                (judge.send(&deciding).await, posted)
            }
            _ => tokio::join!(judge.send(&deciding), last.act("post")),
        };
        let outcome = (receipt.ok()["heldBecause"].clone(), posted.ok()["placings"][0]["number"].clone());
        assert!([(json!(null), json!(102)), (json!("afterPosting"), json!(101))].contains(&outcome), "{outcome:?}");
    }
}

#[tokio::test]
async fn a_card_out_of_turn_is_kept() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    assert_eq!(cup.judges[0].mark(last, &[101, 102]).await.ok()["heldBecause"], "roundNotRunning");
    last.seat(&cup.judges[..1]).await.ok();
    last.act("start").await.ok();
    assert_eq!(cup.judges[2].mark(last, &[101, 102]).await.ok()["heldBecause"], "notOnPanel");
    assert_eq!(items(&last.sheet().await["held"]).len(), 2);
}

#[tokio::test]
async fn a_judge_sees_numbers_and_their_own_cards_only() {
    let (_node, cup, semi) = running(10).await;
    let [first, second, _] = &cup.judges[..] else { panic!() };
    let mut stream = second.phone.stream(&second.path("live")).await;
    first.mark(&semi, &[101]).await.ok();
    semi.scratch(110).await.ok();

    let floor = second.phone.get(&second.path("floor")).await.ok();
    assert_eq!((&floor["cards"], items(&floor["rounds"][0]["couples"]).len()), (&json!([]), 9));
    let heard = json!(stream.until(|change| change["type"] == "judgeRound").await);
    assert_eq!(each(&heard, "type"), json!(["judgeRound", "agenda"]));
    assert!(!format!("{floor}{heard}").contains("No101"));
    second.phone.get(&first.path("floor")).await.refused(401, "signed_out");
}

#[tokio::test]
async fn a_dismissed_card_does_not_stand_in_the_way() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let semi = &cup.event("Gold Jive", 10).await[0];
    let early = cup.judges[0].mark(semi, &[101]).await.ok();
    semi.act("skip").await.refused(409, "has_cards");
    cup.admin.post(&format!("cards/{}/review", text(&early["id"])), json!({ "accept": false })).await.ok();
    semi.act("skip").await.ok();
}

#[tokio::test]
async fn a_recall_for_a_scratched_couple_counts_again_when_it_is_restored() {
    let (_node, cup, semi) = running(10).await;
    semi.scratch(105).await.ok();
    cup.judges[0].mark(&semi, &[105]).await.ok();
    cup.admin.delete(&semi.scratch_path(105).await).await.ok();
    let top = &semi.sheet().await["recall"]["rows"][0];
    assert_eq!([&top["number"], &top["total"]], [105, 1]);
}

#[tokio::test]
async fn a_judges_record_lists_each_submission_and_amendment() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    cup.dance(last, [&[101, 102]; 3]).await;
    cup.judges[0].mark(last, &[102, 101]).await.ok();
    let record = cup.admin.get(&format!("officials/{}/cards", cup.judges[0].id)).await.ok();
    assert_eq!(
        [each(&record, "numbers"), each(&record, "standing")],
        [json!([[101, 102], [102, 101]]), json!(["superseded", "counted"])]
    );
}
