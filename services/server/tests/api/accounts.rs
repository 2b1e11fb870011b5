//! Providers are tried in the browser tests, against a local one.

use chrono::TimeDelta;
use floorcraft::node::S3Args;
use totp_rs::Totp;

use crate::support::client::{Client, Reply};
use crate::support::competition::PASSWORD;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items, text};

pub const ADA: &str = "ada@example.test";

pub struct Platform {
    pub node: Node,
    pub visitor: Client,
}

impl Platform {
    pub async fn start() -> Self {
        let node = Node::working(None, &S3Args::default()).await;
        Self { visitor: node.visitor("localhost"), node }
    }

    /// The link in the one letter that has been sent since last asked.
    pub async fn token(&self, to: &str) -> String {
        let letters = self.node.mail().await;
        assert_eq!(letters.iter().map(|letter| letter.to.as_str()).collect::<Vec<_>>(), [to]);
        letters[0].account_token().to_owned()
    }

    pub async fn link(&self, email: &str, mode: &str) -> String {
        self.visitor.post("account-links", json!({ "email": email, "mode": mode })).await.ok();
        self.token(email).await
    }

    pub async fn sign_up(&self, email: &str) -> Client {
        self.visitor.after(&follow(&self.visitor, &self.link(email, "signUp").await, PASSWORD).await)
    }

    pub async fn sign_in(&self, email: &str, password: &str) -> Reply {
        self.visitor.post("session", json!({ "email": email, "password": password })).await
    }

    /// Gives the authenticator and the recovery codes.
    pub async fn add_authenticator(&self, browser: &Client) -> (Totp, Value) {
        let app = Totp::from_url(text(&browser.post("account/second-factor", json!({})).await.ok()["uri"])).unwrap();
        browser.post("account/second-factor/confirm", json!({ "code": "12345" })).await.refused(422, "invalid");
        let codes = browser.post("account/second-factor/confirm", self.code(&app)).await.ok();
        (app, codes["recoveryCodes"].clone())
    }

    fn code(&self, app: &Totp) -> Value {
        json!({ "code": app.generate(self.node.clock.now().timestamp() as u64).to_string() })
    }
}

pub async fn follow(browser: &Client, token: &str, password: &str) -> Reply {
    browser.post("account-link/use", json!({ "token": token, "password": password })).await
}

/// The address of whoever is signed in, or null.
pub async fn who(browser: &Client) -> Value {
    let account = &browser.get("session").await.ok()["account"];
    if account.is_null() { Value::Null } else { account["email"].clone() }
}

fn location(reply: &Reply) -> url::Url {
    reply.headers["location"].to_str().unwrap().parse().unwrap()
}

async fn navigate(browser: &Client, from: &Reply) -> Reply {
    let to = location(from);
    assert_eq!(to.host_str(), Some(browser.host.as_str()));
    browser.get(&to[url::Position::BeforePath..]).await
}

#[tokio::test]
async fn a_link_outlasts_previews_and_a_weak_password_and_then_works_once() {
    let platform = Platform::start().await;
    let (visitor, token) = (&platform.visitor, platform.link(ADA, "signUp").await);
    for _ in 0..2 {
        assert_eq!(visitor.post("account-link", json!({ "token": token })).await.ok()["newAccount"], true);
    }
    follow(visitor, &token, "short").await.refused(422, "invalid");
    let first = visitor.after(&follow(visitor, &token, PASSWORD).await);
    assert_eq!(who(&first).await, ADA);
    follow(visitor, &token, PASSWORD).await.refused(404, "link_invalid");

    let older = platform.link(ADA, "resetPassword").await;
    follow(visitor, &platform.link(ADA, "resetPassword").await, "another one, quite long").await.ok();
    follow(visitor, &older, "a third one, longer still").await.refused(404, "link_invalid");
    assert_eq!((who(&first).await, platform.sign_in(ADA, PASSWORD).await.status), (Value::Null, 401));
    let stale = platform.link(ADA, "signIn").await;
    platform.node.clock.advance(TimeDelta::minutes(61));
    follow(visitor, &stale, "").await.refused(404, "link_invalid");
}

