//! `floorcraft serve --demo` with no configuration.

use nix::sys::signal::Signal;

use crate::support::client::Client;
use crate::support::json::json;
use crate::support::process::{Server, floorcraft};
use crate::support::{each, items};

fn word_after<'a>(banner: &'a str, label: &str) -> &'a str {
    banner.split_once(label).unwrap().1.split_whitespace().next().unwrap()
}

#[tokio::test]
async fn the_demo_is_mid_competition_and_survives_a_restart_and_a_kill() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("a folder with spaces, too long for a socket's path ".repeat(2).trim());
    let settings = vec![("FLOORCRAFT_DATA_DIR", folder.display().to_string())];
    let postmaster =
        || std::fs::read_to_string(folder.join("postgres/postmaster.pid")).ok()?.lines().next().map(str::to_owned);

    let mut server = Server::start(&settings, &["--demo"]);
    let visitor = Client::new(server.address, "demo.localhost");
    let states = each(&visitor.get("schedule").await.ok()["rounds"], "state");
    assert!(["posted", "running", "initialized", "empty"].iter().all(|&state| items(&states).contains(&json!(state))));
    assert!(!items(&visitor.get("results").await.ok()["events"]).is_empty());

    assert!(server.banner.contains("operator add you@example.org --data-dir"));
    let sign_in =
        json!({ "email": word_after(&server.banner, "email"), "password": word_after(&server.banner, "password") });
    let admin = visitor.after(&visitor.post("session", sign_in).await);
    admin.patch("competition", json!({ "fullName": "Kept" })).await.ok();
    let link = |server: &Server| word_after(&server.banner, "/judges/").to_owned();
    let first_link = link(&server);

    // A command shares the running database, and leaves it running.
    let token = floorcraft(&settings, &["token", "demo"], "").await.ok();
    visitor.bearing(&token).get("desk").await.ok();
    server.process.end(Signal::SIGTERM);
    assert_eq!(postmaster(), None);

    let mut server = Server::start(&settings, &["--demo"]);
    let orphan = postmaster();
    server.process.end(Signal::SIGKILL);

    let mut server = Server::start(&settings, &["--demo"]);
    assert!(orphan.is_some() && postmaster() == orphan);
    let visitor = Client::new(server.address, "demo.localhost");
    assert_eq!(visitor.get("competition").await.ok()["fullName"], "Kept");
    assert_eq!(link(&server), first_link);
    admin.at(&visitor).get("desk").await.ok();
    server.process.end(Signal::SIGINT);
    assert_eq!(postmaster(), None);

    std::fs::write(folder.join("postgres/PG_VERSION"), "9.6\n").unwrap();
    assert!(floorcraft(&settings, &["token", "demo"], "").await.failed().contains("made by PostgreSQL 9.6"));
}
