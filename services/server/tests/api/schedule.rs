use std::collections::BTreeMap;

use chrono::{DateTime, TimeDelta, Utc};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::competition::Competition;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items, text};

fn sizes(heats: &Value) -> Vec<usize> {
    items(heats).iter().map(|heats| items(heats).iter().map(|heat| items(heat).len()).sum()).collect()
}

fn instant(time: &Value) -> DateTime<Utc> {
    text(time).parse().unwrap()
}

#[tokio::test]
async fn an_extra_round_is_danced_next_and_marks_stay_with_their_round() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rounds = cup.event("Gold Jive", 12).await;
    let recalled: Vec<u32> = (101..=109).collect();
    cup.dance(&rounds[0], [&recalled; 3]).await;
    rounds[0].act_with("post", json!({ "cut": 9 })).await.ok();
    rounds[1].scratch(109).await.ok();

    cup.edit(json!({ "kind": "addRound", "afterId": rounds[0].id })).await.ok();
    assert_eq!(cup.listed("name").await, json!(["Quarter-Final", "Semi-Final", "Final"]));
    assert_eq!(sizes(&cup.listed("heats").await), [12, 8, 0]);
    assert_eq!(
        [cup.listed("recallSize").await, cup.listed("scratched").await],
        [json!([6, 6, null]), json!([[], [109], []])]
    );
    assert_eq!(items(&rounds[0].sheet().await["cards"]).len(), 3);

    cup.edit(json!({ "kind": "removeItem", "itemId": rounds[0].id })).await.refused(409, "event_begun");
    cup.edit(json!({ "kind": "removeItem", "itemId": rounds[1].id })).await.refused(409, "wrong_state");
    cup.edit(json!({ "kind": "removeItem", "itemId": cup.listed("id").await[1] })).await.ok();
    assert_eq!(sizes(&cup.listed("heats").await), [12, 8]);
    rounds[1].act("start").await.ok();
    cup.undo().await.refused(409, "event_begun");
    cup.edit(json!({ "kind": "addRound", "afterId": rounds[1].id })).await.refused(409, "event_begun");
}

#[tokio::test]
async fn of_two_editors_at_once_one_is_told_and_rounds_keep_their_order() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (jive, samba) = (cup.event("Gold Jive", 12).await, cup.event("Gold Samba", 2).await);
    let (version, mut stream) = (cup.admin.get("plan").await.ok()["version"].clone(), cup.public.stream("live").await);
    let shift = |direction| json!({ "version": version, "edit": { "kind": "shift", "itemId": samba[0].id, "direction": direction } });
    let (a, b) = tokio::join!(cup.admin.post("plan/edits", shift("up")), cup.admin.post("plan/edits", shift("up")));
    if a.status == 200 { b } else { a }.refused(409, "schedule_changed");
    assert_eq!(cup.listed("id").await, json!([jive[0].id, samba[0].id, jive[1].id]));
    let changes = stream.until(|change| change["type"] == "order").await;
    assert_eq!(items(&changes.iter().find(|change| change["type"] == "order").unwrap()["rounds"]).len(), 2);

    let refusal = cup.edit(json!({ "kind": "move", "itemIds": [jive[1].id], "beforeId": jive[0].id })).await;
    assert_eq!(
        refusal.refused(409, "rounds_out_of_order"),
        "That would put the Final of Gold Jive before the Semi-Final of Gold Jive."
    );
    cup.edit(json!({ "kind": "shift", "itemId": jive[0].id, "direction": "up" })).await.refused(409, "cannot_move");
    cup.admin.patch(&format!("rounds/{}", jive[0].id), json!({ "recallSize": 7 })).await.ok();
    cup.undo().await.refused(409, "nothing_to_undo");
}

