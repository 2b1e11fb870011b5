use std::path::PathBuf;

use floorcraft::node::{Database, DatabaseArgs};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, PgConnection};
use tempfile::TempDir;
use tokio_util::sync::CancellationToken;

use super::link::Link;
use super::people::{Receipts, Screen, keep_judging};
use crate::support::client::Client;
use crate::support::competition::Competition;
use crate::support::json::{Value, json};
use crate::support::node::SECRET_KEY;
use crate::support::process::{Redis, Server, Settings, free_port};
use crate::support::{PATIENCE, each, eventually, items, unique};

pub struct Hall {
    pub cup: Competition,
    /// Nothing that happens in `cup` may reach it.
    pub neighbour: Competition,
    pub nodes: Vec<Server>,
    pub redis: Redis,
    pub link: Link,
    pub settings: Settings,
    /// Each with the audience whose stream it follows.
    pub screens: Vec<(&'static str, Screen)>,
    neighbours_screen: Screen,
    receipts: Receipts,
    postgres: Database,
    folder: TempDir,
}

pub async fn start_postgres(folder: PathBuf) -> Database {
    Database::open_or_create(&DatabaseArgs {
        data_dir: Some(folder),
        database_url: None,
        database_owner_url: None,
        pool_size: 1,
    })
    .await
    .unwrap()
}

/// Ends the PostgreSQL of a data folder that the test made.
pub fn signal_postgres(folder: &std::path::Path, signal: Signal) {
    let file = std::fs::read_to_string(folder.join("postgres/postmaster.pid")).unwrap();
    let postmaster = Pid::from_raw(file.lines().next().unwrap().parse().unwrap());
    kill(postmaster, signal).unwrap();
}

impl Hall {
    pub async fn open(more: Settings) -> Self {
        let folder = TempDir::new().unwrap();
        let (postgres, redis) = (start_postgres(folder.path().to_owned()).await, Redis::start(free_port()).await);
        let link = Link::to(postgres.pool.connect_options().get_socket().unwrap().join(".s.PGSQL.5432")).await;
        let mut settings = vec![
            ("DATABASE_URL", format!("postgres://floorcraft@127.0.0.1:{}/postgres?sslmode=disable", link.port)),
            ("REDIS_URL", format!("redis://127.0.0.1:{}", redis.port)),
            ("FLOORCRAFT_SECRET_KEY", SECRET_KEY.to_owned()),
        ];
        settings.extend(more);
        let nodes = vec![Server::start(&settings, &[]), Server::start(&settings, &[])];
        redis.wait_for_subscribers(2).await;
        let (cup, neighbour) = (
            Competition::create(&settings, nodes[0].address).await,
            Competition::create(&settings, nodes[0].address).await,
        );
        let ways = |cup: &Competition, order: [usize; 2]| {
            order.map(|at| Client::new(nodes[at].address, &cup.public.host)).to_vec()
        };
        let mut screens = Vec::new();
        for order in [[0, 1], [1, 0]] {
            screens.push(("public", Screen::open(cup.public.clone(), ways(&cup, order)).await));
            screens.push(("scrutiny", Screen::open(cup.admin.clone(), ways(&cup, order)).await));
        }
        let neighbours_screen = Screen::open(neighbour.admin.clone(), ways(&neighbour, [1, 0])).await;
        Self {
            cup,
            neighbour,
            nodes,
            redis,
            link,
            settings,
            screens,
            neighbours_screen,
            receipts: Receipts::default(),
            postgres,
            folder,
        }
    }

    /// The competition's site on each node.
    pub fn ways(&self) -> Vec<Client> {
        self.nodes.iter().map(|node| Client::new(node.address, &self.cup.public.host)).collect()
    }

    pub fn owner_options(&self) -> PgConnectOptions {
        PgConnectOptions::clone(&self.postgres.pool.connect_options()).username("floorcraft_owner")
    }

    pub async fn owner(&self) -> PgConnection {
        self.owner_options().connect().await.unwrap()
    }

    pub fn restart_node(&mut self, at: usize) {
        self.nodes[at] = Server::start_at(&self.settings, &self.nodes[at].address.to_string(), &[]);
    }

    pub async fn stop_postgres(&self, signal: Signal) {
        signal_postgres(self.folder.path(), signal);
        eventually("PostgreSQL has gone", async || !self.folder.path().join("postgres/postmaster.pid").exists()).await;
    }

    pub async fn restart_postgres(&mut self) {
        self.postgres = start_postgres(self.folder.path().to_owned()).await;
    }

