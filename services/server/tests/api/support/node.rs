use std::fs::File;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use floorcraft::node::{self, App, Clock, Config, Database, DatabaseArgs, Keys, Mailer, PhotoStore, S3Args, Services};
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, PgConnection};
use tempfile::TempDir;
use tokio::net::TcpListener;

use super::client::Client;
use super::competition::PASSWORD;
use super::json::json;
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
    _host: Option<Box<Node>>,
}

impl Node {
    pub async fn start() -> Self {
        Self::with(Config::new("http://localhost".parse().unwrap())).await
    }

    pub async fn with(config: Config) -> Self {
        let folder = shared_folder();
        let settings = vec![("FLOORCRAFT_DATA_DIR", folder.display().to_string())];
        let args = DatabaseArgs { data_dir: Some(folder), database_url: None, database_owner_url: None, pool_size: 5 };
        Self::open(&args, settings, config, None, &S3Args::default()).await
    }

    /// A node that does jobs. It has a database to itself, so that it does nobody else's.
    pub async fn working(smtp_url: Option<&str>, s3: &S3Args) -> Self {
        let host = Self::start().await;
        let (owner, serving) = host.new_database().await;
        let node = host.beside(owner, serving, smtp_url, s3).await;
        tokio::spawn(node::work(node.app.clone()));
        node
    }

    /// A node on another database of this one's PostgreSQL, which it migrates as any node does at start.
    pub async fn beside(self, owner: String, serving: String, smtp_url: Option<&str>, s3: &S3Args) -> Self {
        let settings = vec![("DATABASE_URL", serving.clone())];
        let args =
            DatabaseArgs { data_dir: None, database_url: Some(serving), database_owner_url: Some(owner), pool_size: 5 };
        let mut node =
            Self::open(&args, settings, Config::new("http://localhost".parse().unwrap()), smtp_url, s3).await;
        node._host = Some(Box::new(self));
        node
    }

    async fn open(
        args: &DatabaseArgs,
        settings: Settings,
        config: Config,
        smtp_url: Option<&str>,
        s3: &S3Args,
    ) -> Self {
        let (database, clock, files) = (Database::open(args).await.unwrap(), Clock::default(), TempDir::new().unwrap());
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
        Self { address, clock, database, settings, app, files, _host: None }
    }

    /// An empty database on the same PostgreSQL: its address as its owner, and as a role yet to be made.
    pub async fn new_database(&self) -> (String, String) {
        let name = unique("db").replace('-', "_");
        sqlx::raw_sql(AssertSqlSafe(format!("create database {name}")))
            .execute(&mut self.as_owner().await)
            .await
            .unwrap();
        (self.url("floorcraft_owner", &name), self.url(&name, &name))
    }

    /// A new operator, signed in on the platform's host.
    pub async fn operator(&self) -> Client {
        let email = format!("{}@example.test", unique("operator"));
        floorcraft(&self.settings, &["operator", "add", &email], PASSWORD).await.ok();
        let visitor = self.visitor("localhost");
        visitor.after(&visitor.post("session", json!({ "email": email, "password": PASSWORD })).await)
    }

    /// Waits until no job is due or being done.
    pub async fn finish_jobs(&self) {
        let soon = self.clock.now() + chrono::TimeDelta::minutes(5);
        let due = || sqlx::query("select from jobs where run_at < $1").bind(soon).fetch_all(&self.database.pool);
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

    /// This database's server, as `DATABASE_URL` would name it.
    fn url(&self, role: &str, database: &str) -> String {
        let socket = self.database.pool.connect_options().get_socket().unwrap().display().to_string();
        format!("postgres://{role}@localhost/{database}?host={socket}")
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.app.stopping.cancel();
    }
}

/// One for each run of the tests. What the last run left is removed.
fn shared_folder() -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let runs = Path::new(env!("CARGO_TARGET_TMPDIR")).join("data");
        let is_in_use = |run: &Path| File::open(run.join("users.lock")).is_ok_and(|users| users.try_lock().is_err());
        for run in std::fs::read_dir(&runs).into_iter().flatten().map(|run| run.unwrap().path()) {
            if !is_in_use(&run) {
                let _ = std::fs::remove_dir_all(run);
            }
        }
        runs.join(unique("run"))
    });
    FOLDER.clone()
}
