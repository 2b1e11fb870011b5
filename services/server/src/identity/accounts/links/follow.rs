//! What each kind of link does.

use chrono::{DateTime, Utc};
use serde::Deserialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::effects::{Effect, Effects, suspect_since};
use crate::identity::accounts::sessions::{self, EndedSessions, SignedIn};
use crate::identity::accounts::ticket_purpose::{MailedLink, Mode, Purpose};
use crate::identity::accounts::tickets::{self, Ticket};
use crate::identity::accounts::{second_factor, sign_in, store};
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{AccountId, TicketId};
use crate::kernel::input::{self, OptionalName, Token};
use crate::kernel::password::TypedPassword;
use crate::kernel::rate_limit;
use crate::kernel::request::{Credential, Origin};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = AccountLinkUse)]
pub struct Following {
    pub token: Token,
    /// A new password, for signing up, resetting, recovering and reverting.
    password: Option<TypedPassword>,
    /// Keeps the password that the preview says would be removed.
    current_password: Option<TypedPassword>,
    /// The name for a new account.
    name: Option<OptionalName>,
    /// The authenticator's or a recovery code, where the preview says that one is needed.
    code: Option<Token>,
}

pub struct OpenLink {
    pub link: MailedLink,
    account: Option<AccountId>,
    /// The account that has the link's address now.
    addressee: Option<AccountId>,
    /// Whether the link sets the password of an account with a second factor, which access to the mailbox alone must
    /// not do.
    pub needs_code: bool,
    pub effects: Effects,
    ticket: TicketId,
    sent_at: DateTime<Utc>,
    holder: Option<SignedIn>,
}

impl OpenLink {
    pub async fn find(app: &App, credential: &Credential, token: &str) -> Result<Self> {
        let Ticket { id, account_id, purpose, created_at } =
            tickets::by_token(app, token).await?.ok_or_else(no_longer_good)?;
        let Purpose::Link(link) = purpose.0 else { return Err(no_longer_good()) };
        let known = sqlx::query!("select id from accounts where email = $1", link.email);
        let addressee: Option<AccountId> = known.fetch_optional(&app.store.pool()).await?.map(|known| known.id);
        // Once the account has left an address, only the link that was mailed about that change can reach it.
        if link.mode == Mode::RevertSecondFactorAddition && addressee != account_id {
            return Err(no_longer_good());
        }
        let needs_code = match (link.mode, addressee) {
            (Mode::SignUp | Mode::ResetPassword, Some(id)) => second_factor::is_enabled(&app.store, id).await?,
            _ => false,
        };
        let holder = sessions::signed_in(app, credential).await?;
        Ok(Self {
            effects: Effects::of(&app.store, &link, created_at, account_id.or(addressee), holder.as_ref()).await?,
            link,
            account: account_id,
            addressee,
            needs_code,
            ticket: id,
            sent_at: created_at,
            holder,
        })
    }

    pub fn makes_account(&self) -> bool {
        self.account.is_none() && self.addressee.is_none()
    }

    /// Whether the link needs the account that asked for it to be signed in. Otherwise a stranger could have an
    /// address's owner verify it for the stranger's account.
    pub fn needs_sign_in(&self) -> bool {
        matches!(self.link.mode, Mode::VerifyEmail | Mode::VerifyAndChangeEmail)
            && self.holder.as_ref().map(|holder| holder.id) != self.account
    }

