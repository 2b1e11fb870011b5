//! Who works on a competition: accounts with roles, those invited to them, and API tokens.

mod in_person;
mod invitations;
mod join;
mod members;
mod routes;
mod tokens;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use in_person::invite_first_admin;
pub use invitations::{Delivery, invite, mail_invitation};
pub use members::{grant_role, set_owner};
pub use routes::routes;
pub use tokens::{create_token, token_role};

use crate::db::TenantTx;
use crate::error::Result;
use crate::ids::{AccountId, SessionId};
use crate::operation::{Actor, Operation};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, sqlx::Type, clap::ValueEnum,
)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Role {
    Admin,
    Scrutineer,
    Chairman,
    #[value(alias = "deckCaptain")]
    DeckCaptain,
    Mc,
}

impl Role {
    pub fn label(self) -> &'static str {
        match self {
            Self::Admin => "admin",
            Self::Scrutineer => "scrutineer",
            Self::Chairman => "chairman",
            Self::DeckCaptain => "deck captain",
            Self::Mc => "MC",
        }
    }
}

/// The session's account and its roles here, unless the session has ended.
pub async fn session_roles(tx: &mut TenantTx, session: SessionId) -> Result<Option<(AccountId, Vec<Role>)>> {
    let row = sqlx::query!(
        r#"select account_id, array(select role from staff where staff.account_id = s.account_id order by role)
               as "roles!: Vec<Role>"
           from sessions s where id = $1"#,
        *session
    )
    .fetch_optional(tx.conn())
    .await?;
    Ok(row.map(|row| (row.account_id, row.roles)))
}

/// The admin on whose role this operation rests, if any.
async fn sponsor(op: &mut Operation) -> Result<Option<uuid::Uuid>> {
    Ok(match op.actor {
        Actor::Account(account) => Some(*account),
        Actor::Token(token) => {
            sqlx::query_scalar!("select made_by from api_tokens where id = $1", *token).fetch_one(op.conn()).await?
        }
        _ => None,
    })
}
