use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::floor::rounds::{self, Round, RoundCouple};
use crate::floor::schedule::{self, Notice};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, RoundId};

#[derive(Serialize, ToSchema)]
pub struct Deck {
    revision: i64,
    /// The rounds whose couples are known, and that are neither posted nor skipped.
    rounds: Vec<DeckList>,
    notices: Vec<Notice>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DeckList {
    id: RoundId,
    couples: Vec<RoundCouple>,
    checked_in: Vec<EntryId>,
}

impl DeckList {
    pub fn of(round: &Round, checked_in: &mut HashMap<RoundId, Vec<EntryId>>) -> Self {
        let couples = if round.is_open() { round.couples.clone() } else { Vec::new() };
        Self { id: round.id, couples, checked_in: checked_in.remove(&round.id).unwrap_or_default() }
    }
}

pub async fn deck(tx: &mut TenantTx) -> Result<Deck> {
    let ids = sqlx::query_scalar!("select id from rounds where state not in ('posted', 'skipped')")
        .fetch_all(tx.conn())
        .await?;
    let (rounds, mut checked_in) = (rounds::load_many(tx, &ids).await?, rounds::checked_in(tx, &ids).await?);
    let rounds =
        rounds.iter().filter(|round| round.is_open()).map(|round| DeckList::of(round, &mut checked_in)).collect();
    Ok(Deck { revision: tx.revision(), rounds, notices: schedule::notices(tx).await? })
}
