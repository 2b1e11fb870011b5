use crate::support::competition::HEADER;
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, items, text};

const SIX: &[u32] = &[101, 102, 103, 104, 105, 106];

#[tokio::test]
async fn rounds_follow_from_the_entries_and_are_named_either_way() {
    let node = Node::start().await;
    let cup = node.competition().await;
    cup.event("Bronze Jive", 53).await;

    let rounds = &cup.schedule().await["rounds"];
    assert_eq!(each(rounds, "name"), json!(["1st Round", "2nd Round", "Quarter-Final", "Semi-Final", "Final"]));
    assert_eq!(each(rounds, "roundNumber"), json!([4, 3, 2, 1, 0]));
    assert_eq!(each(rounds, "recallSize"), json!([38, 24, 12, 6, null]));
    assert_eq!(each(rounds, "state"), json!(["initialized", "empty", "empty", "empty", "empty"]));
    assert_eq!(items(&rounds[0]["heats"]).iter().map(|heat| items(heat).len()).collect::<Vec<_>>(), [18, 18, 17]);

    cup.admin.patch("competition", json!({ "settings": { "roundNaming": "fractions" } })).await.ok();
    assert_eq!(each(&cup.schedule().await["rounds"], "name").as_array().unwrap()[..2], ["1/16-Final", "1/8-Final"]);
}

#[tokio::test]
async fn a_chosen_number_of_rounds_keeps_the_events_place_in_the_day() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (jive, samba) = (cup.enter("Bronze Jive", 10).await, cup.enter("Bronze Samba", 10).await);
    assert_eq!(cup.admin.post("schedule/generate", json!({})).await.ok()["events"], 2);
    assert_eq!(each(&cup.schedule().await["rounds"], "eventId"), json!([jive, samba, jive, samba]));

    let rounds = cup.generate(&jive, json!({ "count": 3 })).await;
    let schedule = cup.schedule().await;
    assert_eq!(each(&schedule["rounds"], "eventId"), json!([jive, jive, samba, jive, samba]));
    assert_eq!(each(&schedule["rounds"], "scheduleIndex"), json!([1.0, 2.0, 3.0, 4.0, 5.0]));

    rounds[0].act("start").await.ok();
    cup.admin.put(&format!("events/{jive}/rounds"), json!({})).await.refused(409, "event_begun");
    cup.admin.delete(&format!("events/{jive}")).await.refused(409, "event_begun");
    cup.admin.delete(&format!("events/{samba}")).await.ok();
    assert_eq!(each(&cup.schedule().await["rounds"], "scheduleIndex"), json!([1.0, 2.0, 3.0]));
}

#[tokio::test]
async fn a_recall_size_or_heat_count_of_zero_is_one() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let path = format!("rounds/{}", cup.event("Bronze Jive", 30).await[0].id);
    assert_eq!(cup.admin.patch(&path, json!({ "heats": 3 })).await.ok()["heats"], 3);
    let sheet = cup.admin.patch(&path, json!({ "recallSize": 0, "heats": 0 })).await.ok();
    assert_eq!((&sheet["recallSize"], &sheet["heats"]), (&json!(1), &json!(1)));
}

#[tokio::test]
async fn a_round_goes_from_start_to_posted_and_fills_the_next() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rounds = cup.event("Bronze Jive", 10).await;
    rounds[1].act("start").await.refused(409, "wrong_state");
    rounds[0].seat(&[]).await.ok();
    rounds[0].act("start").await.refused(409, "no_panel");
    rounds[0].seat(&cup.judges).await.ok();

    assert_eq!(rounds[0].act("start").await.ok()["state"], "running");
    assert_eq!(rounds[0].act("stop").await.ok()["state"], "initialized");
    rounds[0].act("start").await.ok();
    for judge in &cup.judges {
        rounds[0].act("post").await.refused(409, "cards_missing");
        judge.mark(&rounds[0], SIX).await.ok();
    }
    assert_eq!(cup.shown(&rounds[0]).await["state"], "marked");
    rounds[0].act("stop").await.refused(409, "has_cards");

    assert_eq!(rounds[0].act("post").await.ok()["state"], "posted");
    assert_eq!(cup.shown(&rounds[0]).await["recalled"], json!(SIX));
    let last = cup.shown(&rounds[1]).await;
    assert_eq!((&last["state"], &last["heats"]), (&json!("initialized"), &json!([SIX])));
}

