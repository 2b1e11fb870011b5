//! Screens that fetched a snapshot in the morning, and have kept it up to date from the stream ever since.

use std::rc::Rc;

use super::cast::JUDGES;
use super::invariants::{assert_same, without};
use super::people::{People, Role};
use super::views::Views;
use crate::support::client::{Client, Reply, Stream};
use crate::support::competition::Judge;
use crate::support::json::{Value, json};
use crate::support::{items, text};

const STAFF_ONLY: [&str; 7] = ["deskRound", "desk", "deckList", "checkIns", "deck", "judgeRound", "judgeFloor"];

pub struct Followers {
    schedule: Follower,
    couples: Follower,
    agenda: Follower,
    desk: Follower,
    deck: Follower,
    /// The first judge's. A phone sleeps between looks, and resumes its stream from where it was.
    phone: Follower,
}

struct Follower {
    client: Client,
    stream: Stream,
    audience: &'static str,
    revision: i64,
    kept: Value,
    /// The changes that mean "fetch it again", besides `reload`.
    refetch_on: &'static [&'static str],
    apply: fn(&mut Value, &Value),
}

impl Followers {
    pub async fn open(people: &People, views: &Views) -> Self {
        let follow = async |client: Client, path: String, audience, snapshot: &Value, refetch_on, apply| {
            let stream = client.stream(&path).await;
            let revision = stream.hello["revision"].as_i64().unwrap();
            Follower { client, stream, audience, revision, kept: snapshot.clone(), refetch_on, apply }
        };
        let open = async |role, audience, snapshot: &Value, refetch_on, apply| {
            let path = format!("live?audience={audience}");
            follow(people.client(role).unwrap(), path, audience, snapshot, refetch_on, apply).await
        };
        let judge = &people.judges[&JUDGES[0]];
        let floor = judge.phone.get(&judge.path("floor")).await.ok();
        let ignore: fn(&mut Value, &Value) = |_, _| {};
        Self {
            couples: open(Role::Visitor, "public", &views.roster.couples, &["couples"][..], ignore).await,
            schedule: open(Role::Visitor, "public", &views.schedule, &[], apply_to_schedule).await,
            agenda: open(Role::Visitor, "public", &views.times["agenda"], &[], apply_to_agenda).await,
            desk: open(Role::Scrutineer, "scrutiny", &views.desk, &["desk"], apply_to_desk).await,
            deck: open(Role::DeckCaptain, "crew", &views.deck, &["deck"], apply_to_deck).await,
            phone: follow(judge.phone.clone(), judge.path("live"), "judges", &floor, &[], apply_to_phone).await,
        }
    }

    /// Each screen must now show what a fresh snapshot does.
    pub async fn check(&mut self, people: &People, before: &Views, now: &Views) {
        self.schedule.check("schedule", &now.schedule, now.last_public_change, tidy).await;
        self.agenda.check("agenda", &now.times["agenda"], now.last_public_change, |agenda| lasting(agenda, now)).await;
        if !Rc::ptr_eq(&before.roster, &now.roster) {
            self.couples.check("list of couples", &now.roster.couples, now.last_public_change, tidy).await;
        }
        for (name, follower, before, now) in
            [("desk", &mut self.desk, &before.desk, &now.desk), ("deck", &mut self.deck, &before.deck, &now.deck)]
        {
            if before["rounds"] != now["rounds"] {
                // A new stream begins by saying how far the old one has to be read.
                let hello = follower.client.stream(&format!("live?audience={}", follower.audience)).await.hello;
                follower.check(name, now, hello["lastChange"].as_i64().unwrap(), tidy).await;
            }
        }
        if before.last_public_change != now.last_public_change {
            self.check_phone(&people.judges[&JUDGES[0]]).await;
        }
    }

    async fn check_phone(&mut self, judge: &Judge) {
        // A judge whose link was just replaced has no phone until they open the new one.
        let Reply { status: 200, body: fresh, .. } = judge.phone.get(&judge.path("floor")).await else { return };
        let rounds = |floor: &Value| tidy(floor)["rounds"].clone();
        if rounds(&fresh) == rounds(&self.phone.kept) {
            return;
        }
        let stream = judge.phone.stream(&judge.path(&format!("live?since={}", self.phone.stream.last_id))).await;
        let (last_change, is_resumed) = (stream.hello["lastChange"].as_i64().unwrap(), stream.hello["resumed"] == true);
        self.phone.stream = stream;
        if !is_resumed {
            (self.phone.revision, self.phone.kept) = (last_change, fresh.clone());
        }
        self.phone.check("judge's rounds", &fresh, last_change, rounds).await;
    }
}

