//! Putting an archive in the place of a competition.

use super::contents::{Archive, photos_in_use};
use super::tables::{self, LOG, Table};
use crate::competition::{officials, photos};
use crate::identity::staff::KeptNames;
use crate::kernel::error::Result;
use crate::kernel::operation::Operation;
use crate::money::delivery::KeptDeliveries;
use crate::office::mail_links::KeptLinks;
use crate::platform::copy;
use crate::platform::import_export::job::{self, Progress};
use crate::reports::dancer_history::KeptAcrossReplace;

/// The tables whose rows stay as they are in the hosted copy, whatever the archive says.
const KEPT: &[&str] = &[
    "revision_heads",
    "owners",
    "staff",
    "invitations",
    "api_tokens",
    "letters",
    "mail_queue",
    "loans",
    "borrowings",
    LOG,
];

pub async fn replace(op: &mut Operation, archive: &Archive, progress: Progress<'_>) -> Result<()> {
    let judges_links = officials::link_generations(op).await?;
    let (deliveries, mail_links) = (KeptDeliveries::of(op).await?, KeptLinks::of(op).await?);
    let records = KeptAcrossReplace::of(op).await?;
    let names = KeptNames::of(op).await?;
    for photo in photos_in_use(op).await? {
        photos::discard(op, Some(photo)).await?;
    }
    copy::empty(op, KEPT).await?;
    archive.store(op, progress).await?;

    officials::keep_links_revoked(op, &judges_links).await?;
    deliveries.put_back(op).await?;
    mail_links.put_back(op).await?;
    names.put_back(op).await?;
    extend_log(op, archive).await?;
    records.put_back(op).await
}

/// Appends the archive's audit entries after the hosted copy's, since the log only grows.
async fn extend_log(op: &mut Operation, archive: &Archive) -> Result<()> {
    let Some(log) = archive.log() else { return Ok(()) };
    if Table::named(LOG).is_some_and(|table| log.columns.len() < table.columns().count()) {
        return Err(job::refusal("The audit log lacks some of its columns."));
    }
    copy::extend_log(op, log).await.map_err(|error| tables::blame(&tables::path(LOG), error))
}
