//! Now and next, as the hall is told them.

use chrono::{NaiveDateTime, SubsecRound, TimeDelta};

use crate::support::competition::{Competition, Round};
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items};

async fn times(cup: &Competition) -> Value {
    cup.public.get("times").await.ok()
}

/// The phase, and the first floor's now, next and on deck.
async fn floor(cup: &Competition) -> Value {
    let agenda = &times(cup).await["agenda"];
    let floor = &agenda["floors"][0];
    json!([agenda["phase"], floor["now"], floor["next"], floor["onDeck"]])
}

async fn finals<const N: usize>(cup: &Competition) -> [Round; N] {
    let mut finals = Vec::new();
    for dance in &["Jive", "Samba", "Paso Doble"][..N] {
        finals.push(cup.event(&format!("Gold {dance}"), 2).await.remove(0));
    }
    finals.try_into().ok().unwrap()
}

async fn finish(cup: &Competition, round: &Round) {
    cup.dance(round, [&[101, 102]; 3]).await;
    round.act("post").await.ok();
}

/// Adds a break or a session, and gives its id.
async fn add_before(cup: &Competition, round: &Round, interval: &str, at: Option<NaiveDateTime>) -> Value {
    cup.edit(json!({ "kind": "addInterval", "interval": interval, "beforeId": round.id, "at": at })).await.ok();
    items(&cup.schedule().await["intervals"]).iter().rfind(|added| added["kind"] == interval).unwrap()["id"].clone()
}

#[tokio::test]
async fn every_stream_carries_the_agenda_with_its_cause_and_no_card_changes_it() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let ([jive, samba], judge) = (finals(&cup).await, &cup.judges[0]);
    assert_eq!(floor(&cup).await, json!(["notBegun", [], [jive.id], null]));
    let mut streams = [cup.public.stream("live").await, judge.phone.stream(&judge.path("live")).await];
    let mut expect_agendas = async |count: usize| {
        for stream in &mut streams {
            let changes = stream.update().await.unwrap()["changes"].clone();
            let agendas: Vec<_> = items(&changes).iter().filter_map(|change| change.get("agenda")).collect();
            assert_eq!(agendas.len(), count, "{changes}");
            if let [agenda] = agendas[..] {
                assert_eq!(*agenda, times(&cup).await["agenda"]);
            }
        }
    };

    cup.dance(&jive, [&[101, 102]; 3]).await;
    expect_agendas(1).await;
    expect_agendas(0).await;
    assert_eq!(floor(&cup).await, json!(["live", [jive.id], [samba.id], samba.id]));
    jive.act("post").await.ok();
    expect_agendas(1).await;
    samba.act_with("scratches", json!({ "entryIds": samba.entries(&[101, 102]).await, "scratched": true })).await.ok();
    expect_agendas(1).await;
    assert_eq!(floor(&cup).await, json!(["awards", [], [], null]));
    jive.act("release").await.ok();
    expect_agendas(1).await;
    assert_eq!(floor(&cup).await, json!(["over", [], [], null]));
}

#[tokio::test]
async fn a_break_after_a_scratched_event_keeps_its_start_and_ends_with_no_write() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let [jive, samba, paso] = finals(&cup).await;
    let tea = add_before(&cup, &paso, "break", None).await;
    finish(&cup, &jive).await;
    samba.scratch(101).await.ok();
    samba.scratch(102).await.ok();
    assert!(samba.act("skip").await.refused(409, "wrong_state").contains("already goes on without it"));
    assert_eq!(floor(&cup).await, json!(["live", [tea], [paso.id], null]));
    let before = times(&cup).await;
    assert_eq!(before["agenda"]["withoutCouples"], json!([samba.id]));
    assert_eq!(before["items"][1]["estimated"], json!(null));
    assert_eq!(each(&before["items"], "toCome"), json!([false, false, false, true]));

    node.clock.advance(TimeDelta::minutes(10));
    assert_eq!(floor(&cup).await, json!(["live", [tea], [paso.id], paso.id]));
    assert_eq!(times(&cup).await["items"], before["items"]);
    node.clock.advance(TimeDelta::minutes(6));
    assert_eq!(floor(&cup).await, json!(["live", [], [paso.id], paso.id]));
    assert_eq!(times(&cup).await["items"][2]["over"], true);

    cup.admin.delete(&samba.scratch_path(101).await).await.ok();
    assert_eq!(floor(&cup).await, json!(["live", [], [samba.id], samba.id]));
}

