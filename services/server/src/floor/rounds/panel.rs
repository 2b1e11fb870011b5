use serde::Serialize;
use serde_json::json;

use super::away::mark_back;
use super::load::load;
use super::round::RoundState;
use super::state::recompute_state;
use crate::competition::officials;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{OfficialId, RoundId};
use crate::kernel::input::List;
use crate::kernel::operation::{Operation, Touched};

pub const LARGEST_PANEL: usize = 51;

/// What `known_judges` takes.
pub type JudgeIds = List<OfficialId, LARGEST_PANEL>;

/// Sets a round's judges. Only the panel's cards count, but a judge who is taken off keeps theirs in case they come
/// back. Seating a judge who is away, in a round still to come, says that they are back.
pub async fn set_panel(op: &mut Operation, id: RoundId, judges: &[OfficialId]) -> Result<()> {
    let round = load(op, id).await?;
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
    let joining: Vec<_> = judges.into_iter().filter(|&judge| round.seat(judge).is_none()).collect();
    if !round.has_begun {
        mark_back(op, &joining).await?;
    }
    if round.has_cards {
        joining.iter().for_each(|&judge| op.touch(Touched::CardsOf(judge)));
    }
    let round = load(op, id).await?;
    recompute_state(op, &round).await
}

/// Sets a round's trainees. A judge who is on the panel stays there, and does not become a trainee.
pub async fn set_trainees(op: &mut Operation, id: RoundId, trainees: &[OfficialId]) -> Result<()> {
    let round = load(op, id).await?;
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
    if !round.has_begun {
        trainees.retain(|judge| !round.trainees.contains(judge));
        mark_back(op, &trainees).await?;
    }
    recompute_state(op, &round).await
}

/// Checks that the ids are judges', and returns them without repeats, in order of letter.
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

pub async fn unseat_trainee(op: &mut Operation, judge: OfficialId) -> Result<()> {
    sqlx::query!("delete from panel_seats where judge_id = $1 and trainee", *judge).execute(op.conn()).await?;
    Ok(())
}

/// Undoes `unseat_trainee`, in those of the rounds that still exist. No result depends on it, so they may be posted.
pub async fn reseat_trainee(op: &mut Operation, judge: OfficialId, rounds: &[RoundId]) -> Result<()> {
    sqlx::query!(
        "insert into panel_seats (round_id, judge_id, trainee) select id, $1, true from rounds where id = any($2)",
        *judge,
        rounds as _
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

#[derive(Serialize)]
pub struct PanelSeat {
    pub round: RoundId,
    pub judge: OfficialId,
    pub trainee: bool,
}

/// Gives many rounds that have not begun new panels and trainees, in two queries.
pub async fn replace_panels(op: &mut Operation, rounds: &[RoundId], seats: &[PanelSeat]) -> Result<()> {
    sqlx::query!("delete from panel_seats where round_id = any($1)", rounds as _).execute(op.conn()).await?;
    sqlx::query!(
        "with changed as (update rounds set version = version + 1 where id = any($1))
         insert into panel_seats (round_id, judge_id, trainee)
         select * from jsonb_to_recordset($2) as (round uuid, judge uuid, trainee boolean)",
        rounds as _,
        json!(seats),
    )
    .execute(op.conn())
    .await?;
    rounds.iter().for_each(|&id| op.touch(Touched::Round(id)));
    op.touch(Touched::Times);
    Ok(())
}
