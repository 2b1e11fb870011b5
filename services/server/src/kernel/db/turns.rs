//! Shares the connection pool out, so that a flood in one competition keeps no other waiting, and a
//! crowd keeps no judge waiting. Whoever waits for a turn holds no connection.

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
pub enum Lane {
    Reading(CompetitionId),
    /// Those who run the day.
    OfficialsReading(CompetitionId),
    /// A competition's writes run one at a time anyway. An official's waits for one of these at most.
    CrowdWriting(CompetitionId),
    Writing(CompetitionId),
    /// Counting guesses and letters, which anyone can cause.
    Counting,
}

pub type Turn = OwnedSemaphorePermit;

pub struct Turns {
    readers: usize,
    lanes: Mutex<HashMap<Lane, Weak<Semaphore>>>,
}

impl Turns {
    pub fn new(connections: u32) -> Self {
        Self { readers: (connections as usize / 4).max(1), lanes: Mutex::default() }
    }

    pub async fn wait(&self, lane: Lane) -> Result<Turn> {
        let turn = tokio::time::timeout(LONGEST_WAIT, self.queue(lane).acquire_owned()).await;
        turn.map_err(|_| Error::busy())?.map_err(Error::internal)
    }

    fn queue(&self, lane: Lane) -> Arc<Semaphore> {
        let mut lanes = self.lanes.lock();
        if let Some(queue) = lanes.get(&lane).and_then(Weak::upgrade) {
            return queue;
        }
        if lanes.len() > TIDY_ABOVE {
            lanes.retain(|_, queue| queue.strong_count() > 0);
        }
        let width = if matches!(lane, Lane::CrowdWriting(_) | Lane::Writing(_)) { 1 } else { self.readers };
        let queue = Arc::new(Semaphore::new(width));
        lanes.insert(lane, Arc::downgrade(&queue));
        queue
    }
}
