//! The ledger's lines, as they are read.

use ballroom::money::Cents;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{LineId, PersonId, SchoolId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum LineKind {
    Adjustment,
    Payment,
    Refund,
    /// A ticket sale. It is paid at once, so it is on no invoice.
    Ticket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum PaymentMethod {
    Cash,
    Cheque,
    Card,
    Transfer,
    Other,
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LedgerLine {
    pub id: LineId,
    pub kind: LineKind,
    /// Only an adjustment can be negative.
    pub amount: Cents,
    pub method: Option<PaymentMethod>,
    pub note: String,
    pub quantity: Option<i32>,
    pub school_id: Option<SchoolId>,
    /// The dancer whom the line is for. It appears on whichever invoice the dancer is on.
    pub person_id: Option<PersonId>,
    pub made_at: DateTime<Utc>,
    pub voided: bool,
}

impl LedgerLine {
    /// What it adds to a balance.
    pub fn owed(&self) -> Cents {
        match self.kind {
            _ if self.voided => Cents::ZERO,
            LineKind::Adjustment | LineKind::Refund => self.amount,
            LineKind::Payment => -self.amount,
            LineKind::Ticket => Cents::ZERO,
        }
    }
}

/// The ledger's lines, or one dancer's, oldest first.
pub async fn lines(tx: &mut TenantTx, of: Option<PersonId>) -> Result<Vec<LedgerLine>> {
    let lines = sqlx::query_as!(
        LedgerLine,
        r#"select id, kind, cents as amount, method, note, quantity, school_id, person_id, made_at,
                  voided_at is not null as "voided!"
           from ledger where $1::uuid is null or person_id = $1 order by made_at, id"#,
        of as _
    );
    Ok(lines.fetch_all(tx.conn()).await?)
}
