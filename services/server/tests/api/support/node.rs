use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use floorcraft::node::{self, App, Clock, Config, Database, DatabaseArgs, Keys, Mailer, PhotoStore, S3Args, Services};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, PgConnection};
use tempfile::TempDir;
use tokio::net::TcpListener;

use super::client::Client;
use super::competition::PASSWORD;
use super::json::json;
use super::postgres::{Postgres, connecting};
use super::process::{Output, Settings, floorcraft};
use super::smtp::Letter;
use super::{eventually, unique};

pub const SECRET_KEY: &str = "a key for tests, of over thirty-two characters";

/// A server in the test's own process, so that the test can move its clock. It connects as the
/// serving role, to a database that all tests share, each with competitions of its own.
pub struct Node {
    pub address: SocketAddr,
    pub clock: Clock,
    pub database: Database,
    pub settings: Settings,
    app: App,
    /// Holds its photos and its outbox.
    pub files: TempDir,
    postgres: Arc<Postgres>,
}

impl Node {
    pub async fn start() -> Self {
        Self::with(localhost()).await
    }

    pub async fn with(config: Config) -> Self {
        let postgres = Postgres::shared().await;
        Self::open(connecting(&postgres.shared_database(), None), config, None, &S3Args::default()).await
    }

    /// A node that does jobs. It has a database to itself, so that it does nobody else's.
    pub async fn working(smtp_url: Option<&str>, s3: &S3Args) -> Self {
        let postgres = Postgres::shared().await;
        Self::working_on(&postgres.migrated_database().await, smtp_url, s3).await
    }

    /// The same, for many thousands of writes. It keeps every statement prepared, and does not wait for the disk.
    pub async fn for_a_long_run() -> Self {
        let postgres = Postgres::shared().await;
        let url = postgres.migrated_database().await + "&statement-cache-capacity=1000&options[synchronous_commit]=off";
        Self::working_on(&url, None, &S3Args::default()).await
    }

    async fn working_on(url: &str, smtp_url: Option<&str>, s3: &S3Args) -> Self {
        let node = Self::open(connecting(url, None), localhost(), smtp_url, s3).await;
        node.start_work();
        node
    }

    pub fn start_work(&self) {
        tokio::spawn(node::work(self.app.clone()));
    }

    /// A node that migrates its database as it starts, as in an upgrade.
    pub async fn migrating(owner: &str, serving: &str) -> Self {
        Self::open(connecting(serving, Some(owner)), localhost(), None, &S3Args::default()).await
    }

    async fn open(args: DatabaseArgs, config: Config, smtp_url: Option<&str>, s3: &S3Args) -> Self {
        let (postgres, settings) =
            (Postgres::shared().await, vec![("DATABASE_URL", args.database_url.clone().unwrap())]);
        let (database, clock, files) =
            (Database::open(&args).await.unwrap(), Clock::default(), TempDir::new().unwrap());
        let services = Services {
            mailer: Mailer::new("Floorcraft <no-reply@example.test>", smtp_url, Some(files.path())).unwrap(),
            photos: PhotoStore::new(s3, Some(files.path())).unwrap(),
            providers: node::Providers::default(),
        };
        let store = floorcraft::node::open_store(database.pool.clone(), None, clock.clone()).unwrap();
        let app = App::new(store, Keys::new(SECRET_KEY).unwrap(), config, services);

        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(node::serve(app.clone(), listener));
        Self { address, clock, database, settings, app, files, postgres }
    }

    /// An empty database on the same PostgreSQL: its address as its owner, and as a role yet to be made.
    pub async fn new_database(&self) -> (String, String) {
        self.postgres.empty_database().await
    }

    /// A new operator, signed in on the platform's host.
    pub async fn operator(&self) -> Client {
        let email = format!("{}@example.test", unique("operator"));
        floorcraft(&self.settings, &["operator", "add", &email], PASSWORD).await.ok();
        let visitor = self.visitor("localhost");
        visitor.after(&visitor.post("session", json!({ "email": email, "password": PASSWORD })).await)
    }

    /// Waits until no job or letter is due or in hand.
    pub async fn finish_jobs(&self) {
        let soon = self.clock.now() + chrono::TimeDelta::minutes(5);
        let due = "select from jobs where run_at < $1 union all select from mail_queue where run_at < $1";
        let due = || sqlx::query(due).bind(soon).fetch_all(&self.database.pool);
        eventually("the jobs are done", async || due().await.unwrap().is_empty()).await;
    }

    /// Takes every letter out of the outbox.
    pub async fn mail(&self) -> Vec<Letter> {
        self.finish_jobs().await;
        let files =
            std::fs::read_dir(self.files.path().join("outbox")).into_iter().flatten().map(|file| file.unwrap().path());
        let take = |file: PathBuf| {
            let letter = Letter::parse(&std::fs::read(&file).unwrap());
            std::fs::remove_file(file).unwrap();
            letter
        };
        files.map(take).collect()
    }

    pub fn visitor(&self, host: &str) -> Client {
        Client::new(self.address, host)
    }

    pub async fn command(&self, args: &[&str]) -> Output {
        floorcraft(&self.settings, args, "").await
    }

    /// A connection that sees every competition.
    pub async fn as_owner(&self) -> PgConnection {
        PgConnectOptions::clone(&self.database.pool.connect_options())
            .username("floorcraft_owner")
            .connect()
            .await
            .unwrap()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.app.stopping.cancel();
    }
}

fn localhost() -> Config {
    Config::new("http://localhost".parse().unwrap())
}