#[tokio::test]
async fn a_password_policy_is_a_setting() {
    let node = Node::start().await;
    let add = async |policy: &str, password: &str| {
        let email = format!("{}@example.test", crate::support::unique("operator"));
        crate::support::process::floorcraft(
            &node.settings,
            &["operator", "add", &email, "--password-policy", policy],
            password,
        )
        .await
    };
    assert!(
        add("length=8,digit", "feather step").await.failed().contains("from 8 to 256 characters, among them a digit")
    );
    assert!(add("length=2", "feather step").await.failed().contains("length=6 to 256"));
    add("upper,digit", "Step12").await.ok();
    assert!(add("uncommon", "password").await.failed().contains("too common"));
}

#[tokio::test]
async fn by_default_a_new_password_is_long_and_uncommon_at_every_door() {
    let platform = Platform::start().await;
    let (visitor, cup, home) = (&platform.visitor, platform.node.competition().await, platform.sign_up(ADA).await);
    let reset = platform.link(ADA, "resetPassword").await;
    cup.admin.post("invitations", json!({ "email": "bo@example.test", "role": "mc" })).await.ok();
    let invitation = platform.node.mail().await[0].invitation_token().to_owned();

    for (password, reason) in [("k7#Vq2!mZx9&Lp", "from 15 to 256"), ("passwordpassword", "too common")] {
        let acceptance = json!({ "token": invitation, "name": "Bo", "password": password });
        let command = ["operator", "add", "cy@example.test"];
        for refusal in [
            follow(visitor, &reset, password).await.refused(422, "invalid"),
            home.put("account/password", json!({ "password": password })).await.refused(422, "invalid"),
            cup.public.post("invitation/accept", acceptance).await.refused(422, "invalid"),
            crate::support::process::floorcraft(&platform.node.settings, &command, password).await.failed(),
        ] {
            assert!(refusal.contains(reason), "{refusal}");
        }
    }
    home.put("account/password", json!({ "password": ADA })).await.refused(422, "invalid");
}

#[tokio::test]
async fn no_way_in_skips_the_second_factor_and_each_code_works_once() {
    let platform = Platform::start().await;
    let (visitor, cup) = (&platform.visitor, platform.node.competition().await);
    let (app, recovery) = platform.add_authenticator(&platform.sign_up(ADA).await).await;
    let revert = platform.token(ADA).await;

    cup.public.post("sign-in-links", json!({ "email": ADA })).await.ok();
    let there = cup.public.post("link/use", json!({ "token": platform.node.mail().await[0].link_token() })).await;
    assert_eq!(who(&cup.public.after(&there)).await, Value::Null);
    let by_mail = follow(visitor, &platform.link(ADA, "signIn").await, "").await;
    assert_eq!(who(&visitor.after(&by_mail)).await, Value::Null);
    let halfway = visitor.after(&platform.sign_in(ADA, PASSWORD).await);
    assert_eq!(halfway.get("session").await.ok()["needsSecondFactor"], true);
    platform.node.clock.advance(TimeDelta::minutes(1));
    for code in [platform.code(&app), json!({ "code": text(&recovery[0]).to_uppercase() })] {
        visitor.post("session/second-factor", code.clone()).await.refused(401, "signed_out");
        assert_eq!(who(&halfway.after(&halfway.post("session/second-factor", code.clone()).await)).await, ADA);
        halfway.post("session/second-factor", code).await.refused(401, "wrong_code");
    }
    for _ in 0..8 {
        halfway.post("session/second-factor", json!({ "code": "guess" })).await.refused(401, "wrong_code");
    }
    halfway.post("session/second-factor", json!({ "code": recovery[1] })).await.refused(429, "too_many_attempts");

    assert_eq!(who(&visitor.after(&follow(visitor, &revert, "taken back by its holder").await)).await, ADA);
}

