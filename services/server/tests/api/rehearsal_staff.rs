//! A rehearsal has its competition's staff and state, and none of its own.

use crate::support::client::Client;
use crate::support::competition::{Competition, PASSWORD};
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, text};

async fn rehearse(node: &Node, cup: &Competition) -> Client {
    let url = cup.admin.post("rehearsal", json!({})).await.ok()["url"].clone();
    node.visitor(text(&url).trim_start_matches("http://"))
}

#[tokio::test]
async fn roles_given_and_taken_in_the_competition_hold_in_its_rehearsal_at_once() {
    let node = Node::start().await;
    let cup = node.competition().await;
    cup.hire("admin").await;
    let hall = rehearse(&node, &cup).await;
    let email = cup.hire("admin").await;
    let there = hall.after(&hall.post("session", json!({ "email": email, "password": PASSWORD })).await);
    let session = there.get("session").await.ok();
    assert_eq!(session["roles"], json!(["admin"]));
    let token = cup.sign_in(&email).await.post("tokens", json!({ "name": "Mine", "role": "admin" })).await.ok();
    let script = hall.bearing(text(&token["secret"]));
    script.patch("competition", json!({ "location": "The gym" })).await.ok();
    assert_eq!(there.get("audit").await.ok()["entries"][0]["actor"], "The API token “Mine”");

    let streams = [there.stream("live?audience=scrutiny").await, script.stream("live?audience=scrutiny").await];
    cup.admin.put(&format!("staff/{}", text(&session["account"]["id"])), json!({ "roles": [] })).await.ok();
    for mut stream in streams {
        assert_eq!(stream.update().await, None);
    }
    there.get("archive").await.refused(403, "forbidden");
    script.get("archive").await.refused(401, "signed_out");
}

#[tokio::test]
async fn no_door_gives_a_rehearsal_staff_or_a_state_of_its_own() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (email, hall) = (cup.hire("admin").await, rehearse(&node, &cup).await);
    let (admin, slug) = (cup.admin.at(&hall), format!("{}-rehearsal", cup.slug));
    let staff = admin.get("staff").await.ok();
    assert_eq!(staff, cup.admin.get("staff").await.ok());
    let member = &staff["members"][0]["accountId"];

    for reply in [
        admin.post("tokens", json!({ "name": "Mine", "role": "admin" })).await,
        admin.post("invitations", json!({ "email": "zoe@example.test", "role": "mc" })).await,
        admin.put(&format!("staff/{}", text(member)), json!({ "roles": ["admin", "mc"] })).await,
        admin.put("owner", json!({ "accountId": member })).await,
    ] {
        reply.refused(409, "is_rehearsal");
    }
    for command in [
        ["token", &slug].as_slice(),
        &["staff", "add", &slug, &email, "--role", "mc"],
        &["competition", "invite", &slug, &email],
        &["competition", "suspend", &slug],
    ] {
        assert!(node.command(command).await.failed().contains("This is a rehearsal"), "{command:?}");
    }
    let listed = node.operator().await.get(&format!("operator/competitions?search={}", cup.slug)).await.ok();
    assert_eq!(each(&listed["competitions"], "slug"), json!([cup.slug]));
}

#[tokio::test]
async fn a_rehearsal_is_suspended_archived_and_deleted_with_its_competition() {
    let node = Node::start().await;
    let (operator, cup) = (node.operator().await, node.competition().await);
    let hall = rehearse(&node, &cup).await;
    let admin = cup.admin.at(&hall);
    let make = async |state| {
        operator.put(&format!("operator/competitions/{}/state", cup.slug), json!({ "state": state })).await.ok()
    };

    let mut stream = admin.stream("live").await;
    make("suspended").await;
    assert_eq!(stream.update().await, None);
    hall.get("couples").await.refused(503, "competition_suspended");
    make("archived").await;
    assert_eq!(hall.get("competition").await.ok()["archived"], true);
    admin.patch("competition", json!({})).await.refused(409, "archived");
    make("deleting").await;
    hall.get("couples").await.refused(404, "unknown_competition");
    make("active").await;
    admin.patch("competition", json!({})).await.ok();
}

#[tokio::test]
async fn starting_a_rehearsal_is_safe_to_send_again() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let keyed = cup.admin.with("idempotency-key", &uuid::Uuid::new_v4().to_string());
    let first = keyed.post("rehearsal", json!({})).await.ok();
    assert_eq!(keyed.post("rehearsal", json!({})).await.ok(), first);
    assert_eq!(cup.admin.get("rehearsal").await.ok(), first);
}
