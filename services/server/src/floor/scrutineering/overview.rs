use ballroom::round_plan;
use serde::Serialize;
use skating::Cuts;
use sqlx::types::Json;
use utoipa::ToSchema;

use crate::competition::officials::{self, Judge};
use crate::floor::cards::Cards;
use crate::floor::panels::{self, PanelSizes};
use crate::floor::rounds::{self, RoundState};
use crate::floor::scoring::Workings;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{OfficialId, RoundId};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Desk {
    revision: i64,
    judges: Vec<Judge>,
    /// The judges who have left.
    away_ids: Vec<OfficialId>,
    /// How the panels were last filled.
    panel_sizes: Option<PanelSizes>,
    rounds: Vec<DeskRound>,
}

/// A round's progress. It holds no marks, so it can go in the change log.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DeskRound {
    id: RoundId,
    /// The round's version. A sheet with a lower version is stale.
    version: i32,
    state: RoundState,
    panel: Vec<JudgeProgress>,
    trainees: Vec<JudgeProgress>,
    /// A new recall size, set when the field has shrunk. If it equals the field, the round could be skipped.
    suggested_recall: Option<usize>,
    cards_each: i64,
    held_cards: i64,
    /// Whether every card is in, and there is a tie to decide: at the cut, or in a final where no rule breaks it.
    tied: bool,
    /// Places that are posted but not yet public.
    unreleased: i64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct JudgeProgress {
    judge_id: OfficialId,
    cards_in: u32,
}

pub async fn desk(tx: &mut TenantTx) -> Result<Desk> {
    let ids = sqlx::query_scalar!("select id from rounds").fetch_all(tx.conn()).await?;
    Ok(Desk {
        revision: tx.revision(),
        judges: officials::judges(tx).await?,
        away_ids: rounds::away_judges(tx).await?,
        panel_sizes: panels::last_sizes(tx).await?,
        rounds: rounds(tx, &ids).await?,
    })
}

pub async fn rounds(tx: &mut TenantTx, ids: &[RoundId]) -> Result<Vec<DeskRound>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let rows = sqlx::query!(
        r#"select r.id, r.version, r.state, r.recall_size,
                  (select count(*) from round_entries where round_id = r.id
                      and entry_id <> all(array(select entry_id from scratches where round_id = r.id))) as "dancing!",
                  to_json(array(
                      select json_build_array(judge_id, trainee)
                      from panel_seats, lateral (select letter from officials where id = judge_id limit 1) judge
                      where round_id = r.id order by length(letter), letter
                  )) as "seats!: Json<Vec<(OfficialId, bool)>>",
                  array(select judge_id from sound_cards where round_id = r.id) as "sound!: Vec<OfficialId>",
                  (select case card_mode when 'all_dances' then 1
                          else (select count(*) from dances where event_id = e.id) end
                   from events e where id = r.event_id) as "cards_each!",
                  (select count(*) from card_standings
                   where round_id = r.id and held_because is not null and standing = 'held') as "held_cards!",
                  (select count(*) from placings
                   where round_id = r.id and result_version = r.result_version and released_at is null) as "unreleased!"
           from rounds r where r.id = any($1)"#,
        ids as _
    )
    .fetch_all(tx.conn())
    .await?;
    let marked: Vec<RoundId> = rows.iter().filter(|row| row.state == RoundState::Marked).map(|row| row.id).collect();
    let mut tied = Vec::new();
    for round in rounds::load_many(tx, &marked).await? {
        let workings = Workings::of(&round, &Cards::of_round(tx, round.id).await?)?;
        if matches!(workings.cuts(&round), Some(Cuts::Tied { .. })) || !workings.ties().is_empty() {
            tied.push(round.id);
        }
    }
    let rounds = rows.into_iter().map(|row| {
        let progress = |of_trainees| {
            let seats = row.seats.iter().filter(|&&(_, is_trainee)| is_trainee == of_trainees);
            let cards_in = |judge| row.sound.iter().filter(|&&sender| sender == judge).count() as u32;
            seats.map(|&(judge_id, _)| JudgeProgress { judge_id, cards_in: cards_in(judge_id) }).collect()
        };
        let recall = row.recall_size.filter(|_| matches!(row.state, RoundState::Initialized | RoundState::Running));
        DeskRound {
            tied: tied.contains(&row.id),
            id: row.id,
            version: row.version,
            state: row.state,
            panel: progress(false),
            trainees: progress(true),
            suggested_recall: recall
                .and_then(|recall| round_plan::suggested_recall(row.dancing as usize, recall as usize)),
            cards_each: row.cards_each,
            held_cards: row.held_cards,
            unreleased: row.unreleased,
        }
    });
    Ok(rounds.collect())
}
