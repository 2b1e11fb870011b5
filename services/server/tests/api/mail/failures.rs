//! Each kind of letter against a server that refuses it, and what its sender then sees and can do.

use chrono::TimeDelta;
use floorcraft::node::S3Args;

use super::{all_in_state, ask_for_link, invite, sending_to, warnings};
use crate::support::competition::Competition;
use crate::support::dancers::{details, form, tba};
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::smtp::{Letter, SmtpServer};
use crate::support::{each, eventually, items, text};

const NO_SUCH_USER: (&str, &str) = ("RCPT", "550 5.1.1 <ada@example.test>: User unknown");
const QUOTA_SPENT: (&str, &str) = ("RCPT", "550 5.4.5 Daily user sending limit exceeded");
const UNVERIFIED: (&str, &str) = (".", "554 Message rejected: Email address is not verified");
const KINDS: [&str; 7] = ["captain", "dancer", "invitation", "invoice", "notice", "registration", "signIn"];

/// Causes one letter of each of a competition's kinds, and gives the invoice's payer.
async fn one_of_each_kind(cup: &Competition) -> Value {
    let admin = &cup.admin;
    let events = [admin.post("events", json!({ "name": "Gold Jive" })).await.ok()["id"].clone()];
    let ada = admin.post("enrolments", form(details("Ada Quist"), "lead", tba(), &events)).await.ok();
    admin.post("invoices/send", json!({ "payerIds": [ada["person"]["id"]] })).await.ok();
    cup.public.post("registrations", form(details("Bo Sun"), "follow", tba(), &events)).await.ok();
    let school = admin.get("schools").await.ok()[0]["id"].clone();
    admin.post("captains", json!({ "schoolId": school, "email": "captain@example.test" })).await.ok();
    invite(cup, "invited@example.test").await;
    ask_for_link(cup, "asker@example.test").await;
    cup.hire("mc").await;
    let heir = admin.get("staff").await.ok()["members"][0]["accountId"].clone();
    admin.put("owner", json!({ "accountId": heir })).await.ok();
    ada["person"]["id"].clone()
}

async fn assert_links_work(cup: &Competition, letters: &[Letter]) {
    let to = |name: &str| letters.iter().find(|letter| letter.to == format!("{name}@example.test")).unwrap();
    for name in ["captain", "asker"] {
        cup.public.post("link", json!({ "token": to(name).link_token() })).await.ok();
    }
    let preview = cup.public.post("link", json!({ "token": to("bo").link_token() })).await.ok();
    assert_eq!(preview["registration"]["name"], "Bo Sun");
    cup.public.post("invitation", json!({ "token": to("invited").invitation_token() })).await.ok();
}

async fn invoice_sent_at(cup: &Competition) -> Value {
    cup.admin.get("invoices").await.ok()["invoices"][0]["sentAt"].clone()
}

fn ids(letters: &[Value]) -> Value {
    json!({ "letterIds": each(&json!(letters), "id") })
}

#[tokio::test]
async fn a_refused_recipient_is_final_for_every_kind_and_is_shown_until_it_is_resent() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().answers = vec![NO_SUCH_USER];
    let (node, cup) = sending_to(&smtp).await;
    one_of_each_kind(&cup).await;

    let refused = all_in_state(&cup.admin, "letters", KINDS.len(), "refused").await;
    assert!(KINDS.iter().all(|kind| refused.iter().any(|letter| letter["kind"] == *kind)), "{refused:?}");
    assert!(refused.iter().all(|letter| letter["cause"] == "The mail server answered 550 5.1.1 … User unknown"));
    assert_eq!(
        warnings(&cup).await,
        json!(["1 invitation could not be delivered.", "6 emails could not be delivered."])
    );
    assert_eq!(invoice_sent_at(&cup).await, Value::Null);
    assert_eq!(cup.admin.get("staff").await.ok()["invitations"][0]["letter"]["state"], "refused");
    node.finish_jobs().await;
    assert_eq!(smtp.heard("RCPT").len(), KINDS.len());

    cup.admin.post("letters/dismiss", ids(&refused)).await.ok();
    assert_eq!((warnings(&cup).await, invoice_sent_at(&cup).await), (json!([]), Value::Null));

    smtp.mailbox.lock().answers.clear();
    assert_eq!(cup.admin.post("letters/resend", ids(&refused)).await.ok()["resent"], KINDS.len());
    cup.admin.post("letters/resend", ids(&refused)).await.refused(404, "not_found");
    all_in_state(&cup.admin, "letters", KINDS.len(), "sent").await;
    assert_links_work(&cup, &smtp.letters(KINDS.len()).await).await;
    assert!(invoice_sent_at(&cup).await.is_string());
}

