//! Which numbers are handed out to leads, and which have been printed.

use ballroom::number::Numbering;
use sqlx::types::Json;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::operation::Operation;

pub async fn numbering(tx: &mut TenantTx) -> Result<Numbering> {
    let numbering = sqlx::query_scalar!(r#"select numbering as "numbering: Json<Numbering>" from profiles"#);
    Ok(numbering.fetch_one(tx.conn()).await?.0)
}

pub async fn save_numbering(op: &mut Operation, numbering: &Numbering) -> Result<()> {
    sqlx::query!("update profiles set numbering = $1", Json(numbering) as _).execute(op.conn()).await?;
    Ok(())
}
