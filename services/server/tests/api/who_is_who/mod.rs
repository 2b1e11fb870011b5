//! People are who they say, rights end when they are taken away, and a removed name is gone.

mod forms;
mod once;
mod removed;
mod rights;
mod told;

use crate::support::client::Client;
use crate::support::dancers::{Open, details, with};
use crate::support::json::{Value, json};
use crate::support::smtp::Letter;
use crate::support::{items, text};

fn at(name: &str, email: impl Into<Option<&'static str>>) -> Value {
    with(details(name), json!({ "email": email.into() }))
}

fn of_mit(dancer: Value) -> Value {
    with(dancer, json!({ "school": "MIT" }))
}

/// The names of the dancers whom this browser acts for.
async fn acts_for(browser: &Client) -> Vec<String> {
    let name = |file: &Value| format!("{} {}", text(&file["person"]["firstName"]), text(&file["person"]["lastName"]));
    items(&browser.get("me").await.ok()["dancers"]).iter().map(name).collect()
}

impl Open {
    async fn signed_in(&self, email: &str) -> Client {
        self.node.mail().await;
        self.cup.public.post("sign-in-links", json!({ "email": email })).await.ok();
        self.follow(&self.letter().await).await
    }

    async fn captain(&self, email: &str) -> Client {
        self.cup.admin.post("captains", json!({ "schoolId": self.school("MIT").await, "email": email })).await.ok();
        self.signed_in(email).await
    }

    /// Sends a form, and gives the letter that confirms it.
    async fn submit(&self, form: Value) -> Letter {
        self.node.mail().await;
        self.cup.public.post("registrations", form).await.ok();
        self.letter().await
    }

    async fn change_address(&self, browser: &Client, email: &str) {
        self.node.mail().await;
        browser.post("account/email", json!({ "email": email })).await.ok();
        browser.post("account-link/use", json!({ "token": self.letter().await.account_token() })).await.ok();
        self.node.mail().await;
    }

    async fn person(&self, first_name: &str) -> Value {
        let people = self.cup.admin.get("people").await.ok();
        items(&people).iter().find(|person| person["firstName"] == first_name).unwrap().clone()
    }

    async fn path_of(&self, first_name: &str) -> String {
        format!("people/{}", text(&self.person(first_name).await["id"]))
    }

    async fn claim(&self, browser: &Client, first_name: &str) -> Value {
        let path = format!("record/links/{}/{}", self.cup.slug, text(&self.person(first_name).await["id"]));
        browser.put(&path, json!({})).await.ok()["state"].clone()
    }

    async fn head_count(&self) -> usize {
        items(&self.cup.admin.get("people").await.ok()).len()
    }

    /// Who has been mailed since last asked, by the part of their address before the @.
    async fn mailed(&self) -> Vec<String> {
        let mut to: Vec<_> =
            self.node.mail().await.iter().map(|letter| letter.to.replace("@example.test", "")).collect();
        to.sort();
        to
    }

    async fn needs_attention(&self, kind: &str) -> bool {
        items(&self.cup.admin.get("dashboard").await.ok()["attention"]).iter().any(|item| item["kind"] == kind)
    }
}
