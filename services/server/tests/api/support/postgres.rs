//! The PostgreSQL that the tests of one run share. It is migrated once, and not for each test.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Weak};

use floorcraft::node::{Database, DatabaseArgs};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::sync::{Mutex, OnceCell};

use super::unique;

const OWNER: &str = "floorcraft_owner";
const SERVING: &str = "floorcraft";
const SHARED_DATABASE: &str = "postgres";

/// It runs for as long as any test holds it.
pub struct Postgres(Database);

impl Postgres {
    pub async fn shared() -> Arc<Self> {
        static RUNNING: Mutex<Weak<Postgres>> = Mutex::const_new(Weak::new());
        let mut running = RUNNING.lock().await;
        if let Some(postgres) = running.upgrade() {
            return postgres;
        }
        let args = DatabaseArgs { data_dir: Some(shared_folder()), database_url: None, ..connecting("", None) };
        let postgres = Arc::new(Self(Database::open_or_create(&args).await.unwrap()));
        *running = Arc::downgrade(&postgres);
        postgres
    }

    /// The address of the database in which most tests have their competitions.
    pub fn shared_database(&self) -> String {
        self.url(SERVING, SHARED_DATABASE)
    }

    /// The address of a new database that is up to date and has no rows.
    pub async fn migrated_database(&self) -> String {
        static TEMPLATE: OnceCell<String> = OnceCell::const_new();
        let make_template = async || {
            let name = self.create_database("template1").await;
            let args = connecting(&self.url(SERVING, &name), Some(&self.url(OWNER, &name)));
            Database::open(&args).await.unwrap().close().await;
            name
        };
        self.url(SERVING, &self.create_database(TEMPLATE.get_or_init(make_template).await).await)
    }

    /// A database with no tables: its address as its owner, and as a role yet to be made.
    pub async fn empty_database(&self) -> (String, String) {
        let name = self.create_database("template1").await;
        (self.url(OWNER, &name), self.url(&name, &name))
    }

    async fn create_database(&self, template: &str) -> String {
        let name = unique("db").replace('-', "_");
        let mut owner = PgConnection::connect(&self.url(OWNER, SHARED_DATABASE)).await.unwrap();
        let create = format!("create database {name} template {template}");
        sqlx::raw_sql(AssertSqlSafe(create)).execute(&mut owner).await.unwrap();
        name
    }

    fn url(&self, role: &str, database: &str) -> String {
        let socket = self.0.pool.connect_options().get_socket().unwrap().display().to_string();
        format!("postgres://{role}@localhost/{database}?host={socket}")
    }
}

/// Given the owner's address too, opening the database migrates it.
pub fn connecting(serving: &str, owner: Option<&str>) -> DatabaseArgs {
    let (database_url, database_owner_url) = (Some(serving.to_owned()), owner.map(str::to_owned));
    DatabaseArgs { data_dir: None, database_url, database_owner_url, pool_size: 5 }
}

/// The data folder, one for each run of the tests. What the last run left is removed.
pub fn shared_folder() -> PathBuf {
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
