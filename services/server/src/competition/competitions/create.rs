use serde_json::json;

use super::settings::Settings;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::input;
use crate::kernel::operation::{Actor, Operation, Store};

#[derive(Clone, Copy, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Kind {
    Real,
    Demo,
    Rehearsal,
    Replay,
    Import,
}

/// Names that people and mail systems expect to belong to the platform itself.
const RESERVED: &[&str] = &[
    "account",
    "accounts",
    "admin",
    "api",
    "app",
    "assets",
    "auth",
    "autoconfig",
    "autodiscover",
    "cdn",
    "docs",
    "floorcraft",
    "ftp",
    "help",
    "imap",
    "localhost",
    "login",
    "mail",
    "mta-sts",
    "ns1",
    "ns2",
    "operator",
    "smtp",
    "static",
    "status",
    "support",
    "www",
];

/// Begins a competition that has only its address, name and default settings. It exists once the caller commits.
pub async fn begin_competition(
    store: &Store,
    actor: Actor,
    slug: &str,
    full_name: &str,
    kind: Kind,
) -> Result<Operation> {
    check_slug(slug)?;
    let full_name = input::line("fullName", full_name, input::NAME)?;
    let mut op = store.begin_new(actor).await?;
    sqlx::query!(
        "with listed as (
             insert into competitions (id, slug, kind, full_name, time_zone, created_at, earns_points)
             values (current_competition(), $1, $2, $3, 'America/New_York', $4, $2 = 'real')
         )
         insert into profiles (settings) values ($5)",
        slug,
        kind as _,
        full_name,
        op.now,
        json!(Settings::default()),
    )
    .execute(op.conn())
    .await?;
    op.create_head().await?;
    op.audit(Action::CompetitionCreated, json!({}));
    Ok(op)
}

/// A slug is a DNS label.
pub fn check_slug(slug: &str) -> Result<()> {
    let fault = if !(1..=63).contains(&slug.len()) {
        "An address has from 1 to 63 characters."
    } else if !slug.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
        "An address has only lower-case letters, digits and hyphens."
    } else if slug.starts_with('-') || slug.ends_with('-') {
        "An address cannot begin or end with a hyphen."
    } else if RESERVED.contains(&slug) || slug.get(2..4) == Some("--") {
        "That address is reserved."
    } else {
        return Ok(());
    };
    Err(Error::invalid("slug", fault))
}
