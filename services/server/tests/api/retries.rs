//! A write that carries an `Idempotency-Key` is carried out once, however often it is sent.

use uuid::Uuid;

use crate::support::client::Client;
use crate::support::dancers::details;
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, items};

fn keyed(client: &Client) -> Client {
    client.with("idempotency-key", &Uuid::new_v4().to_string())
}

#[tokio::test]
async fn a_repeat_gets_the_first_answer_and_creates_nothing() {
    let node = Node::start().await;
    let cup = node.competition().await;
    for (path, body, total) in [
        ("people", details("Ada Quist"), 1),
        ("officials", json!({ "name": "Di Fox", "role": "Judge" }), 4),
        ("tokens", json!({ "name": "Scoreboard", "role": "mc" }), 2),
    ] {
        let once = keyed(&cup.admin);
        let (first, overlapping) = tokio::join!(once.post(path, body.clone()), once.post(path, body.clone()));
        let (first, later) = (first.ok(), once.post(path, body).await.ok());
        assert_eq!([&overlapping.ok(), &later], [&first; 2], "{path}");
        assert_eq!(items(&cup.admin.get(path).await.ok()).len(), total, "{path}");
    }

    // Without the key, the repeat would be refused for the name that the first has taken.
    let (once, school) = (keyed(&cup.admin), json!({ "name": "Alder College" }));
    assert_eq!(once.post("schools", school.clone()).await.ok(), once.post("schools", school).await.ok());
}

#[tokio::test]
async fn another_body_another_key_or_a_refusal_is_not_a_repeat() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let once = keyed(&cup.admin);
    let ada = json!({ "firstName": "Ada", "lastName": "Quist" });
    once.post("people", ada.clone()).await.ok();
    once.post("people", details("Ivo Brandt")).await.ok();
    keyed(&cup.admin).post("people", ada.clone()).await.ok();
    assert_eq!(each(&cup.admin.get("people").await.ok(), "firstName"), json!(["Ivo", "Ada", "Ada"]));

    let judge = json!({ "name": "Di Fox", "role": "Judge", "letter": "A" });
    once.post("officials", judge.clone()).await.refused(409, "letter_taken");
    cup.admin.delete(&format!("officials/{}", cup.judges[0].id)).await.ok();
    once.post("officials", judge).await.ok();

    let stranger = cup.public.with("idempotency-key", &once.headers["idempotency-key"]);
    stranger.post("people", ada).await.refused(401, "signed_out");
    cup.admin.with("idempotency-key", "1").post("people", details("Pia Lund")).await.refused(400, "malformed");
}

#[tokio::test]
async fn a_result_from_elsewhere_is_declared_once() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let dancer = cup.sign_in(&cup.hire("mc").await).await;
    let result = json!({
        "competition": "Alder Open", "date": "2024-03-02", "style": "Latin", "level": "Bronze", "dances": ["Jive"],
        "place": 1, "depth": "semiFinal",
    });
    let once = keyed(&dancer);
    for _ in 0..2 {
        assert_eq!(once.post("record/results", result.clone()).await.status, 204);
    }
    assert_eq!(items(&dancer.get("record").await.ok()["record"]["results"]).len(), 1);
}
