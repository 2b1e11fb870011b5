//! What a dancer says of themselves, which prefills their registrations.

use ballroom::eligibility::Levels;
use ballroom::text::tidy;
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;
use sqlx::types::Json;
use utoipa::ToSchema;

use crate::kernel::error::Result;
use crate::kernel::ids::AccountId;
use crate::kernel::input;

#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DancerProfile {
    pub first_name: String,
    pub last_name: String,
    pub school: Option<String>,
    pub pronunciation: String,
    pub levels: Levels,
    /// Whether anyone can read the record.
    pub public: bool,
}

impl DancerProfile {
    pub fn name(&self) -> String {
        tidy(&format!("{} {}", self.first_name, self.last_name))
    }

    pub fn checked(self) -> Result<Self> {
        Ok(Self {
            first_name: input::line("firstName", &tidy(&self.first_name), input::NAME)?,
            last_name: input::optional_line("lastName", &tidy(&self.last_name), input::NAME)?,
            school: input::line_if_any("school", self.school, input::NAME)?,
            pronunciation: input::optional_line("pronunciation", &self.pronunciation, input::NAME)?,
            ..self
        })
    }

    /// `None` until one has been given.
    pub async fn load(db: impl PgExecutor<'_>, account: AccountId) -> Result<Option<Self>> {
        let profile = sqlx::query_scalar!(
            r#"select profile as "profile: Json<DancerProfile>" from accounts where id = $1"#,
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

/// The account that has verified this address, with its profile.
pub async fn of_address(db: impl PgExecutor<'_>, email: &str) -> Result<Option<(AccountId, Option<DancerProfile>)>> {
    let account = sqlx::query!(
        r#"select id, profile as "profile: Json<DancerProfile>" from accounts
           where email = $1 and email_verified_at is not null"#,
        email
    );
    Ok(account.fetch_optional(db).await?.map(|account| (account.id, account.profile.map(|profile| profile.0))))
}
