//! One competition's live state on this node, kept in step with the log.

use std::cmp::Ordering;
use std::time::Instant;

use chrono::{DateTime, TimeDelta, Utc};
use parking_lot::{Mutex, RwLock, RwLockReadGuard};
use tokio::sync::watch;

use super::backlog::{Backlog, DEPTH};
use super::documents::Documents;
use super::messages::{Audience, Messages};
use crate::kernel::clock::Clock;
use crate::kernel::db::{self, Head, Pool, TenantTx};
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;
use crate::kernel::telemetry;

const PING_AFTER: TimeDelta = TimeDelta::seconds(15);

pub struct Channel {
    pub competition: CompetitionId,
    pub documents: Documents,
    pub last_used: Mutex<Instant>,
    pool: Pool,
    backlog: RwLock<Backlog>,
    clock: Clock,
    /// Wakes each audience's streams separately, so that a judge's card wakes no spectator. Each holds the time of its
    /// last wake-up.
    notifiers: [watch::Sender<DateTime<Utc>>; Audience::ALL.len()],
    /// When the last finished reading of the log began.
    caught_up_at: tokio::sync::Mutex<Option<Instant>>,
}

impl Channel {
    pub fn new(competition: CompetitionId, pool: Pool, clock: Clock) -> Self {
        Self {
            competition,
            documents: Documents::default(),
            last_used: Mutex::new(Instant::now()),
            pool,
            backlog: RwLock::default(),
            notifiers: Audience::ALL.map(|_| watch::Sender::new(clock.now())),
            clock,
            caught_up_at: tokio::sync::Mutex::default(),
        }
    }

    pub fn backlog(&self) -> RwLockReadGuard<'_, Backlog> {
        self.backlog.read()
    }

    pub fn head(&self) -> Head {
        self.backlog().head()
    }

    pub fn wake_ups(&self, audience: Audience) -> watch::Receiver<DateTime<Utc>> {
        self.notifiers[audience as usize].subscribe()
    }

    /// Appends a revision if it is the next one. Returns false if some are missing before it.
    pub fn offer(&self, at: Head, messages: &Messages) -> bool {
        let mut backlog = self.backlog.write();
        let audiences = match at.revision.cmp(&(backlog.head().revision + 1)) {
            _ if at.epoch != backlog.head().epoch => return false,
            Ordering::Greater => return false,
            Ordering::Less => return true,
            Ordering::Equal => backlog.push(messages),
        };
        drop(backlog);
        self.wake(&audiences);
        true
    }

    /// Makes sure that this node knows of `revision`, if it exists.
    pub async fn reach(&self, revision: i64) -> Result<()> {
        // Boxed, or every request's future would be large enough for a read that it seldom makes.
        if self.head().revision < revision { Box::pin(self.catch_up()).await } else { Ok(()) }
    }

    /// Reads what is missing from the change log. Concurrent callers share one or two reads.
    pub async fn catch_up(&self) -> Result<()> {
        let asked_at = Instant::now();
        let mut caught_up_at = self.caught_up_at.lock().await;
        if caught_up_at.is_none_or(|at| at <= asked_at) {
            let began_at = Instant::now();
            while !self.pool.unless_lost(self.read_log()).await?? {}
            *caught_up_at = Some(began_at);
        }
        Ok(())
    }

    /// Reads the change log once. Returns false if it has to be read again.
    async fn read_log(&self) -> Result<bool> {
        let (known, pool) = (self.head(), self.pool.current());
        let mut tx = TenantTx::snapshot(&pool, self.competition).await?.ok_or_else(Error::unknown_competition)?;
        let head = tx.head();
        if head.epoch == known.epoch && head.revision < known.revision {
            drop(tx);
            return db::start_epoch(&pool, self.competition, head.epoch).await.map(|()| false);
        }

        let after = if head.epoch == known.epoch { known.revision } else { 0 }.max(head.revision - DEPTH as i64);
        let rows = sqlx::query!(
            "select revision, messages, made_at from changes where revision > $1 order by revision",
            after
        )
        .fetch_all(tx.conn())
        .await?;

        let start = Head { revision: rows.first().map_or(head.revision, |row| row.revision - 1), ..head };
        if start.epoch != known.epoch || start.revision > self.head().revision {
            *self.backlog.write() = Backlog::starting_at(start);
            self.wake(&Audience::ALL);
        }
        for row in rows {
            if head.epoch == known.epoch && row.revision > self.head().revision {
                telemetry::fan_out("log", self.clock.now() - row.made_at);
            }

            self.offer(Head { revision: row.revision, ..head }, &serde_json::from_str(&row.messages)?);
        }
        Ok(true)
    }

    /// Ends every stream by emptying the backlog, which leaves each subscriber's position invalid.
    pub fn close(&self) {
        *self.backlog.write() = Backlog::default();
        self.wake(&Audience::ALL);
    }

    /// Wakes streams that have been idle. One that wakes with nothing to send sends a ping, and so needs no timer of
    /// its own.
    pub fn ping_idle_streams(&self) {
        let now = self.clock.now();
        for audience in Audience::ALL {
            if (now - *self.notifiers[audience as usize].borrow()).abs() >= PING_AFTER {
                self.wake(&[audience]);
            }
        }
    }

    pub fn wake(&self, audiences: &[Audience]) {
        for &audience in audiences {
            self.notifiers[audience as usize].send_replace(self.clock.now());
        }
    }
}
