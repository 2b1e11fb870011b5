//! Opening the database: the embedded one, or the one that the settings name.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, PgPool};

use super::embedded::{Embedded, Home};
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

impl DatabaseArgs {
    /// The data folder, unless the settings name a database elsewhere.
    pub fn folder(&self) -> anyhow::Result<Option<&Path>> {
        match (&self.data_dir, &self.database_url) {
            (Some(_), Some(_)) => bail!("both a data folder and DATABASE_URL are set; choose one"),
            (None, Some(_)) => Ok(None),
            _ if self.database_owner_url.is_some() => bail!("DATABASE_OWNER_URL is set, so set DATABASE_URL too"),
            (folder, None) => Ok(Some(folder.as_deref().unwrap_or(Path::new("floorcraft-data")))),
        }
    }
}

/// A migrated database, connected as the serving role.
pub struct Database {
    pub pool: PgPool,
    embedded: Option<Embedded>,
}

impl Database {
    /// Refuses a data folder that has no database, since its name may be mistyped.
    pub async fn open(args: &DatabaseArgs) -> anyhow::Result<Self> {
        if let Some(folder) = args.folder()?.filter(|folder| !Embedded::exists_in(folder)) {
            bail!(
                "there is no database in {}. Check --data-dir, or make a new one with `floorcraft serve`",
                std::path::absolute(folder)?.display()
            );
        }
        Self::open_or_create(args).await
    }

    pub async fn open_or_create(args: &DatabaseArgs) -> anyhow::Result<Self> {
        let (embedded, serving, owner) = match args.folder()? {
            Some(folder) => {
                let embedded = Embedded::join(folder).await?;
                let (serving, owner) = (embedded.serving_role(), embedded.owner_role());
                (Some(embedded), serving, Some(owner))
            }
            None => {
                let owner = args.database_owner_url.as_deref().map(|url| parse(url, "DATABASE_OWNER_URL"));
                (None, parse(args.database_url.as_deref().unwrap_or_default(), "DATABASE_URL")?, owner.transpose()?)
            }
        };
        let prepare = async {
            if let Some(owner) = &owner {
                let password = args.database_url.as_deref().and_then(password_in);
                migrate::run(owner, serving.get_username(), password.as_deref()).await?;
            }
            migrate::check(&serving).await
        };
        // On a full disk, whatever fails does so for that reason.
        prepare.await.map_err(|error| embedded.as_ref().and_then(|one| one.require_room().err()).unwrap_or(error))?;

        let home = embedded.as_ref().map(Embedded::home);
        let pool = PgPoolOptions::new()
            .max_connections(args.pool_size)
            .acquire_timeout(Duration::from_secs(5))
            .after_connect(move |_, _| {
                let is_ours = home.as_ref().map_or(Ok(()), Home::require_unmoved);
                Box::pin(async { is_ours.map_err(|error| sqlx::Error::Configuration(error.into())) })
            })
            // A firewall may have forgotten an idle connection, and sqlx's own test would wait for it.
            .test_before_acquire(false)
            .before_acquire(|conn, _| {
                Box::pin(async {
                    let answer = tokio::time::timeout(Duration::from_secs(2), conn.ping()).await;
                    answer.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map(|()| true)
                })
            })
            .connect_lazy_with(serving);
        Ok(Self { pool, embedded })
    }

    pub fn embedded(&self) -> Option<&Embedded> {
        self.embedded.as_ref()
    }

    /// The data folder, when the database is the embedded one.
    pub fn folder(&self) -> Option<&Path> {
        self.embedded.as_ref().map(Embedded::folder)
    }

    /// Starts the embedded database again whenever it has died. It returns only if the data folder has been moved.
    pub async fn watch(&self) -> anyhow::Result<()> {
        loop {
            tokio::time::sleep(Duration::from_secs(2)).await;
            let Some(embedded) = &self.embedded else { continue };
            embedded.home().require_unmoved()?;
            if let Err(error) = embedded.revive().await {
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
    let fault = || format!("{setting} is not a PostgreSQL address (postgres://user:password@host/name)");
    // PgBouncer refuses this setting, and PostgreSQL's default is as exact.
    Ok(url.parse::<PgConnectOptions>().with_context(fault)?.extra_float_digits(None))
}

fn password_in(url: &str) -> Option<String> {
    let url = url::Url::parse(url).ok()?;
    Some(percent_encoding::percent_decode_str(url.password()?).decode_utf8_lossy().into_owned())
}
