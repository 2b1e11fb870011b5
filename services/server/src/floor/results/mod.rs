//! Results: posting a round, and releasing its places to the public.

mod event;
mod placings;
mod post;
mod published;
mod release;
mod reopen;
mod routes;
mod standings;

pub use event::{marks_are_public, sentences};
pub use placings::placings;
pub use post::{Corrected, ManualRecall, Outcome, Posting, post_round, repost_as_corrected, require_version};
pub use published::{PublishedResult, keep_published};
pub use release::{keep_released, release_placings};
pub use reopen::reopen_round;
pub use routes::routes;
pub use standings::school_standings;
