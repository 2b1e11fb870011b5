use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, text};

#[tokio::test]
async fn a_code_opens_the_judges_link_until_it_is_revoked() {
    let node = Node::start().await;
    let (cup, other) = (node.competition().await, node.competition().await);
    let code = text(&cup.admin.get("officials").await.ok()[1]["code"]).to_owned();
    assert!(
        code.len() == 7 && code.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || "!@#$%".contains(c))
    );
    assert!(!cup.public.get("programme").await.ok().to_string().contains(&code));

    let typed = json!({ "code": format!(" {} ", code.to_lowercase()) });
    assert_eq!(
        cup.public.post("judge-code", typed.clone()).await.ok(),
        json!({ "judgeId": cup.judges[1].id, "key": cup.judges[1].key })
    );
    other.public.post("judge-code", typed.clone()).await.refused(401, "wrong_code");
    cup.admin.post(&format!("officials/{}/link", cup.judges[1].id), json!({})).await.ok();
    for _ in 0..100 {
        cup.public.post("judge-code", typed.clone()).await.refused(401, "wrong_code");
    }
    cup.public.post("judge-code", typed).await.refused(429, "too_many_attempts");
}

#[tokio::test]
async fn a_judge_can_leave_until_they_have_judged() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 1).await[0];
    let path = |at: usize| format!("officials/{}", cup.judges[at].id);
    cup.admin.patch(&path(0), json!({ "letter": "b" })).await.refused(409, "letter_taken");

    let retired = cup.admin.patch(&path(1), json!({ "role": "DJ", "bio": "Two\r\nlines" })).await.ok();
    assert_eq!(
        json!([retired["letter"], retired["link"], retired["code"], retired["bio"]]),
        json!([null, null, null, "Two\nlines"])
    );
    cup.admin.patch(&path(1), json!({ "role": "judge" })).await.ok();
    cup.judges[1].open_session().await.refused(401, "link_revoked");

    cup.admin.delete(&path(2)).await.ok();
    assert_eq!(each(&last.act("start").await.ok()["panel"], "letter"), json!(["A"]));
    cup.admin.delete(&path(0)).await.refused(409, "has_judged");
    cup.admin.patch(&path(0), json!({ "role": "DJ" })).await.refused(409, "has_judged");
}
