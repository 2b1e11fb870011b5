use chrono::TimeDelta;

use crate::mail::{all_in_state, ask_for_link, sending_to};
use crate::support::smtp::SmtpServer;

/// It waits out the real time limit.
#[tokio::test]
async fn a_server_that_never_answers_is_left_and_tried_again() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().hangs_on = vec!["EHLO"];
    let (node, cup) = sending_to(&smtp).await;
    ask_for_link(&cup, "zoe@example.test").await;
    let letters = all_in_state(&cup.admin, "letters", 1, "retrying").await;
    assert_eq!(letters[0]["cause"], "The mail server did not answer in time.");

    smtp.mailbox.lock().hangs_on.clear();
    node.clock.advance(TimeDelta::minutes(1));
    all_in_state(&cup.admin, "letters", 1, "sent").await;
}
