use std::io::Read;

use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, items, text};

#[tokio::test]
async fn a_change_carries_the_changed_round_and_cards_reach_only_the_desk() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    last.act("start").await.ok();
    let (mut public, mut desk) = (cup.public.stream("live").await, cup.admin.stream("live").await);

    cup.judges[0].mark(last, &[101, 102]).await.ok();
    last.scratch(102).await.ok();
    assert_eq!(each(&desk.update().await.unwrap()["changes"][0]["round"]["panel"], "cardsIn"), json!([1, 0, 0]));
    let standings = json!({ "type": "standings", "standings": cup.schedule().await["standings"][0] });
    let round = json!({ "type": "round", "round": cup.shown(last).await });
    let agenda = json!({ "type": "agenda", "agenda": cup.public.get("times").await.ok()["agenda"] });
    assert_eq!(public.update().await.unwrap()["changes"], json!([standings, round, agenda]));
    cup.public.get("live?audience=scrutiny").await.refused(401, "signed_out");
}

#[tokio::test]
async fn a_stream_resumes_where_it_stopped_even_on_a_fresh_node() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let stopped_at = cup.public.stream("live").await.last_id;
    for name in ["One", "Two"] {
        cup.admin.patch("competition", json!({ "fullName": name })).await.ok();
    }

    let fresh = Node::start().await;
    let mut resumed = fresh.visitor(&cup.public.host).with("last-event-id", &stopped_at).stream("live").await;
    assert_eq!(resumed.hello["resumed"], true);
    let missed = json!(resumed.until(|change| change["competition"]["fullName"] == "Two").await);
    assert_eq!(each(&each(&missed, "competition"), "fullName"), json!(["One", "Two"]));

    let foreign = cup.public.stream(&format!("live?since={}.1", uuid::Uuid::new_v4())).await;
    assert_eq!(
        (&foreign.hello["resumed"], &foreign.hello["lastChange"]),
        (&json!(false), &missed[1]["competition"]["revision"])
    );
}

#[tokio::test]
async fn a_public_document_is_compressed_tagged_and_outlives_cards() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    last.act("start").await.ok();
    let first = cup.public.with("accept-encoding", "br;q=0, gzip").get("schedule").await;
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&first.bytes[..]).read_to_end(&mut unpacked).unwrap();
    assert_eq!(unpacked, cup.public.get("schedule").await.bytes);

    // The first was built by its route, and this one comes straight from the cache.
    let again = cup.public.with("accept-encoding", "gzip, br").with("x-request-id", "my-own-id").get("schedule").await;
    let mut from_brotli = Vec::new();
    brotli::Decompressor::new(&again.bytes[..], 4_096).read_to_end(&mut from_brotli).unwrap();
    assert_eq!(from_brotli, unpacked);
    assert_eq!(again.headers["x-request-id"], "my-own-id");
    for (name, value) in &first.headers {
        let may_differ = ["content-encoding", "content-length", "date", "x-request-id"].contains(&name.as_str());
        assert!(may_differ || again.headers[name] == value, "{name}");
    }

    let returning = cup.public.with("if-none-match", first.headers["etag"].to_str().unwrap());
    cup.judges[0].mark(last, &[101, 102]).await.ok();
    assert_eq!(returning.get("schedule").await.status, 304);
    last.scratch(102).await.ok();
    assert_eq!(returning.get("schedule").await.status, 200);
}

#[tokio::test]
async fn a_quiet_stream_is_pinged_and_keeps_its_place() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let mut stream = cup.public.stream("live").await;
    let place = stream.last_id.clone();
    node.clock.advance(chrono::TimeDelta::seconds(15));
    assert_eq!(tokio::time::timeout(crate::support::PATIENCE, stream.event("ping")).await.unwrap(), Some(json!({})));
    assert_eq!(stream.last_id, place);
}

#[tokio::test]
async fn a_node_without_redis_finds_changes_in_the_log() {
    let (node, other) = (Node::start().await, Node::start().await);
    let cup = node.competition().await;
    let elsewhere = other.visitor(&cup.public.host);
    elsewhere.get("competition").await.ok();
    let mut stream = elsewhere.stream("live").await;

    cup.admin.patch("competition", json!({ "fullName": "One" })).await.ok();
    assert_eq!(stream.update().await.unwrap()["changes"][0]["competition"]["fullName"], "One");
    let revision = &cup.admin.patch("competition", json!({ "fullName": "Two" })).await.ok()["revision"];
    assert_eq!(elsewhere.get(&format!("competition?atLeast={revision}")).await.ok()["fullName"], "Two");
}