#[tokio::test]
async fn a_tie_at_the_cut_waits_for_the_chairman() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let semi = &cup.event("Bronze Jive", 10).await[0];
    cup.dance(semi, [SIX, &[101, 102, 103, 104, 105, 107], &[101, 102, 103, 104, 105, 108]]).await;

    assert_eq!(semi.sheet().await["cuts"], json!([{ "size": 5, "minTotal": 3 }, { "size": 8, "minTotal": 1 }]));
    assert_eq!(
        cup.admin.get("desk").await.ok()["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|round| round["tied"] == true)
            .count(),
        1
    );
    assert!(semi.act("post").await.refused(409, "tie_at_cut").ends_with("recall 5 or 8."));
    semi.act_with("post", json!({ "cut": 6 })).await.refused(422, "not_a_clean_cut");
    semi.act_with("post", json!({ "cut": 8 })).await.ok();
    assert_eq!(cup.shown(semi).await["recalled"], json!([101, 102, 103, 104, 105, 106, 107, 108]));
}

#[tokio::test]
async fn a_manual_recall_needs_a_reason_and_reopening_undoes_it() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rounds = cup.event("Bronze Jive", 10).await;
    cup.dance(&rounds[0], [SIX; 3]).await;
    let chosen = rounds[0].entries(&[101, 110]).await;
    let manual = |reason| json!({ "manual": { "entryIds": chosen, "reason": reason } });

    rounds[0].act_with("post", manual(" ")).await.refused(422, "invalid");
    assert_eq!(rounds[0].act_with("post", manual("Collision")).await.ok()["manualReason"], "Collision");
    assert_eq!(cup.shown(&rounds[1]).await["heats"], json!([[101, 110]]));

    let reopened = rounds[0].act("reopen").await.ok();
    assert_eq!((&reopened["state"], &reopened["manualReason"]), (&json!("marked"), &json!(null)));
    assert_eq!(cup.shown(&rounds[1]).await["state"], "empty");
    rounds[0].act("post").await.ok();
    rounds[1].act("start").await.ok();
    rounds[0].act("reopen").await.refused(409, "next_round_begun");
}

#[tokio::test]
async fn a_scrutineer_posts_only_what_they_saw_and_only_once() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let semi = &cup.event("Bronze Jive", 10).await[0];
    cup.dance(semi, [SIX; 3]).await;
    let seen = semi.sheet().await["version"].clone();
    cup.judges[0].mark(semi, &SIX[1..]).await.ok();
    semi.act_with("post", json!({ "version": seen })).await.refused(409, "round_changed");

    let (first, second) = tokio::join!(semi.act("post"), semi.act("post"));
    assert_eq!((first.status.min(second.status), first.status.max(second.status)), (200, 409));
}

#[tokio::test]
async fn skipping_sends_everyone_through_even_those_recalled_later() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rounds = cup.generate(&cup.enter("Bronze Jive", 8).await, json!({ "count": 3 })).await;
    rounds[2].act("skip").await.refused(409, "wrong_state");
    assert_eq!(rounds[1].act("skip").await.ok()["state"], "skipped");

    cup.dance(&rounds[0], [SIX; 3]).await;
    rounds[0].act_with("post", json!({ "cut": 6 })).await.ok();
    assert_eq!(cup.shown(&rounds[2]).await["heats"], json!([SIX]));

    assert_eq!(rounds[1].act("reopen").await.ok()["state"], "initialized");
    assert_eq!(cup.shown(&rounds[2]).await["state"], "empty");
}

#[tokio::test]
async fn scratching_a_finalist_closes_the_gap_on_cards_that_are_in() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 3).await[0];
    cup.dance(last, [&[102, 103, 101]; 3]).await;
    let places = async || each(&last.sheet().await["final"]["summary"], "number");

    last.scratch(102).await.ok();
    assert_eq!(places().await, json!([103, 101]));
    cup.judges[0].mark(last, &[103, 101]).await.ok();

    // The amended card has no place for the couple that comes back.
    cup.admin.delete(&last.scratch_path(102).await).await.ok();
    let sheet = last.sheet().await;
    assert_eq!(sheet["state"], "running");
    assert_eq!(sheet["cards"][0]["fault"], "Faulty card from judge A, Jive: couple 102 has no place.");
    cup.judges[0].mark(last, &[102, 103, 101]).await.ok();
    assert_eq!(places().await, json!([102, 103, 101]));
}