impl Follower {
    async fn check(&mut self, name: &str, fresh: &Value, last_change: i64, shown: impl Fn(&Value) -> Value) {
        if self.revision >= last_change && self.kept == *fresh {
            return;
        }
        let mut must_refetch = false;
        while self.revision < last_change {
            let update = self.stream.update().await.expect("the stream ended");
            self.revision = update["revision"].as_i64().unwrap();
            for change in items(&update["changes"]) {
                let kind = text(&change["type"]);
                assert!(self.audience != "public" || !STAFF_ONLY.contains(&kind), "the public was sent {change}");
                must_refetch |= kind == "reload" || self.refetch_on.contains(&kind);
                must_refetch |= kind == "judgeFloor" && change["judgeId"].is_null();
                (self.apply)(&mut self.kept, change);
            }
            let sent = update.to_string();
            assert!(!sent.contains("\"marks\"") && !sent.contains('@'), "a stream carries marks or an address: {sent}");
        }
        if !must_refetch {
            assert_same(
                &format!("the {name} that the stream built, and a fresh one"),
                &shown(&self.kept),
                &shown(fresh),
            );
        }
        self.kept = fresh.clone();
    }
}

fn apply_to_schedule(schedule: &mut Value, change: &Value) {
    match text(&change["type"]) {
        "round" => put(&mut schedule["rounds"], "id", &change["round"]),
        "standings" => put(&mut schedule["standings"], "eventId", &change["standings"]),
        "event" => {
            put(&mut schedule["events"], "id", &change["event"]);
            remove(&mut schedule["rounds"], "eventId", &change["event"]["id"]);
            items(&change["rounds"]).iter().for_each(|round| put(&mut schedule["rounds"], "id", round));
        }
        "eventRemoved" => {
            for (list, key) in [("events", "id"), ("rounds", "eventId"), ("standings", "eventId")] {
                remove(&mut schedule[list], key, &change["eventId"]);
            }
        }
        "order" => {
            (schedule["floors"], schedule["intervals"]) = (change["floors"].clone(), change["intervals"].clone());
            items(&change["rounds"]).iter().for_each(|place| amend(&mut schedule["rounds"], place));
        }
        _ => {}
    }
}

fn apply_to_agenda(agenda: &mut Value, change: &Value) {
    if change["type"] == "agenda" {
        *agenda = change["agenda"].clone();
    }
}

/// What an agenda says that the clock alone cannot change.
fn lasting(agenda: &Value, views: &Views) -> Value {
    let is_round = |item: &&Value| views.sheets().any(|sheet| sheet.shown["id"] == **item);
    let next = items(&agenda["floors"])
        .iter()
        .map(|floor| json!([floor["floorId"], items(&floor["next"]).iter().find(is_round)]));
    let end = agenda["phase"].as_str().filter(|phase| ["awards", "over"].contains(phase));
    json!({ "end": end, "withoutCouples": agenda["withoutCouples"], "next": next.collect::<Value>() })
}

fn apply_to_desk(desk: &mut Value, change: &Value) {
    if change["type"] == "deskRound" {
        put(&mut desk["rounds"], "id", &change["round"]);
    }
}

fn apply_to_deck(deck: &mut Value, change: &Value) {
    match text(&change["type"]) {
        "deckList" if change["open"] == true => put(&mut deck["rounds"], "id", &change["list"]),
        "deckList" => remove(&mut deck["rounds"], "id", &change["list"]["id"]),
        "checkIns" => amend(&mut deck["rounds"], &json!({ "id": change["roundId"], "checkedIn": change["checkedIn"] })),
        _ => {}
    }
}

fn apply_to_phone(floor: &mut Value, change: &Value) {
    if change["type"] == "judgeRound" {
        let round = &change["round"];
        let is_open = ["initialized", "running", "marked"].contains(&text(&round["state"]));
        if is_open && items(&round["panel"]).contains(&floor["judge"]["id"]) {
            put(&mut floor["rounds"], "id", round);
        } else {
            remove(&mut floor["rounds"], "id", &round["id"]);
        }
    }
}

fn put(list: &mut Value, key: &str, item: &Value) {
    remove(list, key, &item[key]);
    list.as_array_mut().unwrap().push(item.clone());
}

fn remove(list: &mut Value, key: &str, value: &Value) {
    list.as_array_mut().unwrap().retain(|item| item[key] != *value);
}

fn amend(list: &mut Value, fields: &Value) {
    if let Some(item) = list.as_array_mut().unwrap().iter_mut().find(|item| item["id"] == fields["id"]) {
        item.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    }
}

/// A snapshot without what a screen ignores: its revision, and the order of lists that screens sort for themselves.
pub fn tidy(snapshot: &Value) -> Value {
    let mut snapshot = without(snapshot, &["revision"]);
    let lists = snapshot.as_object_mut().unwrap();
    for (list, key) in [("events", "id"), ("rounds", "id"), ("standings", "eventId")] {
        let Some(list) = lists.get_mut(list).and_then(Value::as_array_mut) else { continue };
        list.retain(|item| item.get("groups").is_none_or(|groups| !items(groups).is_empty()));
        list.sort_by(|a, b| text(&a[key]).cmp(text(&b[key])));
        for checked_in in list.iter_mut().filter_map(|item| item.as_object_mut()?.get_mut("checkedIn")) {
            checked_in.as_array_mut().unwrap().sort_by(|a, b| text(a).cmp(text(b)));
        }
    }
    snapshot
}
