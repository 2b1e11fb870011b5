//! The record of every letter and what became of it, and the queue of those that have yet to go.
//!
//! A letter is written in the transaction that causes it, so it is sent if and only if that commits. It holds no
//! secret: the module that knows its link adds that as it is sent.

mod letter;
pub mod queue;
mod read;
mod remove;
mod write;

pub use letter::{Draft, Letter, LetterIds, LetterKind, LetterState, platform};
pub use read::{LetterFilter, LetterList, list, of_kind, recipients, trouble, unsent_subjects};
pub use remove::{discard, discard_unsent, forget, forget_finished, forget_finished_everywhere, prune, scrub};
pub use write::{Resent, dismiss, open_platform, resend, send, send_from_platform};
