//! Names for the ids in the audit log that no other table has: invitees, deleted staff, and whoever an imported log
//! mentions. The log cannot be changed, but a name here can be.

use uuid::Uuid;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;

/// Stands for staff who had their name removed. A name is overwritten and not deleted, so that an older archive cannot
/// bring it back.
pub const FORMER_MEMBER: &str = "a former member of staff";
/// Stands for an invitee whose address is no longer kept.
pub(super) const INVITEE: &str = "someone";

pub(super) async fn remember(tx: &mut TenantTx, id: Uuid, name: &str) -> Result<()> {
    remember_all(tx, &[id], &[name.to_owned()]).await
}

async fn remember_all(tx: &mut TenantTx, ids: &[Uuid], names: &[String]) -> Result<()> {
    sqlx::query!(
        "insert into imported_actors (id, name, roles) select *, '{}' from unnest($1::uuid[], $2::text[])
         on conflict (competition_id, id) do update set name = excluded.name",
        ids,
        names
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

pub(super) async fn forget_invitee(tx: &mut TenantTx, email: &str) -> Result<()> {
    sqlx::query!("update imported_actors set name = $2 where name = $1", email, INVITEE).execute(tx.conn()).await?;
    Ok(())
}

/// What the log calls a token.
pub struct TokenName {
    pub id: Uuid,
    pub name: String,
    pub(super) made_by: Option<Uuid>,
}

/// Of every token, revoked ones too.
pub async fn token_names(tx: &mut TenantTx) -> Result<Vec<TokenName>> {
    let names = sqlx::query_as!(
        TokenName,
        r#"select id as "id: Uuid", 'the API token “' || name || '”' as "name!", made_by from api_tokens"#
    );
    Ok(names.fetch_all(tx.conn()).await?)
}

/// The names that must outlast a competition's contents being replaced, as its log does.
pub struct KeptNames {
    ids: Vec<Uuid>,
    names: Vec<String>,
}

impl KeptNames {
    pub async fn of(tx: &mut TenantTx) -> Result<Self> {
        let rows = sqlx::query!("select id, name from imported_actors").fetch_all(tx.conn()).await?;
        let (ids, names) = rows.into_iter().map(|row| (row.id, row.name)).unzip();
        Ok(Self { ids, names })
    }

    /// Also drops the archive's names for accounts and tokens that exist here.
    pub async fn put_back(self, tx: &mut TenantTx) -> Result<()> {
        remember_all(tx, &self.ids, &self.names).await?;
        sqlx::query!(
            "delete from imported_actors a
             where exists (select from accounts where id = a.id) or exists (select from api_tokens where id = a.id)"
        )
        .execute(tx.conn())
        .await?;
        Ok(())
    }
}
