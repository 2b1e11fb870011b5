//! The `accounts` table.

use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::sessions::{EndedSessions, SignedIn};
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{AccountId, Id};
use crate::kernel::input::{EmailAddress, Name};
use crate::kernel::operation::Store;
use crate::kernel::password::PasswordPolicy;

#[derive(Serialize, ToSchema)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub email: String,
}

/// Finds the account with this address, if it has a password or a second factor. One that has neither can still be
/// given a password.
pub async fn find_with_credentials(conn: &mut PgConnection, email: &str) -> Result<Option<AccountId>> {
    let account = sqlx::query_scalar!(
        "select id from accounts where email = $1
           and (password_hash is not null
                or exists (select from second_factors where account_id = id and enabled_at is not null))",
        email
    );
    Ok(account.fetch_optional(conn).await?)
}

/// An account to create. Its password is checked and hashed beforehand, so that no transaction waits for the hashing.
pub struct NewAccount {
    email: String,
    name: String,
    password_hash: String,
}

impl NewAccount {
    pub async fn new(policy: &PasswordPolicy, email: &EmailAddress, name: &Name, password: &str) -> Result<Self> {
        let (email, name) = (email.to_string(), name.to_string());
        Ok(Self { password_hash: policy.hash(password, &email).await?, email, name })
    }

    pub async fn save(self, conn: &mut PgConnection, now: DateTime<Utc>) -> Result<AccountId> {
        let saved = sqlx::query_scalar!(
            "insert into accounts (id, email, name, password_hash, created_at) values ($1, $2, $3, $4, $5)
             on conflict (email) do update set name = $3, password_hash = $4
             where accounts.password_hash is null
               and not exists (select from second_factors where account_id = accounts.id and enabled_at is not null)
             returning id",
            *AccountId::random(),
            self.email,
            self.name,
            self.password_hash,
            now
        );
        let taken =
            || Error::conflict("email_taken", "An account with that email address exists already.").in_field("email");
        saved.fetch_optional(conn).await?.ok_or_else(taken)
    }
}

/// Finds or creates the account of someone who has just proved their mailbox and nothing else. Whoever set a password
/// before the address was verified may not have been its owner, so that password is removed.
pub async fn claim(
    conn: &mut PgConnection,
    email: &str,
    name: &str,
    now: DateTime<Utc>,
) -> Result<(AccountId, EndedSessions)> {
    let unverified =
        sqlx::query_scalar!("select id from accounts where email = $1 and email_verified_at is null", email);
    let ended = match unverified.fetch_optional(&mut *conn).await? {
        Some(account) => EndedSessions::all_but(conn, account, None).await?,
        None => EndedSessions::default(),
    };
    let account = sqlx::query_scalar!(
        "insert into accounts (id, email, name, email_verified_at, created_at) values ($1, $2, $3, $4, $4)
         on conflict (email) do update
         set password_hash = case when accounts.email_verified_at is not null then accounts.password_hash end,
             email_verified_at = coalesce(accounts.email_verified_at, $4)
         returning id",
        *AccountId::random(),
        email,
        name,
        now
    );
    Ok((account.fetch_one(conn).await?, ended))
}

/// Whether `claim` would remove a password, and sign its account out everywhere. It would not if the browser is signed in
/// to that account, since the caller then marks it as verified first.
pub async fn claim_removes_password(conn: &mut PgConnection, email: &str, browser: Option<&SignedIn>) -> Result<bool> {
    let account = sqlx::query_scalar!(
        "select id from accounts where email = $1 and email_verified_at is null and password_hash is not null",
        email
    );
    Ok(account.fetch_optional(conn).await?.is_some_and(|account| browser.is_none_or(|holder| holder.id != account)))
}

/// Gives the account an address whose mailbox has just been proved. Nothing else changes an account's address.
pub async fn set_email(conn: &mut PgConnection, account: AccountId, email: &str, now: DateTime<Utc>) -> Result<()> {
    sqlx::query!(
        "update accounts
         set email = $2, email_verified_at = $3, name = case when name = email then $2 else name end
         where id = $1",
        *account,
        email,
        now
    )
    .execute(conn)
    .await?;
    Ok(())
}

pub async fn set_password(conn: &mut PgConnection, account: AccountId, hash: &str) -> Result<()> {
    sqlx::query!(
        "with outdated as (
             delete from tickets where purpose ->> 'mode' in ('signUp', 'resetPassword')
                                   and purpose ->> 'email' = (select email from accounts where id = $1)
         )
         update accounts set password_hash = $2 where id = $1",
        *account,
        hash
    )
    .execute(conn)
    .await?;
    Ok(())
}

/// Marks the address as verified, for someone who has just proved both their mailbox and their password.
pub async fn mark_verified(conn: &mut PgConnection, account: AccountId, now: DateTime<Utc>) -> Result<()> {
    sqlx::query!(
        "update accounts set email_verified_at = $2 where id = $1 and email_verified_at is null",
        *account,
        now
    )
    .execute(conn)
    .await?;
    Ok(())
}

pub async fn set_operator(store: &Store, email: &EmailAddress, is_operator: bool) -> Result<()> {
    let account =
        sqlx::query!("update accounts set is_operator = $2 where email = $1 returning id", email.as_str(), is_operator);
    account.fetch_optional(&store.pool()).await?.map(drop).ok_or_else(|| Error::not_found("account"))
}

pub async fn has_operator(store: &Store) -> Result<bool> {
    Ok(sqlx::query!("select id from accounts where is_operator limit 1").fetch_optional(&store.pool()).await?.is_some())
}

pub async fn delete_account(conn: &mut sqlx::PgConnection, account: AccountId) -> Result<EndedSessions> {
    let ended = EndedSessions::all_but(conn, account, None).await?;
    sqlx::query!("delete from accounts where id = $1", *account).execute(conn).await?;
    Ok(ended)
}
