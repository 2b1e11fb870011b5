//! What the server shows now. These are fetched after every write, each only if the write can have changed it. A view
//! that is not fetched again is shared with the views before, so `Rc::ptr_eq` tells whether it is new.

use std::rc::Rc;

use serde::Deserialize;
use uuid::Uuid;

use super::cast::{self, Couple, Dancer, Event, Round};
use super::invariants::Allowed;
use super::model::Model;
use super::people::{People, Role};
use super::sheet::Sheet;
use super::step::{Attempt, Stop};
use crate::support::client::Client;
use crate::support::json::Value;
use crate::support::{items, text};

pub struct Views {
    /// The revision of the last change that the public was told of.
    pub last_public_change: i64,
    pub competition: Rc<Value>,
    pub schedule: Rc<Value>,
    pub times: Rc<Value>,
    pub desk: Rc<Value>,
    pub deck: Rc<Value>,
    pub roster: Rc<Roster>,
    /// In the order of `Event::ALL`.
    pub events: Vec<EventView>,
}

pub struct EventView {
    pub event: Event,
    pub id: Uuid,
    pub key: String,
    /// In the order danced.
    pub rounds: Vec<Rc<Sheet>>,
}

/// Both lists are in the order of the cast.
pub struct Roster {
    pub people: Vec<Person>,
    pub entries: Vec<Entry>,
    /// The public's list.
    pub couples: Value,
    /// Each dancer's line on an invoice, in no order.
    pub billed: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Person {
    pub id: Uuid,
    pub first_name: String,
    pub last_name: String,
    pub school: Option<String>,
    pub school_id: Option<Uuid>,
    pub number: Option<u32>,
    /// Who they were, if their name has been removed.
    #[serde(skip)]
    pub was: Option<Dancer>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    #[serde(skip)]
    pub couple: Couple,
    pub id: Uuid,
    pub event_id: Uuid,
    pub lead_id: Option<Uuid>,
    pub follow_id: Option<Uuid>,
    pub number: Option<u32>,
}

impl Views {
    pub async fn fetch(people: &People, model: &Model, before: Option<&Self>, changed: Allowed) -> Self {
        let (visitor, admin) = (&people.clients[&Role::Visitor], &people.clients[&Role::Admin]);
        let fetch = async |client: &Client, path, unchanged: Option<&Rc<Value>>| match unchanged {
            Some(unchanged) => unchanged.clone(),
            None => Rc::new(client.get(path).await.ok()),
        };
        // Until there is a public change, the server itself answers the public from its cache.
        let last_public_change = visitor.stream("live").await.hello["lastChange"].as_i64().unwrap();
        let cached = before.filter(|before| before.last_public_change == last_public_change);
        let desk = fetch(admin, "desk", None).await;
        let only_cards = cached.filter(|_| !changed.check_ins);
        let mut views = Self {
            last_public_change,
            competition: fetch(
                visitor,
                "competition",
                before.filter(|_| !changed.settings).map(|before| &before.competition),
            )
            .await,
            schedule: fetch(visitor, "schedule", cached.map(|before| &before.schedule)).await,
            times: fetch(visitor, "times", cached.map(|before| &before.times)).await,
            deck: fetch(admin, "deck", only_cards.map(|before| &before.deck)).await,
            desk,
            roster: match before.filter(|_| !changed.entries) {
                Some(before) => before.roster.clone(),
                None => Rc::new(Roster::fetch(admin, model).await),
            },
            events: Vec::new(),
        };
        for event in Event::ALL {
            views.events.push(views.fetch_event(admin, event, before).await);
        }
        views
    }

    async fn fetch_event(&self, admin: &Client, event: Event, before: Option<&Self>) -> EventView {
        let known = items(&self.schedule["events"]).iter().find(|known| known["name"] == event.name()).unwrap();
        let mut shown: Vec<_> =
            items(&self.schedule["rounds"]).iter().filter(|round| round["eventId"] == known["id"]).collect();
        shown.sort_by_key(|round| -round["roundNumber"].as_i64().unwrap());
        // A sheet says who the round before it recalled, so a public change to one round renews its event's sheets.
        let old = before.map(|before| &before.event(event).rounds);
        let old = old.filter(|old| old.iter().map(|sheet| &sheet.shown).eq(shown.iter().copied()));

        let mut rounds = Vec::new();
        for (at, shown) in shown.into_iter().enumerate() {
            let version = &self.on_desk(id(&shown["id"]))["version"];
            let mut sheet = match old.map(|old| &old[at]).filter(|old| *version == old.version) {
                Some(old) if before.is_some_and(|before| Rc::ptr_eq(&before.roster, &self.roster)) => {
                    rounds.push(old.clone());
                    continue;
                }
                Some(old) => Sheet::clone(old),
                None => read(admin, &format!("rounds/{}/sheet", text(&shown["id"]))).await,
            };
            (sheet.round, sheet.shown) = (Round(event, at + 1), shown.clone());
            for couples in [&mut sheet.couples, &mut sheet.left_out] {
                couples.iter_mut().for_each(|listed| listed.couple = self.roster.entry(listed.entry_id).couple);
                couples.sort_by_key(|listed| listed.couple);
            }
            rounds.push(Rc::new(sheet));
        }
        EventView { event, id: id(&known["id"]), key: text(&known["key"]).to_owned(), rounds }
    }