#[tokio::test]
async fn one_card_can_cover_all_dances() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Latin (CSR)", 2).await[0];
    let path = format!("events/{}", last.event);
    assert_eq!(each(&last.sheet().await["slots"], "name"), json!(["ChaCha", "Samba", "Rumba"]));
    cup.admin.patch(&path, json!({ "cardMode": "allDances" })).await.ok();

    cup.dance(last, [&[102, 101], &[102, 101], &[101, 102]]).await;
    let sheet = last.act("post").await.ok();
    assert_eq!((items(&sheet["cards"]).len(), each(&sheet["placings"], "number")), (3, json!([102, 101])));
    cup.admin.patch(&path, json!({ "cardMode": "perDance" })).await.refused(409, "event_begun");
}

#[tokio::test]
async fn only_the_panels_cards_count() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    cup.dance(last, [&[102, 101], &[101, 102], &[101, 102]]).await;

    let tied = last.seat(&cup.judges[..2]).await.ok();
    assert_eq!(each(&tied["final"]["summary"], "place"), json!([1.5, 1.5]));
    assert_eq!(
        tied["warnings"],
        json!([
            "With 2 judges a majority is 2, and ties are likelier.",
            "No rule separates 101 and 102, who share their place."
        ])
    );
    assert_eq!(last.seat(&cup.judges[..1]).await.ok()["final"]["summary"][0]["number"], 102);
}

#[tokio::test]
async fn renaming_an_event_or_changing_a_number_moves_no_mark() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    cup.dance(last, [&[101, 102]; 3]).await;
    last.act("post").await.ok();
    last.act("release").await.ok();

    cup.admin.patch(&format!("events/{}", last.event), json!({ "name": "Open Jive" })).await.ok();
    let winner = format!("entries/{}/number", text(&last.entries(&[101]).await[0]));
    cup.admin.put(&winner, json!({ "number": 102 })).await.refused(409, "number_taken");
    cup.admin.put(&winner, json!({ "number": 777, "reason": "She wore 777" })).await.ok();

    let rows = &cup.marks("gold-jive").await["rounds"][0]["final"]["dances"][0]["rows"];
    assert_eq!(
        (each(rows, "number"), each(rows, "marks")),
        (json!([777, 102]), json!([[1.0, 1.0, 1.0], [2.0, 2.0, 2.0]]))
    );
}

#[tokio::test]
async fn a_scratch_outlasts_a_reopening_and_a_new_plan() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rounds = cup.event("Bronze Jive", 10).await;
    rounds[0].scratch(110).await.ok();
    let rounds = cup.generate(&rounds[0].event, json!({})).await;
    assert_eq!(cup.shown(&rounds[0]).await["scratched"], json!([110]));

    cup.dance(&rounds[0], [SIX; 3]).await;
    rounds[0].act("post").await.ok();
    rounds[1].scratch(101).await.ok();
    rounds[0].act("reopen").await.ok();
    rounds[0].act("post").await.ok();
    assert_eq!(cup.shown(&rounds[1]).await["heats"], json!([&SIX[1..]]));
}

#[tokio::test]
async fn no_couple_reaches_the_floor_without_a_number() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 1).await[0];
    last.act("start").await.ok();
    last.scratch(101).await.ok();
    let sheet = format!("{HEADER}Gold Jive,9999,Al,Roy,,Bo,Sun,\n");
    assert!(cup.admin.upload("entries/import", sheet).await.refused(422, "faulty_sheet").contains("needs a number"));
    let lead = cup.admin.post("people", json!({ "firstName": "Al", "lastName": "Roy" })).await.ok();
    let late = json!({ "eventId": last.event, "leadId": lead["id"] });
    cup.admin.post("entries", late).await.refused(409, "couple_without_number");
    let entry = format!("entries/{}/number", text(&last.entries(&[101]).await[0]));
    cup.admin.put(&entry, json!({ "number": 9999 })).await.refused(422, "invalid");
}