#[tokio::test]
async fn a_day_of_the_senders_faults_loses_no_letter_of_any_kind() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().answers = vec![UNVERIFIED];
    let (node, cup) = sending_to(&smtp).await;
    one_of_each_kind(&cup).await;
    cup.public.post("account-links", json!({ "email": "account@example.test", "mode": "signIn" })).await.ok();

    // Each comes earlier in the conversation than the last, which stays, so that no letter slips between two.
    let faults = [UNVERIFIED, QUOTA_SPENT, ("MAIL", "550 5.1.1 No such user"), ("EHLO", "421 4.7.0 Try again later")];
    for (command, answer) in faults {
        smtp.mailbox.lock().answers.push((command, answer));
        node.clock.advance(TimeDelta::hours(6));
        let causes = json!(vec![format!("The mail server answered {answer}"); KINDS.len()]);
        eventually(answer, async || {
            node.clock.advance(TimeDelta::seconds(5));
            each(&cup.admin.get("letters").await.ok()["letters"], "cause") == causes
        })
        .await;
        assert_eq!(warnings(&cup).await, json!(["7 emails are waiting for the mail server."]));
    }
    let console = node.operator().await.get("operator/letters").await.ok();
    assert_eq!(
        (&console["queue"]["retrying"], each(&console["letters"], "to")),
        (&json!(8), json!(["account@example.test"]))
    );
    assert!(text(&console["cause"]).starts_with("The mail server answered"));

    smtp.mailbox.lock().answers.clear();
    eventually("all are sent", async || {
        node.clock.advance(TimeDelta::seconds(30));
        smtp.mailbox.lock().letters.len() == KINDS.len() + 1 && warnings(&cup).await == json!([])
    })
    .await;
    assert_links_work(&cup, &smtp.letters(0).await).await;
}

#[tokio::test]
async fn a_link_to_an_account_works_for_its_hour_from_when_it_is_sent() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().answers = vec![NO_SUCH_USER];
    let node = Node::working(Some(&smtp.url), &S3Args::default()).await;
    let (operator, visitor) = (node.operator().await, node.visitor("localhost"));
    visitor.post("account-links", json!({ "email": "zoe@example.test", "mode": "signIn" })).await.ok();
    all_in_state(&operator, "operator/letters", 1, "refused").await;

    // The session of the operator is pruned after the tickets are.
    node.clock.advance(TimeDelta::days(29));
    let mut db = node.as_owner().await;
    sqlx::query("update sessions set renewed_at = '2000-01-01'").execute(&mut db).await.unwrap();
    eventually("pruning has run", async || {
        node.clock.advance(TimeDelta::seconds(30));
        sqlx::query("select from sessions").fetch_all(&mut db).await.unwrap().is_empty()
    })
    .await;

    smtp.mailbox.lock().answers.clear();
    let operator = node.operator().await;
    let refused = all_in_state(&operator, "operator/letters", 1, "refused").await;
    operator.post("operator/letters/resend", ids(&refused)).await.ok();
    let token = json!({ "token": smtp.letters(1).await[0].account_token() });
    visitor.post("account-link", token.clone()).await.ok();
    all_in_state(&operator, "operator/letters", 0, "sent").await;
    node.clock.advance(TimeDelta::minutes(61));
    visitor.post("account-link", token).await.refused(404, "link_invalid");
}

