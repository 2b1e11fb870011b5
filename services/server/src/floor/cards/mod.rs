//! Judges' cards. None is ever changed or removed: an amendment is a new card, and a card that
//! cannot simply count is held for the scrutineer.

mod card;
mod recorded;
mod review;
mod stack;
mod submit;

pub use card::{Card, CardStanding, HeldBecause, Source};
pub use recorded::{RecordedCard, record_cards};
pub use review::review_card;
pub use stack::{Cards, fault_in};
pub use submit::{MOST_MARKS, MOST_STORED_CARDS, Marks, NewCard, Sender, hold_card, submit_card};
