use axum::http::StatusCode;
use chrono::{DateTime, TimeDelta, Utc};
use sqlx::PgConnection;

use crate::identity::accounts::ticket_purpose::{MailedLink, Mode, Purpose};
use crate::identity::accounts::tickets;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::ids::AccountId;
use crate::kernel::jobs::{self, Task};
use crate::kernel::rate_limit;
use crate::kernel::request::Origin;

impl Mode {
    pub fn lifetime(self) -> TimeDelta {
        match self {
            Self::SignIn | Self::SignUp | Self::ResetPassword => TimeDelta::hours(1),
            Self::VerifyEmail | Self::VerifyAndChangeEmail => TimeDelta::days(1),
            Self::RevertSecondFactorAddition => TimeDelta::days(3),
            Self::RecoverEmail => TimeDelta::days(7),
        }
    }
}

impl MailedLink {
    /// Queues the mail with this link. With an `account`, the link acts on that account, whatever its address is by
    /// then.
    pub async fn send(self, conn: &mut PgConnection, account: Option<AccountId>, now: DateTime<Utc>) -> Result<()> {
        let lifetime = self.mode.lifetime();
        let ticket = tickets::issue(&mut *conn, account, Purpose::Link(self), now, lifetime).await?;
        jobs::enqueue(conn, Task::SendTicket { ticket }, now).await
    }

    /// Queues the mail under the rate limit. For mail that someone can trigger at will.
    pub async fn send_rate_limited(self, app: &App, origin: &Origin, account: Option<AccountId>) -> Result<StatusCode> {
        rate_limit::count_email(&app.store, origin, &self.email).await?;
        let mut tx = app.store.pool.begin().await?;
        self.send(&mut tx, account, app.store.clock.now()).await?;
        tx.commit().await?;
        Ok(StatusCode::NO_CONTENT)
    }
}
