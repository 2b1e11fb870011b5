//! The database does no more for a crowd than for one phone, and is asked no more often about a large competition.

use std::collections::BTreeMap;
use std::time::Instant;

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::support::PATIENCE;
use crate::support::competition::{Competition, HEADER, Round};
use crate::support::json::{Value, json};
use crate::support::process::{Server, Settings};

/// What a node asks by the clock, and what a new connection asks about types.
const NOT_COUNTED: [&str; 11] = [
    "database_run",
    "borrowings",
    "\"summary\":\"select\"",
    "select competition_id, epoch, revision",
    "catch_up",
    "\"name\":\"back_up_if_due\"",
    "\"name\":\"prune\"",
    DIRECTORY,
    " jobs",
    "update mail_queue",
    "pg_catalog",
];
/// Asked again once its answer is a second old.
const DIRECTORY: &str = "from competitions c where slug";

/// A server that logs every query, on a database of its own.
struct Queries {
    server: Server,
    settings: Settings,
    _folder: TempDir,
}

impl Queries {
    fn listen() -> Self {
        let folder = TempDir::new().unwrap();
        let settings = vec![("FLOORCRAFT_DATA_DIR", folder.path().display().to_string())];
        let logging = [
            (
                "FLOORCRAFT_LOG",
                "sqlx::query=debug,floorcraft::kernel::live=info,[back_up_if_due]=debug,[prune]=debug".into(),
            ),
            ("FLOORCRAFT_LOG_FORMAT", "json".into()),
        ];
        Self { server: Server::start(&[&settings[..], &logging].concat(), &[]), settings, _folder: folder }
    }

    async fn competition(&self) -> Competition {
        Competition::create(&self.settings, self.server.address).await
    }

    async fn during<T>(&self, work: impl Future<Output = T>) -> usize {
        let (began, before) = (Instant::now(), self.server.log().rfind('\n').unwrap() + 1);
        work.await;
        let log = self.server.log();
        assert!(
            log[before..].lines().filter(|line| line.contains(DIRECTORY)).count() as u64
                <= began.elapsed().as_secs() + 1
        );
        let whole_lines = log[before..].split_inclusive('\n').filter(|line| line.ends_with('\n'));
        whole_lines.filter(|line| !NOT_COUNTED.iter().any(|words| line.contains(words))).count()
    }
}

/// The queries of each change in a semi-final of ten and its final.
async fn dance(queries: &Queries, cup: &Competition, rounds: &[Round]) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for (at, round) in rounds.iter().enumerate() {
        counts.insert(format!("start {at}"), queries.during(async { round.act("start").await.ok() }).await);
        for (seat, judge) in cup.judges.iter().enumerate() {
            let card = judge.card(round, &[101, 102, 103, 104, 105, 106]).await;
            counts.insert(format!("card {at}.{seat}"), queries.during(async { judge.send(&card).await.ok() }).await);
        }
        let post = async { round.act_with("post", if at == 0 { json!({ "cut": 6 }) } else { json!({}) }).await.ok() };
        counts.insert(format!("post {at}"), queries.during(post).await);
    }
    counts.insert("release".into(), queries.during(async { rounds[1].act("release").await.ok() }).await);
    assert!(counts.values().all(|&count| count > 0), "no query was heard: {counts:?}");
    counts
}

async fn semi_and_final(cup: &Competition, name: &str) -> Vec<Round> {
    cup.generate(&cup.enter(name, 10).await, json!({ "count": 2 })).await
}

/// Bare sockets, since an HTTP client takes too long over ten thousand.
async fn subscribe(cup: &Competition, count: usize) -> Vec<BufReader<TcpStream>> {
    let (_, most_files) = getrlimit(Resource::RLIMIT_NOFILE).unwrap();
    setrlimit(Resource::RLIMIT_NOFILE, most_files.min(16_384), most_files).unwrap();
    let mut phones = Vec::new();
    for _ in 0..count {
        let mut phone = BufReader::with_capacity(1_024, TcpStream::connect(cup.public.address).await.unwrap());
        let request = format!("GET /api/v1/live HTTP/1.1\r\nhost: {}\r\n\r\n", cup.public.host);
        phone.write_all(request.as_bytes()).await.unwrap();
        hear(&mut phone, "event: hello").await;
        phones.push(phone);
    }
    phones
}

