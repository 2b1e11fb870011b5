use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::floor::cards::Cards;
use crate::floor::rounds::{self, Round};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{OfficialId, RoundId};

/// A judge's page reports every 15 seconds, and may miss once.
const GONE_AFTER: TimeDelta = TimeDelta::seconds(40);

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Presence {
    judge_id: OfficialId,
    connected: bool,
    seen_at: Option<DateTime<Utc>>,
    /// A round that most of its panel has finished, and this judge has not.
    late_in: Option<RoundId>,
    late_seconds: Option<i64>,
}

pub async fn report(tx: &mut TenantTx, judge: OfficialId, now: DateTime<Utc>) -> Result<()> {
    sqlx::query!(
        "insert into judge_presence (judge_id, seen_at) values ($1, $2)
         on conflict (competition_id, judge_id) do update set seen_at = $2",
        *judge,
        now
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

/// Each judge's presence, in order of letter.
pub async fn presence(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<Vec<Presence>> {
    let running = sqlx::query_scalar!("select id from rounds where state = 'running'").fetch_all(tx.conn()).await?;
    let mut late = Vec::new();
    for round in rounds::load_many(tx, &running).await? {
        late.extend(
            late_judges(&round, &Cards::of_round(tx, round.id).await?).map(|(judge, since)| (judge, round.id, since)),
        );
    }
    let judges = sqlx::query!(
        "select id, (select seen_at from judge_presence where judge_id = o.id) as seen_at
         from officials o where letter is not null order by length(letter), letter"
    );
    let judges = judges.fetch_all(tx.conn()).await?.into_iter().map(|judge| {
        let late = late.iter().find(|late| late.0 == judge.id);
        Presence {
            judge_id: judge.id,
            connected: judge.seen_at.is_some_and(|at| now - at < GONE_AFTER),
            seen_at: judge.seen_at,
            late_in: late.map(|late| late.1),
            late_seconds: late.map(|late| (now - late.2).num_seconds()),
        }
    });
    Ok(judges.collect())
}

/// The judges who have not finished a round that most of its panel has, each with the time when the majority finished.
fn late_judges(round: &Round, cards: &Cards) -> impl Iterator<Item = (OfficialId, DateTime<Utc>)> + use<> {
    let finished_at = |judge| {
        let wanted = round.slots.iter().filter(|slot| round.panel_of(slot).any(|seat| seat.judge == judge));
        let received: Option<Vec<_>> =
            wanted.map(|slot| Some(cards.counted(judge, slot.dance_id)?.received_at)).collect();
        // A judge whose every card is dropped had nothing to do.
        received?.into_iter().max().or(round.started_at)
    };
    let panel: Vec<_> = round.panel.iter().map(|seat| (seat.judge, finished_at(seat.judge))).collect();
    let mut finishes: Vec<_> = panel.iter().filter_map(|&(_, at)| at).collect();
    finishes.sort();
    let majority_at = finishes.get(panel.len() / 2).copied();
    panel.into_iter().filter(|(_, at)| at.is_none()).filter_map(move |(judge, _)| Some((judge, majority_at?)))
}