#[tokio::test]
async fn after_three_days_a_letter_is_given_up_on_and_kept_and_can_be_resent_with_a_new_link() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().answers = vec![QUOTA_SPENT];
    let (node, cup) = sending_to(&smtp).await;
    ask_for_link(&cup, "zoe@example.test").await;
    all_in_state(&cup.admin, "letters", 1, "retrying").await;
    node.clock.advance(TimeDelta::hours(73));
    let letters = all_in_state(&cup.admin, "letters", 1, "givenUp").await;
    assert!(text(&letters[0]["cause"]).contains("5.4.5"));
    assert_eq!(warnings(&cup).await, json!(["1 email could not be delivered."]));

    node.clock.advance(TimeDelta::days(10));
    smtp.mailbox.lock().answers.clear();
    cup.admin.post("letters/resend", ids(&letters)).await.ok();
    cup.public.post("link/use", json!({ "token": smtp.letters(1).await[0].link_token() })).await.ok();
}

#[tokio::test]
async fn a_letter_whose_link_ran_out_in_the_queue_is_shown_and_not_sent() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().answers = vec![QUOTA_SPENT];
    let (node, cup) = sending_to(&smtp).await;
    ask_for_link(&cup, "zoe@example.test").await;
    invite(&cup, "ivo@example.test").await;
    all_in_state(&cup.admin, "letters", 2, "retrying").await;
    node.clock.advance(TimeDelta::days(15));
    let letters = all_in_state(&cup.admin, "letters", 2, "givenUp").await;
    assert!(letters.iter().all(|letter| text(&letter["cause"]).contains("before it could be sent")), "{letters:?}");
}

#[tokio::test]
async fn mailing_an_invoice_to_a_mended_address_clears_its_failure_and_revoking_its_link_stops_it() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().answers = vec![NO_SUCH_USER];
    let (node, cup) = sending_to(&smtp).await;
    let payer = one_of_each_kind(&cup).await;
    let (admin, invoice) = (&cup.admin, format!("invoices/{}", text(&payer)));
    all_in_state(admin, "letters?kind=invoice", 1, "refused").await;

    smtp.mailbox.lock().answers = vec![QUOTA_SPENT];
    admin.put(&format!("{invoice}/email"), json!({ "email": "bursar@example.test" })).await.ok();
    admin.post("invoices/send", json!({ "payerIds": [payer] })).await.ok();
    assert_eq!(all_in_state(admin, "letters?kind=invoice", 1, "retrying").await[0]["to"], "bursar@example.test");

    admin.post(&format!("{invoice}/link/revoke"), json!({})).await.ok();
    smtp.mailbox.lock().answers.clear();
    node.clock.advance(TimeDelta::hours(1));
    node.finish_jobs().await;
    assert!(smtp.letters(0).await.iter().all(|letter| letter.to != "bursar@example.test"));
    assert_eq!(invoice_sent_at(&cup).await, Value::Null);
}

#[tokio::test]
async fn the_operator_sees_a_bounced_owner_and_the_platforms_own_failures_but_no_competitions_letters() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().answers = vec![NO_SUCH_USER];
    let (node, cup) = sending_to(&smtp).await;
    let operator = node.operator().await;
    let path = format!("operator/competitions/{}/owner", cup.slug);
    operator.post(&path, json!({ "email": "typo@example.test" })).await.ok();
    let request = json!({ "slug": "spring", "fullName": "Spring Ball", "name": "Di", "email": "di@example.test" });
    node.visitor("localhost").post("requests", request).await.ok();

    let platforms = all_in_state(&operator, "operator/letters", 1, "refused").await;
    let competitions = all_in_state(&cup.admin, "letters", 1, "refused").await;
    assert_eq!(platforms[0]["subject"], "A request for Spring Ball");
    assert_eq!(
        operator.get("operator/competitions").await.ok()["competitions"][0]["invitationLetter"],
        competitions[0]
    );
    operator.post("operator/letters/resend", ids(&competitions)).await.refused(404, "not_found");
    cup.admin.post("letters/resend", ids(&platforms)).await.refused(404, "not_found");
    operator.post("operator/letters/dismiss", ids(&platforms)).await.ok();
    assert_eq!(operator.get("operator/letters").await.ok()["letters"][0]["dismissed"], true);
}

