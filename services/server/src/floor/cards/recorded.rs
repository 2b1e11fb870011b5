//! Cards that were handed in elsewhere. They count even if they are faulty, as they did on the day.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::json;

use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, OfficialId, RoundId};
use crate::kernel::operation::Operation;

/// A judge's only card in a round, for all of its dances.
#[derive(Serialize)]
pub struct RecordedCard {
    pub round: RoundId,
    pub judge: OfficialId,
    pub marks: Vec<EntryId>,
    pub received_at: DateTime<Utc>,
}

pub async fn record_cards(op: &mut Operation, cards: &[RecordedCard]) -> Result<()> {
    sqlx::query!(
        "insert into cards (id, round_id, judge_id, marks, source, based_on, field_version, version, received_at)
         select gen_random_uuid(), round, judge, marks, 'paper', 0, 1, 1, received_at
         from jsonb_to_recordset($1) as (round uuid, judge uuid, marks uuid[], received_at timestamptz)",
        json!(cards),
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
