//! The `rulings` table.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::json;
use sqlx::types::Json;
use utoipa::ToSchema;

use crate::floor::rounds::{Round, Ruling};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, Id, RoundId, RulingId};
use crate::kernel::operation::Operation;

pub const MOST_RULINGS: usize = 1_000;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MadeRuling {
    pub id: RulingId,
    pub ruling: Ruling,
    text: String,
    pub reason: String,
    made_at: DateTime<Utc>,
    pub undone_at: Option<DateTime<Utc>>,
}

/// A round's rulings, oldest first, including those that were undone, but not those about a couple that has left it.
pub async fn of_round(tx: &mut TenantTx, round: &Round) -> Result<Vec<MadeRuling>> {
    let rows = sqlx::query!(
        r#"select id, ruling as "ruling: Json<Ruling>", reason, made_at, undone_at from rulings where round_id = $1
           order by ordinal"#,
        *round.id
    );
    let mut rows = rows.fetch_all(tx.conn()).await?;
    rows.retain(|row| row.ruling.couple().is_none_or(|entry| round.couple(entry).is_ok()));
    let rulings = rows.into_iter().map(|row| MadeRuling {
        id: row.id,
        text: row.ruling.sentence(round),
        ruling: row.ruling.0,
        reason: row.reason,
        made_at: row.made_at,
        undone_at: row.undone_at,
    });
    Ok(rulings.collect())
}

/// Stores a ruling that has been checked.
pub async fn record(op: &mut Operation, round: RoundId, ruling: &Ruling, reason: &str) -> Result<()> {
    let id = RulingId::random();
    let ordinal = sqlx::query_scalar!(
        "insert into rulings (id, round_id, ordinal, ruling, reason, made_at)
         select $1, $2, count(*) + 1, $3, $4, $5 from rulings where round_id = $2 returning ordinal",
        *id,
        *round,
        Json(ruling) as _,
        reason,
        op.now,
    );
    if ordinal.fetch_one(op.conn()).await? as usize > MOST_RULINGS {
        return Err(Error::conflict("limit_reached", format!("A round can have {MOST_RULINGS} rulings at most.")));
    }
    op.audit(Action::RulingMade, json!({ "roundId": round, "rulingId": id, "what": ruling.name() }));
    Ok(())
}

/// Undoes the no-show rulings of couples who have been restored to the round.
pub async fn forget_no_shows(op: &mut Operation, round: RoundId, restored: &[EntryId]) -> Result<()> {
    sqlx::query!(
        "update rulings set undone_at = $3
         where round_id = $1 and undone_at is null and ruling ->> 'kind' = 'noShow'
           and (ruling ->> 'entryId')::uuid = any($2)",
        *round,
        restored as _,
        op.now
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

pub async fn forget_manual_recall(op: &mut Operation, round: RoundId) -> Result<()> {
    sqlx::query!(
        "update rulings set undone_at = $2
         where round_id = $1 and undone_at is null and ruling ->> 'kind' = 'manualRecall'",
        *round,
        op.now
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

pub async fn mark_undone(op: &mut Operation, id: RulingId) -> Result<()> {
    sqlx::query!("update rulings set undone_at = $2 where id = $1", *id, op.now).execute(op.conn()).await?;
    Ok(())
}
