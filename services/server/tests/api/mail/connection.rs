//! Encryption and signing in, and that `doctor` meets what `serve` would.

use floorcraft::node::S3Args;

use super::{all_in_state, ask_for_link};
use crate::support::node::Node;
use crate::support::process::floorcraft;
use crate::support::smtp::{SmtpServer, Tls};

/// `test@user` and `test/password`, as AUTH PLAIN sends them.
const SIGN_IN: &str = "AUTH PLAIN AHRlc3RAdXNlcgB0ZXN0L3Bhc3N3b3Jk";

fn with_password(smtp: &SmtpServer) -> String {
    smtp.url.replace("://", "://test%40user:test%2Fpassword@")
}

/// What `doctor` says of mail, when it trusts the stand-in's certificate or only the system's.
async fn doctor(node: &Node, url: &str, trusted: Option<&SmtpServer>) -> String {
    let mut settings = node.settings.clone();
    settings.extend(trusted.map(|smtp| ("SSL_CERT_FILE", smtp.certificate().display().to_string())));
    let output = floorcraft(&settings, &["doctor", "--smtp-url", url], "").await;
    output.stdout.lines().find(|line| line.contains("SMTP_URL")).unwrap().to_owned()
}

#[tokio::test]
async fn a_password_goes_encrypted_whenever_the_server_offers_that() {
    let smtp = SmtpServer::with(Tls::Offered).await;
    let node = Node::working(Some(&with_password(&smtp)), &S3Args::default()).await;
    ask_for_link(&node.competition().await, "zoe@example.test").await;
    smtp.letters(1).await;
    assert_eq!(smtp.heard("AUTH"), [(SIGN_IN.to_owned(), true)]);
}

#[tokio::test]
async fn where_encryption_is_required_nothing_goes_without_it_or_to_an_unknown_certificate() {
    for (tls, cause) in [(Tls::Never, "does not offer encryption"), (Tls::Offered, "certificate")] {
        let smtp = SmtpServer::with(tls).await;
        let url = with_password(&smtp) + "?tls=required";
        let node = Node::working(Some(&url), &S3Args::default()).await;
        let cup = node.competition().await;
        ask_for_link(&cup, "zoe@example.test").await;
        let letter = all_in_state(&cup.admin, "letters", 1, "retrying").await.remove(0);
        let finding = doctor(&node, &url, None).await;
        assert!(letter["cause"].to_string().contains(cause), "{letter}");
        assert!(finding.starts_with("FAILED") && finding.contains(cause), "{finding}");
        assert_eq!((smtp.heard("AUTH"), smtp.heard("MAIL")), (Vec::new(), Vec::new()));
    }
}

#[tokio::test]
async fn each_documented_url_reaches_a_server_with_a_trusted_certificate() {
    let node = Node::start().await;
    let (wrapped, upgraded) = (SmtpServer::with(Tls::FromTheStart).await, SmtpServer::with(Tls::Offered).await);
    let urls = [with_password(&wrapped).replace("smtp:", "smtps:"), with_password(&upgraded) + "?tls=required"];
    for (smtp, url) in [&wrapped, &upgraded].into_iter().zip(urls) {
        let finding = doctor(&node, &url, Some(smtp)).await;
        assert!(finding.starts_with("ok") && finding.contains("over an encrypted connection"), "{finding}");
        assert_eq!((smtp.heard("AUTH"), smtp.heard("DATA")), (vec![(SIGN_IN.to_owned(), true)], Vec::new()));
    }
}

#[tokio::test]
async fn doctor_fails_on_a_refused_password_sender_or_relay_and_not_on_a_missing_mailbox() {
    let (node, smtp) = (Node::start().await, SmtpServer::start().await);
    for (answer, verdict) in [
        (("AUTH", "535 5.7.8 test/password is wrong"), "FAILED  Mail (SMTP_URL): The mail server answered 535"),
        (("MAIL", "553 5.7.1 Not your address"), "FAILED  Mail (SMTP_URL): The mail server answered 553"),
        (
            ("RCPT TO:<doctor@example.com>", "554 5.7.1 Relay access denied"),
            "FAILED  Mail (SMTP_URL): The mail server answered 554",
        ),
        (("RCPT", "550 5.1.1 User unknown"), "ok"),
    ] {
        smtp.mailbox.lock().answers = vec![answer];
        let finding = doctor(&node, &with_password(&smtp), None).await;
        assert!(finding.starts_with(verdict) && !finding.contains("test/password"), "{finding}");
    }
}
