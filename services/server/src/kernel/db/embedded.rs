//! A private PostgreSQL in the data folder, shared by every process that uses that folder.
//!
//! Each process holds a shared lock on `users.lock`, and the last one out stops the database.
//! `turn.lock` lets one process at a time start or stop it. The kernel releases both when a
//! process dies, so a database left running by a killed server is simply used by the next.

use std::fs::{self, DirBuilder, File};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;

use super::disk;
use super::installation::Installation;

const OWNER: &str = "floorcraft_owner";
const SERVING: &str = "floorcraft";

/// Extra PostgreSQL settings. It listens only on a socket inside the cluster's folder, which only its owner can enter.
const SETTINGS: &str = "listen_addresses = ''\nunix_socket_directories = '.'\nport = 5432\nfsync = on\n\
                        logging_collector = on\nlog_filename = 'postgresql-%a.log'\nlog_truncate_on_rotation = on\n";

/// A socket's whole path must fit in about a hundred bytes.
const LONGEST_SOCKET_FOLDER: usize = 85;

/// A data folder's path, and which folder that led to when it was opened.
#[derive(Clone)]
pub struct Home {
    path: PathBuf,
    inode: u64,
}

impl Home {
    /// Connections go by the path, so after a rename they could reach a new database there.
    pub fn require_unmoved(&self) -> anyhow::Result<()> {
        ensure!(
            self.path.metadata().is_ok_and(|now| now.ino() == self.inode),
            "the data folder {} has been moved or deleted while in use. Start again with its new --data-dir",
            self.path.display()
        );
        Ok(())
    }
}

pub struct Embedded {
    home: Home,
    installation: Installation,
    socket_folder: PathBuf,
    _shortcut: Option<TempDir>,
    users: File,
}

impl Embedded {
    pub fn exists_in(folder: &Path) -> bool {
        folder.join("postgres").exists()
    }

    /// Starts the folder's database, or joins it if it is running.
    pub async fn join(folder: &Path) -> anyhow::Result<Self> {
        private_folder(folder).with_context(|| format!("cannot use {} as the data folder", folder.display()))?;
        let folder = folder.canonicalize()?;
        let cluster = folder.join("postgres");

        let guard = lock_for_start_or_stop(&folder)?;
        let installation = Installation::for_cluster(&cluster)?;
        if !cluster.exists() {
            disk::require_room(&folder, disk::LEAST_FREE)?;
            create_cluster(&installation, &cluster)?;
        }
        let (socket_folder, _shortcut) = short_path_to(&cluster)?;
        let users = File::create(folder.join("users.lock"))?;
        users.lock_shared()?;

        let home = Home { inode: folder.metadata()?.ino(), path: folder };
        let embedded = Self { home, installation, socket_folder, _shortcut, users };
        // Dropping `embedded` takes the lock again. Declared after it, the guard goes first, on an interruption too.
        let _guard = guard;
        embedded.start(&cluster).await?;
        Ok(embedded)
    }

    async fn start(&self, cluster: &Path) -> anyhow::Result<()> {
        let deadline = Instant::now() + Duration::from_secs(30);
        let mut failure = None;
        loop {
            let refusal = match PgConnection::connect_with(&self.owner_role()).await {
                Ok(conn) => return Ok(conn.close().await?),
                Err(refusal) => refusal,
            };
            if Instant::now() > deadline {
                let logs = format!("PostgreSQL did not start; its logs are in {}", cluster.display());
                return Err(failure.unwrap_or(anyhow!(refusal)).context(logs));
            }
            // Starting fails while an earlier run is still recovering or shutting down, so try again.
            if !self.is_listening() {
                self.installation.take_over()?;
            }
            failure = self.control("start").err();
            if failure.is_some() {
                self.require_room().context("PostgreSQL did not start")?;
                tokio::time::sleep(Duration::from_millis(250)).await;
            }
        }
    }

