//! A round's way through its states, up to posting.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::field::deal_heats;
use super::{Round, RoundState, load, lock};
use crate::audit::Action;
use crate::db::TenantTx;
use crate::error::{Error, Result};
use crate::ids::{OfficialId, RoundId};
use crate::live::Touched;
use crate::operation::Operation;
use crate::schedule::{self, Edit};

const LARGEST_FINAL: usize = 50;

pub async fn start_round(op: &mut Operation, id: RoundId) -> Result<()> {
    let round = lock(op, id).await?;
    if round.state != RoundState::Initialized {
        return Err(round.refuse_now("it cannot start"));
    }
    if round.panel.is_empty() {
        return Err(round.refuse("no_panel", "has no judges yet"));
    }
    if round.dancing().any(|couple| couple.number.is_none()) {
        return Err(round.refuse("couple_without_number", "has a couple with no number; give it one or scratch it"));
    }
    if round.is_final() && round.dancing().count() > LARGEST_FINAL {
        return Err(round.refuse("final_too_large", &format!("has more than {LARGEST_FINAL} couples to rank")));
    }
    op.audit(Action::RoundStarted, json!({ "roundId": id }));
    set_started(op, round, true).await
}

/// Undoes a start by mistake.
pub async fn stop_round(op: &mut Operation, id: RoundId) -> Result<()> {
    let round = lock(op, id).await?;
    if round.started_at.is_none() || round.state == RoundState::Posted {
        return Err(round.refuse_now("it cannot be stopped"));
    }
    if round.has_cards {
        return Err(round.refuse("has_cards", "has cards, so it cannot be stopped"));
    }
    op.audit(Action::RoundStopped, json!({ "roundId": id }));
    set_started(op, round, false).await
}

async fn set_started(op: &mut Operation, round: Round, started: bool) -> Result<()> {
    let started_at = started.then_some(op.now);
    sqlx::query!("update schedule_items set started_at = $2 where id = $1", *round.id, started_at)
        .execute(op.conn())
        .await?;
    op.touch(Touched::Times);
    settle(op, &Round { started_at, ..round }).await
}

/// Sends everyone through without dancing, including couples still to be recalled into it.
pub async fn skip_round(op: &mut Operation, id: RoundId) -> Result<()> {
    let round = lock(op, id).await?;
    if round.is_final() {
        return Err(round.refuse("wrong_state", "is a final, so it cannot be skipped"));
    }
    if round.state == RoundState::Skipped || round.started_at.is_some() {
        return Err(round.refuse_now("it cannot be skipped"));
    }
    if round.has_cards {
        return Err(round.refuse("has_cards", "has cards, so it cannot be skipped"));
    }
    schedule::edit(op, Edit::SkipRound { round_id: id, skipped: true }).await
}

/// 0 is taken as 1.
#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoundPatch {
    pub recall_size: Option<u16>,
    /// Fixed once the round has started.
    pub heats: Option<u16>,
}

pub async fn adjust_round(op: &mut Operation, id: RoundId, patch: RoundPatch) -> Result<()> {
    let round = lock(op, id).await?;
    let [recall_size, heats] = [patch.recall_size, patch.heats].map(|value| value.map(|value| i32::from(value.max(1))));
    if round.state == RoundState::Posted {
        return Err(round.refuse_now("it cannot change"));
    }
    if round.is_final() && (recall_size.is_some() || heats > Some(1)) {
        return Err(Error::invalid(
            if recall_size.is_some() { "recallSize" } else { "heats" },
            "A final is one heat, with no recall.",
        ));
    }
    if round.started_at.is_some() && heats.is_some_and(|heats| heats.unsigned_abs() != round.heat_count()) {
        return Err(round.refuse_now("its heats cannot change"));
    }
    sqlx::query!(
        "update rounds set recall_size = coalesce($2, recall_size), chosen_heats = coalesce($3, chosen_heats)
         where id = $1",
        *id,
        recall_size,
        heats,
    )
    .execute(op.conn())
    .await?;
    schedule::changed(op).await?;
    op.audit(Action::RoundAdjusted, json!({ "roundId": id, "recallSize": recall_size, "heats": heats }));

    let round = load(op, id).await?;
    if heats.is_some() {
        deal_heats(op, &round).await?;
    }
    settle(op, &round).await
}

/// Ends every change to a round: gives it the state that now follows, and tells its audiences.
pub async fn settle(op: &mut Operation, round: &Round) -> Result<()> {
    let state = match round.state {
        RoundState::Skipped | RoundState::Posted => round.state,
        _ if round.dancing().next().is_none() => RoundState::Empty,
        _ if round.started_at.is_none() => RoundState::Initialized,
        _ => progress(op, round).await?,
    };
    op.touch(Touched::Round(round.id));
    settle_as(op, round, state).await
}

/// Stores the state and raises the round's version. Only a change of state is the public's business.
pub async fn settle_as(op: &mut Operation, round: &Round, state: RoundState) -> Result<()> {
    sqlx::query!("update rounds set state = $2, version = version + 1 where id = $1", *round.id, state as _)
        .execute(op.conn())
        .await?;
    op.touch(if state == round.state { Touched::Cards(round.id) } else { Touched::Round(round.id) });
    Ok(())
}

/// For a round that is on the floor: Marked once every judge has a sound card for every dance.
/// A dropped card is not waited for, but each dance needs one that counts.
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
