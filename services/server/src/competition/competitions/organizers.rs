use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::types::Json;
use utoipa::ToSchema;

use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::input::{self, List, Name, OptionalName, Stored};
use crate::kernel::operation::{Operation, Touched};

const MOST_ORGANIZERS: usize = 50;

pub type OrganizerList = List<Organizer, MOST_ORGANIZERS>;

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Organizer {
    pub name: Name,
    pub role: OptionalName,
}

pub async fn set_organizers(op: &mut Operation, organizers: &[Organizer]) -> Result<()> {
    input::at_most(MOST_ORGANIZERS, organizers.len(), "organizers")?;

    sqlx::query!("update profiles set organizers = $1", Json(organizers) as _).execute(op.conn()).await?;
    op.touch(Touched::Programme);
    op.audit(Action::OrganizersSet, json!({}));
    Ok(())
}

pub async fn organizers(tx: &mut TenantTx) -> Result<Vec<Organizer>> {
    let organizers = sqlx::query_scalar!(r#"select organizers as "organizers: Stored<Vec<Organizer>>" from profiles"#);
    Ok(organizers.fetch_one(tx.conn()).await?.0)
}
