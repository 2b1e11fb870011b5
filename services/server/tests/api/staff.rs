use std::collections::BTreeSet;

use chrono::TimeDelta;
use floorcraft::node::S3Args;

use crate::support::client::Client;
use crate::support::competition::{Competition, PASSWORD};
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, items, text};

async fn invite(node: &Node, cup: &Competition, email: &str, role: &str) -> String {
    let invitation = cup.admin.post("invitations", json!({ "email": email, "role": role })).await.ok();
    let token = node.mail().await[0].invitation_token().to_owned();
    assert!(!format!("{invitation}{}", cup.admin.get("staff").await.ok()).contains(&token));
    token
}

async fn account_id(browser: &Client) -> String {
    text(&browser.get("session").await.ok()["account"]["id"]).to_owned()
}

#[tokio::test]
async fn an_invitation_works_once_in_its_own_competition_until_it_is_replaced_or_runs_out() {
    let node = Node::working(None, &S3Args::default()).await;
    let (cup, other) = (node.competition().await, node.competition().await);
    let accept = async |site: &Client, token: &str, password| {
        site.post("invitation/accept", json!({ "token": token, "name": "Zoé", "password": password })).await
    };
    let (replaced, token) =
        (invite(&node, &cup, "zoe@example.test", "mc").await, invite(&node, &cup, "zoe@example.test", "mc").await);
    accept(&cup.public, &replaced, PASSWORD).await.refused(404, "invitation_invalid");
    accept(&other.public, &token, PASSWORD).await.refused(404, "invitation_invalid");
    accept(&cup.public, &token, "short").await.refused(422, "invalid");

    assert_eq!(cup.public.post("invitation", json!({ "token": token })).await.ok()["hasAccount"], false);
    assert_eq!(accept(&cup.public, &token, PASSWORD).await.ok()["roles"], json!(["mc"]));
    accept(&cup.public, &token, PASSWORD).await.refused(404, "invitation_invalid");

    let late = invite(&node, &cup, "ivo@example.test", "mc").await;
    node.clock.advance(TimeDelta::days(15));
    accept(&cup.public, &late, PASSWORD).await.refused(404, "invitation_invalid");
}

#[tokio::test]
async fn an_invitation_gives_no_power_over_an_account_that_exists() {
    let node = Node::working(None, &S3Args::default()).await;
    let (cup, other) = (node.competition().await, node.competition().await);
    let email = other.hire("admin").await;
    let token = invite(&node, &cup, &email, "chairman").await;
    let someone_else = cup.sign_in(&cup.hire("mc").await).await;
    someone_else
        .post("invitation/accept", json!({ "token": token, "name": "X", "password": "a new one" }))
        .await
        .refused(401, "wrong_credentials");

    let holder = cup.sign_in(&email).await;
    cup.admin
        .put(&format!("staff/{}", account_id(&holder).await), json!({ "roles": ["mc"] }))
        .await
        .refused(404, "not_found");
    assert_eq!(holder.post("invitation/accept", json!({ "token": token })).await.ok()["roles"], json!(["chairman"]));
}

#[tokio::test]
async fn the_owner_stays_until_they_hand_over_and_a_removed_role_acts_at_once() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (outgoing, incoming) = (cup.sign_in(&cup.hire("admin").await).await, cup.sign_in(&cup.hire("mc").await).await);
    let (old, new) = (account_id(&outgoing).await, account_id(&incoming).await);
    let remove_old = async |by: &Client| by.put(&format!("staff/{old}"), json!({ "roles": [] })).await;
    remove_old(&outgoing).await.refused(409, "last_admin");

    outgoing.put("owner", json!({ "accountId": old })).await.ok();
    outgoing.put(&format!("staff/{new}"), json!({ "roles": ["admin"] })).await.ok();
    remove_old(&incoming).await.refused(409, "owner_stays");
    incoming.put("owner", json!({ "accountId": new })).await.refused(409, "not_owner");

    outgoing.put("owner", json!({ "accountId": new })).await.ok();
    let mut stream = outgoing.stream("live").await;
    remove_old(&incoming).await.ok();
    assert_eq!(stream.update().await, None);
    outgoing.get("staff").await.refused(403, "forbidden");
}

