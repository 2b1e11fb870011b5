//! Limits each competition's share of the connection pool, so that a flood in one keeps no other waiting, and the
//! public keeps no judge waiting. A request holds no connection while it waits for a permit.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;

const LONGEST_WAIT: Duration = Duration::from_secs(30);
const TIDY_ABOVE: usize = 4_096;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PoolQueue {
    Reading(CompetitionId),
    /// Reads by judges and staff.
    OfficialsReading(CompetitionId),
    /// Writes by the public. A competition's writes run one at a time anyway, so an official's waits for one of these
    /// at most.
    PublicWriting(CompetitionId),
    Writing(CompetitionId),
    WritingUnlocked(CompetitionId),
    /// Reads that check a judge's key or code. Anyone can ask for one, so they keep no official waiting either.
    SigningIn(CompetitionId),
    /// Updates to rate-limit counters, which anyone can cause.
    RateLimiting,
}

pub type PoolPermit = OwnedSemaphorePermit;

pub struct PoolLimiter {
    readers: usize,
    semaphores: Mutex<HashMap<PoolQueue, Weak<Semaphore>>>,
}

impl PoolLimiter {
    pub fn new(connections: u32) -> Self {
        Self { readers: (connections as usize / 4).max(1), semaphores: Mutex::default() }
    }

    pub async fn wait(&self, pool_queue: PoolQueue) -> Result<PoolPermit> {
        let permit = tokio::time::timeout(LONGEST_WAIT, self.semaphore(pool_queue).acquire_owned()).await;
        permit.map_err(|_| Error::busy())?.map_err(Error::internal)
    }

    fn semaphore(&self, pool_queue: PoolQueue) -> Arc<Semaphore> {
        let mut semaphores = self.semaphores.lock();
        if let Some(semaphore) = semaphores.get(&pool_queue).and_then(Weak::upgrade) {
            return semaphore;
        }
        if semaphores.len() > TIDY_ABOVE {
            semaphores.retain(|_, semaphore| semaphore.strong_count() > 0);
        }
        let width = match pool_queue {
            PoolQueue::Reading(_) | PoolQueue::OfficialsReading(_) | PoolQueue::RateLimiting => self.readers,
            _ => 1,
        };
        let semaphore = Arc::new(Semaphore::new(width));
        semaphores.insert(pool_queue, Arc::downgrade(&semaphore));
        semaphore
    }
}
