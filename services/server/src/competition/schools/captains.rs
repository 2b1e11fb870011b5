//! Captains, each of whom acts for the dancers of one school.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::SchoolId;
use crate::kernel::input::EmailAddress;
use crate::kernel::operation::Operation;

/// No captain is added to a school that has this many.
const MOST_OF_ONE_SCHOOL: usize = 10;
/// The most that a school can have, since a merge keeps the captains of both.
pub const MOST_CAPTAINS: usize = 100;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Captain {
    pub school_id: SchoolId,
    school: String,
    pub email: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Captaincy {
    pub school_id: SchoolId,
    pub email: EmailAddress,
}

/// All captains, in order of school.
pub async fn captains(tx: &mut TenantTx) -> Result<Vec<Captain>> {
    let captains = sqlx::query_as!(
        Captain,
        "select school_id, name as school, email from captains join schools on id = school_id
         order by lower(name), email"
    );
    Ok(captains.fetch_all(tx.conn()).await?)
}

pub async fn captains_of(tx: &mut TenantTx, school: Option<SchoolId>) -> Result<Vec<String>> {
    let captains = captains(tx).await?.into_iter().filter(|captain| Some(captain.school_id) == school);
    Ok(captains.map(|captain| captain.email).collect())
}

/// Adds a captain, and returns their email address as it is stored.
pub async fn add_captain(op: &mut Operation, Captaincy { school_id, email }: Captaincy) -> Result<String> {
    let email = String::from(email);
    sqlx::query!("insert into captains (email, school_id) values ($1, $2) on conflict do nothing", email, *school_id)
        .execute(op.conn())
        .await?;
    if captains_of(op, Some(school_id)).await?.len() > MOST_OF_ONE_SCHOOL {
        return Err(Error::conflict(
            "limit_reached",
            format!("A school can have {MOST_OF_ONE_SCHOOL} captains at most."),
        ));
    }
    op.audit(Action::CaptainAppointed, json!({ "schoolId": school_id }));
    Ok(email)
}

pub async fn remove_captain(op: &mut Operation, Captaincy { school_id, email }: Captaincy) -> Result<()> {
    let email = String::from(email);
    let removed =
        sqlx::query!("delete from captains where email = $1 and school_id = $2 returning email", email, *school_id);
    removed.fetch_optional(op.conn()).await?.ok_or_else(|| Error::not_found("captain"))?;
    op.audit(Action::CaptainRemoved, json!({ "schoolId": school_id }));
    Ok(())
}
