//! The addresses that were changed in a competition whose contents are about to be replaced. An older copy must not
//! hand a dancer back to an address that has lost them.

use serde_json::Value;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;

pub struct LaterAddresses(Value);

impl LaterAddresses {
    pub async fn load(tx: &mut TenantTx) -> Result<Self> {
        let changed = sqlx::query_scalar!(
            r#"select coalesce(jsonb_agg(changed), '[]') as "changed!"
               from (select id, email, email_source, email_writer, email_version from people where email_version > 0)
                   as changed"#
        );
        Ok(Self(changed.fetch_one(tx.conn()).await?))
    }

    /// Leaves alone an address that the copy has changed more often, and a dancer whose name it has removed.
    pub async fn put_back(self, tx: &mut TenantTx) -> Result<()> {
        sqlx::query!(
            "update people set (email, email_source, email_writer, email_version) =
                               (later.email, later.email_source, later.email_writer, later.email_version)
             from jsonb_populate_recordset(null::people, $1) as later
             where people.id = later.id and people.email_version <= later.email_version
               and people.id not in (select person_id from removed_names)",
            self.0
        )
        .execute(tx.conn())
        .await?;
        Ok(())
    }
}
