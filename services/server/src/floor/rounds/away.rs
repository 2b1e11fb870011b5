//! Judges who have left. They have no seat in any round that has not begun, until they are back.

use serde_json::json;

use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{OfficialId, RoundId};
use crate::kernel::operation::{Operation, Touched};

pub async fn away_judges(tx: &mut TenantTx) -> Result<Vec<OfficialId>> {
    Ok(sqlx::query_scalar!(r#"select judge_id as "id: OfficialId" from away_judges order by judge_id"#)
        .fetch_all(tx.conn())
        .await?)
}

/// Marks judges as away, and leaves their seats as they are.
pub async fn note_away(op: &mut Operation, judges: &[OfficialId]) -> Result<()> {
    let left = sqlx::query_scalar!(
        r#"insert into away_judges (judge_id) select unnest($1::uuid[]) on conflict do nothing
           returning judge_id as "id: OfficialId""#,
        judges as _
    );
    let left = left.fetch_all(op.conn()).await?;
    announce(op, Action::JudgesAway, &left);
    Ok(())
}

/// Marks judges as away, and takes them off every round that has not begun. Returns the rounds whose panels lost one.
pub async fn mark_away(op: &mut Operation, judges: &[OfficialId]) -> Result<Vec<RoundId>> {
    note_away(op, judges).await?;
    let seats = sqlx::query!(
        r#"with vacated as (
               delete from panel_seats seat
               where judge_id = any($1) and not (select has_begun from round_progress where round_id = seat.round_id)
               returning round_id, trainee
           ), changed as (
               update rounds set version = version + 1 where id = any(array(select round_id from vacated))
           )
           select round_id as "round_id!: RoundId", bool_and(trainee) as "only_trainees!" from vacated group by round_id"#,
        judges as _
    );
    let seats = seats.fetch_all(op.conn()).await?;
    seats.iter().for_each(|seat| op.touch(Touched::Round(seat.round_id)));
    Ok(seats.into_iter().filter(|seat| !seat.only_trainees).map(|seat| seat.round_id).collect())
}

/// Marks as back any of these judges who is away.
pub async fn mark_back(op: &mut Operation, judges: &[OfficialId]) -> Result<()> {
    let back = sqlx::query_scalar!(
        r#"delete from away_judges where judge_id = any($1) returning judge_id as "id: OfficialId""#,
        judges as _
    );
    let back = back.fetch_all(op.conn()).await?;
    announce(op, Action::JudgesBack, &back);
    Ok(())
}

fn announce(op: &mut Operation, action: Action, judges: &[OfficialId]) {
    if !judges.is_empty() {
        op.audit(action, json!({ "judgeIds": judges }));
        op.touch(Touched::Officials);
        op.touch(Touched::Times);
    }
}
