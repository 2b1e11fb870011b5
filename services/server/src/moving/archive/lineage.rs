//! Whether an archive descends from a competition as it now stands.
//!
//! Each export notes a fingerprint of the contents, and an archive carries all that its competition
//! has noted or inherited. If the hosted copy's fingerprint is among them, replacing it loses nothing.

use std::collections::BTreeSet;

use super::tables::{ACTORS, LOG, Rows};
use super::{Archive, read_tables, sha256};
use crate::db::TenantTx;
use crate::error::{Error, Result};

/// Leaves out the log and those who appear in it, since replacing keeps both.
pub fn fingerprint(tables: &[Rows]) -> String {
    let counted = tables.iter().filter(|rows| ![ACTORS, LOG].contains(&rows.table.name) && !rows.lines.is_empty());
    let digests: Vec<String> =
        counted.map(|rows| format!("{} {}", rows.table.name, sha256(rows.lines.as_bytes()))).collect();
    sha256(digests.join("\n").as_bytes())
}

pub async fn load(tx: &mut TenantTx) -> Result<BTreeSet<String>> {
    Ok(sqlx::query_scalar!("select fingerprint from lineage").fetch_all(tx.conn()).await?.into_iter().collect())
}

pub async fn add(tx: &mut TenantTx, fingerprints: &[String]) -> Result<()> {
    sqlx::query!("insert into lineage (fingerprint) select unnest($1::text[]) on conflict do nothing", fingerprints)
        .execute(tx.conn())
        .await?;
    Ok(())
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
