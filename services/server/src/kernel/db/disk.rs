//! The room that is left for the data folder.

use std::path::Path;

use anyhow::ensure;

/// PostgreSQL writes its log in files of 16 MB, and stops when it cannot make one.
pub const LEAST_FREE: u64 = 100 << 20;

/// Refuses, naming the disk, unless this many bytes are free in the folder.
pub fn require_room(folder: &Path, bytes: u64) -> anyhow::Result<()> {
    let disk = nix::sys::statvfs::statvfs(folder)?;
    #[allow(clippy::useless_conversion, reason = "the types differ by platform")]
    let free = u64::from(disk.blocks_available()) * u64::from(disk.fragment_size());
    ensure!(
        free >= bytes,
        "the disk that holds {} is full: {} MB are free, and it needs {} MB",
        folder.display(),
        free >> 20,
        bytes >> 20
    );
    Ok(())
}