async fn hear(phone: &mut BufReader<TcpStream>, words: &str) {
    let mut line = String::new();
    while !line.contains(words) {
        line.clear();
        assert_ne!(tokio::time::timeout(PATIENCE, phone.read_line(&mut line)).await.unwrap().unwrap(), 0);
    }
}

#[tokio::test]
async fn ten_thousand_subscribers_cost_the_queries_of_one() {
    let queries = Queries::listen();
    let mut counts = Vec::new();
    for crowd in [1, 10_000] {
        let cup = queries.competition().await;
        let rounds = semi_and_final(&cup, "Gold Jive").await;
        let mut phones = Vec::new();
        assert_eq!(queries.during(async { phones = subscribe(&cup, crowd).await }).await, 0);

        let mut changes = BTreeMap::new();
        let dance_and_hear = async {
            changes = dance(&queries, &cup, &rounds).await;
            for phone in &mut phones {
                hear(phone, r#""released":true"#).await;
            }
        };
        counts.push((queries.during(dance_and_hear).await, changes));

        for document in ["schedule", "results", "times", "couples", "competition", "standings"] {
            cup.public.get(document).await.ok();
        }
        for document in ["schedule", "results", "couples", "competition", "standings"] {
            assert_eq!(queries.during(async { cup.public.get(document).await.ok() }).await, 0, "{document}");
        }
    }
    assert_eq!(counts[0], counts[1]);
}

#[tokio::test]
async fn six_thousand_entries_cost_the_queries_of_ten() {
    let queries = Queries::listen();
    let mut counts = Vec::new();
    for other_events in [0, 150] {
        let cup = queries.competition().await;
        let rounds = semi_and_final(&cup, "Gold Jive").await;
        // So that the judge and the deck still have a round to show.
        cup.event("Gold Samba", 2).await;
        let rows: String = (0..other_events * 40)
            .map(|at| (at / 40, 1_001 + at % 600))
            .map(|(event, n)| format!("Silver Jive {event},{n},Lead,No{n},College {},Follow,No{n},\n", n % 40))
            .collect();
        if other_events > 0 {
            assert_eq!(cup.admin.upload("entries/import", format!("{HEADER}{rows}")).await.ok()["entriesAdded"], 6_000);
            cup.admin.post("schedule/generate", json!({})).await.ok();
        }

        let changes = dance(&queries, &cup, &rounds).await;
        counts.push([changes, screens(&queries, &cup, &rounds[0]).await]);
    }
    assert_eq!(counts[0], counts[1]);
}

/// The queries of all that an organiser can read without naming anything, of a sheet and of a judge's floor.
async fn screens(queries: &Queries, cup: &Competition, round: &Round) -> BTreeMap<String, usize> {
    let document = cup.public.get("openapi.json").await.ok();
    let is_for_admins = |read: &Value| read.get("security").is_none_or(|guards| guards[0].get("staff").is_some());
    let paths = document["paths"].as_object().unwrap().iter();
    let paths = paths.filter(|(path, item)| !path.contains('{') && item.get("get").is_some_and(is_for_admins));

    let mut counts = BTreeMap::new();
    for (path, _) in paths {
        counts.insert(path.clone(), queries.during(async { assert!(cup.admin.get(path).await.status < 500) }).await);
    }
    let judge = &cup.judges[0];
    counts.insert("sheet".into(), queries.during(round.sheet()).await);
    counts.insert("floor".into(), queries.during(async { judge.phone.get(&judge.path("floor")).await.ok() }).await);
    assert!(counts.values().filter(|&&count| count > 0).count() > 30, "{counts:?}");
    counts
}
