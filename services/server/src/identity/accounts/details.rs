//! An account as its holder sees it.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::sessions::SignedIn;
use crate::kernel::error::Result;
use crate::kernel::ids::AccountId;
use crate::kernel::oauth::Provider;
use crate::kernel::operation::Store;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AccountDetails {
    id: AccountId,
    name: String,
    email: String,
    email_verified: bool,
    has_password: bool,
    identities: Vec<LinkedIdentity>,
    second_factor: Option<SecondFactor>,
    /// Whether sensitive changes are allowed just now.
    recently_authenticated: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LinkedIdentity {
    provider: Provider,
    label: String,
    linked_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SecondFactor {
    since: DateTime<Utc>,
    recovery_codes_left: i32,
}

impl AccountDetails {
    pub async fn of(store: &Store, holder: &SignedIn) -> Result<Self> {
        let account = sqlx::query!(
            r#"select name, password_hash is not null as "has_password!" from accounts where id = $1"#,
            *holder.id
        );
        let account = account.fetch_one(&store.pool()).await?;
        let identities = sqlx::query_as!(
            LinkedIdentity,
            "select provider, label, linked_at from identities where account_id = $1 order by linked_at",
            *holder.id
        );
        let second_factor = sqlx::query_as!(
            SecondFactor,
            r#"select enabled_at as "since!", cardinality(recovery_hashes) as "recovery_codes_left!"
               from second_factors where account_id = $1 and enabled_at is not null"#,
            *holder.id
        );
        Ok(Self {
            id: holder.id,
            name: account.name,
            email: holder.email.clone(),
            email_verified: holder.email_verified,
            has_password: account.has_password,
            identities: identities.fetch_all(&store.pool()).await?,
            second_factor: second_factor.fetch_optional(&store.pool()).await?,
            recently_authenticated: holder.is_recent(store.clock.now()),
        })
    }
}
