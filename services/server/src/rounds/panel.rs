use serde_json::json;

use super::{RoundState, load, lock, settle};
use crate::audit::Action;
use crate::error::{Error, Result};
use crate::ids::{OfficialId, RoundId};
use crate::live::Touched;
use crate::officials;
use crate::operation::Operation;

const LARGEST_PANEL: usize = 51;

/// Only the panel's cards count. A judge who is taken off keeps theirs, should they come back.
pub async fn set_panel(op: &mut Operation, id: RoundId, judges: &[OfficialId]) -> Result<()> {
    let round = lock(op, id).await?;
    let judges = known_judges(op, judges).await?;
    if round.state == RoundState::Posted {
        return Err(round.refuse_now("its panel cannot change"));
    }
    if round.started_at.is_some() && judges.is_empty() {
        return Err(round.refuse_now("it needs a judge"));
    }

    sqlx::query!(
        "with left_out as (delete from panel_seats where round_id = $1 and not trainee and judge_id <> all($2))
         insert into panel_seats (round_id, judge_id) select $1, unnest($2::uuid[])
         on conflict (competition_id, round_id, judge_id) do update set trainee = false",
        *id,
        &judges as _,
    )
    .execute(op.conn())
    .await?;
    op.audit(Action::PanelSet, json!({ "roundId": id, "judgeIds": judges }));
    if round.has_cards {
        judges
            .iter()
            .filter(|&&judge| round.seat(judge).is_none())
            .for_each(|&judge| op.touch(Touched::CardsOf(judge)));
    }
    let round = load(op, id).await?;
    settle(op, &round).await
}

/// A judge who is on the panel stays there.
pub async fn set_trainees(op: &mut Operation, id: RoundId, trainees: &[OfficialId]) -> Result<()> {
    let round = lock(op, id).await?;
    let mut trainees = known_judges(op, trainees).await?;
    trainees.retain(|&judge| round.seat(judge).is_none());
    if trainees.len() == round.trainees.len() && trainees.iter().all(|judge| round.trainees.contains(judge)) {
        return Ok(());
    }
    if round.state == RoundState::Posted {
        return Err(round.refuse_now("its panel cannot change"));
    }
    sqlx::query!(
        "with left_out as (delete from panel_seats where round_id = $1 and trainee and judge_id <> all($2))
         insert into panel_seats (round_id, judge_id, trainee) select $1, unnest($2::uuid[]), true
         on conflict do nothing",
        *id,
        &trainees as _,
    )
    .execute(op.conn())
    .await?;
    op.audit(Action::TraineesSet, json!({ "roundId": id, "judgeIds": trainees }));
    settle(op, &round).await
}

/// Each once, in order of letter.
pub async fn known_judges(op: &mut Operation, ids: &[OfficialId]) -> Result<Vec<OfficialId>> {
    let known = officials::judges(op).await?;
    if !ids.iter().all(|&id| known.iter().any(|judge| judge.id == id)) {
        return Err(Error::not_found("judge"));
    }
    let judges: Vec<OfficialId> = known.iter().map(|judge| judge.id).filter(|id| ids.contains(id)).collect();
    if judges.len() > LARGEST_PANEL {
        return Err(Error::invalid("judgeIds", format!("A panel has {LARGEST_PANEL} judges at most.")));
    }
    Ok(judges)
}
