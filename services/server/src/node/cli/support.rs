//! What the commands share.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::Context;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::kernel::clock::Clock;
use crate::kernel::db::{Database, DatabaseArgs, Embedded};
use crate::kernel::operation::Store;
use crate::node::changes;

#[derive(clap::Args)]
pub struct Storage {
    #[command(flatten)]
    pub database: DatabaseArgs,
    /// URL of the Redis that carries changes to other nodes at once. Without it they take about a second
    #[arg(long, global = true, env = "REDIS_URL", value_name = "URL", hide_env_values = true)]
    pub redis_url: Option<String>,
}

impl Storage {
    /// Opens the database for as long as `work` takes.
    pub async fn with<T>(&self, work: impl AsyncFnOnce(Store, &Database) -> anyhow::Result<T>) -> anyhow::Result<T> {
        self.using(Database::open(&self.database).await?, work).await
    }

    /// The same, for a command that may be the first. It makes the data folder if there is none, and says so.
    pub async fn creating<T>(
        &self,
        work: impl AsyncFnOnce(Store, &Database) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let is_new = self.database.folder()?.is_some_and(|folder| !Embedded::exists_in(folder));
        let database = Database::open_or_create(&self.database).await?;
        if let Some(folder) = database.folder().filter(|_| is_new) {
            eprintln!("Made a new data folder, {}.", folder.display());
        }
        self.using(database, work).await
    }

    async fn using<T>(
        &self,
        database: Database,
        work: impl AsyncFnOnce(Store, &Database) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let store = changes::open_store(database.pool.clone(), self.redis_url.as_deref(), Clock::default())?;
        let outcome = work(store, &database).await;
        database.close().await;
        outcome
    }
}

/// A file's bytes, or for `-` standard input's.
pub fn read_input(file: &Path) -> anyhow::Result<Vec<u8>> {
    if file != Path::new("-") {
        return std::fs::read(file).with_context(|| format!("cannot read {}", file.display()));
    }
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input)?;
    Ok(input)
}

/// `println!`, without its panic when the reader has gone.
pub fn say(line: impl std::fmt::Display) -> std::io::Result<()> {
    writeln!(std::io::stdout(), "{line}")
}

pub fn on_signal() -> std::io::Result<CancellationToken> {
    let token = CancellationToken::new();
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let (mut signal, token) = (signal(kind)?, token.clone());
        tokio::spawn(async move {
            signal.recv().await;
            token.cancel();
        });
    }
    Ok(token)
}
