//! Who danced in rounds that were run elsewhere.

use serde::Serialize;
use serde_json::json;

use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, RoundId};
use crate::kernel::operation::Operation;

#[derive(Serialize)]
pub struct RecordedCouple {
    pub round: RoundId,
    pub entry: EntryId,
    pub heat: usize,
    pub scratched: bool,
    pub checked_in: bool,
}

/// Puts couples into empty rounds as they stood, without dealing the heats.
pub async fn record_couples(op: &mut Operation, couples: &[RecordedCouple]) -> Result<()> {
    sqlx::query!(
        "with given as (
             select * from jsonb_to_recordset($1)
                 as (round uuid, entry uuid, heat integer, scratched boolean, checked_in boolean)
         ), absent as (
             insert into scratches (round_id, entry_id) select round, entry from given where scratched
         ), present as (
             insert into check_ins (round_id, entry_id) select round, entry from given where checked_in
         )
         insert into round_entries (round_id, entry_id, heat) select round, entry, heat from given",
        json!(couples),
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
