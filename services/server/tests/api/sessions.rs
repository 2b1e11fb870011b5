use chrono::TimeDelta;
use floorcraft::node::Config;
use futures_util::future::join_all;

use crate::support::competition::PASSWORD;
use crate::support::json::json;
use crate::support::node::Node;

#[tokio::test]
async fn signing_in_gives_this_competitions_roles_and_tells_nothing_when_it_fails() {
    let node = Node::start().await;
    let (cup, other) = (node.competition().await, node.competition().await);
    let email = cup.hire("deck-captain").await;
    let attempt = async |email: &str| cup.public.post("session", json!({ "email": email, "password": "wrong" })).await;
    assert_eq!(
        attempt(&email).await.refused(401, "wrong_credentials"),
        attempt(&format!("not-{email}")).await.refused(401, "wrong_credentials")
    );

    let browser = cup.sign_in(&format!(" {} ", email.to_uppercase())).await;
    assert_eq!(browser.get("session").await.ok()["roles"], json!(["deckCaptain"]));
    assert_eq!(other.sign_in(&email).await.get("session").await.ok()["roles"], json!([]));
    // Its tokens are bound to their host.
    assert_eq!(browser.at(&other.public).get("session").await.ok()["account"], json!(null));
}

#[tokio::test]
async fn access_runs_out_and_a_refresh_token_works_once() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let browser = cup.sign_in(&cup.hire("scrutineer").await).await;
    let mut stream = browser.stream("live?audience=scrutiny").await;
    node.clock.advance(TimeDelta::minutes(16));
    browser.get("desk").await.refused(401, "signed_out");
    cup.admin.patch("competition", json!({})).await.ok();
    assert_eq!(stream.update().await, None);

    browser.post("session/refresh", json!({})).await.ok();
    // That answer was lost, so the browser asks again.
    let renewed = browser.after(&browser.post("session/refresh", json!({})).await);
    renewed.get("desk").await.ok();

    node.clock.advance(TimeDelta::minutes(3));
    browser.post("session/refresh", json!({})).await.refused(401, "signed_out");
    renewed.get("desk").await.refused(401, "signed_out");
}

#[tokio::test]
async fn a_refused_refresh_withdraws_cookies_only_from_a_browser_that_sent_them() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let browser = cup.sign_in(&cup.hire("mc").await).await;
    browser.delete("session").await.ok();

    for (client, withdrawn) in [(&browser, 2), (&cup.public, 0)] {
        let reply = client.post("session/refresh", json!({})).await;
        assert_eq!(reply.headers.get_all("set-cookie").iter().count(), withdrawn);
        reply.refused(401, "signed_out");
    }
}

#[tokio::test]
async fn guessing_is_limited_by_account_and_not_by_address_alone() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let (target, colleague) = (cup.hire("admin").await, cup.hire("mc").await);
    let attempt = async |password| cup.public.post("session", json!({ "email": target, "password": password })).await;
    for _ in 0..10 {
        attempt("guess").await.refused(401, "wrong_credentials");
    }
    attempt(PASSWORD).await.refused(429, "too_many_attempts");
    cup.sign_in(&colleague).await;
    node.clock.advance(TimeDelta::minutes(11));
    attempt(PASSWORD).await.ok();
}

#[tokio::test]
async fn a_team_signs_in_to_one_login_at_once_and_guesses_sent_at_once_are_still_limited() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let shared = cup.hire("deck-captain").await;
    let at_once = async |password| {
        let attempt = |_| cup.public.post("session", json!({ "email": shared, "password": password }));
        let mut statuses: Vec<_> = join_all((0..24).map(attempt)).await.iter().map(|reply| reply.status).collect();
        statuses.sort();
        statuses
    };
    assert_eq!(at_once(PASSWORD).await, [200; 24]);
    assert_eq!(at_once("guess").await, [[401; 10].as_slice(), &[429; 14]].concat());
}

#[tokio::test]
async fn a_cookie_writes_only_from_its_own_origin() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let browser = cup.sign_in(&cup.hire("admin").await).await;
    browser.patch("competition", json!({})).await.ok();

    let sibling = browser.with("origin", "http://other.localhost");
    sibling.patch("competition", json!({})).await.refused(403, "foreign_origin");
    sibling.with("authorization", "Basic eDp5").patch("competition", json!({})).await.refused(401, "signed_out");
    let mut silent = browser.clone();
    silent.headers.remove("origin");
    silent.patch("competition", json!({})).await.refused(403, "foreign_origin");
}

#[tokio::test]
async fn on_https_cookies_are_host_only_secure_and_hidden_from_scripts() {
    let (plain, node) = (Node::start().await, Node::with(Config::new("https://example.test".parse().unwrap())).await);
    let cup = plain.competition().await;
    let host = format!("{}.example.test", cup.slug);
    let browser = node.visitor(&host).with("origin", &format!("https://{host}"));
    let reply = browser.post("session", json!({ "email": cup.hire("mc").await, "password": PASSWORD })).await;

    let cookies: Vec<_> = reply.headers.get_all("set-cookie").iter().map(|cookie| cookie.to_str().unwrap()).collect();
    assert_eq!(cookies.len(), 2);
    for cookie in cookies {
        assert!(cookie.starts_with("__Host-") && cookie.contains("HttpOnly") && cookie.contains("Secure"), "{cookie}");
        assert!(!cookie.contains("Domain"));
    }
}
