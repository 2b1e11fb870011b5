//! A folder that takes mail where there is no mail server. Its files hold sign-in links, so only their owner may
//! read them.

use std::fs::{self, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use chrono::{DateTime, TimeDelta, Utc};
use tempfile::NamedTempFile;

use crate::kernel::ids::LetterId;

/// Longer than any sign-in link or invitation works.
const KEPT_FOR: TimeDelta = TimeDelta::days(30);

/// Names begin with the time, so that the newest file is listed last. A file appears only when it is whole.
pub fn write(folder: &Path, id: LetterId, date: DateTime<Utc>, message: &[u8]) -> io::Result<PathBuf> {
    let mut file = new_file(folder)?;
    file.write_all(message)?;
    file.as_file().set_modified(date.into())?;
    let path = folder.join(format!("{}-{id}.eml", date.format("%Y%m%d-%H%M%S%.3f")));
    file.persist(&path)?;
    Ok(path)
}

/// A file that is removed when it is dropped.
pub fn new_file(folder: &Path) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    make_private(folder)?;
    NamedTempFile::new_in(folder)
}

pub fn prune(folder: &Path, now: DateTime<Utc>) -> io::Result<()> {
    let files = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        files => files?,
    };
    make_private(folder)?;
    for file in files {
        let path = file?.path();
        let is_mail = path.extension().is_some_and(|extension| extension == "eml");
        if is_mail && DateTime::<Utc>::from(path.metadata()?.modified()?) < now - KEPT_FOR {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn make_private(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, Permissions::from_mode(0o700))
}
