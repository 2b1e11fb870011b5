//! API tokens, for scripts.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::identity::roles::Role;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{Id, TokenId};
use crate::kernel::input::{self, Name};
use crate::kernel::operation::{Actor, Operation, Touched};
use crate::kernel::{directory, keys};

const MOST_TOKENS: usize = 200;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ApiToken {
    pub id: TokenId,
    name: String,
    role: Role,
    created_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
pub struct IssuedToken {
    pub token: ApiToken,
    /// Shown once. Only its hash is kept.
    pub secret: String,
}

pub async fn create_token(op: &mut Operation, name: Name, role: Role) -> Result<IssuedToken> {
    directory::current(op).await?.require_real()?;
    input::at_most(MOST_TOKENS, list(op).await?.len() + 1, "API tokens")?;
    let token = ApiToken { id: TokenId::random(), name: name.into(), role, created_at: op.now };
    let secret = format!("fc_{}", keys::random_secret());
    let made_by = acting_account(op).await?;
    sqlx::query!(
        "insert into api_tokens (id, name, role, secret_hash, created_at, made_by) values ($1, $2, $3, $4, $5, $6)",
        *token.id,
        token.name,
        role as _,
        keys::digest(&secret),
        token.created_at,
        made_by,
    )
    .execute(op.conn())
    .await?;
    op.audit(Action::TokenCreated, json!({ "tokenId": token.id, "role": role }));
    Ok(IssuedToken { token, secret })
}

pub async fn revoke_token(op: &mut Operation, id: TokenId) -> Result<()> {
    directory::current(op).await?.require_real()?;
    sqlx::query!(
        "update api_tokens set revoked_at = $2 where id = $1 and revoked_at is null returning id",
        *id,
        op.now
    )
    .fetch_optional(op.conn())
    .await?
    .ok_or_else(|| Error::not_found("token"))?;
    op.touch(Touched::Revoked(*id));
    op.audit(Action::TokenRevoked, json!({ "tokenId": id }));
    Ok(())
}

pub async fn list(tx: &mut TenantTx) -> Result<Vec<ApiToken>> {
    let tokens = sqlx::query_as!(
        ApiToken,
        "select id, name, role, created_at from api_tokens where revoked_at is null order by created_at"
    );
    Ok(tokens.fetch_all(tx.conn()).await?)
}

pub async fn token_role(tx: &mut TenantTx, secret: &str) -> Result<Option<(TokenId, Role)>> {
    let row = sqlx::query!(
        "select id, role from api_tokens where secret_hash = $1 and revoked_at is null",
        keys::digest(secret)
    )
    .fetch_optional(tx.conn())
    .await?;
    Ok(row.map(|row| (row.id, row.role)))
}

/// The account behind this operation, if any: the one signed in, or the one that made the API token.
pub async fn acting_account(op: &mut Operation) -> Result<Option<uuid::Uuid>> {
    Ok(match op.actor {
        Actor::Account(account) => Some(*account),
        Actor::Token(token) => {
            sqlx::query_scalar!("select made_by from api_tokens where id = $1", *token).fetch_one(op.conn()).await?
        }
        _ => None,
    })
}
