//! The laptop's record of a loan.

use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::{PgExecutor, PgPool};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::kernel::error::Result;
use crate::kernel::ids::CompetitionId;

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum BorrowingState {
    Out,
    /// It can no longer be changed here, and the host has yet to say that it has the last update.
    Returning,
    Returned,
    /// The host has ended the loan. The laptop keeps its copy, and sends no more.
    Refused,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Borrowing {
    #[serde(skip)]
    pub loan_id: Uuid,
    #[serde(skip)]
    pub token: String,
    #[serde(skip)]
    pub sent_head: String,
    /// The competition's address online.
    pub host: String,
    pub state: BorrowingState,
    pub sent_at: DateTime<Utc>,
    /// Why the latest try to send failed.
    pub trouble: Option<String>,
}

impl Borrowing {
    pub async fn of(db: impl PgExecutor<'_>, competition: CompetitionId) -> Result<Option<Self>> {
        let borrowing = sqlx::query_as!(
            Self,
            r#"select loan_id, token, sent_head, host, state as "state: BorrowingState", sent_at, trouble
               from borrowings where competition_id = $1"#,
            *competition
        );
        Ok(borrowing.fetch_optional(db).await?)
    }

    pub async fn save(&self, db: impl PgExecutor<'_>, competition: CompetitionId) -> Result<()> {
        sqlx::query!(
            "insert into borrowings (competition_id, loan_id, token, host, state, sent_at) values ($1, $2, $3, $4, $5, $6)
             on conflict (competition_id) do update set (loan_id, token, host, state, sent_at) = ($2, $3, $4, $5, $6)",
            *competition,
            self.loan_id,
            self.token,
            self.host,
            self.state as _,
            self.sent_at,
        )
        .execute(db)
        .await?;
        Ok(())
    }
}

/// The competitions whose hosts are still waiting for something.
pub async fn unreturned(pool: &PgPool) -> Result<Vec<CompetitionId>> {
    let ids = sqlx::query_scalar!(
        r#"select competition_id as "id: CompetitionId" from borrowings where state in ('out', 'returning')"#
    );
    Ok(ids.fetch_all(pool).await?)
}

/// The time keeps it growing after the laptop is restored from a backup.
pub async fn next_sequence(pool: &PgPool, competition: CompetitionId, now: DateTime<Utc>) -> Result<i64> {
    let next = sqlx::query_scalar!(
        "update borrowings set sequence = greatest(sequence + 1, $2) where competition_id = $1 returning sequence",
        *competition,
        now.timestamp_millis()
    );
    Ok(next.fetch_one(pool).await?)
}

/// Notes how a try went. Whatever is `None` stays as it is, but for the trouble.
pub async fn note(
    pool: &PgPool,
    competition: CompetitionId,
    state: Option<BorrowingState>,
    sent: Option<(&str, DateTime<Utc>)>,
    trouble: Option<&str>,
) -> Result<()> {
    let (head, at) = sent.unzip();
    sqlx::query!(
        "update borrowings set state = coalesce($2, state), sent_head = coalesce($3, sent_head),
                               sent_at = coalesce($4, sent_at), trouble = $5
         where competition_id = $1 and state <> 'returned'",
        *competition,
        state as _,
        head,
        at,
        trouble,
    )
    .execute(pool)
    .await?;
    Ok(())
}
