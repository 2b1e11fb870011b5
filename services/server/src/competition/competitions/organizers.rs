use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::types::Json;
use utoipa::ToSchema;

use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::input;
use crate::kernel::operation::{Operation, Touched};

const MOST_ORGANIZERS: usize = 50;

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Organizer {
    pub name: String,
    pub role: String,
}

pub async fn set_organizers(op: &mut Operation, organizers: &[Organizer]) -> Result<()> {
    input::at_most(MOST_ORGANIZERS, organizers.len(), "organisers")?;
    let checked = organizers.iter().enumerate().map(|(at, organizer)| {
        Ok(Organizer {
            name: input::line(&format!("organizers[{at}].name"), &organizer.name, input::NAME)?,
            role: input::optional_line(&format!("organizers[{at}].role"), &organizer.role, input::NAME)?,
        })
    });
    sqlx::query!("update profiles set organizers = $1", Json(checked.collect::<Result<Vec<_>>>()?) as _)
        .execute(op.conn())
        .await?;
    op.touch(Touched::Programme);
    op.audit(Action::OrganizersSet, json!({}));
    Ok(())
}

pub async fn organizers(tx: &mut TenantTx) -> Result<Vec<Organizer>> {
    let organizers = sqlx::query_scalar!(r#"select organizers as "organizers: Json<Vec<Organizer>>" from profiles"#);
    Ok(organizers.fetch_one(tx.conn()).await?.0)
}
