//! One subscriber's stream. It holds only its place in the backlog, so a slow one costs nothing
//! and delays nobody: once the backlog has moved past it, its stream ends.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use chrono::{DateTime, Utc};
use futures_util::{StreamExt, stream};
use tokio::sync::{OwnedSemaphorePermit, watch};

use crate::kernel::app::App;
use crate::kernel::db::Head;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;
use crate::kernel::live::{self, Audience, Channel, Frame};
use crate::kernel::request::AccessCheck;
use crate::node::changes::Hello;

struct Subscriber {
    app: App,
    channel: Arc<Channel>,
    audience: Audience,
    access: Option<AccessCheck>,
    cursor: Head,
    wake_ups: watch::Receiver<DateTime<Utc>>,
    _slot: OwnedSemaphorePermit,
}

pub async fn open(
    app: App,
    competition: CompetitionId,
    audience: Audience,
    access: Option<AccessCheck>,
    since: Option<&str>,
) -> Result<Response> {
    let slot = app.stream_slots.clone().try_acquire_owned();
    let _slot = slot.map_err(|_| Error::unavailable("Too many screens are connected. Try again in a moment."))?;
    let since = since.and_then(live::parse_id);
    let channel = app.store.hub.channel(competition).await?;
    // The subscriber may come from a node that is ahead of this one.
    channel
        .reach(since.map(|at| at.revision).max(access.as_ref().map(|access| access.checked_at)).unwrap_or(0))
        .await?;

    let wake_ups = channel.wake_ups(audience);
    let (hello, mut cursor) = {
        let backlog = channel.backlog();
        let resumed = since.filter(|&since| backlog.next_after(audience, since).is_ok());
        let Head { epoch, revision } = backlog.head();
        let hello = Hello { epoch, revision, last_change: backlog.last_change(audience), resumed: resumed.is_some() };
        (hello, resumed.unwrap_or(backlog.head()))
    };
    if let Some(access) = &access {
        // A revocation just after the check must not fall before the start of the stream.
        cursor.revision = cursor.revision.min(access.checked_at);
    }

    let hello = live::event("hello", cursor, &serde_json::to_string(&hello)?);
    let subscriber = Subscriber { app, channel, audience, access, cursor, wake_ups, _slot };
    let events = stream::unfold(subscriber, async |mut subscriber| Some((subscriber.next().await?, subscriber)));
    let body = Body::from_stream(stream::iter([hello]).chain(events).map(Ok::<_, Infallible>));
    let headers = [
        (header::CONTENT_TYPE, "text/event-stream"),
        (header::CACHE_CONTROL, "no-store"),
        (header::HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    Ok((headers, body).into_response())
}

impl Subscriber {
    /// The next event, or `None` to end the stream.
    async fn next(&mut self) -> Option<Bytes> {
        let mut was_woken = false;
        loop {
            self.wake_ups.mark_unchanged();
            let has_expired = self.access.as_ref().is_some_and(|access| access.has_expired(self.app.store.clock.now()));
            if has_expired || self.app.stopping.is_cancelled() {
                return None;
            }
            let frame = self.channel.backlog().next_after(self.audience, self.cursor).ok()?.cloned();
            match frame {
                Some(frame) if self.is_revoked_by(&frame) => return None,
                Some(frame) => {
                    self.cursor.revision = frame.revision;
                    if !frame.event.is_empty() {
                        return Some(frame.event);
                    }
                }
                // An event rather than a comment, since a script cannot see comments.
                None if was_woken => return Some(live::event("ping", self.cursor, "{}")),
                None => {
                    self.wake_ups.changed().await.ok()?;
                    was_woken = true;
                }
            }
        }
    }

    fn is_revoked_by(&self, frame: &Frame) -> bool {
        let revoked = |access: &AccessCheck| {
            access.depends_on.iter().chain([&*self.channel.competition]).any(|id| frame.revoked.contains(id))
        };
        self.access.as_ref().is_some_and(|access| frame.revision > access.checked_at && revoked(access))
    }
}
