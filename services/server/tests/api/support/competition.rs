//! A competition, driven in the words of those who run it.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicI64, Ordering};

use uuid::Uuid;

use super::client::{Client, Reply};
use super::json::{Value, json};
use super::node::Node;
use super::process::{Settings, floorcraft};
use super::{each, items, text, unique};

pub const PASSWORD: &str = "feather step, hover cross";
pub const HEADER: &str = "Event,Number,Lead First,Lead Last,Lead School,Follow First,Follow Last,Follow School\n";

pub struct Competition {
    pub slug: String,
    pub public: Client,
    pub admin: Client,
    /// A, B and C.
    pub judges: Vec<Judge>,
    settings: Settings,
}

#[derive(Clone)]
pub struct Judge {
    pub id: String,
    pub key: String,
    pub phone: Client,
    pub device: Uuid,
}

#[derive(Clone)]
pub struct Round {
    pub id: String,
    pub event: String,
    admin: Client,
}

impl Node {
    pub async fn competition(&self) -> Competition {
        Competition::create(&self.settings, self.address).await
    }
}

impl Competition {
    /// It is open, and has no dates.
    pub async fn create(settings: &Settings, address: SocketAddr) -> Self {
        let slug = unique("cup");
        floorcraft(settings, &["competition", "create", &slug], "").await.ok();
        let public = Client::new(address, &format!("{slug}.localhost"));
        let admin = public.bearing(&floorcraft(settings, &["token", &slug], "").await.ok());
        for status in [json!("OPEN"), Value::Null] {
            admin.patch("competition", json!({ "registrationStatus": status })).await.ok();
        }
        let mut judges = Vec::new();
        for name in ["Ann Adler", "Bo Berg", "Cy Chen"] {
            let official = admin.post("officials", json!({ "name": name, "role": "Judge" })).await.ok();
            judges.push(Judge::open(&public, &official).await);
        }
        Self { slug, public, admin, judges, settings: settings.clone() }
    }

    /// The email address of a new member of staff.
    pub async fn hire(&self, role: &str) -> String {
        let email = format!("{}@example.test", unique("staff"));
        floorcraft(&self.settings, &["staff", "add", &self.slug, &email, "--role", role], PASSWORD).await.ok();
        email
    }

    pub async fn sign_in(&self, email: &str) -> Client {
        let reply = self.public.post("session", json!({ "email": email, "password": PASSWORD })).await;
        assert_eq!(reply.status, 200, "{}", reply.body);
        self.public.after(&reply)
    }

    /// Enters couples 101 onwards, and gives the event's id.
    pub async fn enter(&self, event: &str, couples: u32) -> String {
        let rows: String = (101..101 + couples).map(|n| format!("{event},{n},Lead,No{n},,Follow,No{n},\n")).collect();
        self.admin.upload("entries/import", format!("{HEADER}{rows}")).await.ok();
        let schedule = self.schedule().await;
        text(&items(&schedule["events"]).iter().find(|known| known["name"] == event).unwrap()["id"]).to_owned()
    }

    /// An event with its default rounds, each with all three judges.
    pub async fn event(&self, name: &str, couples: u32) -> Vec<Round> {
        self.generate(&self.enter(name, couples).await, json!({})).await
    }

    pub async fn generate(&self, event: &str, plan: Value) -> Vec<Round> {
        self.admin.put(&format!("events/{event}/rounds"), plan).await.ok();
        let mut rounds = Vec::new();
        for round in items(&self.schedule().await["rounds"]).iter().filter(|round| round["eventId"] == event) {
            let round = Round { id: text(&round["id"]).to_owned(), event: event.to_owned(), admin: self.admin.clone() };
            round.seat(&self.judges).await.ok();
            rounds.push(round);
        }
        rounds
    }

    pub async fn schedule(&self) -> Value {
        self.public.get("schedule").await.ok()
    }

    pub async fn show_results(&self) {
        self.admin.patch("competition", json!({ "resultsPageShown": true })).await.ok();
    }

    /// An event's marks as the public gets them, with the results pages on.
    pub async fn marks(&self, key: &str) -> Value {
        self.show_results().await;
        self.public.get(&format!("results/{key}")).await.ok()
    }

    /// Edits the schedule as it now stands.
    pub async fn edit(&self, edit: Value) -> Reply {
        let version = self.admin.get("plan").await.ok()["version"].clone();
        self.admin.post("plan/edits", json!({ "version": version, "edit": edit })).await
    }

    pub async fn undo(&self) -> Reply {
        self.admin.post("plan/undo", json!({ "version": self.admin.get("plan").await.ok()["version"] })).await
    }

