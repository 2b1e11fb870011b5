//! A link's preview says all that the link will do, and the link does no more.

use crate::accounts::{ADA, Platform, follow, who};
use crate::support::client::Client;
use crate::support::competition::PASSWORD;
use crate::support::json::{Value, json};

const NEW_PASSWORD: &str = "natural turn, reverse wave";

async fn effects(browser: &Client, token: &str) -> Value {
    browser.post("account-link", json!({ "token": token })).await.ok()["effects"].clone()
}

#[tokio::test]
async fn a_sign_in_link_says_that_it_removes_an_unverified_password_and_giving_it_keeps_it() {
    let platform = Platform::start().await;
    let (visitor, cup) = (&platform.visitor, platform.node.competition().await);
    let (keeper, forgetter) = (cup.hire("admin").await, cup.hire("mc").await);
    let (kept, ended) = (cup.sign_in(&keeper).await, cup.sign_in(&forgetter).await);

    let token = platform.link(&keeper, "signIn").await;
    assert_eq!(effects(visitor, &token).await, json!(["removesPassword", "signsOutOtherDevices"]));
    assert_eq!(effects(&kept, &token).await, json!([]));
    let keep =
        async |password| visitor.post("account-link/use", json!({ "token": token, "currentPassword": password })).await;
    keep("wrong").await.refused(401, "wrong_credentials");
    keep(PASSWORD).await.ok();
    assert_eq!((who(&kept).await, platform.sign_in(&keeper, PASSWORD).await.status), (json!(keeper), 200));
    assert_eq!(effects(visitor, &platform.link(&keeper, "signIn").await).await, json!([]));

    let token = platform.link(&forgetter, "signIn").await;
    assert_eq!(effects(&kept, &token).await[2], "signsOutCurrentAccount");
    follow(visitor, &token, "").await.ok();
    assert_eq!((who(&ended).await, platform.sign_in(&forgetter, PASSWORD).await.status), (Value::Null, 401));
}

#[tokio::test]
async fn only_the_link_about_a_change_of_address_puts_the_old_one_back() {
    let platform = Platform::start().await;
    let (visitor, home) = (&platform.visitor, platform.sign_up(ADA).await);
    platform.add_authenticator(&home).await;
    let revert = platform.token(ADA).await;
    let expected = json!(["removesAuthenticator", "replacesPassword", "signsOutOtherDevices"]);
    assert_eq!(effects(visitor, &revert).await, expected);

    home.post("account/email", json!({ "email": "quist@example.test" })).await.ok();
    let change = platform.token("quist@example.test").await;
    assert_eq!(effects(&home, &change).await, json!(["tellsOldAddress"]));
    follow(&home, &change, "").await.ok();
    let (recover, successor) = (platform.token(ADA).await, platform.sign_up(ADA).await);

    follow(visitor, &revert, NEW_PASSWORD).await.refused(404, "link_invalid");
    assert_eq!([who(&home).await, who(&successor).await], ["quist@example.test", ADA]);

    let link = "insert into identities select 'github', '7', id, 'eve', now() from accounts where email <> $1";
    sqlx::query(link).bind(ADA).execute(&platform.node.database.pool).await.unwrap();
    let preview = visitor.post("account-link", json!({ "token": recover })).await.ok();
    let expected =
        ["restoresAddress", "deletesOtherAccount", "removesAuthenticator", "replacesPassword", "signsOutOtherDevices"];
    assert_eq!([&preview["effects"], &preview["unlinks"]], [&json!(expected), &json!(["github"])]);
    let account = visitor.after(&follow(visitor, &recover, NEW_PASSWORD).await).get("account").await.ok();
    assert_eq!(json!([account["email"], account["identities"], account["secondFactor"]]), json!([ADA, [], null]));
    assert_eq!([who(&home).await, who(&successor).await], [Value::Null, Value::Null]);
}

#[tokio::test]
async fn links_that_are_used_do_not_count_against_their_address() {
    let platform = Platform::start().await;
    let (visitor, cup) = (&platform.visitor, platform.node.competition().await);
    let here = async || visitor.post("account-links", json!({ "email": ADA, "mode": "signIn" })).await;
    let there = async || cup.public.post("sign-in-links", json!({ "email": ADA })).await;
    for _ in 0..5 {
        here().await.ok();
        there().await.ok();
    }
    here().await.refused(429, "too_many_attempts");

    for letter in platform.node.mail().await {
        if letter.text.contains("/confirm#") {
            cup.public.post("link/use", json!({ "token": letter.link_token() })).await.ok();
        } else {
            follow(visitor, letter.account_token(), "").await.ok();
        }
    }
    for _ in 0..10 {
        there().await.ok();
    }
    there().await.refused(429, "too_many_attempts");
}
