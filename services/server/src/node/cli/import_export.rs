//! `export` and `import`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use parking_lot::Mutex;
use url::Url;

use super::support::{Storage, say};
use crate::identity::staff;
use crate::kernel::config::Config;
use crate::kernel::db::Database;
use crate::kernel::directory;
use crate::kernel::operation::{Actor, Store};
use crate::kernel::photo_store::{PhotoStore, S3Args};
use crate::platform::import_export::{self, Destination, ImportReport, Progress, Step};

#[derive(clap::Args)]
pub struct ExportArgs {
    slug: String,
    /// The zip file to write
    file: PathBuf,
    #[command(flatten)]
    s3: S3Args,
    #[command(flatten)]
    storage: Storage,
}

impl ExportArgs {
    pub async fn run(self) -> anyhow::Result<()> {
        let export = async |store: Store, database: &Database| {
            let competition = directory::named(&store.pool(), &self.slug).await?.id;
            Ok(import_export::export(&store, &PhotoStore::new(&self.s3, database.folder())?, competition).await?)
        };
        let archive = self.storage.with(export).await?;
        write_whole(&self.file, &archive).with_context(|| format!("cannot write {}", self.file.display()))?;
        Ok(say(format!("Exported {} to {} ({} kB).", self.slug, self.file.display(), archive.len().div_ceil(1000)))?)
    }
}

/// Writes a file that only its owner can read. An earlier file of that name stays until the new one is complete.
pub fn write_whole(path: &Path, contents: &[u8]) -> std::io::Result<()> {
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return std::fs::write(path, contents);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|error| error.error)
}

#[derive(clap::Args)]
pub struct ImportArgs {
    /// An archive, or the JSON export of a realtime database
    file: PathBuf,
    #[command(flatten)]
    to: Destination,
    /// The platform's address, for the admin's link [default: a laptop's own]
    #[arg(long, env = "FLOORCRAFT_PUBLIC_URL", value_name = "URL")]
    public_url: Option<Url>,
    #[command(flatten)]
    s3: S3Args,
    #[command(flatten)]
    storage: Storage,
}

impl ImportArgs {
    pub async fn run(self) -> anyhow::Result<()> {
        let mut file = Vec::new();
        File::open(&self.file)
            .and_then(|opened| opened.take(import_export::LARGEST_FILE as u64 + 1).read_to_end(&mut file))
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        let show = show_progress();
        let import = async |store: Store, database: &Database| {
            let photos = PhotoStore::new(&self.s3, database.folder())?;
            let imported =
                import_export::import(&store, &photos, Actor::System, file.into(), &self.to, Progress(&show)).await;
            let (mut op, report) = imported.map_err(|error| match error.code() {
                "changed_since_export" | "unrelated_archive" => anyhow!("{error} To replace it anyway, add --force."),
                _ => error.into(),
            })?;
            let link =
                if self.to.replace { None } else { Some(staff::invite_first_admin(&mut op, &self.to.slug).await?) };
            op.commit().await?;
            print_report(&self.to, &report)?;
            link.map_or(Ok(()), |(email, token)| {
                print_link(&self.to.slug, self.public_url.as_ref(), database, &email, &token)
            })
        };
        if self.to.replace { self.storage.with(import).await } else { self.storage.creating(import).await }
    }
}

pub fn show_progress() -> impl Fn(Step) + Sync {
    let last = Mutex::new(String::new());
    move |Step { percent, doing }| {
        if std::mem::replace(&mut *last.lock(), doing.clone()) != doing {
            eprintln!("{percent:>3}% {doing}");
        }
    }
}

pub fn print_link(
    slug: &str,
    public_url: Option<&Url>,
    database: &Database,
    email: &str,
    token: &str,
) -> anyhow::Result<()> {
    let origin = match public_url {
        Some(url) => Config::new(url.clone()).competition_origin(slug),
        None => {
            let place = database.folder().map(|folder| format!(" --data-dir '{}'", folder.display()));
            say(format!(
                "\nTo serve it on a venue's network:\n  \
                 floorcraft serve --competition {slug} --listen 0.0.0.0:8080{}",
                place.unwrap_or_default()
            ))?;
            "http://localhost:8080".to_owned()
        }
    };
    Ok(say(format!(
        "\nThis link makes you its admin, as {email}. It works once, within 14 days, at any address of the competition:\n  \
         {origin}/invitation#{token}"
    ))?)
}

fn print_report(to: &Destination, report: &ImportReport) -> std::io::Result<()> {
    say(format!("{} {}: {}.", if to.replace { "Replaced" } else { "Imported" }, to.slug, report.contents))?;
    for (heading, lines) in [
        ("Kept as published, though the marks do not give them", &report.differences),
        ("To check", &report.notes),
        ("Not read", &report.unknown_fields),
        ("Photos to upload again", &report.photos),
    ] {
        if !lines.is_empty() {
            say(format!("\n{heading}:"))?;
        }
        // Strip control characters, so that the file's text cannot send commands to the terminal.
        lines.iter().try_for_each(|line| say(format!("  {}", line.replace(char::is_control, " "))))?;
    }
    Ok(())
}