    pub fn event(&self, event: Event) -> &EventView {
        &self.events[event as usize]
    }

    pub fn sheet(&self, Round(event, at): Round) -> Attempt<Rc<Sheet>> {
        self.event(event).rounds.get(at - 1).cloned().ok_or(Stop::Moot)
    }

    pub fn sheets(&self) -> impl Iterator<Item = &Rc<Sheet>> {
        self.events.iter().flat_map(|event| &event.rounds)
    }

    pub fn on_desk(&self, round: Uuid) -> &Value {
        items(&self.desk["rounds"]).iter().find(|listed| id(&listed["id"]) == round).unwrap()
    }

    pub fn entries(&self, event: Event) -> impl Iterator<Item = &Entry> {
        self.roster.entries.iter().filter(move |entry| entry.event_id == self.event(event).id)
    }

    pub fn entry(&self, event: Event, couple: Couple) -> Attempt<&Entry> {
        self.entries(event).find(|entry| entry.couple == couple).ok_or(Stop::Moot)
    }

    /// The entry in which this dancer leads or follows.
    pub fn entry_of(&self, event: Event, dancer: Dancer) -> Attempt<&Entry> {
        let person = self.person(dancer)?.id;
        self.entries(event).find(|entry| entry.dancers().any(|id| id == person)).ok_or(Stop::Moot)
    }

    pub fn are_partners(&self, a: Dancer, b: Dancer) -> bool {
        let entry = |event, dancer| self.entry_of(event, dancer).ok().map(|entry| entry.id);
        Event::ALL.into_iter().any(|event| entry(event, a).is_some() && entry(event, a) == entry(event, b))
    }

    pub fn person(&self, dancer: Dancer) -> Attempt<&Person> {
        self.roster.people.iter().find(|person| person.dancer() == dancer).ok_or(Stop::Moot)
    }

    pub fn setting(&self, name: &str) -> bool {
        *self.competition.get(name).unwrap_or_else(|| &self.competition["settings"][name]) == true
    }
}

impl Roster {
    async fn fetch(admin: &Client, model: &Model) -> Self {
        let (mut people, mut entries): (Vec<Person>, Vec<Entry>) =
            (read(admin, "people").await, read(admin, "entries").await);
        people.iter_mut().for_each(|person| person.was = model.removed_names.get(&person.id).copied());
        people.sort_by_key(Person::dancer);
        for entry in &mut entries {
            entry.couple = people.iter().find(|person| Some(person.id) == entry.dancers().next()).unwrap().dancer();
        }
        entries.sort_by_key(|entry| entry.couple);
        let books = admin.get("invoices").await.ok();
        let billed = items(&books["invoices"]).iter().flat_map(|invoice| items(&invoice["dancers"])).cloned().collect();
        Self { people, entries, couples: admin.get("couples").await.ok(), billed }
    }

    pub fn entry(&self, id: Uuid) -> &Entry {
        self.entries.iter().find(|entry| entry.id == id).expect("a round lists a couple that has no entry")
    }

    pub fn person(&self, id: Uuid) -> &Person {
        self.people.iter().find(|person| person.id == id).unwrap()
    }
}

impl Person {
    /// Someone with no name goes by their number.
    pub fn dancer(&self) -> Dancer {
        cast::named(&self.first_name, &self.last_name).or(self.was).or(self.number).unwrap_or_default()
    }

    pub fn name(&self) -> Option<String> {
        (!self.last_name.is_empty()).then(|| format!("{} {}", self.first_name, self.last_name))
    }
}

impl Entry {
    pub fn dancers(&self) -> impl Iterator<Item = Uuid> {
        self.lead_id.into_iter().chain(self.follow_id)
    }
}

pub fn id(value: &Value) -> Uuid {
    text(value).parse().unwrap()
}

async fn read<T: for<'de> Deserialize<'de>>(client: &Client, path: &str) -> T {
    let answer = client.request(reqwest::Method::GET, path).send().await.unwrap();
    answer.error_for_status().unwrap().json().await.unwrap()
}
