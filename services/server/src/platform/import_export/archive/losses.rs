//! What replacing a competition with an archive would lose.

use std::collections::HashSet;

use ballroom::text::listed;
use chrono::{DateTime, Utc};
use serde::Deserialize;
use uuid::Uuid;

use super::contents::{Archive, read_tables};
use super::lineage::{fingerprint, load};
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::platform::copy::Rows;
use crate::reports::audit_log;

const MOST_LISTED: usize = 30;
/// The beginnings of the logged actions whose effect outlasts a replacement.
const KEPT_ACTIONS: [&str; 10] = [
    "archive.",
    "captain.",
    "claim.",
    "invitation.",
    "loan.",
    "owner.",
    "staff.",
    "token.",
    "official.link",
    "person.name_removed",
];
const COUNTED: [(&str, [&str; 2]); 6] = [
    ("people", ["dancer", "dancers"]),
    ("entries", ["entry", "entries"]),
    ("registrations", ["waiting form", "waiting forms"]),
    ("partner_requests", ["request for a partner", "requests for a partner"]),
    ("ledger", ["payment or other ledger line", "payments or other ledger lines"]),
    ("cards", ["judge’s card", "judges’ cards"]),
];

pub async fn require_none(tx: &mut TenantTx, archive: &Archive, slug: &str) -> Result<()> {
    let hosted = read_tables(tx).await?;
    if archive.lineage.contains(&fingerprint(&hosted)) {
        return Ok(());
    }
    let (code, why) = if load(tx).await?.is_disjoint(&archive.lineage) {
        (
            "unrelated_archive",
            format!("The archive does not come from {slug}, and replacing would lose all that {slug} holds."),
        )
    } else {
        let why = "has changed since the export that this archive comes from, and replacing would lose those changes.";
        ("changed_since_export", format!("{slug} {why}"))
    };
    let mut detail = format!("Nothing was replaced. {why}");
    let counts = rows_lacking(&hosted, &archive.tables);
    if !counts.is_empty() {
        detail += &format!(" The archive lacks {}.", listed(counts));
    }
    let undone = actions_lacking(tx, archive).await?;
    if !undone.is_empty() {
        let more = if undone.len() > MOST_LISTED { "; and more, as the audit log shows" } else { "" };
        detail += &format!(
            " These would be undone, the latest first: {}{more}.",
            undone[..undone.len().min(MOST_LISTED)].join("; ")
        );
    }
    Err(Error::conflict(code, detail))
}

fn rows_lacking(hosted: &[Rows], archived: &[Rows]) -> Vec<String> {
    #[derive(Deserialize)]
    struct Row {
        id: Uuid,
    }
    let ids = |tables: &[Rows], table| -> HashSet<Uuid> {
        let lines = tables.iter().filter(|rows| rows.table == table).flat_map(|rows| rows.lines.lines());
        lines.filter_map(|line| Some(serde_json::from_str::<Row>(line).ok()?.id)).collect()
    };
    let counts = COUNTED.map(|(table, names)| (ids(hosted, table).difference(&ids(archived, table)).count(), names));
    let counts = counts.into_iter().filter(|(count, _)| *count > 0);
    counts.map(|(count, [one, many])| format!("{count} {}", if count == 1 { one } else { many })).collect()
}

async fn actions_lacking(tx: &mut TenantTx, archive: &Archive) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Entry {
        made_at: DateTime<Utc>,
    }
    let lines = archive.log().into_iter().flat_map(|log| log.lines.lines());
    let archived: HashSet<_> =
        lines.filter_map(|line| Some(serde_json::from_str::<Entry>(line).ok()?.made_at)).collect();
    let (mut lacking, mut before) = (Vec::new(), None);
    loop {
        let page = audit_log::page(tx, before.as_deref(), Vec::new()).await?;
        let is_lost = |action: &str| !KEPT_ACTIONS.iter().any(|kept| action.starts_with(kept));
        let lost = page.entries.iter().filter(|entry| !archived.contains(&entry.at) && is_lost(&entry.action));
        lacking.extend(lost.map(|entry| format!("{} {}", entry.actor, entry.sentence)));
        before = page.next;
        if before.is_none() || lacking.len() > MOST_LISTED {
            return Ok(lacking);
        }
    }
}
