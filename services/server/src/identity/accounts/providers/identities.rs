//! Which account a provider's user is. That goes by the provider's own id for them. An address finds or
//! makes an account only the first time, and only if the provider runs its mailbox. Anyone else signs in another way,
//! and then links the provider.

use axum::extract::State;
use axum::http::StatusCode;
use axum_extra::extract::CookieJar;
use chrono::{DateTime, TimeDelta, Utc};
use sqlx::PgExecutor;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::identity::accounts::access::RecentlyAuthenticated;
use crate::identity::accounts::details::AccountDetails;
use crate::identity::accounts::sessions::SignedIn;
use crate::identity::accounts::sign_in::start_session;
use crate::identity::accounts::ticket_purpose::{PendingIdentity, Purpose};
use crate::identity::accounts::tickets::{self, pending_identity};
use crate::identity::accounts::{second_factor, store};
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::AccountId;
use crate::kernel::keys::Grant;
use crate::kernel::oauth::{Identity, Provider, ProviderProfile};
use crate::kernel::operation::Store;
use crate::kernel::request::{CookieName, Credential};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(link_identity))
        .routes(routes!(unlink_identity))
        .routes(routes!(forget_identity))
}

const TIME_TO_LINK: TimeDelta = TimeDelta::minutes(30);

pub async fn sign_in(
    app: &App,
    credential: &Credential,
    ProviderProfile { identity, name, email }: ProviderProfile,
) -> Result<CookieJar> {
    let (store, now) = (&app.store, app.store.clock.now());
    if let Some(account) = identity.account(store).await? {
        return Ok(start_session(app, None, credential, account).await?.0);
    }
    let mut cookies = CookieJar::new();
    if let Some(email) = email.as_ref().filter(|email| email.is_authoritative).map(|email| &email.address) {
        let removes_password = store::claim_removes_password(&mut *store.pool().acquire().await?, email, None).await?;
        let known = sqlx::query_scalar!("select id from accounts where email = $1", email)
            .fetch_optional(&store.pool())
            .await?;
        match known {
            // Nothing is added to such an account before its second factor is given.
            Some(account) if second_factor::is_enabled(store, account).await? => {
                cookies = start_session(app, None, credential, account).await?.0
            }
            // Its holder signs in with that password, or by a link whose page warns them.
            _ if removes_password => {}
            _ => {
                let mut tx = store.pool().begin().await?;
                let (account, ended) = store::claim(&mut tx, email, name.as_ref().unwrap_or(email), now).await?;
                identity.link(&mut *tx, account, now).await?;
                tx.commit().await?;
                ended.announce(store).await?;
                return Ok(start_session(app, None, credential, account).await?.0);
            }
        }
    }
    let pending = Purpose::Identity(PendingIdentity { identity, email });
    let ticket = tickets::issue(&store.pool(), None, pending, now, TIME_TO_LINK).await?;
    Ok(cookies.add(credential.issue(CookieName::Identity, Grant::Identity { ticket }, TIME_TO_LINK)?))
}

/// Links the session's `pendingIdentity`.
#[utoipa::path(post, path = "/account/identities",
    security(("account" = [])), responses((status = OK, body = AccountDetails)))]
async fn link_identity(
    State(app): State<App>,
    RecentlyAuthenticated(holder): RecentlyAuthenticated,
    credential: Credential,
) -> Result<Json<AccountDetails>> {
    let pending = pending_identity(&app, &credential).await?;
    let (ticket, PendingIdentity { identity, email }) = pending.ok_or_else(|| {
        Error::gone("attempt_expired", "That took too long. Link the provider from your account’s page.")
    })?;
    let (mut tx, now) = (app.store.pool().begin().await?, app.store.clock.now());
    if email.is_some_and(|email| email.is_authoritative && email.address == holder.email) {
        store::mark_verified(&mut tx, holder.id, now).await?;
    } else {
        holder.require_verified()?;
    }
    identity.link(&mut *tx, holder.id, now).await?;
    tickets::use_up(&mut *tx, ticket).await?;
    tx.commit().await?;
    AccountDetails::of(&app.store, &SignedIn { email_verified: true, ..holder }).await.map(Json)
}

/// Unlinks a provider. Signing in by a mailed link always remains possible.
#[utoipa::path(delete, path = "/account/identities/{provider}", params(("provider" = Provider, Path)),
    security(("account" = [])), responses((status = OK, body = AccountDetails)))]
async fn unlink_identity(
    State(app): State<App>,
    RecentlyAuthenticated(holder): RecentlyAuthenticated,
    Path(provider): Path<Provider>,
) -> Result<Json<AccountDetails>> {
    sqlx::query!("delete from identities where account_id = $1 and provider = $2", *holder.id, provider as _)
        .execute(&app.store.pool())
        .await?;
    AccountDetails::of(&app.store, &holder).await.map(Json)
}

#[utoipa::path(delete, path = "/session/pending-identity",
    responses((status = NO_CONTENT)))]
async fn forget_identity(credential: Credential) -> (CookieJar, StatusCode) {
    (CookieJar::new().add(credential.withdraw(CookieName::Identity)), StatusCode::NO_CONTENT)
}

impl Identity {
    pub(super) async fn account(&self, store: &Store) -> Result<Option<AccountId>> {
        let account = sqlx::query_scalar!(
            "select account_id from identities where provider = $1 and subject = $2",
            self.provider as _,
            self.subject
        );
        Ok(account.fetch_optional(&store.pool()).await?)
    }

    pub(super) async fn link(&self, db: impl PgExecutor<'_>, account: AccountId, now: DateTime<Utc>) -> Result<()> {
        sqlx::query!(
            "insert into identities (provider, subject, account_id, label, linked_at) values ($1, $2, $3, $4, $5)",
            self.provider as _,
            self.subject,
            *account,
            self.label,
            now
        )
        .execute(db)
        .await?;
        Ok(())
    }
}
