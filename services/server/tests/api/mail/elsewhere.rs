//! Mail while a competition is lent, and from its rehearsal.

use floorcraft::node::S3Args;

use super::{all_in_state, ask_for_link, sending_to};
use crate::support::dancers::{details, form, tba};
use crate::support::json::{Value, json};
use crate::support::moving::download;
use crate::support::node::Node;
use crate::support::smtp::SmtpServer;
use crate::support::{each, text};

#[tokio::test]
async fn a_laptops_update_leaves_the_hosts_links_and_what_it_knows_of_its_mail() {
    let smtp = SmtpServer::start().await;
    let (_node, cup) = sending_to(&smtp).await;
    let (admin, loan) = (&cup.admin, uuid::Uuid::new_v4());
    let events = [admin.post("events", json!({ "name": "Gold Jive" })).await.ok()["id"].clone()];
    let ada = admin.post("enrolments?notify=false", form(details("Ada Quist"), "lead", tba(), &events)).await.ok();
    let before_mailing = download(admin).await;
    admin.post("invoices/send", json!({ "payerIds": [ada["person"]["id"]] })).await.ok();
    let sent_at = async || admin.get("invoices").await.ok()["invoices"][0]["sentAt"].clone();
    let (mailed, epoch) = (sent_at().await, cup.public.stream("live").await.hello["epoch"].clone());
    smtp.letters(1).await;

    admin.post("loan", json!({ "id": loan })).await.ok();
    ask_for_link(&cup, "ada@example.test").await;
    let link = smtp.letters(2).await.remove(1);
    admin.put_file(&format!("loan/archive?loan={loan}&sequence=1&last=false"), before_mailing).await.ok();
    cup.public.post("link", json!({ "token": link.link_token() })).await.ok();
    assert!(mailed != Value::Null && sent_at().await == mailed);
    assert_eq!(cup.public.stream("live").await.hello["epoch"], epoch);

    let letters = all_in_state(admin, "letters", 2, "sent").await;
    admin.post("letters/resend", json!({ "letterIds": each(&json!(letters), "id") })).await.ok();
    smtp.letters(4).await;
}

#[tokio::test]
async fn a_rehearsals_mail_says_that_it_is_one() {
    let node = Node::working(None, &S3Args::default()).await;
    let cup = node.competition().await;
    let url = cup.admin.post("rehearsal", json!({})).await.ok()["url"].clone();
    let hall = node.visitor(text(&url).trim_start_matches("http://"));
    let off = json!({ "mode": "off", "secondsPerRound": 20, "humanJudgeIds": [] });
    cup.admin.at(&hall).put("simulation", off).await.ok();
    hall.post("sign-in-links", json!({ "email": "zoe@example.test" })).await.ok();
    let letter = node.mail().await.remove(0);
    assert!(letter.from_name.contains("(rehearsal)") && letter.subject.contains("(rehearsal)"), "{letter:?}");
}