    /// Uses the link. Returns the account to sign in to, unless the link only changes one that is signed in.
    pub async fn follow(&self, app: &App, origin: &Origin, following: &Following) -> Result<Option<AccountId>> {
        if self.needs_sign_in() {
            return Err(Error::forbidden("Sign in to the account that asked for this link, and open it again.")
                .with_code("user_mismatch"));
        }
        let (name, email) = (input::filled(following.name.clone()), &self.link.email);
        let password = match self.link.mode {
            Mode::SignIn | Mode::VerifyEmail | Mode::VerifyAndChangeEmail => None,
            _ => Some(app.config.password_policy.hash(following.password.as_deref().unwrap_or_default(), email).await?),
        };
        let proved_by_password = match &following.current_password {
            Some(typed) if self.effects.has(Effect::RemovesPassword) => {
                Some(sign_in::authenticate(&app.store, origin, email, typed.to_string()).await?)
            }
            _ => self.holder.as_ref().filter(|holder| holder.email == *email).map(|holder| holder.id),
        };
        if let Some(account) = self.addressee.filter(|_| self.needs_code) {
            let missing = || Error::invalid("code", "Give the code from your authenticator app, or a recovery code.");
            let code = following.code.as_deref().ok_or_else(missing)?;
            second_factor::verify(app, account, code).await?;
        }
        let (mut tx, now) = (app.store.pool().begin().await?, app.store.clock.now());
        if !tickets::use_up(&mut *tx, self.ticket).await? {
            return Err(no_longer_good());
        }

        let (account, mut ended) = match (self.link.mode, self.account) {
            (Mode::VerifyEmail | Mode::VerifyAndChangeEmail, _) => {
                (self.confirm_address(&mut tx, now).await.map(|()| None)?, EndedSessions::default())
            }
            (_, Some(account)) => (Some(account), self.take_back(&mut tx, account, now).await?),
            (_, None) => {
                if let Some(account) = proved_by_password {
                    store::mark_verified(&mut tx, account, now).await?;
                }
                let (account, ended) = store::claim(&mut tx, email, name.as_ref().unwrap_or(email), now).await?;
                (Some(account), ended)
            }
        };
        if let Some((account, hash)) = account.zip(password) {
            store::set_password(&mut tx, account, &hash).await?;
            ended = ended.and(EndedSessions::all_but(&mut tx, account, None).await?);
        }
        tx.commit().await?;
        ended.announce(&app.store).await?;
        rate_limit::refund_email(&app.store, email).await?;
        Ok(account)
    }

    async fn confirm_address(&self, conn: &mut PgConnection, now: DateTime<Utc>) -> Result<()> {
        let holder = self.holder.as_ref().ok_or_else(no_longer_good)?;
        if self.link.mode == Mode::VerifyEmail && holder.email != self.link.email {
            return Err(no_longer_good());
        }
        store::set_email(conn, holder.id, &self.link.email, now).await?;
        // An address that was never verified is not told: it may be a stranger's, who must not be handed the account.
        if self.effects.has(Effect::TellsOldAddress) {
            MailedLink { mode: Mode::RecoverEmail, email: holder.email.clone(), next: None }
                .send(conn, Some(holder.id), now)
                .await?;
        }
        Ok(())
    }

    /// Undoes what someone who got into the account may have done.
    async fn take_back(
        &self,
        conn: &mut PgConnection,
        account: AccountId,
        now: DateTime<Utc>,
    ) -> Result<EndedSessions> {
        let ended = match self.addressee {
            // Asking for a new password first, as anyone would, has made an empty account at the address.
            Some(other) if self.effects.has(Effect::DeletesOtherAccount) => store::delete_account(conn, other).await?,
            _ => EndedSessions::default(),
        };
        if self.effects.has(Effect::RestoresAddress) {
            store::set_email(conn, account, &self.link.email, now).await?;
        }
        sqlx::query!(
            "with identities as (delete from identities where account_id = $1 and linked_at >= $2)
             delete from second_factors where account_id = $1 and coalesce(enabled_at >= $2, true)",
            *account,
            suspect_since(self.sent_at),
        )
        .execute(&mut *conn)
        .await?;
        tickets::void_since(conn, account, self.sent_at).await?;
        Ok(ended)
    }
}

fn no_longer_good() -> Error {
    Error::gone("link_invalid", "This link has been used or has run out. Ask for a new one.")
}
