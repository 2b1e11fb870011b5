//! Opens the `Store` with the work that other areas do when an operation commits.

use sqlx::PgPool;

use super::describe::describe;
use crate::kernel::clock::Clock;
use crate::kernel::operation::Store;
use crate::reports::dancer_history;

pub fn open_store(pool: PgPool, redis_url: Option<&str>, clock: Clock) -> anyhow::Result<Store> {
    Store::new(pool, redis_url, clock, |tx, touched, now| {
        Box::pin(async move {
            dancer_history::publish(tx, touched).await?;
            describe(tx, touched, now).await
        })
    })
}
