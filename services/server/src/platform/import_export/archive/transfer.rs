//! Exports a competition to an archive, and imports one.

use std::collections::BTreeMap;

use bytes::Bytes;
use serde_json::json;

use super::contents::{Archive, photos_in_use, read_tables, store_rows};
use super::{check, file, lineage, replace};
use crate::competition::competitions::{self, Kind};
use crate::competition::{officials, photos};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;
use crate::kernel::operation::{Actor, Operation, Store};
use crate::kernel::photo_store::PhotoStore;
use crate::kernel::{blocking, directory};
use crate::platform::import_export::job::{Destination, Progress};
use crate::platform::import_export::report::ImportReport;

pub async fn export(store: &Store, photos: &PhotoStore, competition: CompetitionId) -> Result<Vec<u8>> {
    let mut tx = store.read(competition).await?;
    let (tables, used) = (read_tables(&mut tx).await?, photos_in_use(&mut tx).await?);
    let mut archive = Archive { tables, photos: BTreeMap::new(), lineage: lineage::load(&mut tx).await? };
    drop(tx);

    for photo in used {
        archive.photos.extend(photos::fetch(photos, competition, photo).await?.map(|jpeg| (photo, jpeg)));
    }
    let fingerprint = lineage::fingerprint(&archive.tables);
    let mut tx = TenantTx::write_unlocked(&store.pool, competition).await?;
    lineage::add(&mut tx, std::slice::from_ref(&fingerprint)).await?;
    tx.commit().await?;
    archive.lineage.insert(fingerprint);
    blocking::run_blocking(move || file::write(&archive).map_err(Error::internal)).await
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
        let mut op = store.begin(directory::real(&store.pool, &to.slug).await?.id, actor).await?;
        if !to.force {
            replace::require_unchanged(&mut op, &archive, &to.slug).await?;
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
    op.start_epoch_after_log().await?;
    progress.at(80, "Checking the results");
    check::read_back(&mut op).await?;

    progress.at(90, "Storing the photos");
    for official in officials::list(&mut op).await? {
        let Some(photo) = official.photo_id else { continue };
        match archive.photos.get(&photo) {
            Some(jpeg) => photos::restore(store, photos, op.competition(), photo, jpeg).await?,
            None => report.notes.push(format!("The archive lacks the photo of {}.", official.name)),
        }
    }
    Ok(op)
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