#[tokio::test]
async fn indexes_keep_their_halves_and_gaps_if_the_host_says_so() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rounds = cup.event("Gold Jive", 24).await;
    cup.admin.patch("competition", json!({ "settings": { "dontReorderAfterAddRemoveRounds": true } })).await.ok();
    cup.edit(json!({ "kind": "addRound", "afterId": rounds[0].id })).await.ok();
    cup.edit(json!({ "kind": "removeItem", "itemId": rounds[1].id })).await.ok();
    assert_eq!(cup.listed("scheduleIndex").await, json!([1.0, 1.5, 3.0]));
    cup.admin.patch("competition", json!({ "settings": { "dontReorderAfterAddRemoveRounds": false } })).await.ok();
    cup.edit(
        json!({ "kind": "addInterval", "interval": "session", "at": "2100-01-01T08:00:00", "beforeId": rounds[0].id }),
    )
    .await
    .ok();
    assert_eq!(cup.listed("scheduleIndex").await, json!([1.0, 2.0, 3.0]));
}

#[tokio::test]
async fn late_entries_and_scratches_plan_the_rounds_again_and_say_so() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let first = &cup.event("Gold Jive", 8).await[0];
    cup.enter("Gold Jive", 9).await;
    assert_eq!(
        [cup.listed("name").await, cup.listed("recallSize").await],
        [json!(["Semi-Final", "Final"]), json!([6, null])]
    );
    first.scratch(101).await.ok();
    assert_eq!([cup.listed("id").await, cup.listed("name").await], [json!([first.id]), json!(["Final"])]);
    assert_eq!(
        each(&cup.admin.get("plan").await.ok()["notices"], "text"),
        json!([
            "Gold Jive now has 8 couples, so it dances a straight final instead of 2 rounds.",
            "Gold Jive now has 9 couples, so it dances 2 rounds instead of a straight final."
        ])
    );

    let chosen = cup.generate(&cup.enter("Gold Samba", 9).await, json!({ "count": 2 })).await;
    chosen[0].scratch(101).await.ok();
    assert_eq!(items(&cup.listed("id").await).len(), 3);
}

#[tokio::test]
async fn a_built_timetable_is_previewed_and_its_estimates_follow_the_floor() {
    let node = Node::start().await;
    let cup = node.competition().await;
    node.clock.advance("2100-01-01T12:35:00Z".parse::<DateTime<Utc>>().unwrap() - node.clock.now());
    let (jive, _) = (cup.event("Gold Jive", 30).await, cup.enter("Gold Quickstep", 4).await);
    let times = async |field| each(&cup.public.get("times").await.ok()["items"], field);
    assert_eq!(times("estimated").await, json!([null, null, null]));

    let floors = each(&cup.schedule().await["floors"], "id");
    let build =
        json!({ "kind": "build", "styles": ["Latin", "Standard"], "floorIds": floors, "start": "2100-01-01T08:00:00" });
    let plan = cup.edit(build).await.ok();
    assert_eq!(each(&cup.schedule().await["intervals"], "kind"), json!(["session", "costumeChange"]));
    let wait = &plan["outlook"]["conflicts"][0];
    assert_eq!(
        wait["message"],
        "The floor waits 10 min before the Semi-Final of Gold Jive, for rest after the Quarter-Final of Gold Jive."
    );
    assert_eq!(items(&wait["dancers"]).len(), 60);
    let drop_one = json!({ "version": plan["version"], "edit": { "kind": "removeItem", "itemId": jive[1].id } });
    assert!(
        instant(&cup.admin.post("plan/preview", drop_one).await.ok()["finish"]) < instant(&plan["outlook"]["finish"])
    );
    assert_eq!(cup.admin.get("plan").await.ok()["version"], plan["version"]);

    let last = cup.listed("id").await.as_array().unwrap().last().cloned();
    cup.edit(json!({ "kind": "addInterval", "interval": "session", "at": "2100-01-01T14:00:00", "beforeId": last }))
        .await
        .ok();
    let planned = times("planned").await;
    jive[0].act("start").await.ok();
    let (estimated, end) = (times("estimated").await, items(&planned).len() - 1);
    assert_eq!(cup.public.get("times").await.ok()["minutesAhead"], 25);
    assert_eq!((instant(&estimated[end]), &times("planned").await), (instant(&planned[end]), &planned));

    node.clock.advance(TimeDelta::minutes(60));
    assert!(cup.public.get("times").await.ok()["minutesAhead"].as_i64().unwrap() < -15);
}

