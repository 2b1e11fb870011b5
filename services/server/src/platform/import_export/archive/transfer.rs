//! Exports a competition to an archive, and imports one.

use std::collections::{BTreeMap, BTreeSet};

use bytes::Bytes;
use serde_json::json;

use super::contents::{Archive, photos_in_use, read_tables, store_rows};
use super::{check, file, lineage, losses, replace};
use crate::competition::competitions::{self, Kind, Loan};
use crate::competition::{officials, photos};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;
use crate::kernel::operation::{Actor, Operation, Store, Touched};
use crate::kernel::photo_store::PhotoStore;
use crate::kernel::{blocking, directory};
use crate::platform::import_export::job::{Destination, Progress};
use crate::platform::import_export::report::ImportReport;

pub async fn export(store: &Store, photos: &PhotoStore, competition: CompetitionId) -> Result<Vec<u8>> {
    let mut archive = gather(store.read(competition).await?, photos).await?;
    let fingerprint = lineage::fingerprint(&archive.tables);
    // A full disk is just when an archive is needed. It still carries its own fingerprint.
    if let Err(error) = note(store, competition, &fingerprint).await {
        tracing::warn!(%error, "cannot note an export");
    }
    archive.lineage.insert(fingerprint);
    pack(archive).await
}

/// An archive for the host of a loan, which takes the next only if that one descends from this.
pub async fn export_update(store: &Store, tx: TenantTx, photos: &PhotoStore) -> Result<Vec<u8>> {
    let (competition, mut archive) = (tx.competition(), gather(tx, photos).await?);
    archive.lineage = note(store, competition, &lineage::fingerprint(&archive.tables)).await?;
    pack(archive).await
}

/// An archive of what an import that is not yet committed will replace. That import's lock keeps it complete.
pub async fn export_replaced(store: &Store, photos: &PhotoStore, import: &Operation) -> Result<Vec<u8>> {
    pack(gather(store.read(import.competition()).await?, photos).await?).await
}

/// Adds a fingerprint to the competition's lineage, and returns all of that.
async fn note(store: &Store, competition: CompetitionId, fingerprint: &str) -> Result<BTreeSet<String>> {
    let mut tx = store.write_unlocked(competition).await?;
    lineage::add(&mut tx, &[fingerprint.to_owned()]).await?;
    let lineage = lineage::load(&mut tx).await?;
    tx.commit().await.map(|()| lineage)
}

async fn gather(mut tx: TenantTx, photos: &PhotoStore) -> Result<Archive> {
    let (competition, tables, used) = (tx.competition(), read_tables(&mut tx).await?, photos_in_use(&mut tx).await?);
    let mut archive = Archive { tables, photos: BTreeMap::new(), lineage: lineage::load(&mut tx).await? };
    drop(tx);

    for photo in used {
        archive.photos.extend(photos::fetch(photos, competition, photo).await?.map(|jpeg| (photo, jpeg)));
    }
    Ok(archive)
}

async fn pack(archive: Archive) -> Result<Vec<u8>> {
    blocking::run_blocking(move || file::write(&archive).map_err(Error::internal)).await
}

/// An archive from the laptop that has borrowed a competition.
pub struct Update {
    archive: Archive,
    pub fingerprint: String,
}

impl Update {
    pub async fn read(store: &Store, file: Bytes) -> Result<Self> {
        let archive = blocking::run_blocking(move || file::read(file)).await?;
        let fingerprint = lineage::fingerprint(&archive.tables);
        Ok(Self { archive: archive.checked(store).await?.0, fingerprint })
    }

    pub fn descends_from(&self, fingerprint: &str) -> bool {
        self.fingerprint == fingerprint || self.archive.lineage.contains(fingerprint)
    }

    pub async fn apply(&self, op: &mut Operation, store: &Store, photos: &PhotoStore) -> Result<()> {
        replace::replace(op, &self.archive, Progress(&drop)).await?;
        // In the same epoch, or the pages that follow the laptop would go blank at each update.
        op.move_past_log(false).await?;
        op.touch(Touched::Everything);
        finish(op, store, photos, &self.archive, Progress(&drop)).await.map(drop)
    }
}

pub async fn import(
    store: &Store,
    photos: &PhotoStore,
    actor: Actor,
    file: Bytes,
    to: &Destination,
    progress: Progress<'_>,
    report: &mut ImportReport,
) -> Result<Operation> {
    let archive = blocking::run_blocking(move || file::read(file)).await?;
    progress.at(5, "Checking the archive");
    let (archive, notes) = archive.checked(store).await?;
    report.notes.extend(notes);

    let mut op = if to.replace {
        let mut op = store.begin(directory::real(&store.pool(), &to.slug).await?.id, actor).await?;
        if Loan::out(&mut op).await?.is_some() {
            let detail =
                format!("Nothing was replaced. {} is lent to a laptop, so its admin must take it back first.", to.slug);
            return Err(Error::conflict("lent", detail));
        }
        if !to.force {
            losses::require_none(&mut op, &archive, &to.slug).await?;
        }
        replace::replace(&mut op, &archive, progress).await?;
        op.audit(Action::ArchiveRestored, json!({ "forced": to.force }));
        op
    } else {
        let mut op = competitions::begin_competition(store, actor, &to.slug, &to.slug, Kind::Import).await?;
        archive.store(&mut op, progress).await?;
        if let Some(log) = archive.log() {
            store_rows(&mut op, log).await?;
        }
        op.audit(Action::ArchiveImported, json!({}));
        report.notes.extend(staff_left_behind(&mut op).await?);
        op
    };
    op.move_past_log(true).await?;
    report.notes.extend(finish(&mut op, store, photos, &archive, progress).await?);
    Ok(op)
}

/// Checks what was stored, and stores the photos. Returns a note for each that is missing.
async fn finish(
    op: &mut Operation,
    store: &Store,
    photos: &PhotoStore,
    archive: &Archive,
    progress: Progress<'_>,
) -> Result<Vec<String>> {
    progress.at(80, "Checking the results");
    check::read_back(op).await?;

    progress.at(90, "Storing the photos");
    let mut notes = Vec::new();
    for official in officials::list(op).await? {
        let Some(photo) = official.photo_id else { continue };
        match archive.photos.get(&photo) {
            Some(jpeg) => photos::restore(store, photos, op.competition(), photo, jpeg).await?,
            None => notes.push(format!("The archive lacks the photo of {}.", official.name)),
        }
    }
    Ok(notes)
}

async fn staff_left_behind(tx: &mut TenantTx) -> Result<Option<String>> {
    let staff = sqlx::query_scalar!(
        r#"select name || ' (' || replace(replace(array_to_string(roles, ', '), '_', ' '), 'mc', 'MC') || ')'
               as "member!"
           from imported_actors where roles <> '{}' order by name"#
    );
    let staff = staff.fetch_all(tx.conn()).await?;
    Ok((!staff.is_empty()).then(|| {
        format!("An archive gives nobody access, so invite the staff again: {}.", ballroom::text::listed(staff))
    }))
}
