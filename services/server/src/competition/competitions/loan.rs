//! The host's record of lending its competition to a laptop. `platform::lending` has the rules.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};

#[derive(Clone, Copy, PartialEq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum LoanState {
    Out,
    Returned,
    TakenBack,
}

/// The competition is being run on a laptop.
#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Loan {
    #[serde(skip)]
    pub id: Uuid,
    #[serde(skip)]
    pub state: LoanState,
    #[serde(skip)]
    pub sequence: i64,
    /// Of the last update's contents.
    #[serde(skip)]
    pub fingerprint: Option<String>,
    pub lent_at: DateTime<Utc>,
    /// When the laptop last sent a change.
    pub updated_at: DateTime<Utc>,
}

impl Loan {
    pub async fn latest(tx: &mut TenantTx) -> Result<Option<Self>> {
        let loan = sqlx::query_as!(
            Self,
            r#"select id, state as "state: LoanState", sequence, fingerprint, lent_at, updated_at from loans"#
        );
        Ok(loan.fetch_optional(tx.conn()).await?)
    }

    pub async fn out(tx: &mut TenantTx) -> Result<Option<Self>> {
        Ok(Self::latest(tx).await?.filter(|loan| loan.state == LoanState::Out))
    }

    pub async fn save(&self, tx: &mut TenantTx) -> Result<()> {
        sqlx::query!(
            "insert into loans (id, state, sequence, fingerprint, lent_at, updated_at) values ($1, $2, $3, $4, $5, $6)
             on conflict (competition_id) do update
             set (id, state, sequence, fingerprint, lent_at, updated_at) = ($1, $2, $3, $4, $5, $6)",
            self.id,
            self.state as _,
            self.sequence,
            self.fingerprint,
            self.lent_at,
            self.updated_at,
        )
        .execute(tx.conn())
        .await?;
        Ok(())
    }
}

/// On the laptop, refuses a change that the host would not take over.
pub async fn require_not_borrowed(tx: &mut TenantTx, what: &str) -> Result<()> {
    let host = sqlx::query_scalar!(
        "select host from borrowings where competition_id = current_competition() and state = 'out'"
    );
    match host.fetch_optional(tx.conn()).await? {
        Some(host) => Err(Error::conflict("borrowed", format!("{what} are kept at {host}, so change them there."))),
        None => Ok(()),
    }
}