#[tokio::test]
async fn an_address_that_the_server_cannot_carry_is_refused_and_a_non_ascii_domain_needs_nothing_of_it() {
    let smtp = SmtpServer::start().await;
    let (_node, cup) = sending_to(&smtp).await;
    ask_for_link(&cup, "zoe@bücher.test").await;
    ask_for_link(&cup, "zoë@example.test").await;
    assert_eq!(smtp.letters(1).await[0].to, "zoe@xn--bcher-kva.test");
    let refused = all_in_state(&cup.admin, "letters?search=ZOË", 1, "refused").await;

    smtp.mailbox.lock().takes_utf8 = true;
    cup.admin.post("letters/resend", ids(&refused)).await.ok();
    assert_eq!(smtp.letters(2).await[1].to, "zoë@example.test");
    assert!(smtp.heard("MAIL").last().unwrap().0.ends_with(" SMTPUTF8"));
}

#[tokio::test]
async fn a_list_of_letters_can_be_narrowed_and_has_no_text() {
    let node = Node::working(None, &S3Args::default()).await;
    let cup = node.competition().await;
    one_of_each_kind(&cup).await;
    node.finish_jobs().await;
    for (query, total) in [("to=ADA@example.test", 2), ("search=invoice", 1), ("kind=captain", 1), ("unsent=true", 0)] {
        assert_eq!(cup.admin.get(&format!("letters?{query}")).await.ok()["total"], total, "{query}");
    }
    let page = cup.admin.get("letters?limit=2").await.ok();
    assert_eq!((&page["total"], items(&page["letters"]).len()), (&json!(KINDS.len()), 2));
    assert!(!cup.admin.get("letters").await.ok().to_string().contains("Gold Jive"));
    assert_eq!(cup.admin.get("letters?limit=5001").await.code(), Some("limit_reached"));
}

#[tokio::test]
async fn a_delayed_invoice_goes_once_and_never_to_an_address_that_was_corrected_meanwhile() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().answers = vec![QUOTA_SPENT];
    let (node, cup) = sending_to(&smtp).await;
    let (admin, payer) = (&cup.admin, one_of_each_kind(&cup).await);
    let send = async || admin.post("invoices/send", json!({ "payerIds": [payer] })).await.ok();
    send().await;
    all_in_state(admin, "letters?kind=invoice", 1, "retrying").await;

    admin.put(&format!("invoices/{}/email", text(&payer)), json!({ "email": "bursar@example.test" })).await.ok();
    smtp.mailbox.lock().answers.clear();
    node.clock.advance(TimeDelta::minutes(1));
    let stale = all_in_state(admin, "letters?kind=invoice", 1, "givenUp").await;
    assert!(text(&stale[0]["cause"]).contains("address changed") && invoice_sent_at(&cup).await.is_null());
    send().await;
    all_in_state(admin, "letters?kind=invoice", 1, "sent").await;
    let invoices = smtp.letters(0).await.into_iter().filter(|letter| letter.subject.starts_with("Invoice"));
    assert_eq!(invoices.map(|letter| letter.to).collect::<Vec<_>>(), ["bursar@example.test"]);
}

#[tokio::test]
async fn a_suspended_competitions_mail_waits_until_it_is_restored() {
    let smtp = SmtpServer::start().await;
    smtp.mailbox.lock().answers = vec![QUOTA_SPENT];
    let (node, cup) = sending_to(&smtp).await;
    invite(&cup, "ivo@example.test").await;
    all_in_state(&cup.admin, "letters", 1, "retrying").await;
    node.command(&["competition", "suspend", &cup.slug]).await.ok();
    smtp.mailbox.lock().answers.clear();
    let operator = node.operator().await;
    eventually("it is held", async || {
        node.clock.advance(TimeDelta::seconds(1));
        text(&operator.get("operator/letters").await.ok()["cause"]).contains("suspended")
    })
    .await;
    assert!(smtp.letters(0).await.is_empty());
    node.command(&["competition", "restore", &cup.slug]).await.ok();
    node.clock.advance(TimeDelta::hours(1));
    assert_eq!(smtp.letters(1).await[0].to, "ivo@example.test");
}
