//! The PostgreSQL programs installed on this machine, and running them as a user they accept.

use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, bail, ensure};
use nix::fcntl::OFlag;
use nix::sys::stat::Mode;
use nix::unistd::{Uid, User};

const OLDEST: u32 = 15;

/// Folders whose entries hold a `bin` for each installed version: Debian, Red Hat and Homebrew.
const PACKAGE_FOLDERS: [&str; 4] = ["/usr/lib/postgresql", "/usr", "/opt/homebrew/opt", "/usr/local/opt"];

/// Folders that a cluster needs though they are empty, and that some ways of copying leave out.
const EMPTY_FOLDERS: &str = "pg_commit_ts pg_dynshmem pg_logical/mappings pg_logical/snapshots pg_notify pg_replslot \
                             pg_serial pg_snapshots pg_stat pg_stat_tmp pg_tblspc pg_twophase pg_wal/archive_status";

pub struct Installation {
    bin: PathBuf,
    cluster: PathBuf,
    /// PostgreSQL will not run as root, so root runs it as this user.
    user: Option<User>,
}

impl Installation {
    /// The version that made `cluster`, or the newest when there is none yet.
    pub fn for_cluster(cluster: &Path) -> anyhow::Result<Self> {
        let installed = installed();
        let bin = match fs::read_to_string(cluster.join("PG_VERSION")) {
            Ok(made_by) => {
                let made_by = made_by.trim();
                let same = installed.into_iter().find(|(major, _)| major.to_string() == made_by);
                same.with_context(|| {
                    format!(
                        "{} was made by PostgreSQL {made_by}, which is not installed, and no other major version can \
                         open it. Install that version, or set FLOORCRAFT_POSTGRES_BIN to the folder of its programs",
                        cluster.display()
                    )
                })?
            }
            Err(_) => installed.into_iter().filter(|&(major, _)| major >= OLDEST).max().with_context(|| {
                format!(
                    "PostgreSQL {OLDEST} or later is not installed. Install it, set FLOORCRAFT_POSTGRES_BIN to the \
                     folder of its programs, or set DATABASE_URL"
                )
            })?,
        }
        .1;
        let user = Uid::effective().is_root().then(unprivileged_user).transpose()?;
        Ok(Self { bin, cluster: cluster.to_owned(), user })
    }

    /// The same installation, pointed at another cluster folder.
    pub fn at(&self, cluster: &Path) -> Self {
        Self { bin: self.bin.clone(), cluster: cluster.to_owned(), user: self.user.clone() }
    }

    /// Readies a cluster that is not running, and may be a copy, as from a memory stick or of one that is running.
    pub fn take_over(&self) -> anyhow::Result<()> {
        // PostgreSQL would wait for the process that these name, and `pg_ctl` would stop it. A second server in the same
        // folder is still kept out, by the first one's shared memory.
        for name in ["postmaster.pid", ".s.PGSQL.5432.lock"] {
            let _ = fs::remove_file(self.cluster.join(name));
        }
        EMPTY_FOLDERS.split_whitespace().try_for_each(|name| fs::create_dir_all(self.cluster.join(name)))?;
        let is_private = fs::set_permissions(&self.cluster, fs::Permissions::from_mode(0o700))
            .and_then(|()| self.cluster.metadata())
            .is_ok_and(|folder| folder.mode() & 0o077 == 0);
        ensure!(
            is_private,
            "{} cannot be made private to this user. Copy the data folder onto this computer's own disk",
            self.cluster.display()
        );
        self.user.as_ref().map_or(Ok(()), |user| Ok(give(&self.cluster, user)?))
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.bin.join(program));
        // Its own process group, so that Ctrl-C reaches us and we stop things in order.
        command.current_dir("/").stdin(Stdio::null()).process_group(0).env("LC_ALL", "C");
        command
    }

    /// Runs `initdb` or `pg_ctl` on the cluster.
    pub fn run(&self, program: &str, args: &[&str]) -> anyhow::Result<()> {
        let mut command = self.command(program);
        command.args(args);
        let (_inherited, path) = self.reachable_path()?;
        if let Some(user) = &self.user {
            std::os::unix::fs::chown(&self.cluster, Some(user.uid.as_raw()), Some(user.gid.as_raw()))?;
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
        }
        if program == "pg_ctl" {
            // Otherwise the server would hold our pipes open, and we would wait for it to end.
            command.arg("--log").arg(path.join("start.log"));
        }
        let output = command.env("PGDATA", path).output().with_context(|| format!("cannot run {program}"))?;
        ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr).trim());
        Ok(())
    }

    /// A path to the cluster that the unprivileged user can open. Root's data folder is usually under a folder that no
    /// other user may enter. On Linux, an inherited descriptor leads straight to the cluster without opening those up.
    fn reachable_path(&self) -> anyhow::Result<(Option<OwnedFd>, PathBuf)> {
        if self.user.is_none() || !cfg!(target_os = "linux") {
            return Ok((None, self.cluster.clone()));
        }
        let folder = nix::fcntl::open(&self.cluster, OFlag::O_RDONLY | OFlag::O_DIRECTORY, Mode::empty())?;
        let path = format!("/proc/self/fd/{}", folder.as_raw_fd()).into();
        Ok((Some(folder), path))
    }
}

/// Makes the user the owner of all that is at this path. It follows no link.
fn give(path: &Path, user: &User) -> std::io::Result<()> {
    let found = path.symlink_metadata()?;
    if found.uid() != user.uid.as_raw() {
        std::os::unix::fs::lchown(path, Some(user.uid.as_raw()), Some(user.gid.as_raw()))?;
    }
    if found.is_dir() { fs::read_dir(path)?.try_for_each(|entry| give(&entry?.path(), user)) } else { Ok(()) }
}

fn unprivileged_user() -> anyhow::Result<User> {
    match ["postgres", "nobody"].into_iter().find_map(|name| User::from_name(name).ok().flatten()) {
        Some(user) => Ok(user),
        None => bail!("PostgreSQL cannot run as root, and there is no user `postgres` or `nobody` to run it as"),
    }
}

/// Each major version found, with the folder of its programs.
fn installed() -> Vec<(u32, PathBuf)> {
    let folders: Vec<PathBuf> = match env::var_os("FLOORCRAFT_POSTGRES_BIN") {
        Some(chosen) => vec![chosen.into()],
        None => {
            let packaged = PACKAGE_FOLDERS.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
            let on_path = env::var_os("PATH").unwrap_or_default();
            packaged.map(|entry| entry.path().join("bin")).chain(env::split_paths(&on_path)).collect()
        }
    };
    // A folder on the PATH may have links to only some of the programs.
    let folders = folders
        .into_iter()
        .filter_map(|folder| Some(folder.join("postgres").canonicalize().ok()?.parent()?.to_owned()));
    folders.filter_map(|folder| Some((major_version(&folder)?, folder))).collect()
}

fn major_version(bin: &Path) -> Option<u32> {
    // A client-only package has `pg_ctl` but no server.
    let server = Some(bin.join("postgres")).filter(|server| server.is_file())?;
    let version = String::from_utf8(Command::new(server).arg("--version").output().ok()?.stdout).ok()?;
    version.split(|c: char| !c.is_ascii_digit()).find(|part| !part.is_empty())?.parse().ok()
}
