//! Opening the database: the embedded one, or the one that the settings name.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::PgPool;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};

use super::embedded::Embedded;
use super::migrate;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Database")]
pub struct DatabaseArgs {
    /// Holds the embedded database and its secrets [default: floorcraft-data, unless DATABASE_URL is set]
    #[arg(long, global = true, env = "FLOORCRAFT_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Database URL of the role that serves requests, which must not bypass row-level security
    #[arg(long, global = true, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    pub database_url: Option<String>,
    /// Database URL of the role that runs migrations. When given, migrations run at start
    #[arg(long, global = true, env = "DATABASE_OWNER_URL", value_name = "URL", hide_env_values = true)]
    pub database_owner_url: Option<String>,
    /// The most database connections that this process opens
    #[arg(long, global = true, env = "FLOORCRAFT_POOL_SIZE", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    pub pool_size: u32,
}

/// A migrated database, connected as the serving role.
pub struct Database {
    pub pool: PgPool,
    embedded: Option<Embedded>,
}

impl Database {
    pub async fn open(args: &DatabaseArgs) -> anyhow::Result<Self> {
        let (embedded, serving, owner) = match (&args.data_dir, &args.database_url) {
            (Some(_), Some(_)) => bail!("both a data folder and DATABASE_URL are set; choose one"),
            (None, Some(url)) => {
                let owner = args.database_owner_url.as_deref().map(|url| parse(url, "DATABASE_OWNER_URL"));
                (None, parse(url, "DATABASE_URL")?, owner.transpose()?)
            }
            (folder, None) => {
                let embedded = Embedded::join(folder.as_deref().unwrap_or(Path::new("floorcraft-data"))).await?;
                let (serving, owner) = (embedded.serving_role(), embedded.owner_role());
                (Some(embedded), serving, Some(owner))
            }
        };
        if let Some(owner) = owner {
            let password = args.database_url.as_deref().and_then(password_in);
            migrate::run(&owner, serving.get_username(), password.as_deref()).await?;
        }
        migrate::check(&serving).await?;

        let pool = PgPoolOptions::new()
            .max_connections(args.pool_size)
            .acquire_timeout(Duration::from_secs(5))
            .connect_lazy_with(serving.options([
                // Compiling a plan takes longer than any of our queries does.
                ("jit", "off"),
                // Planning a query takes several times as long as running it, so each is planned once.
                ("plan_cache_mode", "force_generic_plan"),
                // The planner is told that a competition fills its tables, and would scan the others' rows too.
                ("enable_seqscan", "off"),
                // A node that is frozen or cut off must not keep a competition locked.
                ("idle_in_transaction_session_timeout", "60s"),
            ]));
        Ok(Self { pool, embedded })
    }

    /// The data folder, when the database is the embedded one.
    pub fn folder(&self) -> Option<&Path> {
        self.embedded.as_ref().map(Embedded::folder)
    }

    /// Never returns. Starts the embedded database again whenever it has died.
    pub async fn watch(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(2)).await;
            if let Some(embedded) = &self.embedded
                && let Err(error) = embedded.revive().await
            {
                tracing::error!("cannot restart the embedded database: {error:#}");
            }
        }
    }

    /// Disconnects, and stops the embedded database unless another process is using it.
    pub async fn close(self) {
        // A connection stuck in a query must not keep the process alive.
        let _ = tokio::time::timeout(Duration::from_secs(5), self.pool.close()).await;
    }
}

fn parse(url: &str, setting: &str) -> anyhow::Result<PgConnectOptions> {
    url.parse().with_context(|| format!("{setting} is not a PostgreSQL address (postgres://user:password@host/name)"))
}

fn password_in(url: &str) -> Option<String> {
    let url = url::Url::parse(url).ok()?;
    Some(percent_encoding::percent_decode_str(url.password()?).decode_utf8_lossy().into_owned())
}
