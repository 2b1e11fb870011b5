//! What a letter looks like, over SMTP and in the outbox.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use chrono::TimeDelta;
use floorcraft::node::S3Args;

use super::{ask_for_link, sending_to};
use crate::support::eventually;
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::smtp::SmtpServer;

#[tokio::test]
async fn a_letter_is_text_and_html_in_the_competitions_name_and_color_and_is_answered_to_its_contact() {
    let smtp = SmtpServer::start().await;
    let (_node, cup) = sending_to(&smtp).await;
    let name = r#"Bal d’Été, <b>"x@example.test"</b> \ (1)"#;
    let details = json!({ "fullName": name, "primaryColor": "#ffd700", "contactEmail": "hosts@example.test" });
    cup.admin.patch("competition", details).await.ok();
    ask_for_link(&cup, "zoe@example.test").await;
    let letter = smtp.letters(1).await.remove(0);
    cup.public.post("account-links", json!({ "email": "zoe@example.test", "mode": "signIn" })).await.ok();
    let platforms = smtp.letters(2).await.remove(1);

    assert_eq!((letter.from_name.as_str(), platforms.from_name.as_str()), (name, "Floorcraft"));
    let replies = letter.head.split_once("Reply-To: ").unwrap().1.replace("\r\n ", " ");
    assert!(replies.lines().next().unwrap().ends_with("<hosts@example.test>") && !platforms.head.contains("Reply-To"));
    for header in ["MIME-Version: 1.0", "Content-Type: multipart/alternative", "Auto-Submitted: auto-generated"] {
        assert!(letter.head.is_ascii() && letter.head.contains(header), "{}", letter.head);
    }
    let link = format!("href=\"http://{}/confirm#{}\"", cup.public.host, letter.link_token());
    for part in [link.as_str(), "background:#ffd700; color:#000000", "Bal d’Été, &lt;b&gt;"] {
        assert!(letter.html.contains(part) && !letter.html.contains("<b>"), "{part}: {}", letter.html);
    }
    assert_eq!(smtp.heard("EHLO")[0].0, "EHLO example.test");
}

#[tokio::test]
async fn the_outbox_is_private_and_readable_as_it_is_and_is_pruned() {
    let node = Node::working(None, &S3Args::default()).await;
    let (cup, outbox) = (node.competition().await, node.files.path().join("outbox"));
    fs::create_dir(&outbox).unwrap();
    fs::set_permissions(&outbox, Permissions::from_mode(0o755)).unwrap();
    ask_for_link(&cup, "zoe@example.test").await;
    node.finish_jobs().await;

    let file = fs::read_dir(&outbox).unwrap().next().unwrap().unwrap().path();
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&outbox), mode(&file)), (0o700, 0o600));
    let written = fs::read_to_string(&file).unwrap();
    let token = written.split_once("/confirm#").unwrap().1.lines().next().unwrap();
    cup.public.post("link", json!({ "token": token })).await.ok();

    fs::write(outbox.join("notes.txt"), "Not mail").unwrap();
    node.clock.advance(TimeDelta::days(29));
    ask_for_link(&cup, "ivo@example.test").await;
    node.finish_jobs().await;
    node.clock.advance(TimeDelta::days(2));
    eventually("the old letter is gone", async || !file.exists()).await;
    assert_eq!(fs::read_dir(&outbox).unwrap().count(), 2);
}
