//! A competition that is taking entries, with the mail that it sends.

use base64::Engine;
use floorcraft::node::S3Args;

use super::client::{Client, Reply};
use super::competition::Competition;
use super::json::{Value, json};
use super::node::Node;
use super::smtp::Letter;
use super::{each, items, text};

pub struct Open {
    pub node: Node,
    pub cup: Competition,
    /// Bronze Jive, Bronze Samba, Silver Jive and Gold Jive.
    pub events: Vec<Value>,
}

/// Someone signed in through a link in their mail.
pub struct Dancer {
    pub browser: Client,
    pub id: String,
}

/// `Ada Quist` has the address `ada@example.test`.
pub fn details(name: &str) -> Value {
    let (first, last) = name.split_once(' ').unwrap();
    json!({ "firstName": first, "lastName": last, "email": format!("{}@example.test", first.to_lowercase()) })
}

pub fn form(dancer: Value, role: &str, partner: Value, events: &[Value]) -> Value {
    json!({ "dancer": dancer, "partnerships": [{ "role": role, "partner": partner, "eventIds": events }] })
}

pub fn tba() -> Value {
    json!({ "kind": "tba" })
}

pub fn new(dancer: Value) -> Value {
    json!({ "kind": "new", "dancer": dancer })
}

pub fn with(mut value: Value, more: Value) -> Value {
    value.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    value
}

pub fn sheet(text: &str) -> Value {
    json!({ "file": base64::engine::general_purpose::STANDARD.encode(text) })
}

/// A first entry by category and tier, and ten dollars each for the second and third.
pub fn prices() -> Value {
    json!({
        "categories": [
            { "id": "student", "name": "Student", "early": 3000, "regular": 4000, "late": 5500 },
            { "id": "adult", "name": "Adult", "early": 4500, "regular": 5500, "late": 7000 },
        ],
        "extraEntries": [1000, 1000], "furtherEntries": 0, "secondLevel": 0, "singleStyles": [], "instructions": "",
        "discounts": [{ "id": "volunteer", "name": "Volunteer", "amount": 500, "percent": 0 }],
        "tickets": [{ "id": "day", "name": "Spectator", "price": 800 }],
    })
}

impl Open {
    pub async fn start() -> Self {
        let node = Node::working(None, &S3Args::default()).await;
        let cup = node.competition().await;
        let events = ["Bronze Jive", "Bronze Samba", "Silver Jive", "Gold Jive"].map(|name| json!({ "name": name }));
        let created = cup.admin.post("events/batch", json!({ "events": events })).await.ok();
        cup.admin.put("terms/prices", prices()).await.ok();
        Self { events: items(&each(&created["created"], "id")).clone(), node, cup }
    }

    pub async fn set_status(&self, status: &str) {
        self.cup.admin.patch("competition", json!({ "registrationStatus": status })).await.ok();
    }

    /// The one letter that has been sent since last asked.
    pub async fn letter(&self) -> Letter {
        let mut letters = self.node.mail().await;
        assert_eq!(letters.len(), 1, "{letters:#?}");
        letters.remove(0)
    }

    pub async fn follow(&self, letter: &Letter) -> Client {
        let reply = self.cup.public.post("link/use", json!({ "token": letter.link_token() })).await;
        assert_eq!(reply.status, 200, "{}", reply.body);
        self.cup.public.after(&reply)
    }

    /// Sends the form and confirms it.
    pub async fn register(&self, form: Value) -> Dancer {
        self.node.mail().await;
        self.cup.public.post("registrations", form).await.ok();
        self.dancer(&self.letter().await).await
    }

    pub async fn dancer(&self, letter: &Letter) -> Dancer {
        let browser = self.follow(letter).await;
        Dancer { id: text(&browser.get("me").await.ok()["dancers"][0]["person"]["id"]).to_owned(), browser }
    }

    pub async fn school(&self, alias: &str) -> Value {
        let schools = self.cup.admin.get("schools").await.ok();
        items(&schools).iter().find(|school| items(&school["aliases"]).contains(&json!(alias))).unwrap()["id"].clone()
    }

    /// Each couple as "lead & follow: how many events".
    pub async fn couples(&self) -> Vec<String> {
        let name = |dancer: &Value| if dancer.is_null() { "TBA" } else { text(&dancer["name"]) }.to_owned();
        let line = |couple: &Value| {
            format!("{} & {}: {}", name(&couple["lead"]), name(&couple["follow"]), items(&couple["eventIds"]).len())
        };
        let mut couples: Vec<_> =
            items(&self.cup.public.get("couples").await.ok()["couples"]).iter().map(line).collect();
        couples.sort();
        couples
    }

    pub async fn totals(&self) -> Value {
        self.cup.admin.get("invoices").await.ok()["totals"].clone()
    }
}

impl Dancer {
    pub fn known(&self) -> Value {
        json!({ "kind": "known", "personId": self.id })
    }

    pub async fn file(&self) -> Value {
        self.browser.get(&format!("people/{}", self.id)).await.ok()
    }

    pub async fn enter(&self, role: &str, partner: Value, events: &[Value]) -> Reply {
        self.browser
            .post("enrolments", with(form(json!(null), role, partner, events), json!({ "personId": self.id })))
            .await
    }

    /// Drops, declines or changes the partner of the entry at this place in their file.
    pub async fn change(&self, action: &str, at: usize, more: Value) -> Reply {
        let body = with(json!({ "entryIds": [self.file().await["entries"][at]["id"]] }), more);
        self.browser.post(&format!("people/{}/{action}", self.id), body).await
    }
}
