//! Versions of the plan: saving an edit, and taking it back.

use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::types::Json;

use super::day::Day;
use super::edit::Edit;
use super::participants::Participants;
use super::plan::Plan;
use super::save::{reshaped_rounds, save};
use crate::competition::competitions;
use crate::floor::rounds::LineUp;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::Operation;

const UNDO_DEPTH: i32 = 50;

/// What an edit replaced.
#[derive(Debug, Serialize, Deserialize)]
struct Former {
    #[serde(flatten)]
    plan: Plan,
    /// The heats that the edit dealt again.
    #[serde(default)]
    line_ups: Vec<LineUp>,
}

/// Edits the schedule as part of another operation. The editor cannot undo it, since that would undo only half of the
/// operation.
pub async fn edit(op: &mut Operation, edit: Edit) -> Result<()> {
    let day = Day::load(op).await?;
    let participants =
        if matches!(edit, Edit::Build { .. }) { Participants::load(op).await? } else { Participants::default() };
    let (plan, description) = edit.apply(&day, &participants)?;
    replace(op, &day, plan, &description).await.map(drop)
}

/// Saves a plan that an editor made from the one at `version`.
pub async fn save_edit(op: &mut Operation, version: i32, plan: Plan, description: &str) -> Result<()> {
    let day = Day::load(op).await?;
    day.require_version(version)?;
    let reshaped = reshaped_rounds(&day.plan, &plan);
    let mut line_ups = LineUp::of(op, &reshaped).await?;
    let Some(now_at) = replace(op, &day, plan, description).await? else { return Ok(()) };
    let untouched = LineUp::of(op, &reshaped).await?;
    line_ups.retain(|line_up| !untouched.contains(line_up));
    sqlx::query!(
        "with forgotten as (delete from schedule_history where replaced_version <= $1::integer - $5::integer)
         insert into schedule_history (replaced_version, undoable_at, description, plan) values ($1, $2, $3, $4)",
        version,
        now_at,
        description,
        Json(Former { plan: day.plan, line_ups }) as _,
        UNDO_DEPTH,
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Saves the plan and returns its new version, or `None` if nothing would change.
async fn replace(op: &mut Operation, day: &Day, plan: Plan, description: &str) -> Result<Option<i32>> {
    if plan == day.plan {
        return Ok(None);
    }
    save(op, day, plan).await?;
    op.audit(Action::ScheduleEdited, json!({ "edit": description }));
    competitions::raise_schedule_version(op).await.map(Some)
}

/// The description of the edit that Undo would take back.
pub async fn last_edit(tx: &mut TenantTx, version: i32) -> Result<Option<String>> {
    let description = sqlx::query_scalar!("select description from schedule_history where undoable_at = $1", version);
    Ok(description.fetch_optional(tx.conn()).await?)
}

pub async fn undo(op: &mut Operation, version: i32) -> Result<()> {
    let day = Day::load(op).await?;
    day.require_version(version)?;
    let last = sqlx::query!(
        r#"delete from schedule_history where undoable_at = $1
           returning replaced_version, description, plan as "plan: Json<Former>""#,
        version
    );
    let last = last
        .fetch_optional(op.conn())
        .await?
        .ok_or_else(|| Error::conflict("nothing_to_undo", "There is nothing to undo."))?;
    let Former { plan, line_ups } = last.plan.0;
    save(op, &day, plan).await?;
    for line_up in line_ups {
        line_up.put_back(op).await?;
    }
    let now_at = competitions::raise_schedule_version(op).await?;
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
