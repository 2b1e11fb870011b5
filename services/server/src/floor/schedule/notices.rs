//! What the schedule and the deck say when an event's rounds have been planned again.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;

#[derive(Serialize, ToSchema)]
pub struct Notice {
    id: String,
    at: DateTime<Utc>,
    pub text: String,
    #[serde(skip)]
    pub revision: i64,
}

/// The latest notices of replanned rounds, newest first.
pub async fn notices(tx: &mut TenantTx) -> Result<Vec<Notice>> {
    let rows = sqlx::query!(
        "select revision, step, made_at, detail,
                (select name from events where id = (detail ->> 'eventId')::uuid) as event
         from audit_log where action = 'rounds.replanned' order by revision desc, step desc limit 20"
    );
    let notices = rows.fetch_all(tx.conn()).await?.into_iter().filter_map(|row| {
        let [before, after] = ["before", "after"].map(|when| match row.detail[when].as_u64() {
            Some(1) => "a straight final".to_owned(),
            _ => format!("{} rounds", row.detail[when]),
        });
        let text = format!(
            "{} now has {} couples, so it dances {after} instead of {before}.",
            row.event?, row.detail["couples"]
        );
        Some(Notice { id: format!("{}.{}", row.revision, row.step), at: row.made_at, text, revision: row.revision })
    });
    Ok(notices.collect())
}