#[tokio::test]
async fn a_restore_starts_a_new_epoch() {
    let node = Node::start().await;
    let cup = node.competition().await;
    cup.admin.patch("competition", json!({ "fullName": "After the backup" })).await.ok();
    cup.public.get("competition").await.ok();
    let mut stream = cup.public.stream("live").await;

    sqlx::query(
        "with c as (update competitions set full_name = 'Restored' where slug = $1 returning id),
              h as (update revision_heads set revision = revision - 1 from c where competition_id = c.id returning c.id, revision)
         delete from changes using h where competition_id = h.id and changes.revision > h.revision",
    )
    .bind(&cup.slug)
    .execute(&mut node.as_owner().await)
    .await
    .unwrap();

    assert_eq!(stream.update().await, None);
    let again = cup.public.stream(&format!("live?since={}", stream.last_id)).await;
    assert!(again.hello["resumed"] == false && again.hello["epoch"] != stream.hello["epoch"]);
    assert_eq!(cup.public.get("competition").await.ok()["fullName"], "Restored");
}

#[tokio::test]
async fn revoking_acts_at_once_and_closes_open_streams() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let issued = cup.admin.post("tokens", json!({ "name": "Board", "role": "chairman" })).await.ok();
    let (script, judge) = (cup.public.bearing(text(&issued["secret"])), &cup.judges[0]);
    let browser = cup.sign_in(&cup.hire("scrutineer").await).await;
    let mut streams =
        [script.stream("live").await, judge.phone.stream(&judge.path("live")).await, browser.stream("live").await];
    let mut bystander = cup.admin.stream("live").await;

    cup.admin.delete(&format!("tokens/{}", text(&issued["token"]["id"]))).await.ok();
    let relinked = cup.admin.post(&format!("officials/{}/link", judge.id), json!({})).await.ok();
    browser.delete("session").await.ok();
    for stream in &mut streams {
        assert_eq!(stream.update().await, None);
    }
    script.get("desk").await.refused(401, "signed_out");
    browser.get("desk").await.refused(401, "signed_out");
    judge.phone.get(&judge.path("floor")).await.refused(401, "signed_out");
    judge.open_session().await.refused(401, "link_revoked");

    // The judge's new link is not closed by the old revocation, even when it resumes from before it.
    let judge = crate::support::competition::Judge::open(&cup.public, &relinked).await;
    let mut resumed = judge.phone.stream(&judge.path(&format!("live?since={}", streams[1].last_id))).await;
    cup.admin.patch("competition", json!({ "fullName": "Still here" })).await.ok();
    assert!(resumed.update().await.is_some() && bystander.update().await.is_some());
}

#[tokio::test]
async fn logs_and_results_hold_no_names() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    cup.dance(last, [&[101, 102]; 3]).await;
    last.act("post").await.ok();
    last.act("release").await.ok();
    assert_eq!(items(&cup.public.get("results").await.ok()["events"][0]["placings"])[0]["lead"]["name"], "Lead No101");

    let stored: String = sqlx::query_scalar(
        "select string_agg(text, ' ') from (
             select competition_id, messages from changes union all select competition_id, a::text from audit_log a
             union all select competition_id, workings::text from results
         ) as stored (id, text) join competitions using (id) where slug = $1",
    )
    .bind(&cup.slug)
    .fetch_one(&mut node.as_owner().await)
    .await
    .unwrap();
    assert!(stored.contains("round.posted") && !stored.contains("No101") && !stored.contains("Adler"));
}

#[tokio::test]
async fn posting_and_reopening_move_the_estimates_and_releasing_does_not() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    last.act("start").await.ok();
    for judge in &cup.judges {
        judge.mark(last, &[101, 102]).await.ok();
    }
    let mut public = cup.public.stream("live").await;
    for (act, moves) in [("post", true), ("reopen", true), ("post", true), ("release", false)] {
        last.act(act).await.ok();
        let types = each(&public.update().await.unwrap()["changes"], "type");
        assert_eq!(items(&types).contains(&json!("times")), moves, "{act}");
    }
}
