//! One competition being played. Every write goes through here, and so none escapes the invariants.

use std::rc::Rc;

use chrono::{DateTime, TimeDelta, Utc};
use reqwest::Method;
use uuid::Uuid;

use super::cast::{self, Dancer, Event, Round};
use super::follower::Followers;
use super::invariants::{self, Allowed};
use super::model::Model;
use super::operations::{Helpers, WaitingCard};
use super::people::{People, Role};
use super::step::{Attempt, Operation, Step, Stop};
use super::tally::Tally;
use super::venue::Venue;
use super::views::Views;
use crate::support::client::{Client, Reply};
use crate::support::dancers::prices;
use crate::support::json::{Value, json};

/// The clock is set before each step, so that a day runs to the same times on a fast machine and a slow one.
const STEP: TimeDelta = TimeDelta::seconds(5);
const RENEW_SESSIONS_AFTER: TimeDelta = TimeDelta::minutes(10);
/// A removed judge is kept for this long.
const UNDO_WITHIN: TimeDelta = TimeDelta::hours(1);

pub struct Day {
    pub venue: Venue,
    pub slug: String,
    pub people: People,
    pub helpers: Helpers,
    pub now: DateTime<Utc>,
    pub model: Model,
    pub views: Rc<Views>,
    pub tally: Tally,
    /// Cards that were marked with no network, oldest first.
    pub waiting_cards: Vec<WaitingCard>,
    pub cards_marked: u32,
    pub named_at_the_deck: Vec<(Round, Dancer)>,
    /// The dancers whose forms have typed a partner in, each with that partner.
    pub typed_partners: Vec<(Dancer, Dancer)>,
    pub addresses_made: u32,
    /// The writes that succeeded and may be sent again, each with its answer.
    pub sent: Vec<(Request, Value)>,
    /// What takes back the last write, and how things stood before that.
    pub undo: Option<(Step, Rc<Views>)>,
    undo_offered: DateTime<Utc>,
    /// Set by a write, and taken by the look that follows it.
    unchecked: Option<Allowed>,
    followers: Followers,
    sessions_renewed: DateTime<Utc>,
}

#[derive(Clone)]
pub struct Request {
    pub client: Client,
    pub method: Method,
    pub path: String,
    pub body: Value,
}

impl Day {
    /// A competition that is open for entries, with its events, staff and judges.
    pub async fn begin(venue: &mut Venue) -> Self {
        let slug = venue.next_competition().await;
        let (now, admin) = (venue.node.clock.now(), venue.admin_of(&slug).await);
        admin.post("events/batch", json!({ "events": Event::ALL.map(Event::definition) })).await.ok();
        admin.patch("competition", json!({ "registrationStatus": "OPEN", "resultsPageShown": true })).await.ok();
        admin.put("terms/prices", prices()).await.ok();
        // A number that is dealt is then no other dancer's name, and a stranger's is still one of the competition's.
        let reserved: Vec<_> = (*cast::LEADS.start()..=*cast::STRANGERS.end()).chain(cast::FOLLOWS).collect();
        admin.put("numbers", json!({ "first": cast::LEADS.start(), "last": 399, "reserved": reserved })).await.ok();
        let people = People::hire(admin).await;
        let views = Rc::new(Views::fetch(&people, &Model::default(), None, Allowed::default()).await);
        Self {
            followers: Followers::open(&people, &views).await,
            venue: venue.clone(),
            slug,
            people,
            helpers: Helpers::default(),
            now,
            model: Model::default(),
            views,
            tally: Tally::default(),
            waiting_cards: Vec::new(),
            cards_marked: 0,
            named_at_the_deck: Vec::new(),
            typed_partners: Vec::new(),
            addresses_made: 0,
            sent: Vec::new(),
            undo: None,
            undo_offered: now,
            unchecked: None,
            sessions_renewed: now,
        }
    }

    pub async fn take(&mut self, step: &Step) -> Attempt {
        self.pass(STEP).await;
        let attempt = step.perform(self).await;
        self.look().await;
        self.tally.count(step, &attempt);
        attempt
    }

