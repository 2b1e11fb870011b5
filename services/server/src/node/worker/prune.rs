//! Deletes expired rows. The change log trims itself as it is written.

use std::time::Duration;

use chrono::TimeDelta;

use crate::competition::removals;
use crate::identity::accounts;
use crate::kernel::error::Result;
use crate::kernel::operation::Store;
use crate::kernel::{directory, idempotency, letters, rate_limit};
use crate::office::{deck_taps, mail_links, registration};
use crate::platform::import_export;

const EVERY: TimeDelta = TimeDelta::hours(1);

/// Prunes every hour. Every node does it, since doing it twice is harmless.
pub async fn keep_pruning(store: &Store) {
    let mut last = store.clock.now() - EVERY + TimeDelta::minutes(5);
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        if store.clock.now() - last >= EVERY {
            last = store.clock.now();
            if let Err(error) = prune(store).await {
                tracing::warn!(%error, "cannot prune");
            }
        }
    }
}

#[tracing::instrument(level = "debug", skip_all)]
async fn prune(store: &Store) -> Result<()> {
    rate_limit::prune(store).await?;
    idempotency::prune(&store.pool(), store.clock.now()).await?;
    letters::prune(store).await?;
    accounts::prune_tickets(store).await?;
    accounts::prune_sessions(store).await?;
    for competition in directory::all(&store.pool()).await? {
        let mut tx = store.write_unlocked(competition.id).await?;
        mail_links::prune(&mut tx, store.clock.now()).await?;
        registration::prune(&mut tx, store.clock.now()).await?;
        removals::prune(&mut tx, store.clock.now()).await?;
        deck_taps::prune(&mut tx, store.clock.now()).await?;
        import_export::prune(&mut tx).await?;
        tx.commit().await?;
    }
    Ok(())
}
