//! Stores the rounds that the schedule has planned.

use serde::Serialize;
use serde_json::json;

use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId, OfficialId, RoundId};
use crate::kernel::operation::Operation;

#[derive(Serialize)]
pub struct RoundRow<'a> {
    pub id: RoundId,
    pub event: EventId,
    /// Its place among the event's rounds, from 1.
    pub ordinal: u32,
    /// `None` in a final.
    pub recall: Option<u32>,
    pub heats: Option<u32>,
    pub skipped: bool,
    /// `panel`, `trainees` and `scratched` are added to what the round has. Judges and entries that no longer exist are
    /// left out, and so are judges who are away.
    pub panel: &'a [OfficialId],
    pub trainees: &'a [OfficialId],
    pub scratched: &'a [EntryId],
}

/// Inserts or updates rounds. Each round's schedule item must exist.
pub async fn save_rounds(op: &mut Operation, rounds: &[RoundRow<'_>]) -> Result<()> {
    sqlx::query!(
        "with planned as (
             select * from jsonb_to_recordset($1)
                 as (id uuid, event uuid, ordinal integer, recall integer, heats integer, skipped boolean,
                     panel uuid[], trainees uuid[], scratched uuid[])
         ), seated as (
             insert into panel_seats (round_id, judge_id, trainee)
             select planned.id, judge.id, judge.id = any(trainees)
             from planned join officials judge on judge.id = any(panel || trainees)
             where letter is not null and judge.id <> all(array(select judge_id from away_judges))
         ), scratched as (
             insert into scratches (round_id, entry_id)
             select id, unnest(array(select id from entries where id = any(scratched))) from planned
         )
         insert into rounds (id, event_id, ordinal, recall_size, chosen_heats, state)
         select id, event, ordinal, recall, heats, case when skipped then 'skipped' else 'empty' end from planned
         on conflict (competition_id, id) do update set
             ordinal = excluded.ordinal, recall_size = excluded.recall_size, chosen_heats = excluded.chosen_heats,
             state = case when 'skipped' in (rounds.state, excluded.state) then excluded.state else rounds.state end",
        json!(rounds),
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
