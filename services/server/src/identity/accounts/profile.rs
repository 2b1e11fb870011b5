//! What a dancer says of themselves, which prefills their registrations.

use ballroom::eligibility::Levels;
use ballroom::text::tidy;
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;
use sqlx::types::Json;
use utoipa::ToSchema;

use crate::kernel::error::{Error, Result};
use crate::kernel::ids::AccountId;
use crate::kernel::input::{OptionalName, PersonName, Stored};

#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DancerProfile {
    pub first_name: PersonName,
    pub last_name: PersonName,
    pub school: Option<OptionalName>,
    pub pronunciation: OptionalName,
    pub levels: Levels,
    /// Whether anyone can read the dancer's record of results.
    pub public: bool,
}

impl DancerProfile {
    pub fn name(&self) -> String {
        tidy(&format!("{} {}", self.first_name, self.last_name))
    }

    /// One that is made from a list of entries may lack a first name, but not one that its dancer saves.
    pub fn checked(self) -> Result<Self> {
        if self.first_name.is_empty() {
            return Err(Error::invalid("firstName", "The first name is missing."));
        }
        Ok(Self { school: self.school.filter(|school| !school.is_empty()), ..self })
    }

    /// The account's profile, or `None` until one has been saved.
    pub async fn load(db: impl PgExecutor<'_>, account: AccountId) -> Result<Option<Self>> {
        let profile = sqlx::query_scalar!(
            r#"select profile as "profile: Stored<DancerProfile>" from accounts where id = $1"#,
            *account
        );
        Ok(profile.fetch_optional(db).await?.flatten().map(|profile| profile.0))
    }

    pub async fn save(&self, db: impl PgExecutor<'_>, account: AccountId) -> Result<()> {
        sqlx::query!(
            "update accounts set profile = $2, name = case when name = email then $3 else name end where id = $1",
            *account,
            Json(self) as _,
            self.name()
        )
        .execute(db)
        .await?;
        Ok(())
    }
}

/// Takes a name that its holder has had removed off their account, which is then called by its address.
pub async fn forget_name(db: impl PgExecutor<'_>, account: AccountId, name: bool, profile: bool) -> Result<()> {
    sqlx::query!(
        "update accounts set name = case when $2 then email else name end, profile = case when not $3 then profile end
         where id = $1",
        *account,
        name,
        profile
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The account that has verified this address, with its profile.
pub async fn of_address(db: impl PgExecutor<'_>, email: &str) -> Result<Option<(AccountId, Option<DancerProfile>)>> {
    let account = sqlx::query!(
        r#"select id, profile as "profile: Stored<DancerProfile>" from accounts
           where email = $1 and email_verified_at is not null"#,
        email
    );
    Ok(account.fetch_optional(db).await?.map(|account| (account.id, account.profile.map(|profile| profile.0))))
}
