//! Every card that a judge has handed in, amended ones too, for the judge to sign.

use std::collections::HashMap;

use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::competition::officials;
use crate::floor::cards::{CardStanding, Cards, Source};
use crate::floor::rounds;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{CardId, OfficialId, RoundId};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RecordedCard {
    id: CardId,
    event_name: String,
    round_name: String,
    dance: String,
    is_final: bool,
    /// In a final, from first to last. A couple that has since left the round is 9999.
    numbers: Vec<CoupleNumber>,
    standing: CardStanding,
    version: Option<i32>,
    source: Source,
    received_at: DateTime<Utc>,
}

/// All of a judge's cards, oldest first.
pub async fn record(tx: &mut TenantTx, judge: OfficialId) -> Result<Vec<RecordedCard>> {
    officials::judge(tx, judge).await?;
    let ids =
        sqlx::query_scalar!(r#"select distinct round_id as "id: RoundId" from cards where judge_id = $1"#, *judge);
    let ids = ids.fetch_all(tx.conn()).await?;
    let rounds: HashMap<_, _> =
        rounds::load_many(tx, &ids).await?.into_iter().map(|round| (round.id, (round.numbers(), round))).collect();
    let cards = Cards::of_judge(tx, judge, &ids).await?.0.into_iter().filter_map(|card| {
        let (numbers, round) = rounds.get(&card.round_id)?;
        Some(RecordedCard {
            id: card.id,
            event_name: round.event_name.clone(),
            round_name: round.name.clone(),
            dance: round.slot(card.dance_id).map(|slot| slot.name.clone()).unwrap_or_default(),
            is_final: round.is_final(),
            numbers: card.marks.iter().map(|&entry| numbers.of(entry)).collect(),
            standing: card.standing,
            version: card.version,
            source: card.source,
            received_at: card.received_at,
        })
    });
    Ok(cards.collect())
}
