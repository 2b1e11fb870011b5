//! Server processes on an external PostgreSQL and a real Redis.

use nix::sys::signal::Signal;
use sqlx::ConnectOptions;

use crate::support::client::Client;
use crate::support::competition::Competition;
use crate::support::items;
use crate::support::json::json;
use crate::support::node::{Node, SECRET_KEY};
use crate::support::process::{Redis, Server, Settings, floorcraft, free_port};

/// A new database on the tests' PostgreSQL: the settings that migrate it, and those that serve it.
async fn new_database(host: &Node) -> (Settings, Settings) {
    let (owner, serving) = host.new_database().await;
    let serving = vec![("DATABASE_URL", serving), ("FLOORCRAFT_SECRET_KEY", SECRET_KEY.to_owned())];
    ([serving.clone(), vec![("DATABASE_OWNER_URL", owner)]].concat(), serving)
}

#[tokio::test]
async fn a_result_posted_on_one_node_reaches_a_subscriber_of_the_other() {
    let host = Node::start().await;
    let (owning, mut serving) = new_database(&host).await;
    let (once, at_the_same_time) =
        tokio::join!(floorcraft(&owning, &["migrate"], ""), floorcraft(&owning, &["migrate"], ""));
    assert_eq!(once.ok(), at_the_same_time.ok());

    let mut redis = Redis::start(free_port()).await;
    serving.push(("REDIS_URL", format!("redis://127.0.0.1:{}", redis.port)));
    let (first, second) = (Server::start(&serving, &[]), Server::start(&serving, &[]));
    redis.wait_for_subscribers(2).await;
    let cup = Competition::create(&serving, first.address).await;
    let rounds = cup.event("Gold Jive", 9).await;
    let six = [101, 102, 103, 104, 105, 106];
    cup.dance(&rounds[0], [&six; 3]).await;

    let mut stream = Client::new(second.address, &cup.public.host).stream("live").await;
    let mut owner = owning[2].1.parse::<sqlx::postgres::PgConnectOptions>().unwrap().connect().await.unwrap();
    let mut log_readable = async |readable| {
        // The log becomes unreadable but stays writable, so a change can arrive only through Redis.
        let policy = if readable {
            "drop policy blind on changes"
        } else {
            "create policy blind on changes as restrictive for select using (false)"
        };
        sqlx::raw_sql(policy).execute(&mut owner).await.unwrap();
    };
    log_readable(false).await;
    rounds[0].act("post").await.ok();
    stream.until_round(|round| round["recalled"] == json!(six)).await;
    log_readable(true).await;

    // Without Redis, judging goes on and the other node reads the log.
    redis.process.end(Signal::SIGKILL);
    cup.dance(&rounds[1], [&six; 3]).await;
    rounds[1].act("post").await.ok();
    rounds[1].act("release").await.ok();
    stream
        .until_round(|round| {
            items(&round["placings"]).first()
                == Some(&json!({ "number": 101, "place": 1.0, "rank": 1, "tied": false, "disqualified": false }))
        })
        .await;

    Redis::start(redis.port).await.wait_for_subscribers(2).await;
}

#[tokio::test]
async fn serving_is_refused_as_a_role_that_could_bypass_row_security_or_before_migrating() {
    let host = Node::start().await;
    let (owning, _) = new_database(&host).await;
    let serve = async |url: String| {
        let settings = vec![("DATABASE_URL", url), ("FLOORCRAFT_SECRET_KEY", SECRET_KEY.to_owned())];
        floorcraft(&settings, &["serve", "--listen", "127.0.0.1:0"], "").await.failed()
    };
    assert!(serve(owning[2].1.clone()).await.contains("could bypass row-level security"));
    assert!(serve(owning[2].1.replace("floorcraft_owner", "floorcraft")).await.contains("run `floorcraft migrate`"));
}
