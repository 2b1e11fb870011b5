//! How often, and how many at once. The guesses of one address are in `sessions`, `officials` and `accounts`.

use super::{Side, as_owner, id_of, send};
use crate::support::client::Client;
use crate::support::dancers::{Open, details, form, tba};
use crate::support::json::json;
use crate::support::node::{Node, SECRET_KEY};
use crate::support::process::Server;
use crate::support::{eventually, text};

/// Forgets every attempt, except for so many by this subject.
async fn count_as(node: &Node, subject: &str, attempts: usize) {
    let row = format!("sha256('{subject}'), {attempts}, now() + interval '10 minutes'");
    as_owner(node, format!("delete from attempt_counts; insert into attempt_counts values ({row})")).await;
}

#[tokio::test]
async fn the_last_attempt_in_ten_minutes_is_heard_and_the_next_is_not() {
    let open = Open::start().await;
    let (cup, platform) = (id_of(&open.node, &open.cup).await, open.node.visitor("localhost"));
    let (public, admin) = (&open.cup.public, &open.cup.admin);
    let ada = open.register(form(details("Ada Quist"), "lead", tba(), &open.events[..1])).await;
    let account = text(&ada.browser.get("session").await.ok()["account"]["id"]).to_owned();
    let (edit, claim) = (format!("PATCH people/{}", ada.id), format!("PUT record/links/{}/{}", open.cup.slug, ada.id));

    let (guess, letter) =
        (json!({ "email": "bo@example.test", "password": "guess" }), json!({ "email": "bo@example.test" }));
    let request = json!({ "slug": "harvest", "fullName": "Ball", "name": "Di", "email": "di@example.test" });
    let invitation = json!({ "email": "bo@example.test", "role": "mc" });
    let changes = format!("changes Account(AccountId({account}))");
    for (subject, limit, client, request, body) in [
        ("bo@example.test".to_owned(), 100, public, "POST session", guess),
        (format!("codes {cup}"), 2_000, public, "POST judge-code", json!({ "code": "guess" })),
        ("letters to bo@example.test".to_owned(), 10, public, "POST sign-in-links", letter.clone()),
        ("letters from 127.0.0.1".to_owned(), 2_000, public, "POST sign-in-links", letter),
        ("request 127.0.0.1".to_owned(), 20, &platform, "POST requests", request),
        (format!("invitations {cup}"), 100, admin, "POST invitations", invitation),
        (format!("rehearsals {cup}"), 20, admin, "POST rehearsal", json!({})),
        (changes, 1_200, &ada.browser, edit.as_str(), json!({ "pronunciation": "AY-da" })),
        (format!("claims {account}"), 200, &ada.browser, claim.as_str(), json!({})),
    ] {
        count_as(&open.node, &subject, limit - 1).await;
        let last = send(client, request, body.clone()).await;
        assert!(matches!(last.status, 200..300 | 401), "{subject}: {} {}", last.status, last.body);
        Side::Over.expect(&subject, send(client, request, body).await, "Too many attempts");
    }
}

#[tokio::test]
async fn a_node_takes_so_many_streams_and_so_many_sign_ins_through_providers() {
    let open = Open::start().await;
    let mut settings = open.node.settings.clone();
    settings.push(("FLOORCRAFT_SECRET_KEY", SECRET_KEY.to_owned()));
    settings.push(("FLOORCRAFT_GITHUB_CLIENT", "id:secret".to_owned()));
    settings.push(("FLOORCRAFT_PROVIDERS_URL", format!("http://{}", open.node.address)));
    let server = Server::start(&settings, &["--max-streams", "2"]);

    let visitor = Client::new(server.address, &open.cup.public.host);
    let (first, _second) = (visitor.stream("live").await, visitor.stream("live").await);
    assert!(visitor.get("live").await.refused(503, "unavailable").contains("Too many screens"));
    visitor.get("schedule").await.ok();
    drop(first);
    eventually("a place is free", async || visitor.try_stream("live").await.is_some()).await;

    count_as(&open.node, "providers 127.0.0.1", 4_999).await;
    for is_refused in [false, true] {
        let reply = Client::new(server.address, "localhost").get("providers/github/start").await;
        let onward = reply.headers["location"].to_str().unwrap();
        assert_eq!(onward.contains("error=too_many_attempts"), is_refused, "{onward}");
    }
}
