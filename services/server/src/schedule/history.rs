//! Versions of the plan: saving an edit, and taking it back.

use serde_json::json;
use sqlx::types::Json;

use super::outlook::Cast;
use super::plan::Plan;
use super::save::save;
use super::{Day, Edit};
use crate::audit::Action;
use crate::db::TenantTx;
use crate::error::{Error, Result};
use crate::live::Touched;
use crate::operation::Operation;

const UNDO_DEPTH: i32 = 50;

/// Raises the schedule's version. Unless an edit is recorded with it, there is then nothing to undo.
pub async fn changed(op: &mut Operation) -> Result<i32> {
    op.touch(Touched::Times);
    let version =
        sqlx::query_scalar!("update profiles set schedule_version = schedule_version + 1 returning schedule_version");
    Ok(version.fetch_one(op.conn()).await?)
}

/// An edit on behalf of another operation. The editor cannot undo it, since that would undo only half.
pub async fn edit(op: &mut Operation, edit: Edit) -> Result<()> {
    let day = Day::load(op).await?;
    let cast = if matches!(edit, Edit::Build { .. }) { Cast::load(op).await? } else { Cast::default() };
    let (plan, description) = edit.apply(&day, &cast)?;
    replace(op, &day, plan, &description).await.map(drop)
}

/// Saves a plan that an editor made from the one at `version`.
pub async fn save_edit(op: &mut Operation, version: i32, plan: Plan, description: &str) -> Result<()> {
    let day = Day::load(op).await?;
    day.require_version(version)?;
    let Some(now_at) = replace(op, &day, plan, description).await? else { return Ok(()) };
    sqlx::query!(
        "with forgotten as (delete from schedule_history where replaced_version <= $1::integer - $5::integer)
         insert into schedule_history (replaced_version, undoable_at, description, plan) values ($1, $2, $3, $4)",
        version,
        now_at,
        description,
        Json(&day.plan) as _,
        UNDO_DEPTH,
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// The new version, unless nothing would change.
async fn replace(op: &mut Operation, day: &Day, plan: Plan, description: &str) -> Result<Option<i32>> {
    if plan == day.plan {
        return Ok(None);
    }
    save(op, day, plan).await?;
    op.audit(Action::ScheduleEdited, json!({ "edit": description }));
    changed(op).await.map(Some)
}

/// What undoing would take back.
pub async fn last_edit(tx: &mut TenantTx, version: i32) -> Result<Option<String>> {
    let description = sqlx::query_scalar!("select description from schedule_history where undoable_at = $1", version);
    Ok(description.fetch_optional(tx.conn()).await?)
}

pub async fn undo(op: &mut Operation, version: i32) -> Result<()> {
    let day = Day::load(op).await?;
    day.require_version(version)?;
    let last = sqlx::query!(
        r#"delete from schedule_history where undoable_at = $1
           returning replaced_version, description, plan as "plan: Json<Plan>""#,
        version
    );
    let last = last
        .fetch_optional(op.conn())
        .await?
        .ok_or_else(|| Error::conflict("nothing_to_undo", "There is nothing to undo."))?;
    save(op, &day, last.plan.0).await?;
    let now_at = changed(op).await?;
    sqlx::query!("update schedule_history set undoable_at = $2 where undoable_at = $1", last.replaced_version, now_at)
        .execute(op.conn())
        .await?;
    op.audit(Action::ScheduleEditUndone, json!({ "edit": last.description }));
    Ok(())
}

impl Day {
    pub fn require_version(&self, version: i32) -> Result<()> {
        if version == self.version {
            return Ok(());
        }
        Err(Error::conflict("schedule_changed", "Someone else changed the schedule first, so this was not saved."))
    }
}
