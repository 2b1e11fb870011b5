//! Who is at the competition, and the devices that they act through.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::cast::{self, JUDGES};
use super::step::{Attempt, Stop};
use crate::support::client::Client;
use crate::support::competition::Judge;
use crate::support::json::json;
use crate::support::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Visitor,
    Admin,
    Scrutineer,
    Chairman,
    DeckCaptain,
    Mc,
    /// Of the first school. Like the next, signed in only once a step has done that.
    TeamCaptain,
    AccountHolder,
    /// Registers any number of dancers under one address.
    Parent,
}

pub struct People {
    pub clients: BTreeMap<Role, Client>,
    pub judges: BTreeMap<cast::Judge, Judge>,
}

impl People {
    pub async fn hire(admin: Client) -> Self {
        let mut visitor = admin.clone();
        visitor.headers.remove("authorization");
        let mut judges = BTreeMap::new();
        for letter in JUDGES {
            let official = json!({ "name": format!("Judge {letter}"), "role": "Judge", "letter": letter });
            judges.insert(letter, Judge::open(&visitor, &admin.post("officials", official).await.ok()).await);
        }
        let mut clients = BTreeMap::new();
        for (role, name) in [
            (Role::Scrutineer, "scrutineer"),
            (Role::Chairman, "chairman"),
            (Role::DeckCaptain, "deckCaptain"),
            (Role::Mc, "mc"),
        ] {
            let token = admin.post("tokens", json!({ "name": name, "role": name })).await.ok();
            clients.insert(role, visitor.bearing(text(&token["secret"])));
        }
        clients.extend([(Role::Visitor, visitor), (Role::Admin, admin)]);
        Self { clients, judges }
    }

    pub fn client(&self, role: Role) -> Attempt<Client> {
        self.clients.get(&role).cloned().ok_or(Stop::Moot)
    }

    pub fn judge_id(&self, letter: cast::Judge) -> Uuid {
        self.judges[&letter].id.parse().unwrap()
    }

    pub fn letter_of(&self, judge: Uuid) -> cast::Judge {
        JUDGES.into_iter().find(|&letter| self.judge_id(letter) == judge).unwrap()
    }

    /// Does what browsers and phones do by themselves before their sessions run out.
    pub async fn renew_sessions(&mut self) {
        for browser in self.clients.values_mut().filter(|client| !client.cookies.is_empty()) {
            *browser = browser.after(&browser.post("session/refresh", json!({})).await);
        }
        for judge in self.judges.values_mut() {
            judge.phone = judge.phone.after(&judge.open_session().await);
        }
    }
}
