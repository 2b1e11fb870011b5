//! Public documents, built and compressed once for each change that the public can see.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use parking_lot::RwLock;

use crate::kernel::db::Head;
use crate::kernel::http::CompressedResponse;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Competition,
    Schedule,
    Couples,
    Competitors,
    Terms,
    Screens,
    /// The times as of this minute, counted from the Unix epoch.
    Times(i64),
    /// The same with nothing hidden, for officials only.
    AllTimes(i64),
    Programme,
    Results,
    EventResults(String),
    Standings,
}

impl Topic {
    pub fn times_at(now: DateTime<Utc>) -> Self {
        Self::Times(now.timestamp() / 60)
    }

    pub fn all_times_at(now: DateTime<Utc>) -> Self {
        Self::AllTimes(now.timestamp() / 60)
    }

    /// Whether a document on this topic makes one on `old` useless, as the same times for another minute.
    pub fn replaces(&self, old: &Self) -> bool {
        matches!((self, old), (Self::Times(_), Self::Times(_)) | (Self::AllTimes(_), Self::AllTimes(_)))
    }
}

#[derive(Default)]
pub struct Documents {
    pub built: RwLock<HashMap<Topic, (Head, Arc<CompressedResponse>)>>,
    /// Held while a document is built, so that concurrent cache misses share one build and one connection.
    pub building: tokio::sync::Mutex<()>,
}
