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

/// Counts an attempt, and refuses it if it is over the limit.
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
    .fetch_one(&store.pool())
    .await?;
    if attempts > limit { Err(too_many()) } else { Ok(()) }
}

/// Tries a guess, and counts it against each subject's limit only if it gives `None`. So any number of right ones can
/// be tried at once.
///
/// The limits are checked again once the outcome is known. Of many guesses sent at once, those past a limit are then
/// refused alike whether they were right or wrong.
pub async fn count_failure<T>(
    store: &Store,
    limits: &[(&str, i32)],
    guess: impl Future<Output = Result<Option<T>>>,
) -> Result<Option<T>> {
    require_under(store, limits).await?;
    let outcome = guess.await?;
    if outcome.is_some() {
        require_under(store, limits).await?;
    } else {
        for &(subject, limit) in limits {
            count(store, subject, limit).await?;
        }
    }
    Ok(outcome)
}

async fn require_under(store: &Store, limits: &[(&str, i32)]) -> Result<()> {
    let _permit = store.pool_limiter.wait(PoolQueue::RateLimiting).await?;
    for &(subject, limit) in limits {
        let attempts = sqlx::query_scalar!(
            "select attempts from attempt_counts where subject_hash = $1 and expires_at > $2",
            digest(subject),
            store.clock.now()
        );
        if attempts.fetch_optional(&store.pool()).await?.is_some_and(|attempts| attempts >= limit) {
            return Err(too_many());
        }
    }
    Ok(())
}

fn too_many() -> Error {
    let detail = format!("Too many attempts. Try again in {} minutes.", WINDOW.num_minutes());
    Error::new(StatusCode::TOO_MANY_REQUESTS, "too_many_attempts", detail)
}

/// Counts a mail that someone signed out is about to trigger.
pub async fn count_email(store: &Store, origin: &Origin, email: &str) -> Result<()> {
    count(store, &format!("letters from {}", origin.client), LETTERS_FROM_ONE_NETWORK).await?;
    count(store, &letters_to(email), LETTERS_TO_ONE_ADDRESS).await
}

/// Takes a mail off its address's count, since its link was used and so it was wanted.
pub async fn refund_email(store: &Store, email: &str) -> Result<()> {
    refund(store, &letters_to(email), LETTERS_TO_ONE_ADDRESS).await
}

/// Takes an attempt back. Those that were refused are forgotten too, or they would keep the subject over its limit.
pub async fn refund(store: &Store, subject: &str, limit: i32) -> Result<()> {
    sqlx::query!(
        "update attempt_counts set attempts = least(attempts, $2) - 1 where subject_hash = $1 and attempts > 0",
        digest(subject),
        limit
    )
    .execute(&store.pool())
    .await?;
    Ok(())
}

fn letters_to(email: &str) -> String {
    format!("letters to {email}")
}

pub async fn prune(store: &Store) -> Result<()> {
    sqlx::query!("delete from attempt_counts where expires_at < $1", store.clock.now()).execute(&store.pool()).await?;
    Ok(())
}
