//! A backup is a zip of `manifest.json`, `database.dump` from `pg_dump`, and the data folder's key and photos.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::kernel::db::Embedded;

const FORMAT: u32 = 1;
const MANIFEST: &str = "manifest.json";
const DUMP: &str = "database.dump";
/// What is taken from the data folder as it is.
const FILES: [&str; 2] = ["secret.key", "competitions"];
pub const UNFINISHED: &str = ".unfinished-";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Manifest {
    floorcraft_backup: u32,
    made_at: DateTime<Utc>,
}

/// A running deployment, to back up once.
pub struct Source {
    folder: PathBuf,
    dump: Command,
}

impl Source {
    pub fn of(database: &Embedded) -> Self {
        let mut dump = database.client("pg_dump");
        dump.args(["--format=custom", "--compress=1", "--lock-wait-timeout=60s"]);
        Self { folder: database.folder().to_owned(), dump }
    }

    /// Writes a file that only its owner can read. An earlier file of that name stays until the new one is complete.
    pub fn write(mut self, path: &Path, now: DateTime<Utc>) -> anyhow::Result<u64> {
        let beside = std::path::absolute(path)?.with_file_name("");
        let (mut dump, file) =
            (tempfile::tempfile_in(&beside)?, tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(&beside)?);
        // The photos are taken afterwards, so that the dump names none that is newer than they are.
        run(self.dump.stdout(dump.try_clone()?))?;
        dump.rewind()?;

        let mut zip = ZipWriter::new(BufWriter::new(file.as_file()));
        zip.start_file(MANIFEST, stored())?;
        serde_json::to_writer(&mut zip, &Manifest { floorcraft_backup: FORMAT, made_at: now })?;
        zip.start_file(DUMP, stored().large_file(true))?;
        io::copy(&mut dump, &mut zip)?;
        FILES.iter().try_for_each(|name| add(&mut zip, &self.folder, Path::new(name)))?;
        zip.finish()?.into_inner().map_err(|error| error.into_error())?.sync_all()?;
        Ok(file.persist(path)?.metadata()?.len())
    }
}

fn stored() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(CompressionMethod::Stored)
}

/// Adds a file, or all that is in a folder. One that has gone meanwhile is left out.
fn add(zip: &mut ZipWriter<impl Write + Seek>, folder: &Path, name: &Path) -> anyhow::Result<()> {
    let path = folder.join(name);
    if path.is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| add(zip, folder, &name.join(entry?.file_name())));
    }
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        file => {
            zip.start_file(name.to_string_lossy(), stored())?;
            Ok(io::copy(&mut file?, zip).map(drop)?)
        }
    }
}

/// Makes a data folder out of a backup, in a folder that is empty. Returns when the backup was made.
pub async fn unpack(path: &Path, folder: &Path) -> anyhow::Result<DateTime<Utc>> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let not_one = || format!("{} is not a whole backup. For a competition's archive, use `import`", path.display());
    let mut zip = ZipArchive::new(file).with_context(not_one)?;
    let manifest: Manifest =
        serde_json::from_reader(zip.by_name(MANIFEST).with_context(not_one)?).with_context(not_one)?;
    ensure!(manifest.floorcraft_backup <= FORMAT, "a later version of Floorcraft made this backup, so upgrade first");

    for at in 0..zip.len() {
        let mut entry = zip.by_index(at)?;
        let is_ours = |name: &PathBuf| FILES.iter().chain(&[DUMP]).any(|known| name.starts_with(known));
        let Some(name) = entry.enclosed_name().filter(is_ours).filter(|_| entry.is_file()) else { continue };
        fs::create_dir_all(folder.join(&name).with_file_name(""))?;
        let mut file = File::options().write(true).create_new(true).mode(0o600).open(folder.join(&name))?;
        io::copy(&mut entry, &mut file).with_context(|| format!("cannot unpack {}", name.display()))?;
        file.sync_all()?;
    }
    let (database, dump) = (Embedded::join(folder).await?, folder.join(DUMP));
    // The serving role and its rights are made again when the database is opened.
    run(database.client("pg_restore").args(["--no-acl", "--single-transaction"]).stdin(File::open(&dump)?))?;
    fs::remove_file(dump)?;
    Ok(manifest.made_at)
}

fn run(command: &mut Command) -> anyhow::Result<()> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(())
}
