use bytes::Bytes;

use super::job::{Destination, LARGEST_FILE, Progress, refusal};
use super::report::ImportReport;
use super::{archive, original};
use crate::kernel::directory;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::{Actor, Operation, Store, Touched};
use crate::kernel::photo_store::PhotoStore;

/// Imports an archive or a JSON export. Nothing is saved until the caller commits.
pub async fn import(
    store: &Store,
    photos: &PhotoStore,
    actor: Actor,
    file: Bytes,
    to: &Destination,
    progress: Progress<'_>,
) -> Result<(Operation, ImportReport)> {
    if file.len() > LARGEST_FILE {
        return Err(refusal(format!("The file is too large. The most is {} MB.", LARGEST_FILE >> 20)));
    }
    if !to.replace && directory::find(&store.pool(), &to.slug).await?.is_some() {
        let detail =
            format!("There is a competition called {} already. Choose another address, or replace it.", to.slug);
        return Err(Error::conflict("slug_taken", detail).in_field("slug"));
    }
    progress.at(0, "Reading the file");
    let mut report = ImportReport::default();
    let mut op = if file.starts_with(b"PK") {
        archive::import(store, photos, actor, file, to, progress, &mut report).await?
    } else {
        original::import(store, actor, file, to, progress, &mut report).await?
    };

    op.touch(Touched::Everything);
    report.count(&mut op).await?;
    progress.at(95, "Saving");
    Ok((op, report))
}