    /// Waits until each judge has had another card acknowledged.
    pub async fn judging_goes_on(&self) {
        let before = self.receipts.lock().len();
        let has_sent =
            |judge: &str| self.receipts.lock()[before..].iter().filter(|card| card["judgeId"] == judge).count() >= 2;
        eventually("judging goes on", async || self.cup.judges.iter().all(|judge| has_sent(&judge.id))).await;
    }

    /// Judges a final for as long as `fault` takes, and then has two scrutineers post it at once, one on each node.
    pub async fn dance_through(&mut self, fault: impl AsyncFnOnce(&mut Self)) {
        let event = unique("Gold Jive");
        self.cup.admin.post("events", json!({ "name": event })).await.ok();
        let last = self.cup.event(&event, 2).await.remove(0);
        last.act("start").await.ok();
        let (stop, mut phones) = (CancellationToken::new(), Vec::new());
        for (at, judge) in self.cup.judges.iter().enumerate() {
            let (mut ways, card) = (self.ways(), judge.card(&last, &[101, 102]).await);
            ways.rotate_left(at % 2);
            phones.push(tokio::spawn(keep_judging(judge.clone(), ways, card, self.receipts.clone(), stop.clone())));
        }
        self.judging_goes_on().await;
        fault(self).await;
        self.judging_goes_on().await;
        stop.cancel();
        for phone in phones {
            tokio::time::timeout(PATIENCE, phone).await.unwrap().unwrap();
        }

        let ways = self.ways();
        for way in &ways {
            eventually("each node is back", async || self.cup.admin.at(way).get("desk").await.status == 200).await;
        }
        let post = async |way| self.cup.admin.at(way).post(&last.path("post"), json!({})).await.status;
        let mut answers = <[u16; 2]>::from(tokio::join!(post(&ways[0]), post(&ways[1])));
        answers.sort();
        assert_eq!(answers, [200, 409]);
        last.act("release").await.ok();

        let (first, receipts) = (last.entry(101).await, self.receipts.lock().clone());
        let said_last = |judge: &str| receipts.iter().rfind(|card| card["judgeId"] == judge).unwrap();
        let firsts = self.cup.judges.iter().filter(|judge| said_last(&judge.id)["marks"][0] == first).count();
        for way in &ways {
            eventually("each node shows the result", async || {
                let results = way.get("results").await.ok();
                let placings = items(&results["events"])
                    .iter()
                    .find(|shown| shown["name"] == event)
                    .map(|shown| each(&shown["placings"], "number"));
                placings == Some(if firsts >= 2 { json!([101, 102]) } else { json!([102, 101]) })
            })
            .await;
        }
        self.check_cards().await;
        self.check_screens().await;
    }

    async fn check_cards(&self) {
        let stored: Vec<(Value, Value, String)> = sqlx::query_as(
            "select to_jsonb(c.id), to_jsonb(marks), slug from cards c join competitions on competitions.id = competition_id order by c.id",
        ).fetch_all(&mut self.owner().await).await.unwrap();
        let mut acknowledged: Vec<_> = self
            .receipts
            .lock()
            .iter()
            .map(|card| (card["id"].clone(), card["marks"].clone(), self.cup.slug.clone()))
            .collect();
        acknowledged.sort_by_key(|(id, ..)| id.to_string());
        assert_eq!(stored, acknowledged);
    }

    /// Each has been told every change for its audience, once and in order.
    pub async fn check_screens(&self) {
        let mut owner = self.owner().await;
        for (audience, screen) in &self.screens {
            let from = screen.seen.lock().from;
            let logged: Vec<i64> = sqlx::query_scalar(
                "select revision from changes join competitions on id = competition_id
                 where slug = $1 and revision > $2 and messages::jsonb -> $3 <> 'null' order by revision",
            )
            .bind(&self.cup.slug)
            .bind(from)
            .bind(audience)
            .fetch_all(&mut owner)
            .await
            .unwrap();
            eventually("the screen catches up", async || screen.seen.lock().revisions.last() >= logged.last()).await;
            let seen = screen.seen.lock().revisions.clone();
            assert!(!logged.is_empty() && seen.starts_with(&logged), "{audience} saw {seen:?} of {logged:?}");
        }
        assert_eq!(self.neighbours_screen.seen.lock().revisions, [0; 0]);
    }

    pub fn reloads(&self) -> Vec<usize> {
        self.screens.iter().map(|(_, screen)| screen.seen.lock().reloads).collect()
    }

    /// Forgets the cards that a restore has taken back.
    pub fn forget_cards_after(&self, count: usize) {
        self.receipts.lock().truncate(count);
    }

    pub fn cards(&self) -> usize {
        self.receipts.lock().len()
    }
}
