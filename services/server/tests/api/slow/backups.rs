//! The embedded default's backups, and what people do with its folder.

use std::path::{Path, PathBuf};
use std::process::Command;

use nix::sys::signal::Signal;
use tempfile::TempDir;

use crate::photos::png;
use crate::support::client::Client;
use crate::support::competition::{Competition, PASSWORD};
use crate::support::json::{Value, json};
use crate::support::process::{Process, Server, Settings, floorcraft};
use crate::support::{each, eventually, text};

struct Deployment {
    server: Server,
    cup: Competition,
    scratch: TempDir,
}

fn in_folder(folder: &Path) -> Settings {
    vec![("FLOORCRAFT_DATA_DIR", folder.display().to_string())]
}

impl Deployment {
    async fn start() -> Self {
        let scratch = TempDir::new().unwrap();
        let settings = in_folder(&scratch.path().join("data"));
        let server = Server::start(&settings, &[]);
        Self { cup: Competition::create(&settings, server.address).await, server, scratch }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    async fn run(&self, folder: &str, args: &[&str]) -> crate::support::process::Output {
        floorcraft(&in_folder(&self.path(folder)), args, PASSWORD).await
    }

    /// Stops the server, and starts one at its address on this folder.
    fn serve(&mut self, folder: &str) {
        self.server.process.end(Signal::SIGTERM);
        self.server = Server::start_at(&in_folder(&self.path(folder)), &self.server.address.to_string(), &[]);
    }

    async fn epoch(&self) -> Value {
        let judge = &self.cup.judges[0];
        let floor = || judge.phone.request(reqwest::Method::GET, &judge.path("floor")).send();
        // A connection that the client kept to the last server fails once.
        eventually("the server answers", async || floor().await.is_ok()).await;
        judge.phone.get(&judge.path("floor")).await.ok()["epoch"].clone()
    }

    fn shell(&self, script: &str) {
        assert!(Command::new("sh").args(["-ec", script]).current_dir(&self.scratch).status().unwrap().success());
    }
}

#[tokio::test]
async fn a_backup_of_a_running_server_is_restored_whole_and_a_later_card_comes_back() {
    let mut here = Deployment::start().await;
    let (file, judge) = (here.path("noon.zip").display().to_string(), here.cup.judges[0].clone());
    let last = here.cup.event("Gold Jive", 2).await.remove(0);
    let photo = here.cup.admin.put_file(&format!("officials/{}/photo", judge.id), png(4, 4)).await.ok();
    let email = here.cup.hire("mc").await;
    last.act("start").await.ok();
    let (earlier, mut later) = (judge.card(&last, &[101, 102]).await, judge.card(&last, &[102, 101]).await);
    judge.send(&earlier).await.ok();
    here.run("data", &["backup", &file]).await.ok();
    later["basedOn"] = json!(1);
    judge.send(&later).await.ok();
    let renewed = here.cup.admin.post(&format!("officials/{}/link", here.cup.judges[1].id), json!({})).await.ok();
    let epoch = here.epoch().await;

    assert!(here.run("data", &["restore", &file]).await.failed().contains("is not empty"));
    here.shell("head -c 5000 noon.zip > cut.zip");
    let cut = here.path("cut.zip").display().to_string();
    assert!(here.run("new", &["restore", &cut]).await.failed().contains("is not a whole backup"));
    let said = here.run("new", &["restore", &file]).await.ok();
    assert!([&*email, "Ann Adler", "Command line"].iter().all(|access| said.contains(access)), "{said}");

    here.serve("new");
    assert_ne!(here.epoch().await, epoch);
    assert_eq!(here.cup.public.get(text(&photo["photoUrl"])).await.status, 200);
    let sent = json!({ "cardIds": [earlier["id"], later["id"]] });
    assert_eq!(judge.phone.post(&judge.path("missing-cards"), sent).await.ok()["cardIds"], json!([later["id"]]));
    assert_eq!(judge.send(&later).await.ok()["standing"], "counted");

    // One that was marked under a link that the backup does not know waits for the scrutineer.
    let other = &here.cup.judges[1];
    let mut card = other.card(&last, &[101, 102]).await;
    card["key"] = json!(text(&renewed["link"]).split_once("#key=").unwrap().1);
    assert_eq!(here.cup.public.post(&other.path("held-cards"), card).await.ok()["standing"], "held");
}

#[tokio::test]
async fn one_competition_goes_back_to_a_backup_that_the_server_made_by_itself() {
    let mut here = Deployment::start().await;
    let other = Competition::create(&in_folder(&here.path("data")), here.server.address).await;
    here.cup.enter("Gold Jive", 2).await;
    here.run("data", &["operator", "add", "op@example.test"]).await.ok();
    here.server.process.end(Signal::SIGTERM);
    // It may have made one already, before all that.
    here.shell("rm -rf data/backups");
    here.serve("data");
    here.epoch().await;
    let platform = Client::new(here.server.address, "localhost");
    let operator =
        platform.after(&platform.post("session", json!({ "email": "op@example.test", "password": PASSWORD })).await);
    eventually("the console shows a backup", async || operator.get("operator/backups").await.ok()["kept"] == 1).await;
    let file = std::fs::read_dir(here.path("data/backups")).unwrap().next().unwrap().unwrap().path();

    let revoked = here.cup.admin.post("tokens", json!({ "name": "Since", "role": "mc" })).await.ok();
    for competition in [&here.cup, &other] {
        competition.enter("Silver Samba", 1).await;
    }
    let said = here.run("data", &["restore", &file.display().to_string(), "--competition", &here.cup.slug]).await.ok();
    let events = async |of: &Competition| each(&of.admin.get("schedule?atLeast=999999").await.ok()["events"], "name");
    assert_eq!([events(&here.cup).await, events(&other).await], [json!(["Gold Jive"]), json!(["Silver Samba"])]);
    assert_eq!(here.cup.public.bearing(text(&revoked["secret"])).get("awards").await.status, 200);

    let kept = said.split_once("is in ").unwrap().1.split_once(".zip").unwrap().0.to_owned() + ".zip";
    assert!(here.run("data", &["import", &kept, "--as", "before"]).await.ok().contains("2 events"));

    here.run("elsewhere", &["import", &kept, "--as", &other.slug]).await.ok();
    let stranger = here.run("elsewhere", &["restore", &file.display().to_string(), "--competition", &other.slug]).await;
    assert!(stranger.failed().contains("is not the competition that now has that address"));

    here.shell("rm -rf data/backups; touch data/backups");
    assert!(text(&operator.get("operator/backups").await.ok()["failure"]).contains("cannot write in"));
}

#[tokio::test]
async fn a_copy_of_the_folder_opens_as_a_new_epoch_and_leaves_the_original_running() {
    let mut here = Deployment::start().await;
    let (epoch, slug) = (here.epoch().await, here.cup.slug.clone());
    let postmaster = |here: &Deployment| std::fs::read_to_string(here.path("data/postgres/postmaster.pid")).unwrap();
    let before = postmaster(&here);
    // Files come and go meanwhile, which `cp` reports.
    here.shell("cp -R data live 2>/dev/null || true");
    assert!(here.run("live", &["competition", "list"]).await.ok().contains(&slug));
    assert_eq!((postmaster(&here), here.epoch().await), (before, epoch.clone()));

    // A memory stick keeps neither owners nor modes, and some programs leave out empty folders.
    here.server.process.end(Signal::SIGTERM);
    here.shell("cp -R data stick; chmod -R 777 stick; find stick -type d -empty -delete");
    here.serve("stick");
    assert_ne!(here.epoch().await, epoch);
}

#[tokio::test]
async fn only_a_command_that_creates_makes_a_data_folder_and_a_server_never_follows_a_new_one() {
    let here = Deployment::start().await;
    assert!(here.server.log().contains("Made a new data folder"));
    for command in [&["competition", "list"][..], &["migrate", "--restored"], &["backup", "unwritten.zip"], &["doctor"]]
    {
        let output = here.run("dta", command).await;
        assert!(!output.success && (output.stdout + &output.stderr).contains("there is no database in"), "{command:?}");
    }
    assert!(!here.path("dta").exists());
    let only_owner = vec![("DATABASE_OWNER_URL", "postgres://owner@localhost/unused".to_owned())];
    assert!(floorcraft(&only_owner, &["migrate"], "").await.failed().contains("set DATABASE_URL too"));

    here.shell("mv data renamed; mkdir data");
    eventually("the server stops", async || here.server.log().contains("floorcraft: the data folder")).await;
    assert!(here.run("renamed", &["competition", "list"]).await.ok().contains(&here.cup.slug));
}

#[tokio::test]
async fn a_restore_that_is_interrupted_while_its_database_starts_can_be_run_again() {
    let scratch = TempDir::new().unwrap();
    let (original, folder) = (in_folder(&scratch.path().join("data")), scratch.path().join("restored"));
    let file = scratch.path().join("backup.zip").display().to_string();
    floorcraft(&original, &["competition", "create", "cup"], "").await.ok();
    floorcraft(&original, &["backup", &file], "").await.ok();

    let restoring = Process::start(&in_folder(&folder), &["restore", &file]);
    let is_starting = async || {
        std::fs::read_dir(&folder).into_iter().flatten().flatten().any(|entry| entry.path().join("turn.lock").exists())
    };
    eventually("its database starts", is_starting).await;
    restoring.signal(Signal::SIGINT);
    assert_eq!(restoring.succeeds().await, Some(false));

    floorcraft(&in_folder(&folder), &["restore", &file], "").await.ok();
    assert!(floorcraft(&in_folder(&folder), &["competition", "list"], "").await.ok().contains("cup"));
}
