//! The archive: every row of a competition that is not a way into it, and its photos.

mod check;
mod file;
mod lineage;
mod replace;
mod tables;

use std::collections::{BTreeMap, BTreeSet};

use bytes::Bytes;
use serde_json::json;

pub use tables::{Rows, Table};

use super::{Destination, ImportReport, Progress, aside, refusal};
use crate::audit::Action;
use crate::competitions::{self, Kind};
use crate::db::TenantTx;
use crate::error::{Error, Result};
use crate::ids::{CompetitionId, PhotoId};
use crate::officials;
use crate::operation::{Actor, Operation, Store};
use crate::photos::{self, PhotoStore};
use tables::{DETAILS, LOG, TABLES};

struct Archive {
    /// In the order of `TABLES`.
    tables: Vec<Rows>,
    photos: BTreeMap<PhotoId, Bytes>,
    lineage: BTreeSet<String>,
}

fn sha256(contents: &[u8]) -> String {
    use sha2::Digest;
    sha2::Sha256::digest(contents).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub async fn export(store: &Store, photos: &PhotoStore, competition: CompetitionId) -> Result<Vec<u8>> {
    let mut tx = store.read(competition).await?;
    let (tables, used) = (read_tables(&mut tx).await?, photos_in_use(&mut tx).await?);
    let mut archive = Archive { tables, photos: BTreeMap::new(), lineage: lineage::load(&mut tx).await? };
    drop(tx);

    for photo in used {
        archive.photos.extend(photos::fetch(photos, competition, photo).await?.map(|jpeg| (photo, jpeg)));
    }
    let fingerprint = lineage::fingerprint(&archive.tables);
    let mut tx = TenantTx::aside(&store.pool, competition).await?;
    lineage::add(&mut tx, std::slice::from_ref(&fingerprint)).await?;
    tx.commit().await?;
    archive.lineage.insert(fingerprint);
    aside(move || file::write(&archive).map_err(Error::internal)).await
}

async fn read_tables(tx: &mut TenantTx) -> Result<Vec<Rows>> {
    let mut tables = Vec::new();
    for table in TABLES {
        tables.push(table.read(tx).await?);
    }
    Ok(tables)
}

async fn photos_in_use(tx: &mut TenantTx) -> Result<Vec<PhotoId>> {
    Ok(officials::list(tx).await?.into_iter().filter_map(|official| official.photo_id).collect())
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
    let archive = aside(move || file::read(file)).await?;
    progress.at(5, "Checking the archive");
    let archive = archive.checked(store).await?;

    let mut op = if to.replace {
        let mut op = store.begin(competitions::named(&store.pool, &to.slug).await?.id, actor).await?;
        if !to.force {
            lineage::require_unchanged(&mut op, &archive, &to.slug).await?;
        }
        replace::replace(&mut op, &archive, progress).await?;
        op.audit(Action::ArchiveRestored, json!({ "forced": to.force }));
        op
    } else {
        let mut op = competitions::create_competition(store, actor, &to.slug, &to.slug, Kind::Import).await?;
        sqlx::query!("with a as (delete from profiles), b as (delete from floors) delete from screens")
            .execute(op.conn())
            .await?;
        archive.store(&mut op, progress).await?;
        if let Some(log) = archive.log() {
            log.insert(&mut op).await?;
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

impl Archive {
    async fn checked(self, store: &Store) -> Result<Self> {
        for required in [DETAILS, "profiles", "floors"] {
            if self.tables.iter().all(|rows| rows.table.name != required) {
                return Err(refusal(format!("The archive lacks the table {required}.")));
            }
        }
        for (id, jpeg) in &self.photos {
            let checked = photos::check_stored(jpeg.clone()).await;
            checked.map_err(|error| refusal(format!("photos/{id}.jpg: {}", error.detail())))?;
        }
        let types = check::Types::load(&store.pool).await?;
        aside(move || self.tables.iter().try_for_each(|rows| types.check(rows)).map(|()| self)).await
    }

    fn log(&self) -> Option<&Rows> {
        self.tables.iter().find(|rows| rows.table.name == LOG)
    }

    /// Stores all but the log and the photos, in a competition that has no rows.
    async fn store(&self, op: &mut Operation, progress: Progress<'_>) -> Result<()> {
        let (total, mut done) = (self.tables.iter().map(|rows| rows.lines.len()).sum::<usize>().max(1), 0);
        // A posted round and its result refer to each other.
        sqlx::query!("set constraints all deferred").execute(op.conn()).await?;
        for rows in &self.tables {
            if rows.table.name != LOG && !rows.lines.is_empty() {
                progress.at(20 + 60 * done / total, format!("Storing the {}", rows.table.name.replace('_', " ")));
                rows.insert(op).await?;
            }
            done += rows.lines.len();
        }
        let checked = sqlx::query!("set constraints all immediate").execute(op.conn()).await;
        checked.map_err(|error| tables::blame("the schedule", error))?;
        lineage::add(op, &self.lineage.iter().cloned().collect::<Vec<_>>()).await
    }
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
