//! A round's state transitions, up to posting.

use super::load;
use super::round::{Round, RoundState};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{OfficialId, RoundId};
use crate::kernel::operation::{Operation, Touched};

/// Works out and stores the round's state, and notifies its audiences. Call it after every change to a round.
pub async fn recompute_state(op: &mut Operation, round: &Round) -> Result<()> {
    let state = match round.state {
        RoundState::Skipped | RoundState::Posted => round.state,
        _ if round.dancing().next().is_none() => RoundState::Empty,
        _ if round.started_at.is_none() => RoundState::Initialized,
        _ => progress(op, round).await?,
    };
    op.touch(Touched::Round(round.id));
    op.touch(Touched::Agenda);
    if (state == RoundState::Empty) != (round.state == RoundState::Empty) {
        op.touch(Touched::Times);
    }
    store_state(op, round, state).await
}

/// Stores the state and raises the round's version. The public is notified only if the state changed.
pub async fn store_state(op: &mut Operation, round: &Round, state: RoundState) -> Result<()> {
    sqlx::query!("update rounds set state = $2, version = version + 1 where id = $1", *round.id, state as _)
        .execute(op.conn())
        .await?;
    op.touch(if state == round.state { Touched::Cards(round.id) } else { Touched::Round(round.id) });
    Ok(())
}

/// The state of a round that is on the floor: Marked once every judge has a valid card for every dance. A dropped card
/// is not waited for, but each dance needs one that counts.
pub async fn progress(tx: &mut TenantTx, round: &Round) -> Result<RoundState> {
    let judges: Vec<OfficialId> = round.panel.iter().map(|seat| seat.judge).collect();
    let sound = sqlx::query_scalar!(
        r#"select count(*) as "count!" from sound_cards where round_id = $1 and judge_id = any($2)"#,
        *round.id,
        &judges as _
    );
    let is_complete = sound.fetch_one(tx.conn()).await? as usize == judges.len() * round.slots.len()
        && round.slots.iter().all(|slot| round.panel_of(slot).next().is_some())
        && (round.is_final() || !round.contenders().is_empty());
    Ok(if is_complete { RoundState::Marked } else { RoundState::Running })
}

/// Makes this version of the round's result the one that stands.
pub async fn mark_posted(op: &mut Operation, id: RoundId, result_version: i32) -> Result<()> {
    sqlx::query!(
        "update rounds set state = 'posted', result_version = $2, version = version + 1 where id = $1",
        *id,
        result_version
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::Round(id));
    op.touch(Touched::Agenda);
    Ok(())
}

/// Records that a place of this final has been public, which makes any later change a correction.
pub async fn mark_announced(op: &mut Operation, id: RoundId) -> Result<()> {
    sqlx::query!("update rounds set announced = true where id = $1", *id).execute(op.conn()).await?;
    Ok(())
}

/// Puts a posted round back on the floor. Its result is kept.
pub async fn unpost(op: &mut Operation, id: RoundId) -> Result<Round> {
    sqlx::query!("update rounds set state = 'running', result_version = null where id = $1", *id)
        .execute(op.conn())
        .await?;
    op.touch(Touched::Times);
    let round = load::load(op, id).await?;
    recompute_state(op, &round).await?;
    Ok(round)
}
