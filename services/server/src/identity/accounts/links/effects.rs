//! What using a link does beyond its plain purpose. Its page lists these, and using it does no more.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::identity::accounts::sessions::SignedIn;
use crate::identity::accounts::store;
use crate::identity::accounts::ticket_purpose::{MailedLink, Mode};
use crate::kernel::error::Result;
use crate::kernel::ids::AccountId;
use crate::kernel::oauth::Provider;
use crate::kernel::operation::Store;

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = AccountLinkEffect)]
pub enum Effect {
    /// The account stops using the address that it has now.
    RestoresAddress,
    /// An account that was made at the link's address since the link was sent is deleted.
    DeletesOtherAccount,
    RemovesAuthenticator,
    /// The password was set before the address was verified. Giving it as `currentPassword` keeps it.
    RemovesPassword,
    ReplacesPassword,
    SignsOutOtherDevices,
    /// Another account is signed in to this browser.
    SignsOutCurrentAccount,
    /// The old address is mailed a link that undoes the change.
    TellsOldAddress,
}

#[derive(Default)]
pub struct Effects {
    pub list: Vec<Effect>,
    pub unlinked: Vec<Provider>,
}

/// Whoever got into an account may have added their own ways of signing in shortly before the change that gave them away.
pub fn suspect_since(sent_at: DateTime<Utc>) -> DateTime<Utc> {
    sent_at - TimeDelta::days(1)
}

impl Effects {
    /// `account` is the one that the link acts on, unless it makes one.
    pub async fn of(
        store: &Store,
        link: &MailedLink,
        sent_at: DateTime<Utc>,
        account: Option<AccountId>,
        browser: Option<&SignedIn>,
    ) -> Result<Self> {
        let mut effects = Self::default();
        if matches!(link.mode, Mode::VerifyEmail | Mode::VerifyAndChangeEmail) {
            let is_moving = browser.is_some_and(|holder| holder.email_verified && holder.email != link.email);
            effects.add(Effect::TellsOldAddress, link.mode == Mode::VerifyAndChangeEmail && is_moving);
            return Ok(effects);
        }
        if let Some(account) = account {
            let mut conn = store.pool().acquire().await?;
            let has = sqlx::query!(
                r#"select email, password_hash is not null as "password!",
                          array(select provider from identities where account_id = $1 and linked_at >= $2 order by 1)
                              as "new_providers!: Vec<Provider>",
                          exists (select from second_factors where account_id = $1 and enabled_at >= $2)
                              as "new_authenticator!",
                          exists (select from accounts
                                  where email = $3 and id <> $1 and created_at >= $4 and not is_operator) as "successor!"
                   from accounts where id = $1"#,
                *account,
                suspect_since(sent_at),
                link.email,
                sent_at,
            );
            let has = has.fetch_one(&mut *conn).await?;
            if matches!(link.mode, Mode::RecoverEmail | Mode::RevertSecondFactorAddition) {
                effects.add(Effect::RestoresAddress, link.mode == Mode::RecoverEmail && has.email != link.email);
                effects.add(Effect::DeletesOtherAccount, link.mode == Mode::RecoverEmail && has.successor);
                effects.add(Effect::RemovesAuthenticator, has.new_authenticator);
                effects.unlinked = has.new_providers;
            }
            let sets_password = link.mode != Mode::SignIn;
            let removes_password =
                !sets_password && store::claim_removes_password(&mut conn, &link.email, browser).await?;
            effects.add(Effect::RemovesPassword, removes_password);
            effects.add(Effect::ReplacesPassword, sets_password && has.password);
            effects.add(Effect::SignsOutOtherDevices, sets_password || removes_password);
        }
        effects.add(Effect::SignsOutCurrentAccount, browser.is_some_and(|holder| Some(holder.id) != account));
        Ok(effects)
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.list.contains(&effect)
    }

    fn add(&mut self, effect: Effect, applies: bool) {
        self.list.extend(applies.then_some(effect));
    }
}
