use serde_json::json;

use super::opening;
use super::settings::Settings;
use super::values::Slug;
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::input::Name;
use crate::kernel::operation::{Actor, Operation, Store};

#[derive(Clone, Copy, PartialEq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Kind {
    Real,
    Demo,
    Rehearsal,
    Replay,
    Import,
}

/// Begins a competition that has only its address, name and default settings. It exists once the caller commits.
/// A real one starts unopened.
pub async fn begin_competition(
    store: &Store,
    actor: Actor,
    slug: &str,
    full_name: &str,
    kind: Kind,
) -> Result<Operation> {
    let (slug, full_name) = (Slug::read("slug", slug)?, Name::read("fullName", full_name)?);
    let mut op = store.begin_new(actor).await?;
    sqlx::query!(
        "with listed as (
             insert into competitions (id, slug, kind, full_name, time_zone, created_at, earns_points)
             values (current_competition(), $1, $2, $3, 'America/New_York', $4, $2 = 'real')
         )
         insert into profiles (settings) values ($5)",
        slug.as_str(),
        kind as _,
        full_name.as_str(),
        op.now,
        json!(Settings::default()),
    )
    .execute(op.conn())
    .await?;
    op.create_head().await?;
    if kind == Kind::Real {
        opening::hold(&mut op).await?;
    }
    op.audit(Action::CompetitionCreated, json!({}));
    Ok(op)
}