    pub async fn revive(&self) -> anyhow::Result<()> {
        if self.is_listening() {
            return Ok(());
        }
        tracing::warn!("the embedded database has stopped, so it is being started again");
        let _guard = lock_for_start_or_stop(self.folder())?;
        self.start(&self.folder().join("postgres")).await
    }

    /// Whether a server runs in this very folder. Its file of process ids cannot say, since a copy has the original's.
    fn is_listening(&self) -> bool {
        UnixStream::connect(self.socket_folder.join(".s.PGSQL.5432")).is_ok()
    }

    pub fn require_room(&self) -> anyhow::Result<()> {
        disk::require_room(self.folder(), disk::LEAST_FREE)
    }

    /// `pg_dump` or `pg_restore`, connected as the owner.
    pub fn client(&self, program: &str) -> Command {
        let mut command = self.installation.command(program);
        command.arg("--host").arg(&self.socket_folder).args(["--port=5432", "--dbname=postgres", "--username", OWNER]);
        command
    }

    pub fn home(&self) -> Home {
        self.home.clone()
    }

    fn control(&self, action: &str) -> anyhow::Result<()> {
        self.installation.run("pg_ctl", &[action, "--wait", "--silent", "--mode=fast"])
    }

    pub fn folder(&self) -> &Path {
        &self.home.path
    }

    pub fn owner_role(&self) -> PgConnectOptions {
        self.role(OWNER)
    }

    pub fn serving_role(&self) -> PgConnectOptions {
        self.role(SERVING)
    }

    fn role(&self, name: &str) -> PgConnectOptions {
        PgConnectOptions::new_without_pgpass()
            .socket(&self.socket_folder)
            .port(5432)
            .ssl_mode(PgSslMode::Disable)
            .database("postgres")
            .username(name)
    }

    fn leave(&self) -> anyhow::Result<()> {
        // Left running, it is adopted by whoever next uses the folder.
        self.home.require_unmoved()?;
        let _guard = lock_for_start_or_stop(self.folder())?;
        self.users.unlock()?;
        if self.users.try_lock().is_ok() {
            let stopped = if self.is_listening() { self.control("stop") } else { Ok(()) };
            self.users.unlock()?;
            stopped?;
        }
        Ok(())
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        if let Err(error) = self.leave() {
            tracing::warn!("cannot stop the embedded database: {error:#}");
        }
    }
}

fn private_folder(path: &Path) -> std::io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

fn lock_for_start_or_stop(folder: &Path) -> std::io::Result<File> {
    let guard = File::create(folder.join("turn.lock"))?;
    guard.lock()?;
    Ok(guard)
}

/// Builds the cluster in a temporary folder and moves it into place, so that an interrupted start leaves none.
fn create_cluster(installation: &Installation, cluster: &Path) -> anyhow::Result<()> {
    let unfinished = cluster.with_extension("new");
    if unfinished.exists() {
        fs::remove_dir_all(&unfinished)?;
    }
    private_folder(&unfinished)?;
    let args = ["--username", OWNER, "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-instructions"];
    installation.at(&unfinished).run("initdb", &args)?;

    let settings = unfinished.join("postgresql.conf");
    fs::write(&settings, fs::read_to_string(&settings)? + SETTINGS)?;
    File::open(&settings)?.sync_all()?;
    Ok(fs::rename(unfinished, cluster)?)
}

fn short_path_to(cluster: &Path) -> anyhow::Result<(PathBuf, Option<TempDir>)> {
    if cluster.as_os_str().len() <= LONGEST_SOCKET_FOLDER {
        return Ok((cluster.to_owned(), None));
    }
    let shortcut = tempfile::Builder::new().prefix("floorcraft").tempdir_in("/tmp")?;
    let link = shortcut.path().join("postgres");
    std::os::unix::fs::symlink(cluster, &link)?;
    Ok((link, Some(shortcut)))
}