#[tokio::test]
async fn a_link_sets_no_password_and_ends_no_session_without_the_second_factor() {
    let platform = Platform::start().await;
    let (visitor, home) = (&platform.visitor, platform.sign_up(ADA).await);
    let (_, recovery) = platform.add_authenticator(&home).await;
    platform.token(ADA).await;
    let reset = async |token: &str, code: Value| {
        visitor
            .post("account-link/use", json!({ "token": token, "password": "another one, quite long", "code": code }))
            .await
    };

    let mut token = String::new();
    for mode in ["signUp", "resetPassword"] {
        token = platform.link(ADA, mode).await;
        assert_eq!(visitor.post("account-link", json!({ "token": token })).await.ok()["needsCode"], true);
        reset(&token, Value::Null).await.refused(422, "invalid");
        reset(&token, json!("guess")).await.refused(401, "wrong_code");
    }
    assert_eq!((who(&home).await, platform.sign_in(ADA, PASSWORD).await.status), (json!(ADA), 200));

    assert_eq!(who(&visitor.after(&reset(&token, recovery[0].clone()).await)).await, ADA);
    assert_eq!((who(&home).await, platform.sign_in(ADA, PASSWORD).await.status), (Value::Null, 401));
}

#[tokio::test]
async fn an_address_changes_only_for_its_asker_and_the_old_one_can_take_the_account_back() {
    let platform = Platform::start().await;
    let (visitor, thief) = (&platform.visitor, platform.sign_up(ADA).await);
    let change = async || thief.post("account/email", json!({ "email": "eve@example.test" })).await;
    platform.node.clock.advance(TimeDelta::minutes(11));
    change().await.refused(403, "reauthentication_required");
    thief.post("session/reauthentication", json!({ "password": "wrong" })).await.refused(401, "wrong_credentials");
    thief.post("session/reauthentication", json!({ "password": PASSWORD })).await.ok();
    change().await.ok();
    let confirm = platform.token("eve@example.test").await;
    follow(visitor, &confirm, "").await.refused(403, "user_mismatch");
    follow(&thief, &confirm, "").await.ok();
    let recover = platform.token(ADA).await;
    platform.add_authenticator(&thief).await;
    let thiefs_link = platform.token("eve@example.test").await;
    follow(visitor, &platform.link(ADA, "resetPassword").await, "an empty account, brand new").await.ok();

    assert_eq!(who(&visitor.after(&follow(visitor, &recover, "mine again at long last").await)).await, ADA);
    assert_eq!(who(&thief).await, Value::Null);
    follow(visitor, &thiefs_link, "not again, you scoundrel").await.refused(404, "link_invalid");
}

#[tokio::test]
async fn a_session_is_handed_to_a_competition_in_the_browser_that_asked_and_ends_with_it() {
    let platform = Platform::start().await;
    let (cup, home) = (platform.node.competition().await, platform.sign_up(ADA).await);
    let hand_over = async |finisher: Option<&Client>| {
        let started = cup.public.get("sso/start?next=/register").await;
        let finished =
            navigate(finisher.unwrap_or(&cup.public.after(&started)), &navigate(&home, &started).await).await;
        assert_eq!(location(&finished).path(), "/register");
        cup.public.after(&finished)
    };
    assert_eq!(who(&hand_over(Some(&cup.public)).await).await, Value::Null);
    let (there, laptop) = (hand_over(None).await, platform.visitor.after(&platform.sign_in(ADA, PASSWORD).await));
    assert_eq!(who(&there).await, ADA);
    assert_eq!(
        each(&home.get("account/sessions").await.ok(), "sites"),
        json!([["localhost"], [cup.public.host, "localhost"]])
    );

    there.delete("session").await.ok();
    assert_eq!([who(&home).await, who(&laptop).await], [Value::Null, json!(ADA)]);
}

