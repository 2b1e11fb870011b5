//! The backups that a server with the embedded database makes by itself.

use std::fs::{self, DirBuilder};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::{DateTime, NaiveDateTime, Utc};

use super::file::{Source, UNFINISHED};
use super::rotation::{Activity, outdated};
use crate::kernel::db::{Embedded, disk};
use crate::kernel::directory;
use crate::kernel::error::Result;
use crate::kernel::operation::Store;

const CHECK_EVERY: Duration = Duration::from_secs(60);
const NAME: &str = "floorcraft-%Y-%m-%dT%H%M%SZ.zip";
/// Says why the last try failed, for as long as none has succeeded since.
const FAILURE: &str = "failure.txt";
const LEFT_BEHIND_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Folder<'a>(pub &'a Path);

impl Folder<'_> {
    /// When each backup was made, the latest first.
    pub fn times(&self) -> Vec<DateTime<Utc>> {
        let time = |entry: fs::DirEntry| NaiveDateTime::parse_from_str(entry.file_name().to_str()?, NAME).ok();
        let mut times: Vec<_> = self.entries().filter_map(time).map(|time| time.and_utc()).collect();
        times.sort_by(|a, b| b.cmp(a));
        times
    }

    pub fn path(&self, time: DateTime<Utc>) -> PathBuf {
        self.0.join(time.format(NAME).to_string())
    }

    pub fn size(&self, time: DateTime<Utc>) -> u64 {
        self.path(time).metadata().map_or(0, |file| file.len())
    }

    pub fn failure(&self) -> Option<String> {
        // A folder that cannot be written cannot hold the note that says so.
        match self.create().and_then(|()| tempfile::tempfile_in(self.0)) {
            Ok(_) => fs::read_to_string(self.0.join(FAILURE)).ok(),
            Err(error) => Some(format!("cannot write in {}: {}", self.0.display(), error.kind())),
        }
    }

    pub fn create(&self) -> std::io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(self.0)
    }

    /// Backups must not be what fills the database's disk.
    pub fn require_room(&self) -> anyhow::Result<()> {
        let last = self.times().first().map_or(0, |&time| self.size(time));
        disk::require_room(self.0, 3 * last + 5 * disk::LEAST_FREE)
    }

    fn entries(&self) -> impl Iterator<Item = fs::DirEntry> {
        fs::read_dir(self.0).into_iter().flatten().flatten()
    }

    fn add(&self, source: Source, now: DateTime<Utc>) -> anyhow::Result<()> {
        self.create()?;
        self.require_room()?;
        source.write(&self.path(now), now)?;
        let _ = fs::remove_file(self.0.join(FAILURE));

        let is_left_behind = |entry: &fs::DirEntry| {
            let age = entry.metadata().and_then(|file| file.modified()).ok().and_then(|at| at.elapsed().ok());
            entry.file_name().to_string_lossy().starts_with(UNFINISHED) && age > Some(LEFT_BEHIND_AFTER)
        };
        let old = outdated(&self.times(), now).into_iter().map(|time| self.path(time));
        Ok(old.chain(self.entries().filter(is_left_behind).map(|entry| entry.path())).try_for_each(fs::remove_file)?)
    }
}

/// Never returns.
pub async fn keep_backing_up(store: &Store, database: &Embedded, folder: &Path) {
    loop {
        if let Err(error) = back_up_if_due(store, database, folder).await {
            tracing::error!("cannot back up: {error:#}");
            let _ = fs::write(folder.join(FAILURE), format!("{error:#}"));
        }
        tokio::time::sleep(CHECK_EVERY).await;
    }
}

#[tracing::instrument(level = "debug", skip_all)]
async fn back_up_if_due(store: &Store, database: &Embedded, folder: &Path) -> anyhow::Result<()> {
    let now = store.clock.now();
    // One from the future, by a clock that was wrong, must not put off the rest.
    let last = Folder(folder).times().into_iter().find(|&time| time <= now).unwrap_or_default();
    if now - last < Activity::Dancing.interval() {
        return Ok(());
    }
    let activity = store.connections.unless_lost(activity_since(store, last)).await??;
    if activity.is_some_and(|activity| now - last >= activity.interval()) {
        let (source, folder) = (Source::of(database), folder.to_owned());
        tokio::task::spawn_blocking(move || Folder(&folder).add(source, now)).await??;
    }
    Ok(())
}

/// `None` while there is no competition.
async fn activity_since(store: &Store, last: DateTime<Utc>) -> Result<Option<Activity>> {
    let mut most = None;
    for listing in directory::all(&store.pool()).await?.iter().filter(|listing| listing.rehearsal_of.is_none()) {
        let Some(mut tx) = store.read_if_present(listing.id).await? else { continue };
        let cards_came = sqlx::query_scalar!(
            r#"select exists (select from cards where received_at > $1) as "came!"
               from changes where revision = $2 and made_at > $1"#,
            last,
            tx.revision()
        );
        most = most.max(Some(match cards_came.fetch_optional(tx.conn()).await? {
            Some(true) => Activity::Dancing,
            Some(false) => Activity::Changes,
            None => Activity::None,
        }));
    }
    Ok(most)
}
