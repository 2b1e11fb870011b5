//! What the chairman decides about a round. A ruling is kept apart from the marks, with its reason,
//! and stays on record when it is undone.

mod check;
mod routes;
mod ruling;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::types::Json;
use utoipa::ToSchema;

pub use routes::routes;
pub use ruling::Ruling;

use crate::audit::Action;
use crate::db::TenantTx;
use crate::error::{Error, Result};
use crate::ids::{EntryId, Id, RoundId, RulingId};
use crate::input;
use crate::operation::Operation;
use crate::rounds::{self, Round, RoundState};

pub const LONGEST_REASON: usize = 500;
const MOST_RULINGS: i64 = 1_000;

#[derive(Clone, Deserialize, ToSchema)]
pub struct NewRuling {
    pub ruling: Ruling,
    /// For staff only.
    pub reason: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MadeRuling {
    id: RulingId,
    pub ruling: Ruling,
    text: String,
    pub reason: String,
    made_at: DateTime<Utc>,
    pub undone_at: Option<DateTime<Utc>>,
}

/// Oldest first, with those that were undone.
pub async fn of_round(tx: &mut TenantTx, round: &Round) -> Result<Vec<MadeRuling>> {
    let rows = sqlx::query!(
        r#"select id, ruling as "ruling: Json<Ruling>", reason, made_at, undone_at from rulings where round_id = $1
           order by ordinal"#,
        *round.id
    );
    let rulings = rows.fetch_all(tx.conn()).await?.into_iter().map(|row| MadeRuling {
        id: row.id,
        text: row.ruling.sentence(round),
        ruling: row.ruling.0,
        reason: row.reason,
        made_at: row.made_at,
        undone_at: row.undone_at,
    });
    Ok(rulings.collect())
}

pub async fn make_ruling(op: &mut Operation, id: RoundId, NewRuling { ruling, reason }: NewRuling) -> Result<()> {
    let round = open_round(op, id).await?;
    check::check(op, &round, &ruling).await?;
    record(op, id, &ruling, &input::line("reason", &reason, LONGEST_REASON)?).await?;
    if let Ruling::NoShow { entry_id } = ruling {
        rounds::scratch_entry(op, id, entry_id, true).await?;
    }
    settle(op, id).await
}

pub async fn undo_ruling(op: &mut Operation, id: RoundId, ruling: RulingId) -> Result<()> {
    let round = open_round(op, id).await?;
    let made = of_round(op, &round).await?.into_iter().find(|made| made.id == ruling);
    let made = made.ok_or_else(|| Error::not_found("ruling in this round"))?;
    if made.undone_at.is_some() {
        return Ok(());
    }
    sqlx::query!("update rulings set undone_at = $2 where id = $1", *ruling, op.now).execute(op.conn()).await?;
    op.audit(Action::RulingUndone, json!({ "roundId": id, "rulingId": ruling, "what": made.ruling.name() }));
    match made.ruling {
        Ruling::NoShow { entry_id } if round.couple(entry_id).is_ok() => {
            rounds::scratch_entry(op, id, entry_id, false).await?
        }
        // Cards on their way lack the couple, and must be held rather than refused.
        Ruling::Withdrawal { .. } => drop(rounds::field_changed(op, id, false).await?),
        _ => {}
    }
    settle(op, id).await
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
    if i64::from(ordinal.fetch_one(op.conn()).await?) > MOST_RULINGS {
        return Err(Error::conflict("limit_reached", format!("A round can have {MOST_RULINGS} rulings at most.")));
    }
    op.audit(Action::RulingMade, json!({ "roundId": round, "rulingId": id, "what": ruling.name() }));
    Ok(())
}

/// A couple that is restored has shown up after all.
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

async fn open_round(op: &mut Operation, id: RoundId) -> Result<Round> {
    let round = rounds::lock(op, id).await?;
    match round.state {
        RoundState::Posted => Err(round.refuse_now("its rulings change only in a correction")),
        RoundState::Skipped => Err(round.refuse_now("there is nothing to rule on")),
        _ => Ok(round),
    }
}

async fn settle(op: &mut Operation, id: RoundId) -> Result<()> {
    let round = rounds::load(op, id).await?;
    rounds::settle(op, &round).await
}
