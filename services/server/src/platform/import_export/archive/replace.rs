//! Putting an archive in the place of a competition.

use super::contents::{Archive, photos_in_use, read_tables};
use super::lineage::{fingerprint, load};
use super::tables::{self, LOG, Table};
use crate::competition::{officials, photos};
use crate::identity::staff::KeptNames;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::Operation;
use crate::money::delivery;
use crate::platform::copy;
use crate::platform::import_export::job::{self, Progress};
use crate::reports::dancer_history::KeptAcrossReplace;

/// The tables whose rows stay as they are in the hosted copy, whatever the archive says.
const KEPT: &[&str] = &["revision_heads", "owners", "staff", "invitations", "api_tokens", "letters", "mail_queue", LOG];

pub async fn replace(op: &mut Operation, archive: &Archive, progress: Progress<'_>) -> Result<()> {
    let (judges_links, invoice_links) = (officials::link_generations(op).await?, delivery::link_generations(op).await?);
    let records = KeptAcrossReplace::of(op).await?;
    let names = KeptNames::of(op).await?;
    for photo in photos_in_use(op).await? {
        photos::discard(op, Some(photo)).await?;
    }
    copy::empty(op, KEPT).await?;
    archive.store(op, progress).await?;

    officials::keep_links_revoked(op, &judges_links).await?;
    delivery::keep_links_revoked(op, &invoice_links).await?;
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

pub async fn require_unchanged(tx: &mut TenantTx, archive: &Archive, slug: &str) -> Result<()> {
    if archive.lineage.contains(&fingerprint(&read_tables(tx).await?)) {
        return Ok(());
    }
    Err(if load(tx).await?.is_disjoint(&archive.lineage) {
        let detail = format!(
            "Nothing was replaced. The archive does not come from {slug}, and replacing would lose all that {slug} \
             holds."
        );
        Error::conflict("unrelated_archive", detail)
    } else {
        let detail = format!(
            "Nothing was replaced. {slug} has changed since the export that this archive comes from, and replacing \
             would lose those changes. Its audit log shows what staff did."
        );
        Error::conflict("changed_since_export", detail)
    })
}
