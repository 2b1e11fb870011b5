//! What a judge's phone loads: the rounds that they mark, and their own cards.

use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::competition::officials::{self, Judge};
use crate::floor::cards::{Card, Cards};
use crate::floor::rounds::{self, Round, RoundState, Ruling, Slot};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{DanceId, EntryId, OfficialId, RoundId};

#[derive(Serialize, ToSchema)]
pub struct JudgeFloor {
    revision: i64,
    /// It changes when the server may have been restored from a backup. The phone then asks which of its cards are missing.
    epoch: Uuid,
    judge: Judge,
    /// The rounds that the judge is marking or will mark, and whose couples are known.
    rounds: Vec<JudgeRound>,
    /// The judge's own cards in those rounds and in any where one was held, oldest first.
    cards: Vec<Card>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct JudgeRound {
    id: RoundId,
    event_name: String,
    name: String,
    state: RoundState,
    schedule_index: f64,
    is_final: bool,
    recall_size: Option<u32>,
    field_version: i32,
    /// The judges who mark this round, including trainees.
    panel: Vec<OfficialId>,
    trainees: Vec<OfficialId>,
    /// The cards that the chairman has dropped, and which nobody waits for.
    dropped: Vec<DroppedCard>,
    slots: Vec<Slot>,
    /// In order of number, without those scratched.
    couples: Vec<JudgeCouple>,
    started_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct JudgeCouple {
    entry_id: EntryId,
    number: CoupleNumber,
    heat: u32,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DroppedCard {
    judge_id: OfficialId,
    dance_id: Option<DanceId>,
}

impl JudgeRound {
    pub fn of(round: &Round) -> Self {
        let couples =
            round.dancing().map(|c| JudgeCouple { entry_id: c.entry_id, number: c.shown_number(), heat: c.heat });
        let dropped = round.rulings.iter().filter_map(|ruling| match *ruling {
            Ruling::DroppedCard { judge_id, dance_id } => Some(DroppedCard { judge_id, dance_id }),
            _ => None,
        });
        Self {
            id: round.id,
            event_name: round.event_name.clone(),
            name: round.name.clone(),
            state: round.state,
            schedule_index: round.schedule_index,
            is_final: round.is_final(),
            recall_size: round.recall_size,
            field_version: round.field_version,
            panel: round.panel.iter().map(|seat| seat.judge).chain(round.trainees.iter().copied()).collect(),
            trainees: round.trainees.clone(),
            dropped: dropped.collect(),
            slots: round.slots.clone(),
            couples: couples.collect(),
            started_at: round.started_at,
        }
    }
}

pub async fn floor(tx: &mut TenantTx, judge: OfficialId) -> Result<JudgeFloor> {
    let ids = sqlx::query_scalar!(
        "select r.id from rounds r join panel_seats on round_id = r.id
         where judge_id = $1 and state in ('initialized', 'running', 'marked')",
        *judge
    )
    .fetch_all(tx.conn())
    .await?;
    let with_held = sqlx::query_scalar!(
        r#"select distinct round_id as "id: RoundId" from cards where judge_id = $1 and held_because is not null"#,
        *judge
    );
    let with_cards = [&ids[..], &with_held.fetch_all(tx.conn()).await?].concat();
    Ok(JudgeFloor {
        revision: tx.revision(),
        epoch: tx.head().epoch,
        judge: officials::judge(tx, judge).await?,
        rounds: rounds::load_many(tx, &ids).await?.iter().map(JudgeRound::of).collect(),
        cards: Cards::of_judge(tx, judge, &with_cards).await?.0,
    })
}