    pub async fn pass(&mut self, time: TimeDelta) {
        self.now += time;
        // A step takes real time too, on top of the clock's.
        self.undo.take_if(|_| self.now + STEP >= self.undo_offered + UNDO_WITHIN);
        let clock = &self.venue.node.clock;
        clock.advance(self.now - clock.now());
        if self.now - self.sessions_renewed >= RENEW_SESSIONS_AFTER {
            self.sessions_renewed = self.now;

            self.people.renew_sessions().await;
        }
    }

    /// Brings the views up to date with the last write, and checks every invariant. The model must have been told.
    pub async fn look(&mut self) {
        let Some(allowed) = self.unchecked.take() else { return };
        let after = Rc::new(Views::fetch(&self.people, &self.model, Some(&self.views), allowed).await);
        let before = std::mem::replace(&mut self.views, after);
        self.followers.check(&self.people, &before, &self.views).await;
        invariants::after_a_write(self, &before, allowed).await;
    }

    /// What the last write was entitled to change.
    pub fn may_have_changed(&mut self) -> &mut Allowed {
        self.unchecked.as_mut().unwrap()
    }

    /// Says that `operation` takes back the last write.
    pub fn offer_undo(&mut self, operation: impl Operation) {
        assert!(self.unchecked.is_some(), "the views must still be those from before the write");
        (self.undo, self.undo_offered) = (Some((Step::of(operation), self.views.clone())), self.now);
    }

    pub async fn post(&mut self, by: Role, path: impl Into<String>, body: Value) -> Attempt<Value> {
        self.write_with_key(by, Method::POST, path.into(), body).await
    }

    pub async fn put(&mut self, by: Role, path: impl Into<String>, body: Value) -> Attempt<Value> {
        self.write_with_key(by, Method::PUT, path.into(), body).await
    }

    pub async fn patch(&mut self, by: Role, path: impl Into<String>, body: Value) -> Attempt<Value> {
        self.write_with_key(by, Method::PATCH, path.into(), body).await
    }

    pub async fn delete(&mut self, by: Role, path: impl Into<String>) -> Attempt<Value> {
        self.write_with_key(by, Method::DELETE, path.into(), json!({})).await
    }

    /// Posts a card or a tap, whose own id makes it safe to send again.
    pub async fn post_with_id(&mut self, client: Client, path: String, body: Value) -> Attempt<Value> {
        self.write(Request { client, method: Method::POST, path, body }).await
    }

    async fn write_with_key(&mut self, by: Role, method: Method, path: String, body: Value) -> Attempt<Value> {
        let client = self.people.client(by)?.with("idempotency-key", &Uuid::new_v4().to_string());
        self.write(Request { client, method, path, body }).await
    }

    async fn write(&mut self, request: Request) -> Attempt<Value> {
        let answer = self.send(&request).await?.body;
        self.sent.push((request, answer.clone()));
        Ok(answer)
    }

    /// Sends a write that is never sent again, such as a sign-in.
    pub async fn send(&mut self, request: &Request) -> Attempt<Reply> {
        self.look().await;
        let reply = request.send().await;
        if let Some(code) = reply.code().filter(|_| reply.status >= 400) {
            invariants::nothing_changed(self, &format!("a refusal ({code})")).await;
            return Err(Stop::Refused(code.to_owned()));
        }
        (self.unchecked, self.undo) = (Some(Allowed::default()), None);
        Ok(reply)
    }

    /// Asks what a write would do. Gives `None` if it would be refused.
    pub async fn preview(&mut self, by: Role, path: impl Into<String>, body: Value) -> Attempt<Option<Value>> {
        self.look().await;
        let reply =
            Request { client: self.people.client(by)?, method: Method::POST, path: path.into(), body }.send().await;
        invariants::nothing_changed(self, "a preview").await;
        Ok((reply.status == 200).then_some(reply.body))
    }

    pub async fn get(&self, by: Role, path: &str) -> Reply {
        self.people.clients[&by].get(path).await
    }
}

impl Request {
    async fn send(&self) -> Reply {
        let reply = Client::send(self.client.request(self.method.clone(), &self.path).json(&self.body)).await;
        let is_clear = reply.status < 300 || (reply.status < 500 && reply.code().is_some());
        assert!(is_clear, "{} {} was answered with {} {}", self.method, self.path, reply.status, reply.body);
        reply
    }
}
