//! A round's heats as they stood, so that a change which is taken back gives back the same ones.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::load::load;
use super::round::Round;
use super::state::recompute_state;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, RoundId};
use crate::kernel::operation::Operation;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct LineUp {
    round: RoundId,
    /// In order of id.
    places: Vec<Place>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Place {
    entry: EntryId,
    heat: i32,
    /// Whether someone moved the couple there.
    fixed: bool,
}

impl LineUp {
    /// Those of these rounds that have or were given more than one heat, or a couple that was moved.
    pub async fn of(tx: &mut TenantTx, rounds: &[RoundId]) -> Result<Vec<Self>> {
        let rows = sqlx::query!(
            r#"select round_id as "round: RoundId", entry_id as "entry: EntryId", heat, heat_fixed,
                      coalesce((select chosen_heats > 1 from rounds where id = round_id), false) as "is_divided!"
               from round_entries where round_id = any($1) order by round_id, entry_id"#,
            rounds as _
        );
        let rows = rows.fetch_all(tx.conn()).await?;
        let line_ups = rows.chunk_by(|a, b| a.round == b.round).filter_map(|rows| {
            let places = rows.iter().map(|row| Place { entry: row.entry, heat: row.heat, fixed: row.heat_fixed });
            let is_worth_keeping = rows.iter().any(|row| row.heat > 1 || row.heat_fixed || row.is_divided);
            Some(Self { round: rows.first().filter(|_| is_worth_keeping)?.round, places: places.collect() })
        });
        Ok(line_ups.collect())
    }

    /// Whether its round is among these, and still comes before a final.
    pub(super) fn suits(&self, rounds: &[Round]) -> bool {
        rounds.iter().any(|round| round.id == self.round && !round.is_final())
    }

    /// Does nothing if the round has gone, has started or has other couples now.
    pub async fn put_back(&self, op: &mut Operation) -> Result<()> {
        let entries: Vec<EntryId> = self.places.iter().map(|place| place.entry).collect();
        let moved = sqlx::query!(
            "update round_entries re set heat = former.heat, heat_fixed = former.fixed
             from jsonb_to_recordset($3) as former (entry uuid, heat integer, fixed boolean)
             where re.round_id = $1 and re.entry_id = former.entry
               and (re.heat, re.heat_fixed) <> (former.heat, former.fixed)
               and array(select entry_id from round_entries where round_id = $1 order by entry_id) = $2
               and (select started_at is null from schedule_items where id = $1)",
            *self.round,
            &entries as _,
            json!(self.places),
        );
        if moved.execute(op.conn()).await?.rows_affected() == 0 {
            return Ok(());
        }
        let round = load(op, self.round).await?;
        recompute_state(op, &round).await
    }
}
