//! Which letter goes next.

use super::{all_in_state, ask_for_link, invite, sending_to};
use crate::support::eventually;
use crate::support::smtp::SmtpServer;

#[tokio::test]
async fn a_letter_that_hangs_holds_up_no_other() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().hangs_on = vec!["stuck@"];
    let (_node, cup) = sending_to(&smtp).await;
    for email in ["stuck@example.test", "ada@example.test", "bo@example.test"] {
        invite(&cup, email).await;
    }
    smtp.letters(2).await;
    all_in_state(&cup.admin, "letters?to=stuck@example.test", 1, "waiting").await;
}

#[tokio::test]
async fn a_sign_in_link_passes_bulk_mail_and_competitions_take_turns() {
    let smtp = SmtpServer::start().await;
    let (node, large) = sending_to(&smtp).await;
    let small = node.competition().await;
    smtp.mailbox.lock().hangs_on = vec!["bulk", "stuck"];
    // These leave bulk mail one connection, so that the order in which it is taken is the order in which it arrives.
    for (count, email) in ["stuck1@example.test", "stuck2@example.test", "bulk@example.test"].into_iter().enumerate() {
        invite(&large, email).await;
        eventually("it hangs", async || smtp.heard("RCPT").len() > count).await;
    }
    for number in 0..10 {
        invite(&large, &format!("bulk{number}@example.test")).await;
    }
    invite(&small, "small1@example.test").await;
    invite(&small, "small2@example.test").await;
    ask_for_link(&large, "link@example.test").await;
    assert_eq!(smtp.letters(1).await[0].to, "link@example.test");

    smtp.mailbox.lock().hangs_on = vec!["stuck"];
    let letters = smtp.letters(14).await;
    let order: Vec<_> = letters[1..6].iter().map(|letter| &letter.to[..4]).collect();
    assert_eq!(order, ["bulk", "smal", "bulk", "smal", "bulk"]);
}