#[tokio::test]
async fn generating_rounds_keeps_the_scratches_even_after_clearing_them() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let semi = &cup.event("Gold Jive", 9).await[0];
    semi.scratch(109).await.ok();
    let rounds = format!("events/{}/rounds", semi.event);

    cup.admin.put(&rounds, json!({})).await.ok();
    assert_eq!(cup.listed("scratched").await, json!([[109]]));
    cup.admin.delete(&rounds).await.ok();
    cup.admin.post("schedule/generate", json!({})).await.ok();
    assert_eq!(cup.listed("scratched").await, json!([[109]]));

    let last = &cup.generate(&semi.event, json!({ "count": 1 })).await[0];
    cup.admin.delete(&last.scratch_path(109).await).await.ok();
    cup.admin.delete(&rounds).await.ok();
    cup.admin.put(&rounds, json!({})).await.ok();
    assert_eq!(cup.listed("scratched").await, json!([[], []]));
}

#[tokio::test]
async fn moving_a_danced_round_into_sunday_leaves_sunday_alone() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let morning = node.clock.now().trunc_subsecs(0) + TimeDelta::hours(13);
    cup.admin.patch("competition", json!({ "timeZone": "UTC" })).await.ok();
    let [jive, samba] = finals(&cup).await;
    let sunday = add_before(&cup, &samba, "session", Some(morning.naive_utc())).await;
    finish(&cup, &jive).await;
    cup.edit(json!({ "kind": "move", "itemIds": [jive.id], "beforeId": samba.id })).await.ok();

    assert_eq!(times(&cup).await["items"][2]["estimated"], json!(morning));
    assert_eq!(floor(&cup).await, json!(["paused", [], [sunday, samba.id], null]));
}

#[tokio::test]
async fn a_round_is_not_on_deck_while_its_dancers_have_a_long_round_on_another_floor() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (long, [jive]) = (cup.event("Gold Quickstep", 200).await.remove(0), finals(&cup).await);
    cup.edit(json!({ "kind": "addFloor", "name": "Gallery" })).await.ok();
    let gallery = cup.schedule().await["floors"][1]["id"].clone();
    cup.edit(json!({ "kind": "move", "itemIds": [jive.id], "beforeId": long.id, "floorId": gallery })).await.ok();
    let gallery = async || times(&cup).await["agenda"]["floors"][1].clone();

    long.act("start").await.ok();
    assert_eq!((&gallery().await["next"], &gallery().await["onDeck"]), (&json!([jive.id]), &json!(null)));
    node.clock.advance(TimeDelta::minutes(7));
    assert_eq!(gallery().await["onDeck"], jive.id);
}

#[tokio::test]
async fn a_hidden_schedule_gives_later_times_to_officials_only() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let ([jive, samba, paso], judge) = (finals(&cup).await, &cup.judges[0]);
    jive.act("start").await.ok();
    let mut stream = cup.public.stream("live").await;
    cup.admin.patch("competition", json!({ "settings": { "hideLiveSchedule": true } })).await.ok();
    assert!(items(&each(&stream.update().await.unwrap()["changes"], "type")).contains(&json!("times")));

    let mc = cup.sign_in(&cup.hire("mc").await).await;
    for whole in [mc.get("plan/times").await.ok(), judge.phone.get(&judge.path("times")).await.ok()] {
        assert_eq!(each(&whole["items"], "id"), json!([jive.id, samba.id, paso.id]));
        assert!(whole["estimatedFinish"].is_string());
    }
    let public = times(&cup).await;
    assert_eq!(each(&public["items"], "id"), json!([jive.id, samba.id]));
    assert_eq!(public["estimatedFinish"], json!(null));
    cup.public.get("plan/times").await.refused(401, "signed_out");
}
