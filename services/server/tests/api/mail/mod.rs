//! Mail arrives, or someone knows.

mod connection;
mod elsewhere;
mod failures;
mod format;
mod order;

use chrono::TimeDelta;
use floorcraft::node::S3Args;

use crate::support::client::Client;
use crate::support::competition::Competition;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::smtp::SmtpServer;
use crate::support::{each, eventually, items, text};

/// A competition on a node that sends to the stand-in.
pub async fn sending_to(smtp: &SmtpServer) -> (Node, Competition) {
    let node = Node::working(Some(&smtp.url), &S3Args::default()).await;
    let cup = node.competition().await;
    (node, cup)
}

/// Waits until the list at `path` has this many letters, all in this state.
pub async fn all_in_state(client: &Client, path: &str, count: usize, state: &str) -> Vec<Value> {
    let mut letters = Value::Null;
    eventually(&format!("{count} letters are {state}"), async || {
        letters = client.get(path).await.ok()["letters"].clone();
        each(&letters, "state") == json!(vec![state; count])
    })
    .await;
    items(&letters).clone()
}

pub async fn ask_for_link(cup: &Competition, email: &str) {
    cup.public.post("sign-in-links", json!({ "email": email })).await.ok();
}

async fn invite(cup: &Competition, email: &str) {
    cup.admin.post("invitations", json!({ "email": email, "role": "mc" })).await.ok();
}

/// What the dashboard says about mail.
async fn warnings(cup: &Competition) -> Value {
    let attention = cup.admin.get("dashboard").await.ok()["attention"].clone();
    let is_about_mail =
        |item: &&Value| ["undelivered", "delayed"].iter().any(|word| text(&item["kind"]).starts_with(word));
    items(&attention).iter().filter(is_about_mail).map(|item| item["message"].clone()).collect()
}

#[tokio::test]
async fn mail_goes_over_smtp_and_is_tried_again_until_it_is_taken() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().refusals = vec!["451 try later"; 2];
    let node = Node::working(Some(&smtp.url), &S3Args::default()).await;
    let cup = node.competition().await;
    let name = "Bal d’Été <b>\"Bcc: x@example.test\"</b>";
    cup.admin.patch("competition", json!({ "fullName": name })).await.ok();
    cup.admin.post("invitations", json!({ "email": "Zoe@Example.test", "role": "deckCaptain" })).await.ok();

    eventually("the mail is sent", async || {
        node.clock.advance(TimeDelta::seconds(1));
        cup.admin.get("staff").await.ok()["invitations"][0]["delivery"] == "sent"
    })
    .await;
    let letters = smtp.mailbox.lock().letters.clone();
    let [letter] = &letters[..] else { panic!("{letters:?}") };
    assert!(smtp.mailbox.lock().refusals.is_empty());
    assert_eq!((letter.to.as_str(), &letter.subject), ("zoe@example.test", &format!("Your invitation to {name}")));
    assert!(
        letter.text.contains("deck captain")
            && letter.text.contains(&format!("http://{}/invitation#", cup.public.host))
    );
    cup.public.post("invitation", json!({ "token": letter.invitation_token() })).await.ok();
}

#[tokio::test]
async fn an_address_that_is_refused_for_good_is_shown_to_the_organiser() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().refusals = vec!["550 no such user"];
    let node = Node::working(Some(&smtp.url), &S3Args::default()).await;
    let cup = node.competition().await;
    cup.admin.post("invitations", json!({ "email": "typo@example.test", "role": "mc" })).await.ok();
    node.finish_jobs().await;
    assert_eq!(cup.admin.get("staff").await.ok()["invitations"][0]["delivery"], "failed");
    assert_eq!(
        each(&cup.admin.get("dashboard").await.ok()["attention"], "message"),
        json!(["1 invitation could not be delivered."])
    );
}

#[tokio::test]
async fn mail_is_queued_only_if_its_transaction_commits_and_holds_no_link() {
    let node = Node::working(None, &S3Args::default()).await;
    let operator = node.operator().await;
    let create = async |slug| {
        operator
            .post(
                "operator/competitions",
                json!({ "slug": slug, "fullName": "Cup", "organizerEmail": "zoe@example.test" }),
            )
            .await
    };
    let mut db = node.as_owner().await;
    sqlx::raw_sql("alter table changes add constraint broken check (false)").execute(&mut db).await.unwrap();
    create("lost").await.refused(500, "internal");
    sqlx::raw_sql("alter table changes drop constraint broken").execute(&mut db).await.unwrap();
    let url = text(&create("kept").await.ok()["url"]).to_owned();

    let letters = node.mail().await;
    assert!(letters.len() == 1 && letters[0].text.contains(&url));
    let dump: String =
        sqlx::query_scalar("select schema_to_xml('public', true, false, '')::text").fetch_one(&mut db).await.unwrap();
    assert!(dump.contains("zoe@example.test") && !dump.contains(letters[0].invitation_token()));
}
