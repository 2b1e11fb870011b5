use nix::sys::signal::Signal;
use sqlx::Executor;

use super::hall::{Hall, signal_postgres};
use crate::photos::png;
use crate::support::client::Client;
use crate::support::competition::Competition;
use crate::support::json::json;
use crate::support::process::{Redis, Server, floorcraft, free_port, postgres_program};
use crate::support::smtp::SmtpServer;
use crate::support::{each, eventually};

#[tokio::test(flavor = "multi_thread")]
async fn redis_is_frozen_killed_and_restarted() {
    let mut hall = Hall::open(Vec::new()).await;
    hall.dance_through(async |hall| hall.redis.process.signal(Signal::SIGSTOP)).await;
    hall.dance_through(async |hall| {
        hall.redis.process.end(Signal::SIGKILL);
        hall.judging_goes_on().await;
        hall.check_screens().await;
        hall.redis = Redis::start(hall.redis.port).await;
        hall.redis.wait_for_subscribers(2).await;
    })
    .await;
    assert_eq!(hall.reloads(), [0; 4]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_is_killed_and_then_each_is_restarted_in_turn() {
    let mut hall = Hall::open(Vec::new()).await;
    hall.dance_through(async |hall| {
        hall.nodes[0].process.end(Signal::SIGKILL);
        hall.judging_goes_on().await;
        hall.restart_node(0);
    })
    .await;
    hall.dance_through(async |hall| {
        for at in [1, 0] {
            hall.nodes[at].process.end(Signal::SIGTERM);
            hall.restart_node(at);
            hall.judging_goes_on().await;
        }
    })
    .await;
    assert_eq!(hall.reloads(), [0; 4]);

    // A node that drains goes on serving while it fails its readiness check.
    let mut leaving = Server::start(&hall.settings, &["--drain-seconds", "600"]);
    let visitor = Client::new(leaving.address, &hall.cup.public.host);
    leaving.process.signal(Signal::SIGTERM);
    eventually("it is not ready", async || visitor.get("/readyz").await.status == 503).await;
    visitor.get("schedule").await.ok();
    leaving.process.end(Signal::SIGKILL);

    // A request in flight is finished before the node goes.
    let mut owner = hall.owner().await;
    owner.execute("begin; select from revision_heads for update").await.unwrap();
    let (rename, address) =
        (hall.cup.admin.patch("competition", json!({ "fullName": "Drained" })), hall.nodes[0].address);
    let (renamed, ()) = tokio::join!(rename, async {
        super::crowds::a_write_waits(&hall).await;
        hall.nodes[0].process.signal(Signal::SIGTERM);
        eventually("it stops listening", async || std::net::TcpStream::connect(address).is_err()).await;
        owner.execute("rollback").await.unwrap();
    });
    assert_eq!(renamed.ok()["fullName"], "Drained");
}

async fn without_the_database(hall: &Hall) {
    let cached = async |way: &Client| way.get("competition").await.ok();
    let refused =
        async |way: &Client| hall.cup.admin.at(way).patch("competition", json!({})).await.refused(503, "unavailable");
    let ways = hall.ways();
    tokio::join!(refused(&ways[0]), refused(&ways[1]));
    tokio::join!(cached(&ways[0]), cached(&ways[1]));
}

#[tokio::test(flavor = "multi_thread")]
async fn postgresql_crashes_and_is_cut_off_and_no_node_needs_a_restart() {
    let mut hall = Hall::open(vec![("FLOORCRAFT_POOL_SIZE", "16".to_owned())]).await;
    let fill_caches = async |hall: &Hall| {
        hall.check_screens().await;
        for way in hall.ways() {
            way.get("competition").await.ok();
        }
    };
    hall.dance_through(async |hall| {
        fill_caches(hall).await;
        hall.stop_postgres(Signal::SIGQUIT).await;
        without_the_database(hall).await;
        hall.restart_postgres().await;
        // It might have come back from a snapshot of its disk.
        eventually("every screen reloads", async || !hall.reloads().contains(&0)).await;
    })
    .await;
    hall.dance_through(async |hall| {
        fill_caches(hall).await;
        hall.link.set_cut(true);
        without_the_database(hall).await;
        hall.link.set_cut(false);
    })
    .await;
    assert_eq!(hall.reloads(), [1; 4]);
}

#[tokio::test(flavor = "multi_thread")]
async fn after_a_failover_that_leaves_every_socket_silent_the_nodes_recover_by_themselves() {
    let smtp = SmtpServer::start().await;
    let mut hall = Hall::open(vec![("SMTP_URL", smtp.url.clone()), ("FLOORCRAFT_POOL_SIZE", "3".to_owned())]).await;
    hall.dance_through(async |hall| {
        hall.link.set_cut(true);
        for way in hall.ways() {
            eventually("the node is not ready", async || way.get("/readyz").await.status == 503).await;
        }
        hall.link.fail_over();
        for way in hall.ways() {
            eventually("the node is ready", async || way.get("/readyz").await.status == 200).await;
        }
    })
    .await;
    hall.cup.admin.post("invitations", json!({ "email": "zoe@example.test", "role": "mc" })).await.ok();
    eventually("mail goes again", async || smtp.mailbox.lock().letters.len() == 1).await;
    assert_eq!(hall.reloads(), [0; 4]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_write_on_a_sound_connection_outlasts_the_loss_of_the_others() {
    let hall = Hall::open(Vec::new()).await;
    let mut owner = hall.owner().await;
    owner.execute("begin; select from revision_heads for update").await.unwrap();
    let (renamed, ()) = tokio::join!(hall.cup.admin.patch("competition", json!({ "fullName": "Kept" })), async {
        super::crowds::a_write_waits(&hall).await;
        let hang_up_on_probes = "select pg_terminate_backend(pid) from pg_stat_activity where query = 'select'";
        hall.owner().await.execute(hang_up_on_probes).await.unwrap();
        eventually("the node renews its pool", async || hall.nodes[0].log().contains("connections are given up")).await;
        owner.execute("rollback").await.unwrap();
    });
    assert_eq!(renamed.ok()["fullName"], "Kept");
}

#[tokio::test(flavor = "multi_thread")]
async fn without_s3_and_smtp_only_photos_and_mail_wait() {
    let (nothing, smtp) = (free_port(), SmtpServer::start().await);
    smtp.mailbox.lock().refusals = vec!["421 going down"];
    let services = [
        ("S3_BUCKET", "photos"),
        ("S3_ACCESS_KEY_ID", "test-id"),
        ("S3_SECRET_ACCESS_KEY", "test-secret"),
        ("S3_ENDPOINT", &format!("http://127.0.0.1:{nothing}")),
        ("SMTP_URL", &smtp.url),
    ];
    let mut hall = Hall::open(services.map(|(name, value)| (name, value.to_owned())).into()).await;
    hall.dance_through(async |hall| {
        hall.cup.admin.post("invitations", json!({ "email": "zoe@example.test", "role": "mc" })).await.ok();
        hall.cup
            .admin
            .put_file(&format!("officials/{}/photo", hall.cup.judges[0].id), png(4, 4))
            .await
            .refused(503, "unavailable");
    })
    .await;
    eventually("the mail goes after all", async || smtp.mailbox.lock().letters.len() == 1).await;
    assert!(hall.nodes.iter().any(|node| node.log().contains("The mail server answered 421")));
}

/// The steps are those of docs/deployment.md.
#[tokio::test(flavor = "multi_thread")]
async fn a_backup_is_restored_under_running_nodes_and_every_screen_reloads() {
    let mut hall = Hall::open(Vec::new()).await;
    let (backup, socket) =
        (tempfile::NamedTempFile::new().unwrap(), hall.owner_options().get_socket().unwrap().display().to_string());
    let owner = format!("postgres://floorcraft_owner@localhost/postgres?host={socket}");
    let run = |program: &str, args: &[&str]| {
        let mut command = postgres_program(program);
        command.args(["--dbname", &owner]).args(args).arg(backup.path()).output().unwrap().status.success()
    };
    hall.dance_through(async |_| {}).await;
    assert!(run("pg_dump", &["--format=custom", "--file"]));
    let (cards, results) = (hall.cards(), hall.cup.public.get("results").await.ok()["events"].clone());
    hall.dance_through(async |_| {}).await;
    let neighbours =
        hall.neighbour.judges[0].phone.get(&hall.neighbour.judges[0].path("floor")).await.ok()["epoch"].clone();

    eventually("the restore gets its locks", async || {
        run("pg_restore", &["--clean", "--if-exists", "--single-transaction"])
    })
    .await;
    // No command is needed, even for a competition that has not gone back.
    let epoch = async || hall.neighbour.judges[0].phone.get(&hall.neighbour.judges[0].path("floor")).await.body;
    eventually("a new epoch starts", async || epoch().await.get("epoch").is_some_and(|now| *now != neighbours)).await;
    for way in hall.ways() {
        eventually("the site shows the backup", async || way.get("results").await.body.get("events") == Some(&results))
            .await;
    }
    eventually("every screen reloads", async || !hall.reloads().contains(&0)).await;
    hall.forget_cards_after(cards);
    hall.dance_through(async |_| {}).await;

    let owning = [hall.settings.clone(), vec![("DATABASE_OWNER_URL", owner.clone())]].concat();
    assert!(floorcraft(&owning, &["migrate", "--restored"], "").await.ok().contains("Ann Adler, Bo Berg and Cy Chen"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_embedded_database_comes_back_after_sigkill() {
    let folder = tempfile::tempdir().unwrap();
    let settings = vec![("FLOORCRAFT_DATA_DIR", folder.path().display().to_string())];
    let server = Server::start(&settings, &[]);
    let cup = Competition::create(&settings, server.address).await;
    let last = &cup.event("Gold Jive", 2).await[0];
    cup.dance(last, [&[102, 101]; 3]).await;

    signal_postgres(folder.path(), Signal::SIGKILL);
    eventually("the server notices", async || server.log().contains("being started again")).await;
    let is_back =
        async || cup.admin.get("desk").await.status == 200 && folder.path().join("postgres/.s.PGSQL.5432").exists();
    eventually("it is back", is_back).await;
    assert_eq!(each(&last.act("post").await.ok()["placings"], "number"), json!([102, 101]));
}
