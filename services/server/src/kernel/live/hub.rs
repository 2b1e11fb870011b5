//! This node's channels, and the three ways in which a change reaches them: directly, through
//! Redis, and by noticing that a revision head has moved.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use parking_lot::RwLock;

use super::channel::Channel;
use super::messages::{Audience, Envelope};
use super::redis::{Listener, Relay};
use crate::kernel::clock::Clock;
use crate::kernel::db::{Head, Pool};
use crate::kernel::error::Result;
use crate::kernel::ids::CompetitionId;
use crate::kernel::telemetry;

const CHECK_EVERY: Duration = Duration::from_secs(1);

/// A competition that nobody has looked at for this long costs no memory.
const FORGET_AFTER: Duration = Duration::from_secs(120);

pub struct Hub {
    pool: Pool,
    channels: RwLock<HashMap<CompetitionId, Arc<Channel>>>,
    relay: Option<Relay>,
    clock: Clock,
}

impl Hub {
    pub fn start(pool: Pool, redis_url: Option<&str>, clock: Clock) -> anyhow::Result<Arc<Self>> {
        let relay = redis_url.map(Relay::new).transpose()?;

        let hub = Arc::new(Self { pool, channels: RwLock::default(), relay, clock });
        if let Some(relay) = &hub.relay {
            relay.listen(Arc::downgrade(&hub));
        }
        tokio::spawn(keep_checking(Arc::downgrade(&hub)));
        tokio::spawn(keep_pinging(Arc::downgrade(&hub)));
        Ok(hub)
    }

    pub async fn channel(&self, competition: CompetitionId) -> Result<Arc<Channel>> {
        let channel = self.existing(competition).unwrap_or_else(|| {
            let new = || Arc::new(Channel::new(competition, self.pool.clone(), self.clock.clone()));
            self.channels.write().entry(competition).or_insert_with(new).clone()
        });
        *channel.last_used.lock() = Instant::now();
        channel.reach(1).await?;
        Ok(channel)
    }

    fn existing(&self, competition: CompetitionId) -> Option<Arc<Channel>> {
        self.channels.read().get(&competition).cloned()
    }

    /// Announces a committed change. When it returns, this node's reads reflect the change.
    pub async fn publish(&self, mut envelope: Envelope) {
        if let Some(relay) = &self.relay {
            relay.send(&mut envelope);
        }
        if let Some(behind) = self.deliver(&envelope, "local") {
            catch_up(behind).await;
        }
    }

    /// Hands a change to its channel. Returns the channel if it has missed an earlier change.
    fn deliver(&self, envelope: &Envelope, via: &'static str) -> Option<Arc<Channel>> {
        let channel = self.existing(envelope.competition)?;
        let is_news = channel.head().revision < envelope.head.revision;
        if !channel.offer(envelope.head, &envelope.messages) {
            return Some(channel);
        }
        if is_news {
            telemetry::fan_out(via, self.clock.now() - envelope.made_at);
        }
        None
    }

    /// Wakes every stream, so that it notices if the node is stopping.
    pub fn wake_streams(&self) {
        self.for_each_channel(|channel| channel.wake(&Audience::ALL));
    }

    fn for_each_channel(&self, action: impl Fn(&Channel)) {
        self.channels.read().values().for_each(|channel| action(channel));
    }

    /// Whether Redis is connected, or `None` if it is not configured.
    pub fn is_redis_up(&self) -> Option<bool> {
        self.relay.as_ref().map(Relay::is_connected)
    }
}

/// Brings a channel up to date with the change log. A failure is only logged, since the next check tries again.
#[tracing::instrument(skip_all)]
async fn catch_up(channel: Arc<Channel>) {
    if let Err(error) = channel.catch_up().await {
        tracing::warn!(%error, competition = %channel.competition, "cannot catch up with the change log");
    }
}

async fn keep_checking(hub: Weak<Hub>) {
    loop {
        tokio::time::sleep(CHECK_EVERY).await;
        let Some(hub) = hub.upgrade().filter(|hub| !hub.pool.current().is_closed()) else { return };
        hub.check_heads().await;
    }
}

/// Pings idle streams. It is a separate task from `keep_checking`, which may be waiting for a frozen database.
async fn keep_pinging(hub: Weak<Hub>) {
    loop {
        tokio::time::sleep(CHECK_EVERY).await;
        let Some(hub) = hub.upgrade() else { return };
        hub.for_each_channel(Channel::ping_idle_streams);
    }
}

impl Listener for Hub {
    fn receive(&self, envelope: &Envelope) {
        let span = tracing::info_span!("redis.receive", otel.kind = "consumer", revision = envelope.head.revision);
        telemetry::continue_trace(&span, envelope.trace_parent.as_deref());
        if let Some(behind) = span.in_scope(|| self.deliver(envelope, "redis")) {
            tokio::spawn(catch_up(behind));
        }
    }

    /// Looks for revision heads that have moved, in one query however many competitions and subscribers there are.
    async fn check_heads(&self) {
        let in_use = |channel: &Arc<Channel>| {
            Arc::strong_count(channel) > 1 || channel.last_used.lock().elapsed() < FORGET_AFTER
        };

        let ids: Vec<CompetitionId> = self.channels.read().keys().copied().collect();
        if ids.is_empty() {
            return;
        }
        let heads = sqlx::query!(
            "select competition_id, epoch, revision from revision_heads where competition_id = any($1)",
            &ids as _
        );
        let pool = self.pool.current();
        match self.pool.unless_lost(heads.fetch_all(&pool)).await.and_then(|heads| Ok(heads?)) {
            Err(error) => tracing::warn!(%error, "cannot check revisions"),
            Ok(heads) => {
                // Drop unused channels only after the query succeeds, since while the database is down the cache is all
                // there is.
                self.channels.write().retain(|_, channel| in_use(channel));
                let present: HashSet<CompetitionId> = heads.iter().map(|row| row.competition_id).collect();
                ids.iter()
                    .filter(|id| !present.contains(id))
                    .filter_map(|&id| self.existing(id))
                    .for_each(|deleted| deleted.close());
                for row in heads {
                    let head = Head { epoch: row.epoch, revision: row.revision };
                    if let Some(behind) = self.existing(row.competition_id).filter(|channel| channel.head() != head) {
                        tokio::spawn(catch_up(behind));
                    }
                }
            }
        }
    }
}
