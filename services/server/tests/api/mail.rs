use chrono::TimeDelta;
use floorcraft::node::S3Args;

use crate::support::json::json;
use crate::support::node::Node;
use crate::support::smtp::SmtpServer;
use crate::support::{each, eventually, text};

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
