//! `backup` and `restore`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use chrono::{DateTime, Utc};
use tempfile::TempDir;

use super::import_export::write_whole;
use super::support::{Storage, on_signal, say};
use crate::kernel::db::{self, Database, DatabaseArgs};
use crate::kernel::directory;
use crate::kernel::operation::{Actor, Store};
use crate::kernel::photo_store::{PhotoStore, S3Args};
use crate::platform::backups::{self, Source};
use crate::platform::import_export::{self, Destination, Progress};

const ONLY_EMBEDDED: &str = "this is for the embedded database. With DATABASE_URL, use pg_dump and pg_restore";

#[derive(clap::Args)]
pub struct BackupArgs {
    /// The zip file to write
    file: PathBuf,
    #[command(flatten)]
    storage: Storage,
}

impl BackupArgs {
    pub async fn run(self) -> anyhow::Result<()> {
        self.storage.database.folder()?.context(ONLY_EMBEDDED)?;
        let write = async |store: Store, database: &Database| {
            let source = Source::of(database.embedded().context(ONLY_EMBEDDED)?);
            source.write(&self.file, store.clock.now()).with_context(|| format!("cannot write {}", self.file.display()))
        };
        let (bytes, file) = (self.storage.with(write).await?, self.file.display());
        Ok(say(format!(
            "Backed up to {file} ({} kB). It holds the secret key, so keep it private.",
            bytes.div_ceil(1000)
        ))?)
    }
}

#[derive(clap::Args)]
pub struct RestoreArgs {
    /// A file that `backup` wrote, or one in the data folder's `backups`
    file: PathBuf,
    /// Take only this competition back, in a deployment that may be running
    #[arg(long, value_name = "SLUG")]
    competition: Option<String>,
    #[command(flatten)]
    s3: S3Args,
    #[command(flatten)]
    storage: Storage,
}

impl RestoreArgs {
    pub async fn run(self) -> anyhow::Result<()> {
        let restore = async {
            match &self.competition {
                Some(slug) => self.restore_one(slug).await,
                None => self.restore_all(self.storage.database.folder()?.context(ONLY_EMBEDDED)?).await,
            }
        };
        // Dropping it stops the backup's database, and removes what was unpacked.
        on_signal()?.run_until_cancelled_owned(restore).await.context("it was interrupted, so run it again")?
    }

    async fn restore_all(&self, folder: &Path) -> anyhow::Result<()> {
        ensure!(
            fs::read_dir(folder).into_iter().flatten().flatten().all(|entry| entry.file_name() == "backups"),
            "{} is not empty, so nothing was restored. Name a new folder with --data-dir, or take one competition back \
             with --competition",
            folder.display()
        );
        backups::Folder(folder).create().with_context(|| format!("cannot use {}", folder.display()))?;
        let unpacked = Unpacked::new(&self.file, TempDir::new_in(folder)?).await?;
        let access = unpacked.storage().with(async |store, _| after_restore(&store).await).await?;
        // The database goes last, so that a folder that has it has all the rest.
        let mut entries = fs::read_dir(unpacked.folder.path())?.collect::<Result<Vec<_>, _>>()?;
        entries.sort_by_key(|entry| entry.file_name() == "postgres");
        entries.iter().try_for_each(|entry| fs::rename(entry.path(), folder.join(entry.file_name())))?;
        Ok(say(format!("Restored {} into a new data folder, {}.\n\n{access}", unpacked.name(), folder.display()))?)
    }

    async fn restore_one(&self, slug: &str) -> anyhow::Result<()> {
        let restore = async |store: Store, database: &Database| {
            let unpacked = Unpacked::new(&self.file, TempDir::new()?).await?;
            let present = directory::find(&store.pool(), slug).await?;
            let export = async |store: Store, database: &Database| {
                let then = directory::find(&store.pool(), slug).await?.filter(|one| one.rehearsal_of.is_none());
                let then = then.with_context(|| format!("the backup has no competition called {slug}"))?;
                ensure!(
                    present.as_ref().is_none_or(|present| present.id == then.id),
                    "the backup's {slug} is not the competition that now has that address. To replace it anyway, restore \
                     the backup into a new folder, `export` it there, and `import --replace --force` it here"
                );
                Ok(import_export::export(&store, &PhotoStore::new(&self.s3, database.folder())?, then.id).await?)
            };
            let archive = unpacked.storage().with(export).await?;

            let photos = PhotoStore::new(&self.s3, database.folder())?;
            let to = Destination { slug: slug.to_owned(), replace: present.is_some(), force: true, time_zone: None };
            let (import, _) =
                import_export::import(&store, &photos, Actor::System, archive.into(), &to, Progress(&drop)).await?;
            let mut after = format!("It had gone, so give it staff with `floorcraft competition invite {slug} EMAIL`.");
            if to.replace {
                let name = format!("{slug}-before-restore-{}.zip", store.clock.now().format("%Y-%m-%dT%H%M%SZ"));
                let kept = self.file.with_file_name(name);
                write_whole(&kept, &import_export::export_replaced(&store, &photos, &import).await?)
                    .with_context(|| format!("cannot write {}", kept.display()))?;
                after = format!(
                    "What it held until now is in {}.\nIts staff, tokens and captains are as they were just now, and so \
                     are revoked links and removed names. A judge who was removed since the backup is back.",
                    kept.display()
                );
            }
            import.commit().await?;
            Ok(say(format!("Restored {slug} from {}. {after}", unpacked.name()))?)
        };
        self.storage.with(restore).await
    }
}

/// Makes every screen reload, and says who can get in.
pub async fn after_restore(store: &Store) -> anyhow::Result<String> {
    db::start_every_epoch(&store.pool()).await?;
    Ok(backups::revived_access(store).await?)
}

/// A backup as a data folder, which is removed with this.
struct Unpacked {
    folder: TempDir,
    made_at: DateTime<Utc>,
}

impl Unpacked {
    async fn new(file: &Path, folder: TempDir) -> anyhow::Result<Self> {
        let made_at = backups::unpack(file, folder.path()).await.context("nothing was restored")?;
        Ok(Self { folder, made_at })
    }

    fn storage(&self) -> Storage {
        let data_dir = Some(self.folder.path().to_owned());
        let database = DatabaseArgs { data_dir, database_url: None, database_owner_url: None, pool_size: 4 };
        Storage { database, redis_url: None }
    }

    fn name(&self) -> String {
        format!("the backup of {} UTC", self.made_at.format("%-d %B %Y, %H:%M"))
    }
}