#[tokio::test]
async fn the_audit_log_reads_as_sentences_in_pages() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    last.scratch(102).await.ok();
    cup.admin.patch("competition", json!({ "fullName": "{roundId}", "primaryColor": "#112233" })).await.ok();

    let entries = cup.admin.get("audit").await.ok()["entries"].clone();
    assert_eq!(entries[0]["actor"], "The API token “Command line”");
    assert_eq!(
        items(&each(&entries, "sentence"))[..3],
        [
            "changed the settings: full name, primary color",
            "scratched couple 102 from the Final of Gold Jive",
            "set the panel of the Final of Gold Jive to Ann Adler, Bo Berg, Cy Chen",
        ]
    );

    for _ in 0..2 {
        let made = cup.admin.post("events/template", json!({})).await.ok();
        cup.admin.post("events/delete", json!({ "eventIds": each(&made["created"], "id") })).await.ok();
    }
    let (mut page, mut read) = (cup.admin.get("audit").await.ok(), Vec::new());
    while let Some(next) = page["next"].as_str().map(str::to_owned) {
        read.extend(items(&page["entries"]).clone());
        page = cup.admin.get(&format!("audit?before={next}")).await.ok();
    }
    assert!(!read.is_empty(), "there was only one page");
    read.extend(items(&page["entries"]).clone());
    assert!(read.ends_with(items(&entries)));
    assert_eq!(read.iter().map(|entry| text(&entry["id"])).collect::<BTreeSet<_>>().len(), read.len());
    assert!(read.iter().all(|entry| !text(&entry["sentence"]).contains("null")));
}

#[tokio::test]
async fn an_admin_who_is_removed_keeps_no_way_back_in_even_from_an_archive() {
    let node = Node::working(None, &S3Args::default()).await;
    let cup = node.competition().await;
    cup.hire("admin").await;
    let leaving = cup.sign_in(&cup.hire("admin").await).await;
    let token_of = async |maker: &Client| {
        cup.public.bearing(text(&maker.post("tokens", json!({ "name": "Mine", "role": "admin" })).await.ok()["secret"]))
    };
    let second_hand = token_of(&token_of(&leaving).await).await;
    second_hand.post("invitations", json!({ "email": "alias@example.test", "role": "admin" })).await.ok();

    node.command(&["competition", "archive", &cup.slug]).await.ok();
    assert!(
        node.command(&["competition", "invite", &cup.slug, "zoe@example.test"]).await.failed().contains("archived")
    );
    cup.admin.put(&format!("staff/{}", account_id(&leaving).await), json!({ "roles": [] })).await.ok();
    second_hand.get("staff").await.refused(401, "signed_out");
    assert_eq!(cup.admin.get("staff").await.ok()["invitations"], json!([]));
}

#[tokio::test]
async fn an_operators_invitation_to_own_outlasts_admins_but_not_a_handover() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let email = cup.hire("admin").await;
    node.command(&["competition", "invite", &cup.slug, &email]).await.ok();
    assert_eq!(
        cup.admin.get("audit").await.ok()["entries"][0]["sentence"],
        format!("invited {email} to own the competition")
    );
    let resent = cup.admin.post("invitations", json!({ "email": email, "role": "admin" })).await.ok();
    cup.admin.delete(&format!("invitations/{}", text(&resent["id"]))).await.refused(409, "owner_invited");
    cup.admin
        .put("owner", json!({ "accountId": account_id(&cup.sign_in(&cup.hire("mc").await).await).await }))
        .await
        .ok();
    assert_eq!(cup.admin.get("staff").await.ok()["invitations"], json!([]));
}