#[tokio::test]
async fn planning_again_spares_what_the_host_decided_and_does_not_outlive_its_recall() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let jive = cup.event("Gold Jive", 20).await;
    let recalled: Vec<u32> = (101..=109).collect();
    cup.dance(&jive[0], [&recalled; 3]).await;
    jive[0].act_with("post", json!({ "cut": 9 })).await.ok();
    jive[1].scratch(109).await.ok();
    assert_eq!(cup.listed("recallSize").await, json!([12, null]));
    jive[0].act("reopen").await.ok();
    assert_eq!(cup.listed("recallSize").await, json!([12, 6, null]));

    let (samba, bolero) = (cup.event("Gold Samba", 16).await, cup.event("Gold Bolero", 9).await);
    cup.admin.patch(&format!("rounds/{}", samba[0].id), json!({ "recallSize": 10 })).await.ok();
    cup.edit(
        json!({ "kind": "addInterval", "interval": "session", "at": "2100-01-01T19:30:00", "beforeId": bolero[1].id }),
    )
    .await
    .ok();
    let planned = cup.listed("id").await;
    samba[0].scratch(101).await.ok();
    bolero[0].scratch(101).await.ok();
    assert_eq!(cup.listed("id").await, planned);
}

#[tokio::test]
async fn a_scratch_stays_with_its_couple_through_skipping_and_clearing_and_its_heat_is_still_timed() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rounds = cup.event("Gold Jive", 21).await;
    rounds[0].scratch(101).await.ok();
    assert_eq!(cup.admin.get("plan").await.ok()["outlook"]["items"][0]["heats"], 2);
    rounds[0].act("skip").await.ok();
    assert_eq!(cup.listed("scratched").await, json!([[], [101], []]));
    rounds[0].act("reopen").await.ok();
    cup.admin.put(&rounds[0].path("panel"), json!({ "judgeIds": [], "traineeIds": [cup.judges[0].id] })).await.ok();
    cup.edit(json!({ "kind": "clearRounds" })).await.ok();
    cup.undo().await.ok();
    assert_eq!(cup.listed("scratched").await, json!([[101], [], []]));
    assert_eq!(cup.judges[0].phone.get(&cup.judges[0].path("floor")).await.ok()["rounds"][0]["id"], rounds[0].id);
}

/// Each event's rounds must be named from their order, and its waiting couples be in the next to dance.
async fn check(cup: &Competition, fields: &BTreeMap<String, usize>, context: &str) -> Value {
    let schedule = cup.schedule().await;
    for (event, &couples) in fields {
        let rounds: Vec<&Value> =
            items(&schedule["rounds"]).iter().filter(|round| round["eventId"] == *event).collect();
        for (after, round) in rounds.iter().rev().enumerate() {
            let name = ["Final", "Semi-Final", "Quarter-Final"].get(after).copied().unwrap_or(" Round");
            assert!(round["roundNumber"] == after && text(&round["name"]).ends_with(name), "{context}: {round}");
            assert_eq!(round["recallSize"].is_null(), after == 0, "{context}");
        }
        let open = rounds.iter().filter(|round| !matches!(text(&round["state"]), "posted" | "skipped"));
        let found: Vec<usize> =
            open.map(|round| sizes(&json!([round["heats"]]))[0] + items(&round["scratched"]).len()).collect();
        assert!(
            found.split_first().is_none_or(|(&next, later)| next == couples && later.iter().all(|&size| size == 0)),
            "{context}: {found:?}"
        );
    }
    json!([schedule["floors"], schedule["intervals"], schedule["rounds"]])
}

