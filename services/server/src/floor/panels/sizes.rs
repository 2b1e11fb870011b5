//! How the panels were last filled, from which the next filling starts on any device.

use serde::Serialize;
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::operation::{Operation, Touched};

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PanelSizes {
    pub size: i32,
    /// Null if a final has the same.
    pub final_size: Option<i32>,
    pub stint_minutes: i32,
}

pub async fn last_sizes(tx: &mut TenantTx) -> Result<Option<PanelSizes>> {
    let sizes = sqlx::query_as!(PanelSizes, "select size, final_size, stint_minutes from panel_sizes");
    Ok(sizes.fetch_optional(tx.conn()).await?)
}

pub async fn remember(op: &mut Operation, sizes: PanelSizes) -> Result<()> {
    if last_sizes(op).await?.as_ref() == Some(&sizes) {
        return Ok(());
    }
    sqlx::query!(
        "insert into panel_sizes (size, final_size, stint_minutes) values ($1, $2, $3)
         on conflict (competition_id) do update set size = $1, final_size = $2, stint_minutes = $3",
        sizes.size,
        sizes.final_size,
        sizes.stint_minutes,
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::Officials);
    Ok(())
}
