//! Carries committed changes to this node's subscribers.
//!
//! The `hub` hands a change to the competition's `channel`, and through `redis` to the other nodes. A
//! channel keeps a `backlog` that each stream reads at its own pace, and the cached public `documents`.

mod backlog;
mod channel;
mod documents;
mod hub;
mod messages;
mod redis;

pub use backlog::{Frame, event, parse_id};
pub use channel::Channel;
pub use documents::Topic;
pub use hub::Hub;
pub use messages::{Audience, Envelope, Messages};
pub use redis::check_redis;
