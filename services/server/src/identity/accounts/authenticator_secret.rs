//! An authenticator's secret. It is stored nowhere: it takes both its row and the server's key.

use uuid::Uuid;

use crate::kernel::error::Result;
use crate::kernel::keys::{Keys, digest};
use crate::kernel::operation::Store;

const LENGTH: usize = 20;

pub struct Seed {
    pub seed: Uuid,
    /// Empty until the server's key changes.
    pub mask: Vec<u8>,
}

impl Seed {
    pub fn secret(&self, keys: &Keys) -> Vec<u8> {
        let mut secret = digest(&keys.derive(&format!("authenticator {}", self.seed)));
        secret.truncate(LENGTH);
        secret.iter_mut().zip(&self.mask).for_each(|(byte, mask)| *byte ^= mask);
        secret
    }
}

pub fn key_id(keys: &Keys) -> String {
    keys.derive("key id")
}

/// Moves the authenticators that were made under the previous key to the present one. Returns how many are left under
/// any other, and so do not work.
pub async fn follow_key(store: &Store, keys: &Keys, previous: Option<&Keys>) -> Result<i64> {
    let (mut tx, from) = (store.pool().begin().await?, previous.unwrap_or(keys));
    // A row that names no key is from before they did.
    let rows = sqlx::query_as!(
        Seed,
        "select seed, mask from second_factors where coalesce(key_id, $1) = $1 and key_id is distinct from $2 for update",
        key_id(from),
        key_id(keys)
    );
    for old in rows.fetch_all(&mut *tx).await? {
        let mask = Seed { seed: old.seed, mask: old.secret(from) }.secret(keys);
        sqlx::query!("update second_factors set key_id = $2, mask = $3 where seed = $1", old.seed, key_id(keys), mask)
            .execute(&mut *tx)
            .await?;
    }
    let left = sqlx::query_scalar!(
        r#"select count(*) as "left!" from second_factors where key_id <> $1 and enabled_at is not null"#,
        key_id(keys)
    );
    let left = left.fetch_one(&mut *tx).await?;
    tx.commit().await?;
    Ok(left)
}
