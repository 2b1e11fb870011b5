use std::collections::{BTreeMap, BTreeSet};

use bytes::Bytes;
use serde::Deserialize;

use super::tables::{self, DETAILS, LOG, ROUNDS_CHOSEN, TABLES};
use super::{check, lineage};
use crate::competition::{officials, photos};
use crate::floor::schedule;
use crate::kernel::blocking;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, PhotoId};
use crate::kernel::operation::{Operation, Store};
use crate::office::removed_names;
use crate::platform::copy::Rows;
use crate::platform::import_export::job::{Progress, refusal};

pub struct Archive {
    /// In the order of `TABLES`.
    pub tables: Vec<Rows>,
    pub photos: BTreeMap<PhotoId, Bytes>,
    pub lineage: BTreeSet<String>,
}

impl Archive {
    /// With a note on each table whose rows were changed to fit.
    pub async fn checked(mut self, store: &Store) -> Result<(Self, Vec<String>)> {
        for required in [DETAILS, "profiles", "floors"] {
            if self.tables.iter().all(|rows| rows.table != required) {
                return Err(refusal(format!("The archive lacks the table {required}.")));
            }
        }
        for (id, jpeg) in &self.photos {
            let checked = photos::check_stored(jpeg.clone()).await;
            checked.map_err(|error| refusal(format!("photos/{id}.jpg: {}", error.detail())))?;
        }
        let types = check::Types::load(&store.pool()).await?;
        blocking::run_blocking(move || {
            let mut notes = Vec::new();
            for rows in &mut self.tables {
                let changed = types.check(rows)?;
                if changed > 0 {
                    notes.push(format!(
                        "Rows of {} in which a value was tidied, cut or lowered to fit its limit: {changed}.",
                        tables::path(rows.table)
                    ));
                }
            }
            Ok((self, notes))
        })
        .await
    }

    pub fn log(&self) -> Option<&Rows> {
        self.tables.iter().find(|rows| rows.table == LOG)
    }

    /// Stores all but the log and the photos, in a competition that has no rows.
    pub async fn store(&self, op: &mut Operation, progress: Progress<'_>) -> Result<()> {
        let (total, mut done) = (self.tables.iter().map(|rows| rows.lines.len()).sum::<usize>().max(1), 0);
        // A posted round and its result refer to each other.
        sqlx::query!("set constraints all deferred").execute(op.conn()).await?;
        for rows in &self.tables {
            if rows.table != LOG && !rows.lines.is_empty() {
                progress.at(20 + 60 * done / total, format!("Storing the {}", rows.table.replace('_', " ")));
                if rows.table == "events" { store_events(op, rows).await? } else { store_rows(op, rows).await? }
            }
            done += rows.lines.len();
        }
        let checked = sqlx::query!("set constraints all immediate").execute(op.conn()).await;
        checked.map_err(|error| tables::blame("the schedule", error))?;
        removed_names::record_the_anonymous(op).await?;
        lineage::add(op, &self.lineage.iter().cloned().collect::<Vec<_>>()).await
    }
}

pub async fn store_rows(op: &mut Operation, rows: &Rows) -> Result<()> {
    rows.write(op).await.map_err(|error| tables::blame(&tables::path(rows.table), error))
}

async fn store_events(op: &mut Operation, rows: &Rows) -> Result<()> {
    #[derive(Deserialize)]
    struct Event {
        id: EventId,
        rounds_chosen: Option<bool>,
    }

    store_rows(op, &rows.clone().without(&[ROUNDS_CHOSEN])).await?;
    let events: serde_json::Result<Vec<Event>> = rows.lines.lines().map(serde_json::from_str).collect();
    let events = events.map_err(|error| refusal(format!("An event cannot be read: {error}.")))?;
    let chosen: Vec<_> =
        events.iter().filter(|event| event.rounds_chosen == Some(true)).map(|event| event.id).collect();
    schedule::set_chosen_rounds(op, &chosen).await
}

pub async fn read_tables(tx: &mut TenantTx) -> Result<Vec<Rows>> {
    let mut tables = Vec::new();
    for table in TABLES {
        tables.push(table.read(tx).await?);
    }
    Ok(tables)
}

pub async fn photos_in_use(tx: &mut TenantTx) -> Result<Vec<PhotoId>> {
    Ok(officials::list(tx).await?.into_iter().filter_map(|official| official.photo_id).collect())
}
