//! Captains, each of whom acts for the dancers of one school. A captaincy is offered to an address, and belongs to the
//! account that accepts it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{AccountId, SchoolId};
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
        r#"select school_id as "school_id!", name as school, email as "email!"
           from captain_addresses join schools on id = school_id order by lower(name), email"#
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
    sqlx::query!(
        "insert into captains (email, school_id) select $1, $2 except select email, school_id from captain_addresses",
        email,
        *school_id
    )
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
    let removed = sqlx::query!(
        "delete from captains
         where school_id = $2 and (email = $1 or account_id = (select id from accounts where email = $1))
         returning school_id",
        email,
        *school_id
    );
    removed.fetch_optional(op.conn()).await?.ok_or_else(|| Error::not_found("captain"))?;
    op.audit(Action::CaptainRemoved, json!({ "schoolId": school_id }));
    Ok(())
}

/// The schools that this account is a captain of or is invited to be, and whether it has accepted each.
pub async fn captaincies(tx: &mut TenantTx, account: AccountId, email: &str) -> Result<Vec<(SchoolId, bool)>> {
    let rows = sqlx::query!(
        r#"select school_id, email is null as "accepted!" from captains where account_id = $1 or email = $2 order by 1"#,
        *account,
        email
    );
    Ok(rows.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.school_id, row.accepted)).collect())
}

pub async fn accept_captaincies(tx: &mut TenantTx, account: AccountId, email: &str) -> Result<()> {
    sqlx::query!(
        "with accepted as (
             delete from captains
             where email = $2 and school_id = any(array(select school_id from captains where email = $2 for update skip locked))
             returning school_id
         )
         insert into captains (account_id, school_id) select $1, school_id from accepted on conflict do nothing",
        *account,
        email
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

/// Ends the captaincies that would go on showing these addresses.
pub async fn forget_captains(op: &mut Operation, emails: &[String]) -> Result<()> {
    sqlx::query!(
        "delete from captains
         where email = any($1) or account_id = any(array(select id from accounts where email = any($1)))",
        emails
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Some schools' captains as they stand, each an invitation or an account.
#[derive(Serialize, Deserialize)]
pub struct KeptCaptains {
    schools: Vec<SchoolId>,
    rows: Value,
}

impl KeptCaptains {
    pub async fn of(tx: &mut TenantTx, schools: Vec<SchoolId>) -> Result<Self> {
        let rows = sqlx::query_scalar!(
            r#"select to_jsonb(array(select c from captains c where school_id = any($1))) as "rows!""#,
            &schools as _
        );
        Ok(Self { rows: rows.fetch_one(tx.conn()).await?, schools })
    }

    /// Makes them the captains of those of the schools that exist, unless their account has gone.
    pub async fn put_back(self, op: &mut Operation) -> Result<()> {
        sqlx::query!("delete from captains where school_id = any($1)", &self.schools as _).execute(op.conn()).await?;
        sqlx::query!(
            "insert into captains select * from jsonb_populate_recordset(null::captains, $1) as kept
             where school_id = any(array(select id from schools))
               and (email is not null or exists (select from accounts where id = kept.account_id))",
            self.rows
        )
        .execute(op.conn())
        .await?;
        Ok(())
    }
}
