//! A competition's recent changes, already encoded for each audience's streams.

use std::collections::VecDeque;
use std::sync::Arc;

use bytes::Bytes;
use uuid::Uuid;

use super::messages::{Audience, Messages};
use crate::kernel::db::Head;
use crate::kernel::error::Result;

/// How many changes a subscriber may fall behind before it has to reload.
pub const DEPTH: usize = 256;

#[derive(Clone)]
pub struct Frame {
    pub revision: i64,
    /// Empty when the revision only revoked access.
    pub event: Bytes,
    pub revoked: Arc<[Uuid]>,
}

#[derive(Default)]
pub struct Backlog {
    head: Head,
    feeds: [Feed; Audience::ALL.len()],
}

#[derive(Default)]
struct Feed {
    /// Every change for this audience after this revision is in `frames`.
    horizon: i64,
    frames: VecDeque<Frame>,
}

/// The subscriber's place is not in this backlog: it is too old, or of another epoch.
pub struct Lost;

impl Backlog {
    pub fn starting_at(head: Head) -> Self {
        Self { head, feeds: Audience::ALL.map(|_| Feed { horizon: head.revision, frames: VecDeque::new() }) }
    }

    pub fn head(&self) -> Head {
        self.head
    }

    /// Appends the next revision, and returns the audiences that it concerns.
    pub fn push(&mut self, messages: &Messages) -> Vec<Audience> {
        self.head.revision += 1;
        let revoked: Arc<[Uuid]> = messages.revoked.as_slice().into();
        let concerned = |&audience: &Audience| {
            messages.to(audience).is_some() || (audience != Audience::Public && !revoked.is_empty())
        };
        let audiences: Vec<Audience> = Audience::ALL.into_iter().filter(concerned).collect();

        for &audience in &audiences {
            let event = messages.to(audience).map(|data| event("change", self.head, data.get())).unwrap_or_default();
            let feed = &mut self.feeds[audience as usize];
            feed.frames.push_back(Frame { revision: self.head.revision, event, revoked: revoked.clone() });
            if feed.frames.len() > DEPTH
                && let Some(oldest) = feed.frames.pop_front()
            {
                feed.horizon = oldest.revision;
            }
        }
        audiences
    }

    /// A revision that is at least as late as every change that this audience can see.
    pub fn last_change(&self, audience: Audience) -> i64 {
        let feed = &self.feeds[audience as usize];
        feed.frames.iter().rfind(|frame| !frame.event.is_empty()).map_or(feed.horizon, |frame| frame.revision)
    }

    pub fn next_after(&self, audience: Audience, cursor: Head) -> Result<Option<&Frame>, Lost> {
        let feed = &self.feeds[audience as usize];
        if cursor.epoch != self.head.epoch || !(feed.horizon..=self.head.revision).contains(&cursor.revision) {
            return Err(Lost);
        }
        Ok(feed.frames.get(feed.frames.partition_point(|frame| frame.revision <= cursor.revision)))
    }
}

/// A server-sent event. `data` is JSON, which holds no line break.
pub fn event(name: &str, at: Head, data: &str) -> Bytes {
    format!("event: {name}\nid: {}.{}\ndata: {data}\n\n", at.epoch.simple(), at.revision).into()
}

/// Parses an event's id into its epoch and revision.
pub fn parse_id(id: &str) -> Option<Head> {
    let (epoch, revision) = id.split_once('.')?;
    Some(Head { epoch: epoch.parse().ok()?, revision: revision.parse().ok()? })
}

#[cfg(test)]
mod tests {
    use serde_json::value::to_raw_value;

    use super::*;

    fn at(revision: i64) -> Head {
        Head { epoch: Uuid::nil(), revision }
    }

    #[test]
    fn changes_that_the_public_cannot_see_never_push_it_out() {
        let mut backlog = Backlog::starting_at(at(10));
        backlog.push(&Messages { public: to_raw_value(&1).ok(), ..Messages::default() });
        for _ in 0..=DEPTH {
            backlog.push(&Messages { scrutiny: to_raw_value(&2).ok(), ..Messages::default() });
        }
        assert!(matches!(backlog.next_after(Audience::Public, at(10)), Ok(Some(Frame { revision: 11, .. }))));
        assert_eq!(backlog.last_change(Audience::Public), 11);

        assert!(backlog.next_after(Audience::Scrutiny, at(11)).is_err());
        assert!(matches!(backlog.next_after(Audience::Scrutiny, at(12)), Ok(Some(Frame { revision: 13, .. }))));
    }

    #[test]
    fn a_revocation_is_no_change_to_wait_for() {
        let mut backlog = Backlog::starting_at(at(10));
        backlog.push(&Messages { scrutiny: to_raw_value(&1).ok(), ..Messages::default() });
        backlog.push(&Messages { revoked: vec![Uuid::max()], ..Messages::default() });
        assert_eq!(backlog.last_change(Audience::Scrutiny), 11);
    }

    #[test]
    fn a_place_in_another_epoch_or_in_the_future_is_lost() {
        let backlog = Backlog::starting_at(at(10));
        assert!(matches!(backlog.next_after(Audience::Public, at(10)), Ok(None)));
        assert!(backlog.next_after(Audience::Public, at(11)).is_err());
        assert!(backlog.next_after(Audience::Public, Head { epoch: Uuid::max(), revision: 10 }).is_err());
    }
}
