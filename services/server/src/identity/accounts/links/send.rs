use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use sqlx::PgConnection;

use super::letters::wording;
use crate::identity::accounts::ticket_purpose::{MailedLink, Purpose};
use crate::identity::accounts::tickets;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::ids::AccountId;
use crate::kernel::letters::{self, Draft, LetterKind};
use crate::kernel::rate_limit;
use crate::kernel::request::Origin;

impl MailedLink {
    /// Queues the mail with this link. With an `account`, the link acts on that account, whatever its address is by
    /// then.
    pub async fn send(self, conn: &mut PgConnection, account: Option<AccountId>, now: DateTime<Utc>) -> Result<()> {
        let draft = Draft::new(LetterKind::AccountLink, &self.email, wording(self.mode).subject, "");
        let lifetime = self.mode.lifetime();
        let ticket = tickets::issue(&mut *conn, account, Purpose::Link(self), now, lifetime).await?;
        letters::send_from_platform(conn, &[draft.about(*ticket)], now).await
    }

    /// Queues the mail under the rate limit. For mail that someone can trigger at will.
    pub async fn send_rate_limited(self, app: &App, origin: &Origin, account: Option<AccountId>) -> Result<StatusCode> {
        rate_limit::count_email(&app.store, origin, &self.email).await?;
        let mut tx = app.store.pool().begin().await?;
        self.send(&mut tx, account, app.store.clock.now()).await?;
        tx.commit().await?;
        Ok(StatusCode::NO_CONTENT)
    }
}