#[tokio::test]
async fn no_redirect_leaves_the_platform() {
    let node = Node::start().await;
    let visitor = node.visitor("localhost");
    let lands = async |next: &str| {
        let query = url::form_urlencoded::Serializer::new(String::new()).append_pair("next", next).finish();
        location(&visitor.get(&format!("sso/finish?ticket=none&{query}")).await).to_string()
    };
    for next in [
        "//example.test",
        "/\\example.test",
        "http://localhost.example.test/",
        "http://localhost@example.test/",
        "http://a.b.localhost/",
        "http://localhost:81/",
        "javascript:alert(1)",
        "blob:http://localhost/a",
    ] {
        assert_eq!(lands(next).await, "http://localhost/", "{next}");
    }
    assert_eq!(lands("http://cup.localhost/admin?tab=1").await, "http://cup.localhost/admin?tab=1");
}

#[tokio::test]
async fn ending_a_session_elsewhere_closes_its_stream_and_an_owner_cannot_just_leave() {
    let platform = Platform::start().await;
    let cup = platform.node.competition().await;
    let email = cup.hire("admin").await;
    let (desk, home) = (cup.sign_in(&email).await, platform.visitor.after(&platform.sign_in(&email, PASSWORD).await));
    let mut stream = desk.stream("live?audience=scrutiny").await;
    home.delete("account/sessions").await.ok();
    assert_eq!((stream.update().await, items(&home.get("account/sessions").await.ok()).len()), (None, 1));

    let mut owner = platform.node.as_owner().await;
    let delete = async || home.post("account/deletion", json!({ "removeName": true })).await;
    sqlx::query("insert into owners select competition_id, (select id from accounts) from profiles")
        .execute(&mut owner)
        .await
        .unwrap();
    delete().await.refused(409, "owns_competition");
    sqlx::query("delete from owners").execute(&mut owner).await.unwrap();
    delete().await.ok();
    assert_eq!(platform.sign_in(&email, PASSWORD).await.status, 401);
}

#[tokio::test]
async fn an_invitation_sets_no_password_behind_a_second_factor_and_its_holder_accepts_it_signed_in() {
    let platform = Platform::start().await;
    let (visitor, cup) = (&platform.visitor, platform.node.competition().await);
    let sign_in_by_mail = async |email: &str| {
        cup.public.post("sign-in-links", json!({ "email": email })).await.ok();
        let token = platform.node.mail().await[0].link_token().to_owned();
        cup.public.after(&cup.public.post("link/use", json!({ "token": token })).await)
    };
    let invite = async |email: &str| {
        cup.admin.post("invitations", json!({ "email": email, "role": "mc" })).await.ok();
        platform.node.mail().await[0].invitation_token().to_owned()
    };
    let school = cup.admin.post("schools", json!({ "name": "Easton" })).await.ok();
    for email in [ADA, "bo@example.test"] {
        cup.admin.post("captains", json!({ "schoolId": school["id"], "email": email })).await.ok();
    }
    platform.node.mail().await;
    let (ada, bo) = (sign_in_by_mail(ADA).await, sign_in_by_mail("bo@example.test").await);
    platform.add_authenticator(&visitor.after(&follow(visitor, &platform.link(ADA, "signIn").await, "").await)).await;
    platform.node.mail().await;

    let token = invite(ADA).await;
    assert_eq!(cup.public.post("invitation", json!({ "token": token })).await.ok()["hasAccount"], true);
    let with_password = json!({ "token": token, "name": "Eve", "password": PASSWORD });
    cup.public.post("invitation/accept", with_password).await.refused(401, "wrong_credentials");
    platform.sign_in(ADA, PASSWORD).await.refused(401, "wrong_credentials");

    for (browser, token) in [(ada, token), (bo, invite("bo@example.test").await)] {
        assert_eq!(browser.post("invitation/accept", json!({ "token": token })).await.ok()["roles"], json!(["mc"]));
    }
}
