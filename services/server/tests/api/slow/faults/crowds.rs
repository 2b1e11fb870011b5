use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use sqlx::Executor;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::hall::Hall;
use crate::support::competition::Competition;
use crate::support::dancers::{details, form, tba};
use crate::support::json::json;
use crate::support::{eventually, text};

pub async fn a_write_waits(hall: &Hall) {
    let mut owner = hall.owner().await;
    let waiting = "select from pg_stat_activity where wait_event_type = 'Lock'";
    eventually("a write waits", async || !owner.fetch_all(waiting).await.unwrap().is_empty()).await;
}

/// Stands for a write in that competition that takes very long.
async fn lock(hall: &Hall, competition: &Competition) -> sqlx::PgConnection {
    let mut owner = hall.owner().await;
    owner.execute("begin").await.unwrap();
    sqlx::query("select from competitions where slug = $1 for no key update")
        .bind(&competition.slug)
        .execute(&mut owner)
        .await
        .unwrap();
    owner
}

#[tokio::test(flavor = "multi_thread")]
async fn a_flood_in_one_competition_leaves_the_pool_to_anothers_judges() {
    let mut hall = Hall::open(Vec::new()).await;
    let flooded = Competition::create(&hall.settings, hall.nodes[0].address).await;
    let event = json!(flooded.enter("Bronze Jive", 1).await);
    hall.dance_through(async |hall| {
        let mut jam = lock(hall, &flooded).await;
        let flood =
            (0..120).map(|at| {
                let mut visitor = flooded.public.clone();
                visitor.address = hall.nodes[at % 2].address;
                let form = form(details(&format!("Dancer{at} Lin")), "lead", tba(), std::slice::from_ref(&event));
                async move {
                    visitor.post(if at % 4 < 2 { "registrations" } else { "registrations/quote" }, form).await.status
                }
            });
        let (answers, ()) = tokio::join!(join_all(flood), async {
            a_write_waits(hall).await;
            for _ in 0..3 {
                hall.judging_goes_on().await;
            }
            jam.execute("rollback").await.unwrap();
        });
        assert!(answers.iter().all(|&status| status < 300), "{answers:?}");
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_request_cancelled_in_mid_transaction_leaves_nothing_on_the_one_connection() {
    let mut hall = Hall::open(vec![("FLOORCRAFT_POOL_SIZE", "1".to_owned())]).await;
    hall.dance_through(async |hall| {
        let rename = || hall.neighbour.admin.patch("competition", json!({ "fullName": "Half done" }));
        for _ in 0..5 {
            // The last thing that a write does is to log its change, so by then it has done all the rest.
            let mut jam = hall.owner().await;
            jam.execute("begin").await.unwrap();
            let take_next = "insert into changes select id, revision + 1, '{}', now() from competitions join revision_heads on competition_id = id where slug = $1";
            sqlx::query(take_next).bind(&hall.neighbour.slug).execute(&mut jam).await.unwrap();
            tokio::select! {
                reply = rename() => panic!("it answered {}", reply.body),
                () = a_write_waits(hall) => {}
            }
            // The next request through this node is answered only after the node has seen the other one go.
            hall.neighbour.public.get("/healthz").await.ok();
            jam.execute("rollback").await.unwrap();
            hall.judging_goes_on().await;
            for competition in [&hall.cup, &hall.neighbour] {
                let seen = competition.admin.get("dashboard").await.ok();
                assert_eq!(text(&competition.public.get("competition?atLeast=999999").await.ok()["fullName"]), competition.slug, "{seen}");
            }
        }
    }).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn clients_that_never_read_or_never_finish_sending_take_bounded_memory() {
    let mut hall = Hall::open(Vec::new()).await;
    hall.dance_through(async |hall| {
        let (address, host, before) = (hall.nodes[0].address, &hall.cup.public.host, hall.nodes[0].process.megabytes());
        let body = format!(
            "POST /api/v1/session HTTP/1.1\r\nhost: {host}\r\ncontent-length: 1000000\r\n\r\n{}",
            " ".repeat(999_000)
        );
        // Each asks for far more than any buffer holds: a large document, again and again.
        let deaf = format!("GET /api/v1/openapi.json HTTP/1.1\r\nhost: {host}\r\n\r\n").repeat(100);
        let subscriber = format!("GET /api/v1/live HTTP/1.1\r\nhost: {host}\r\n\r\n");
        let mut sockets = Vec::new();
        for (request, count) in
            [(body.as_str(), 250), (&deaf, 3), (&subscriber, 150), ("GET / HTTP/1.1\r\nhost: ", 100)]
        {
            for _ in 0..count {
                let mut socket = TcpStream::connect(address).await.unwrap();
                // Past the node's room for bodies, it refuses and hangs up.
                let _ = socket.write_all(request.as_bytes()).await;
                sockets.push(socket);
            }
        }
        for at in 0..20 {
            hall.cup.admin.patch("competition", json!({ "location": at.to_string() })).await.ok();
        }
        hall.judging_goes_on().await;
        let grown = hall.nodes[0].process.megabytes().saturating_sub(before);
        assert!(grown < 125, "250 MB were sent, and the node grew by {grown} MB");
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn phones_that_give_up_and_retry_behind_a_lock_hold_one_connection() {
    let mut hall = Hall::open(Vec::new()).await;
    let stuck = Competition::create(&hall.settings, hall.nodes[0].address).await;
    let last = &stuck.event("Gold Jive", 2).await[0];
    last.act("start").await.ok();
    let (judge, card) = (&stuck.judges[0], stuck.judges[0].card(last, &[101, 102]).await);
    hall.dance_through(async |hall| {
        let mut jam = lock(hall, &stuck).await;
        for _ in 0..15 {
            let request = || judge.phone.request(Method::POST, &judge.path("cards")).json(&card);
            let phones = (0..25).map(|_| request().timeout(Duration::from_millis(200)).send());
            assert!(join_all(phones).await.iter().all(Result::is_err));
        }
        a_write_waits(hall).await;
        hall.judging_goes_on().await;
        let waiting = "select from pg_stat_activity where wait_event_type = 'Lock' and usename = 'floorcraft'
                       and now() - query_start > interval '1 second' and cardinality(pg_blocking_pids(pid)) > 0";
        let mut owner = hall.owner().await;
        eventually("one waits, and only one", async || owner.fetch_all(waiting).await.unwrap().len() == 1).await;
        jam.execute("rollback").await.unwrap();
    })
    .await;
    assert_eq!(judge.send(&card).await.ok()["standing"], "counted");
}
