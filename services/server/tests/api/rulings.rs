use crate::support::competition::Round;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items, text};

async fn undo_last(cup: &crate::support::competition::Competition, round: &Round) -> Value {
    let id = items(&round.sheet().await["rulings"]).last().unwrap()["id"].clone();
    cup.admin.delete(&round.path(&format!("rulings/{}", text(&id)))).await.ok()
}

fn order(sheet: &Value) -> Value {
    each(&sheet["final"]["summary"], "number")
}

#[tokio::test]
async fn a_finalist_who_retires_is_last_in_the_dances_missed_until_that_is_undone() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Smooth (WTF)", 3).await[0];
    let dances = each(&last.act("start").await.ok()["slots"], "danceId");
    let retire = json!({ "kind": "withdrawal", "entryId": last.entry(101).await, "danceIds": [dances[1], dances[2]] });
    last.rule(retire.clone()).await.ok();
    last.rule(retire).await.refused(409, "already_ruled");
    // The Tango's cards were begun before the judges heard.
    for (dance, marks) in items(&dances).iter().zip([&[101, 102, 103][..], &[101, 102, 103], &[102, 103]]) {
        for judge in &cup.judges {
            let mut card = judge.card(last, marks).await;
            card["danceId"] = dance.clone();
            assert_eq!(judge.send(&card).await.ok()["standing"], "counted");
        }
    }
    let summary = &last.sheet().await["final"]["summary"];
    assert_eq!(each(summary, "dancePlaces"), json!([[2.0, 1.0, 1.0], [3.0, 2.0, 2.0], [1.0, 3.0, 3.0]]));

    let sheet = undo_last(&cup, last).await;
    assert_eq!((text(&sheet["state"]), sheet["rulings"][0]["undoneAt"].is_string()), ("running", true));
}

#[tokio::test]
async fn a_dropped_card_is_not_waited_for_and_the_majority_is_of_the_rest() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    let dance = last.act("start").await.ok()["slots"][0]["danceId"].clone();
    let drop = async |judge: usize| {
        last.rule(json!({ "kind": "droppedCard", "judgeId": cup.judges[judge].id, "danceId": dance })).await
    };
    cup.judges[0].mark(last, &[101, 102]).await.ok();
    cup.judges[1].mark(last, &[102, 101]).await.ok();

    let sheet = drop(2).await.ok();
    assert_eq!(
        sheet["warnings"],
        json!([
            "With 2 judges a majority is 2, and ties are likelier.",
            "No rule separates 101 and 102, who share their place."
        ])
    );
    assert_eq!(order(&drop(0).await.ok()), json!([102, 101]));
    drop(1).await.refused(409, "last_card");
    last.seat(&[cup.judges[0].clone(), cup.judges[2].clone()]).await.ok();
    last.act("post").await.refused(409, "cards_missing");
}

#[tokio::test]
async fn a_dance_off_settles_a_tie_and_lapses_with_it() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 3).await[0];
    cup.dance(last, [&[101, 102, 103], &[102, 103, 101], &[103, 101, 102]]).await;
    let dance_off =
        async |numbers| last.rule(json!({ "kind": "danceOff", "entryIds": last.entries(numbers).await })).await;
    let is_flagged = async || cup.admin.get("desk").await.ok()["rounds"][0]["tied"] == true;
    assert!(is_flagged().await);
    dance_off(&[103, 101]).await.refused(422, "invalid");
    let sheet = dance_off(&[103, 101, 102]).await.ok();
    assert!(!is_flagged().await);
    assert_eq!((order(&sheet), &sheet["ties"]), (json!([103, 101, 102]), &json!([])));

    cup.judges[1].mark(last, &[101, 102, 103]).await.ok();
    let sheet = last.sheet().await;
    assert_eq!(order(&sheet), json!([101, 102, 103]));
    assert!(text(&sheet["warnings"][0]).starts_with("A dance-off has no effect"));
}

#[tokio::test]
async fn a_disqualified_couple_is_not_recalled_or_placed_and_the_reason_stays_private() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rounds = cup.event("Gold Jive", 10).await;
    let disqualify = async |round: &Round, number| {
        round
            .rule(json!({ "kind": "disqualification", "entryId": round.entry(number).await, "othersMoveUp": false }))
            .await
    };
    disqualify(&rounds[0], 101).await.refused(409, "wrong_state");
    cup.dance(&rounds[0], [&[101, 102, 103, 104], &[101, 102, 103], &[101, 102, 103]]).await;
    disqualify(&rounds[0], 101).await.ok();
    assert_eq!(cup.listed("disqualified").await, json!([[], []]));
    rounds[0].act_with("post", json!({ "cut": 2 })).await.ok();
    cup.dance(&rounds[1], [&[102, 103]; 3]).await;
    disqualify(&rounds[1], 102).await.ok();
    rounds[1].act("post").await.ok();
    assert_eq!(cup.listed("disqualified").await, json!([[101], []]));
    rounds[1].act("release").await.ok();
    disqualify(&rounds[1], 103).await.refused(409, "wrong_state");

    let placings = json!([
        { "number": 103, "place": 2.0, "rank": 2, "tied": false, "disqualified": false },
        { "number": 102, "place": 3.0, "rank": 3, "tied": false, "disqualified": true },
    ]);
    assert_eq!(cup.shown(&rounds[1]).await["placings"], placings);
    let event = cup.marks("gold-jive").await;
    assert_eq!(
        each(&event["rounds"], "rulings"),
        json!([["101 was disqualified."], ["102 was disqualified, and nobody moved up."]])
    );
    assert_eq!(each(&event["earlier"], "number"), json!([104, 105, 106, 107, 108, 109, 110, 101]));
    assert_eq!(event["earlier"][7]["disqualified"], true);
    assert_eq!([&event["earlier"][0]["to"], &event["earlier"][1]["from"], &event["earlier"][1]["to"]], [3, 4, 9]);
    assert!(!event.to_string().contains("chairman"));
}

#[tokio::test]
async fn a_no_show_and_its_scratch_come_and_go_together() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 3).await[0];
    cup.dance(last, [&[101, 102, 103]; 3]).await;
    let no_show = json!({ "kind": "noShow", "entryId": last.entry(101).await });
    assert_eq!(order(&last.rule(no_show.clone()).await.ok()), json!([102, 103]));
    assert_eq!(order(&undo_last(&cup, last).await), json!([101, 102, 103]));
    last.rule(no_show).await.ok();
    cup.admin.delete(&last.scratch_path(101).await).await.ok();
    assert!(last.sheet().await["rulings"][1]["undoneAt"].is_string());
}

#[tokio::test]
async fn a_whole_round_scratched_by_mistake_comes_back_with_its_marks_and_its_later_rounds() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rounds = cup.event("Gold Jive", 20).await;
    let (everyone, ids) = (each(&rounds[0].sheet().await["couples"], "entryId"), cup.listed("id").await);
    let there_and_back = async || {
        for (scratched, is_empty) in [(true, true), (false, false)] {
            rounds[0].act_with("scratches", json!({ "entryIds": everyone, "scratched": scratched })).await.ok();
            assert_eq!((rounds[0].sheet().await["state"] == "empty", &cup.listed("id").await), (is_empty, &ids));
        }
    };
    there_and_back().await;
    cup.dance(&rounds[0], [&[101, 102]; 3]).await;
    let totals = rounds[0].sheet().await["recall"].clone();
    there_and_back().await;
    let sheet = rounds[0].sheet().await;
    assert_eq!((text(&sheet["state"]), &sheet["recall"]), ("marked", &totals));
}
