//! Who is mailed about a change, and what the letter says, whichever door made it. Nobody is told of what they did
//! themselves.

mod entries;
mod letters;
mod mailboxes;
mod notify;

pub use entries::{CoupleChange, EntryNotices, Recipients};
pub use letters::{
    address_replaced, addresses_given, captain_appointed, captain_removed, claim_decided, claim_waits,
    events_regrouped, form_received, request_declined, request_lapsed, request_made, vouch_decided, vouch_wanted,
};
pub use notify::Notify;
