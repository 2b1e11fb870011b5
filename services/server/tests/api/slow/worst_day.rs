//! One competition played twice: once in peace, and once with cards doubled, delayed and out of
//! order, while the server is killed again and again.

use std::collections::BTreeMap;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use nix::sys::signal::Signal;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reqwest::Method;
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use uuid::Uuid;

use crate::support::competition::{Competition, Judge, Round};
use crate::support::json::{Value, json};
use crate::support::node::{Node, SECRET_KEY};
use crate::support::process::{Server, Settings, free_port};
use crate::support::{each, eventually, items, text};

/// A card on its way, with the phone that sends it.
type Queued = (Judge, Value);

struct Hall {
    settings: Settings,
    listen: String,
    server: Server,
    /// Drives the trouble. The marks come from a generator of their own, the same for both runs.
    trouble: Option<ChaCha8Rng>,
    /// Copies that are still somewhere in the network.
    stragglers: Vec<Queued>,
    acknowledged: BTreeMap<Uuid, Value>,
    kills: usize,
}

impl Hall {
    /// Sends until every card is acknowledged, as a phone does.
    async fn deliver(&mut self, mut waiting: Vec<Queued>) {
        let Some(mut random) = self.trouble.take() else {
            for (judge, card) in waiting {
                judge.send(&card).await.ok();
            }
            return;
        };
        let kills_before = self.kills;
        while !waiting.is_empty() {
            let mut sending = std::mem::take(&mut self.stragglers);
            for queued in waiting.iter().filter(|_| random.random_bool(0.8)).collect::<Vec<_>>() {
                sending.extend(vec![queued.clone(); random.random_range(1..=2)]);
                self.stragglers.extend(random.random_bool(0.3).then(|| queued.clone()));
            }
            sending.shuffle(&mut random);
            let kill_after = (self.kills == kills_before || random.random_bool(0.2))
                .then(|| random.random_range(0..sending.len().max(1)));

            let mut answers: FuturesUnordered<_> = sending.iter().map(attempt).collect();
            let mut answered = 0;
            while let Some(receipt) = answers.next().await {
                self.acknowledged
                    .extend(receipt.map(|card| (text(&card["id"]).parse().unwrap(), card["marks"].clone())));
                if kill_after == Some(answered) {
                    self.server.process.end(Signal::SIGKILL);
                    self.server = Server::start_at(&self.settings, &self.listen, &[]);
                    self.kills += 1;
                    // By then the clients' shared pool has dropped its connections to the dead server.
                    let probe = || waiting[0].0.phone.request(Method::GET, "/healthz").send();
                    eventually("the new server answers", async || probe().await.is_ok()).await;
                }
                answered += 1;
            }
            waiting.retain(|(_, card)| !self.acknowledged.contains_key(&text(&card["id"]).parse().unwrap()));
        }
        self.trouble = Some(random);
    }

    /// Gives each event's marks and places, as the public sees them.
    async fn play(&mut self, cup: &Competition) -> Value {
        let mut opinions = ChaCha8Rng::seed_from_u64(6);
        for (event, couples) in [("Gold Latin (CS)", 16), ("Silver Smooth (WTF)", 6)] {
            for round in cup.event(event, couples).await {
                self.deliver(mark(cup, &round, &mut opinions).await).await;
                let cut = items(&round.sheet().await["cuts"]).last().map(|cut| cut["size"].clone());
                if round.act_with("post", json!({ "cut": cut })).await.ok()["isFinal"] == true {
                    round.act("release").await.ok();
                }
            }
        }
        let mut results = Vec::new();
        for event in items(&cup.public.get("results").await.ok()["events"]) {
            let rounds = cup.marks(text(&event["key"])).await["rounds"].clone();
            let last = &items(&rounds).last().unwrap()["final"];
            let marks: Vec<Value> = items(&last["dances"]).iter().map(|dance| each(&dance["rows"], "marks")).collect();
            results.push(json!([
                each(&rounds, "recall"),
                marks,
                each(&event["placings"], "number"),
                each(&event["placings"], "place")
            ]));
        }
        json!(results)
    }
}

/// The card, if the server's answer arrived whole.
async fn attempt((judge, card): &Queued) -> Option<Value> {
    let response = judge.phone.request(Method::POST, &judge.path("cards")).json(card).send().await.ok()?;
    let (status, receipt) = (response.status(), response.json::<Value>().await.ok()?);
    assert!(status == 200 && receipt["standing"] != "held", "{receipt}");
    Some(card.clone())
}

/// Starts the round. Each judge marks each dance, and now and then amends a card.
async fn mark(cup: &Competition, round: &Round, opinions: &mut ChaCha8Rng) -> Vec<Queued> {
    let sheet = round.act("start").await.ok();
    let mut numbers: Vec<u32> = serde_json::from_str(&each(&sheet["couples"], "number").to_string()).unwrap();
    let count = sheet["recallSize"].as_u64().map_or(numbers.len(), |size| numbers.len().min(size as usize));
    let mut cards = Vec::new();
    for (judge, slot) in
        cup.judges.iter().flat_map(|judge| items(&sheet["slots"]).iter().map(move |slot| (judge, slot)))
    {
        for _ in 0..opinions.random_range(1..=2) {
            numbers.shuffle(opinions);
            let mut card = judge.card(round, &numbers[..count]).await;
            card["danceId"] = slot["danceId"].clone();
            cards.push((judge.clone(), card));
        }
    }
    cards
}

#[tokio::test]
async fn every_acknowledged_card_is_stored_once_and_the_results_are_those_of_a_quiet_day() {
    let host = Node::start().await;
    let (owner, serving) = host.new_database().await;
    let settings = vec![
        ("DATABASE_URL", serving),
        ("DATABASE_OWNER_URL", owner.clone()),
        ("FLOORCRAFT_SECRET_KEY", SECRET_KEY.to_owned()),
    ];
    let listen = format!("127.0.0.1:{}", free_port());
    let server = Server::start_at(&settings, &listen, &[]);
    let (quiet, troubled) =
        (Competition::create(&settings, server.address).await, Competition::create(&settings, server.address).await);
    let mut hall = Hall {
        settings,
        listen,
        server,
        trouble: None,
        stragglers: Vec::new(),
        acknowledged: BTreeMap::new(),
        kills: 0,
    };

    let expected = hall.play(&quiet).await;
    hall.trouble = Some(ChaCha8Rng::seed_from_u64(13));
    assert_eq!(hall.play(&troubled).await, expected);
    assert!(items(&expected).len() == 2 && hall.kills >= 4, "{} kills", hall.kills);

    let stored: Vec<(Uuid, Value)> = sqlx::query_as(
        "select id, to_jsonb(marks) from cards where competition_id = (select id from competitions where slug = $1) order by id",
    )
    .bind(&troubled.slug)
    .fetch_all(&mut owner.parse::<PgConnectOptions>().unwrap().connect().await.unwrap())
    .await
    .unwrap();
    assert_eq!(stored, hall.acknowledged.into_iter().collect::<Vec<_>>());
}
