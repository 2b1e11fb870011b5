//! A ticket links one step of signing in to the next. It can be used once, and its secret is stored nowhere.

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

use super::ticket_purpose::{Mode, PendingIdentity, Purpose};
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::ids::{AccountId, Id, TicketId};
use crate::kernel::keys::{Grant, Keys};
use crate::kernel::letters;
use crate::kernel::operation::Store;
use crate::kernel::request::{CookieName, Credential};

pub struct Ticket {
    pub id: TicketId,
    /// The account that asked for it, if it is good for that one only.
    pub account_id: Option<AccountId>,
    pub purpose: Json<Purpose>,
    pub created_at: DateTime<Utc>,
}

pub async fn issue(
    db: impl PgExecutor<'_>,
    account: Option<AccountId>,
    purpose: Purpose,
    now: DateTime<Utc>,
    lifetime: TimeDelta,
) -> Result<TicketId> {
    let id = TicketId::random();
    sqlx::query!(
        "insert into tickets (id, account_id, purpose, created_at, expires_at) values ($1, $2, $3, $4, $5)",
        *id,
        account as _,
        Json(purpose) as _,
        now,
        now + lifetime
    )
    .execute(db)
    .await?;
    Ok(id)
}

pub fn token(keys: &Keys, id: TicketId) -> String {
    format!("{}.{}", id.simple(), keys.derive(&format!("ticket {id}")))
}

pub async fn by_token(app: &App, token: &str) -> Result<Option<Ticket>> {
    let (id, secret) = token.trim().split_once('.').unwrap_or_default();
    let id: TicketId = id.parse::<uuid::Uuid>().unwrap_or_default().into();
    if app.keys.is_derived(&format!("ticket {id}"), secret) { find(app, id).await } else { Ok(None) }
}

pub async fn find(app: &App, id: TicketId) -> Result<Option<Ticket>> {
    let ticket = sqlx::query_as!(
        Ticket,
        r#"select id, account_id, purpose as "purpose: _", created_at from tickets where id = $1 and expires_at > $2"#,
        *id,
        app.store.clock.now()
    );
    Ok(ticket.fetch_optional(&app.store.pool()).await?)
}

/// Starts a link's lifetime afresh as it is mailed, so that the time it spent in the queue does not count.
pub async fn restart_link(conn: &mut PgConnection, id: TicketId, now: DateTime<Utc>) -> Result<Option<Mode>> {
    let purpose = sqlx::query_scalar!(r#"select purpose as "purpose: Json<Purpose>" from tickets where id = $1"#, *id);
    let Some(Json(Purpose::Link(link))) = purpose.fetch_optional(&mut *conn).await? else { return Ok(None) };
    sqlx::query!("update tickets set expires_at = $2 where id = $1", *id, now + link.mode.lifetime())
        .execute(conn)
        .await?;
    Ok(Some(link.mode))
}

/// Deletes the ticket. Returns false if another request used it first.
pub async fn use_up(db: impl PgExecutor<'_>, id: TicketId) -> Result<bool> {
    Ok(sqlx::query!("delete from tickets where id = $1", *id).execute(db).await?.rows_affected() > 0)
}

/// Deletes the tickets that the account has asked for since `since`.
pub async fn void_since(conn: &mut PgConnection, account: AccountId, since: DateTime<Utc>) -> Result<()> {
    sqlx::query!("delete from tickets where account_id = $1 and created_at >= $2", *account, since)
        .execute(conn)
        .await?;
    Ok(())
}

pub async fn pending_identity(app: &App, credential: &Credential) -> Result<Option<(TicketId, PendingIdentity)>> {
    let Some((Grant::Identity { ticket }, _)) = credential.grant(CookieName::Identity) else { return Ok(None) };
    Ok(match find(app, ticket).await?.map(|found| found.purpose.0) {
        Some(Purpose::Identity(identity)) => Some((ticket, identity)),
        _ => None,
    })
}

/// Spares the tickets whose letters may still be sent.
pub async fn prune_tickets(store: &Store) -> Result<()> {
    let mut tx = letters::open_platform(store).await?;
    let unsent = letters::unsent_subjects(&mut tx).await?;
    sqlx::query!("delete from tickets where expires_at < $1 and id <> all($2)", store.clock.now(), &unsent)
        .execute(tx.conn())
        .await?;
    tx.commit().await
}
