//! A save that says what it had read never undoes a colleague's.

use crate::support::client::Client;
use crate::support::dancers::{prices, with};
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items, text};

/// Two people read the first value, and then save the second and the third.
async fn race(client: &Client, path: &str, [read, theirs, mine]: [Value; 3]) {
    let save = |value: &Value, was: &Value| client.put(path, with(value.clone(), json!({ "was": was })));
    client.put(path, read.clone()).await.ok();
    save(&theirs, &read).await.ok();
    save(&mine, &read).await.refused(409, "stale");
    // Theirs still stands, and sending it again is no conflict.
    save(&theirs, &read).await.ok();
    save(&mine, &theirs).await.ok();
}

#[tokio::test]
async fn the_competitions_terms_and_lists_are_guarded() {
    let node = Node::start().await;
    let admin = &node.competition().await.admin;
    let rules = admin.get("terms").await.ok()["eligibility"].clone();
    let priced = [json!({}), json!({ "furtherEntries": 500 }), json!({ "instructions": "By check" })];

    race(admin, "terms/prices", priced.map(|change| with(prices(), change))).await;
    race(admin, "terms/waiver", ["A", "B", "C"].map(|text| json!({ "text": text }))).await;
    race(admin, "terms/eligibility", [4, 5, 6].map(|most| with(rules.clone(), json!({ "maxEntries": most })))).await;
    race(admin, "numbers", [7, 8, 9].map(|n| json!({ "first": 1, "last": 500, "reserved": [13, n] }))).await;
    race(admin, "standings/points", [3, 4, 5].map(|first| json!({ "points": [first, 1] }))).await;
    race(admin, "organizers", ["A", "B", "C"].map(|name| json!({ "organizers": [{ "name": name, "role": "" }] })))
        .await;
}

#[tokio::test]
async fn a_judge_taken_off_a_running_round_stays_off() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let round = &cup.event("Gold Jive", 3).await[0];
    round.act("start").await.ok();
    let panel =
        |judges: &[usize]| json!({ "judgeIds": judges.iter().map(|&at| &cup.judges[at].id).collect::<Vec<_>>() });
    race(&cup.admin, &round.path("panel"), [panel(&[2, 1, 0]), panel(&[1, 0]), panel(&[2, 1])]).await;
    assert_eq!(each(&round.sheet().await["panel"], "letter"), json!(["B", "C"]));
}

#[tokio::test]
async fn a_removed_admin_is_not_made_one_again_and_a_profile_is_not_overwritten() {
    let node = Node::start().await;
    let cup = node.competition().await;
    cup.hire("admin").await;
    let email = cup.hire("mc").await;
    let staff = cup.admin.get("staff").await.ok();
    let member = items(&staff["members"]).iter().find(|member| member["email"] == email).unwrap();
    let roles = [json!(["mc", "admin"]), json!(["mc"]), json!(["admin", "mc", "chairman"])];
    race(&cup.admin, &format!("staff/{}", text(&member["accountId"])), roles.map(|roles| json!({ "roles": roles })))
        .await;

    let holder = cup.sign_in(&email).await;
    let blank = holder.get("record/profile").await.ok();
    let named = |name| with(blank.clone(), json!({ "firstName": name }));
    holder.put("record/profile", with(named("Ada"), json!({ "was": blank }))).await.ok();
    race(&holder, "record/profile", ["Ada", "Adah", "Aida"].map(named)).await;
}
