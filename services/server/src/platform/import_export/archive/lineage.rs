//! Whether an archive descends from a competition as it now stands.
//!
//! Each export notes a fingerprint of the contents, and an archive carries all that its competition
//! has noted or inherited. If the hosted copy's fingerprint is among them, replacing it loses nothing.

use std::collections::BTreeSet;

use super::tables::{ACTORS, LOG};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::platform::copy::Rows;

const KEPT: i64 = 2_000;

/// A hash of the tables' contents. It leaves out the audit log and its actors, since replacing keeps both.
pub fn fingerprint(tables: &[Rows]) -> String {
    let counted = tables.iter().filter(|rows| ![ACTORS, LOG].contains(&rows.table) && !rows.lines.is_empty());
    let digests: Vec<String> =
        counted.map(|rows| format!("{} {}", rows.table, sha256(rows.lines.as_bytes()))).collect();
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

/// Keeps the latest fingerprints. A script that exports every few minutes would otherwise make each archive larger.
pub async fn prune(tx: &mut TenantTx) -> Result<()> {
    sqlx::query!(
        "delete from lineage where noted_at < (select noted_at from lineage order by 1 desc offset $1 limit 1)",
        KEPT
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

pub fn sha256(contents: &[u8]) -> String {
    use sha2::Digest;
    sha2::Sha256::digest(contents).iter().map(|byte| format!("{byte:02x}")).collect()
}
