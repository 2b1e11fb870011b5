//! Retitling or removing a judge, which takes them off their panels, and undoing a removal.

use serde::{Deserialize, Serialize};

use crate::competition::officials::{self, Official, OfficialPatch};
use crate::competition::removals;
use crate::floor::rounds;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{OfficialId, RoundId};
use crate::kernel::operation::Operation;

pub async fn update_official(op: &mut Operation, id: OfficialId, patch: OfficialPatch) -> Result<Official> {
    if patch.ends_judging() {
        let official = officials::load(op, id).await?;
        leave_panels(op, &official).await?;
    }
    officials::update_official(op, id, patch).await
}

#[derive(Serialize, Deserialize)]
struct RemovedOfficial {
    official: Official,
    judged: Vec<RoundId>,
    trained: Vec<RoundId>,
    was_away: bool,
}

pub async fn delete_official(op: &mut Operation, id: OfficialId) -> Result<()> {
    let (official, all) = (officials::load(op, id).await?, rounds::all(op).await?);
    leave_panels(op, &official).await?;
    let judged = all.iter().filter(|round| round.seat(id).is_some()).map(|round| round.id).collect();
    let trained = all.iter().filter(|round| round.trainees.contains(&id)).map(|round| round.id).collect();
    let was_away = rounds::away_judges(op).await?.contains(&id);
    removals::keep(op, *id, RemovedOfficial { official, judged, trained, was_away }).await?;
    officials::delete_official(op, id).await
}

/// Restores a removed official with their seats, except on a panel that has started without them.
pub async fn restore_official(op: &mut Operation, id: OfficialId) -> Result<Official> {
    let RemovedOfficial { official, judged, trained, was_away } = removals::take(op, *id, "official").await?;
    let official = officials::restore_official(op, official).await?;
    for round in rounds::load_many(op, &judged)
        .await?
        .iter()
        .filter(|round| round.started_at.is_none() && round.posted.is_none())
    {
        let panel: Vec<_> = round.panel.iter().map(|seat| seat.judge).chain([id]).collect();
        rounds::set_panel(op, round.id, &panel).await?;
    }
    rounds::reseat_trainee(op, id, &trained).await?;
    if was_away {
        rounds::note_away(op, &[id]).await?;
    }
    Ok(official)
}

/// Takes a judge off all panels. Refused if their marks are in a result or are awaited.
async fn leave_panels(op: &mut Operation, judge: &Official) -> Result<()> {
    let mut seated = rounds::all(op).await?;
    seated.retain(|round| round.seat(judge.id).is_some());
    rounds::unseat_trainee(op, judge.id).await?;
    let card =
        sqlx::query!("select id from cards where judge_id = $1 limit 1", *judge.id).fetch_optional(op.conn()).await?;
    if card.is_some() || seated.iter().any(|round| round.started_at.is_some()) {
        return Err(Error::conflict(
            "has_judged",
            format!("{} has judged a round, and so stays a judge. You can revoke their link.", judge.name),
        ));
    }
    for round in seated {
        let rest: Vec<OfficialId> =
            round.panel.iter().map(|seat| seat.judge).filter(|&other| other != judge.id).collect();
        rounds::set_panel(op, round.id, &rest).await?;
    }
    Ok(())
}