#[tokio::test]
async fn any_sequence_of_edits_keeps_rounds_in_order_and_loses_nothing_and_can_be_undone() {
    let node = Node::start().await;
    for seed in 0..2 {
        let cup = node.competition().await;
        let (jive, samba, bolero) =
            (cup.event("Gold Jive", 24).await, cup.event("Gold Samba", 30).await, cup.event("Gold Bolero", 3).await);
        let recalled: Vec<u32> = (101..=112).collect();
        cup.dance(&jive[0], [&recalled; 3]).await;
        let marked = jive[0].act("post").await.ok();
        bolero[0].scratch(102).await.ok();
        let fields =
            BTreeMap::from([(jive[0].event.clone(), 12), (samba[0].event.clone(), 30), (bolero[0].event.clone(), 3)]);
        let (mut random, mut earlier) = (ChaCha8Rng::seed_from_u64(seed), vec![check(&cup, &fields, "at first").await]);

        for _ in 0..45 {
            let schedule = cup.schedule().await;
            let ids =
                [items(&each(&schedule["rounds"], "id")).clone(), items(&each(&schedule["intervals"], "id")).clone()]
                    .concat();
            let (item, other, floor) = (
                ids.choose(&mut random),
                ids.choose(&mut random),
                items(&schedule["floors"]).choose(&mut random).unwrap()["id"].clone(),
            );
            let event = fields.keys().nth(random.random_range(0..3));
            let edits = [
                json!({ "kind": "move", "itemIds": [item], "beforeId": other, "floorId": floor }),
                json!({ "kind": "shift", "itemId": item, "direction": (["up", "down"].choose(&mut random)) }),
                json!({ "kind": "addRound", "afterId": item }),
                json!({ "kind": "addRound", "afterId": other }),
                json!({ "kind": "removeItem", "itemId": item }),
                json!({ "kind": "skipRound", "roundId": item, "skipped": random.random_bool(0.7) }),
                json!({ "kind": "adjustRound", "roundId": item, "recallSize": random.random_range(0..20), "heats": random.random_range(0..4) }),
                json!({ "kind": "generateRounds", "eventIds": [event], "count": random.random_range(1..5) }),
                json!({ "kind": "clearRounds", "eventIds": [event] }),
                json!({ "kind": "addInterval", "interval": "break", "beforeId": item }),
                json!({ "kind": "addFloor", "name": "Side" }),
                json!({ "kind": "removeFloor", "floorId": floor }),
                json!({ "kind": "build", "styles": ["Rhythm", "Latin"], "floorIds": each(&schedule["floors"], "id") }),
            ];
            let edit = edits.choose(&mut random).unwrap();
            let (version, reply) = (cup.admin.get("plan").await.ok()["version"].clone(), cup.edit(edit.clone()).await);
            assert!(reply.status < 500, "seed {seed}: {edit}");
            let now = check(&cup, &fields, &format!("seed {seed}: {edit}")).await;
            if reply.status == 200 && reply.body["version"] != version {
                earlier.push(now);
            } else {
                assert_eq!(Some(&now), earlier.last());
            }
        }
        assert_eq!(jive[0].sheet().await["cards"], marked["cards"]);
        assert!(earlier.len() > 15, "only {} edits were possible", earlier.len());

        let outline = |state: &Value| {
            json!([
                state[0],
                state[1],
                each(&state[2], "id"),
                each(&state[2], "state"),
                each(&state[2], "recallSize"),
                each(&state[2], "floorId")
            ])
        };
        for state in earlier.iter().rev().skip(1) {
            cup.undo().await.ok();
            assert_eq!(outline(&check(&cup, &fields, "undoing").await), outline(state));
        }
        assert_eq!(items(&samba[0].sheet().await["panel"]).len(), 3);
    }
}
