//! Who has come to the deck for a round.

use std::collections::HashMap;

use super::load;
use crate::competition::competitions;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, RoundId};
use crate::kernel::operation::{Operation, Touched};

pub async fn checked_in(tx: &mut TenantTx, rounds: &[RoundId]) -> Result<HashMap<RoundId, Vec<EntryId>>> {
    let mut checked_in: HashMap<RoundId, Vec<EntryId>> = HashMap::new();
    if !rounds.is_empty() {
        let rows = sqlx::query!("select round_id, entry_id from check_ins where round_id = any($1)", rounds as _);
        rows.fetch_all(tx.conn())
            .await?
            .into_iter()
            .for_each(|row| checked_in.entry(row.round_id).or_default().push(row.entry_id));
    }
    Ok(checked_in)
}

/// Checks a couple in or out. With `cascade_checkin`, this also applies to each round that follows on this floor
/// without a break and has the same couple, since they will not leave the deck in between.
pub async fn check_in(op: &mut Operation, id: RoundId, entry: EntryId, present: bool) -> Result<()> {
    let round = load::load(op, id).await?;
    let couple = round.couple(entry)?;
    let mut seats = vec![(id, entry)];
    if competitions::load(op).await?.settings.cascade_checkin {
        let following = sqlx::query!(
            r#"select item.id as "id: RoundId", (
                   select entry_id from round_entries where round_id = item.id and entry_id = any(array(
                       select entry_id from couples
                       where entry_id = any(array(select entry_id from entry_dancers where person_id = $5))
                         and (lead_id, follow_id) is not distinct from ($3, $4)
                   ))
               ) as "entry: EntryId"
               from schedule_items item
               where position > $1 and coalesce(floor_id, $2) = $2
                 and (select state from rounds where id = item.id) is distinct from 'skipped'
               order by position limit 30"#,
            round.schedule_index,
            *round.floor_id,
            couple.lead_id as _,
            couple.follow_id as _,
            couple.lead_id.or(couple.follow_id) as _,
        );
        seats.extend(following.fetch_all(op.conn()).await?.into_iter().map_while(|item| Some((item.id, item.entry?))));
    }

    let (rounds, entries): (Vec<RoundId>, Vec<EntryId>) = seats.into_iter().unzip();
    sqlx::query!(
        "with seats as (select * from unnest($1::uuid[], $2::uuid[]) as seat (round_id, entry_id)),
              absent as (delete from check_ins where not $3 and (round_id, entry_id) in (select * from seats))
         insert into check_ins (round_id, entry_id) select * from seats where $3 on conflict do nothing",
        &rounds as _,
        &entries as _,
        present,
    )
    .execute(op.conn())
    .await?;
    rounds.into_iter().for_each(|round| op.touch(Touched::CheckIns(round)));
    Ok(())
}
