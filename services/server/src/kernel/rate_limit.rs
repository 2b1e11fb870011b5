//! Limits on guessing, counted in the database so that they hold across nodes.

use axum::http::StatusCode;
use chrono::TimeDelta;

use crate::kernel::db::PoolQueue;
use crate::kernel::error::{Error, Result};
use crate::kernel::keys::digest;
use crate::kernel::operation::Store;
use crate::kernel::request::Origin;

const WINDOW: TimeDelta = TimeDelta::minutes(10);

/// The limits on mail in ten minutes. A whole team may register from one IP address.
const LETTERS_TO_ONE_ADDRESS: i32 = 10;
const LETTERS_FROM_ONE_NETWORK: i32 = 2_000;

/// Counts an attempt before it is tried, so that concurrent guesses cannot all pass the limit.
pub async fn count(store: &Store, subject: &str, limit: i32) -> Result<()> {
    let (_permit, now) = (store.pool_limiter.wait(PoolQueue::RateLimiting).await?, store.clock.now());
    let attempts = sqlx::query_scalar!(
        "insert into attempt_counts as counted (subject_hash, attempts, expires_at) values ($1, 1, $3)
         on conflict (subject_hash) do update set
             attempts = case when counted.expires_at > $2 then counted.attempts + 1 else 1 end,
             expires_at = case when counted.expires_at > $2 then counted.expires_at else $3 end
         returning attempts",
        digest(subject),
        now,
        now + WINDOW,
    )
    .fetch_one(&store.pool)
    .await?;
    if attempts > limit {
        let detail = format!("Too many attempts. Try again in {} minutes.", WINDOW.num_minutes());
        return Err(Error::new(StatusCode::TOO_MANY_REQUESTS, "too_many_attempts", detail));
    }
    Ok(())
}

/// Takes back an attempt that turned out to be right.
pub async fn refund_attempt(store: &Store, subject: &str) -> Result<()> {
    sqlx::query!("update attempt_counts set attempts = attempts - 1 where subject_hash = $1", digest(subject))
        .execute(&store.pool)
        .await?;
    Ok(())
}

/// Counts a mail that someone signed out is about to trigger.
pub async fn count_email(store: &Store, origin: &Origin, email: &str) -> Result<()> {
    count(store, &format!("letters from {}", origin.client), LETTERS_FROM_ONE_NETWORK).await?;
    count(store, &format!("letters to {email}"), LETTERS_TO_ONE_ADDRESS).await
}

pub async fn prune(store: &Store) -> Result<()> {
    sqlx::query!("delete from attempt_counts where expires_at < $1", store.clock.now()).execute(&store.pool).await?;
    Ok(())
}
