//! The schedule of a day that was run elsewhere.

use chrono::{DateTime, NaiveDateTime, Utc};
use serde::Serialize;
use serde_json::json;

use super::edit::MOST_ITEMS;
use super::plan::IntervalKind;
use crate::kernel::error::Result;
use crate::kernel::ids::ItemId;
use crate::kernel::input;
use crate::kernel::operation::Operation;

#[derive(Serialize)]
pub struct RecordedItem {
    pub id: ItemId,
    /// `None` for a round, which is danced on the first floor.
    pub interval: Option<IntervalKind>,
    pub title: String,
    pub minutes: u32,
    pub pinned_at: Option<NaiveDateTime>,
    pub started_at: Option<DateTime<Utc>>,
}

/// Fills an empty schedule with these items, in order.
pub async fn record_items(op: &mut Operation, items: &[RecordedItem]) -> Result<()> {
    input::at_most(MOST_ITEMS, items.len(), "items in its schedule")?;
    sqlx::query!(
        r#"insert into schedule_items (id, floor_id, position, kind, title, minutes, pinned_at, started_at)
           select id, case when kind is null then (select id from floors order by position limit 1) end, place,
                  coalesce(kind, 'round'), title, minutes, pinned_at, started_at
           from rows from (
               jsonb_to_recordset($1)
               as (id uuid, "interval" text, title text, minutes integer, pinned_at timestamp, started_at timestamptz)
           ) with ordinality as item (id, kind, title, minutes, pinned_at, started_at, place)"#,
        json!(items),
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