    /// One field of each round, in schedule order.
    pub async fn listed(&self, field: &str) -> Value {
        each(&self.schedule().await["rounds"], field)
    }

    pub async fn shown(&self, round: &Round) -> Value {
        items(&self.schedule().await["rounds"]).iter().find(|shown| shown["id"] == round.id).unwrap().clone()
    }

    /// Starts the round, and has each judge give these marks in every dance.
    pub async fn dance(&self, round: &Round, marks: [&[u32]; 3]) {
        let sheet = round.act("start").await.ok();
        for (judge, marks) in self.judges.iter().zip(marks) {
            for dance in items(&each(&sheet["slots"], "danceId")) {
                let mut card = judge.card(round, marks).await;
                card["danceId"] = dance.clone();
                assert_eq!(judge.send(&card).await.ok()["standing"], "counted");
            }
        }
    }
}

impl Round {
    /// The same round on another server.
    pub fn seen_by(&self, admin: &Client) -> Self {
        Self { admin: admin.clone(), ..self.clone() }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("rounds/{}/{rest}", self.id)
    }

    pub async fn sheet(&self) -> Value {
        self.admin.get(&self.path("sheet")).await.ok()
    }

    pub async fn act(&self, action: &str) -> Reply {
        self.act_with(action, json!({})).await
    }

    pub async fn act_with(&self, action: &str, body: Value) -> Reply {
        self.admin.post(&self.path(action), body).await
    }

    pub async fn seat(&self, judges: &[Judge]) -> Reply {
        let ids: Vec<_> = judges.iter().map(|judge| &judge.id).collect();
        self.admin.put(&self.path("panel"), json!({ "judgeIds": ids })).await
    }

    pub async fn entries(&self, numbers: &[u32]) -> Vec<Value> {
        let sheet = self.sheet().await;
        let entry = |&number| {
            items(&sheet["couples"]).iter().find(|couple| couple["number"] == number).unwrap()["entryId"].clone()
        };
        numbers.iter().map(entry).collect()
    }

    pub async fn entry(&self, number: u32) -> Value {
        self.entries(&[number]).await.remove(0)
    }

    pub async fn rule(&self, ruling: Value) -> Reply {
        self.act_with("rulings", json!({ "ruling": ruling, "reason": "Seen by the chairman" })).await
    }

    pub async fn scratch_path(&self, number: u32) -> String {
        self.path(&format!("scratches/{}", text(&self.entries(&[number]).await[0])))
    }

    pub async fn scratch(&self, number: u32) -> Reply {
        self.admin.put(&self.scratch_path(number).await, json!({})).await
    }
}

impl Judge {
    /// A new phone, opening the official's link.
    pub async fn open(public: &Client, official: &Value) -> Self {
        let key = text(&official["link"]).split_once("#key=").unwrap().1.to_owned();
        Self { id: text(&official["id"]).to_owned(), key, phone: public.clone(), device: Uuid::nil() }
            .on_another_phone()
            .await
    }

    pub async fn on_another_phone(&self) -> Self {
        let judge = Self { device: Uuid::new_v4(), ..self.clone() };
        let take_over = json!({ "key": judge.key, "deviceId": judge.device, "takeOver": true });
        let reply = judge.phone.post(&judge.path("session"), take_over).await;
        assert_eq!(reply.status, 200, "{}", reply.body);
        Self { phone: self.phone.after(&reply), ..judge }
    }

    pub async fn open_session(&self) -> Reply {
        self.phone.post(&self.path("session"), json!({ "key": self.key, "deviceId": self.device })).await
    }

    pub fn path(&self, rest: &str) -> String {
        format!("judges/{}/{rest}", self.id)
    }

    /// A card for the first dance, marked now and not yet sent.
    pub async fn card(&self, round: &Round, numbers: &[u32]) -> Value {
        static SEQUENCE: AtomicI64 = AtomicI64::new(1);
        let sheet = round.sheet().await;
        json!({
            "id": Uuid::new_v4(), "roundId": round.id, "judgeId": self.id, "danceId": sheet["slots"][0]["danceId"],
            "fieldVersion": sheet["fieldVersion"], "basedOn": 0, "deviceId": self.device,
            "sequence": SEQUENCE.fetch_add(1, Ordering::Relaxed), "marks": round.entries(numbers).await,
        })
    }

    pub async fn send(&self, card: &Value) -> Reply {
        self.phone.post(&self.path("cards"), card.clone()).await
    }

    pub async fn mark(&self, round: &Round, numbers: &[u32]) -> Reply {
        self.send(&self.card(round, numbers).await).await
    }
}
