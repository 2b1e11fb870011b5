//! People, events and entries: their types, and reading them. `office` writes them.

pub mod addresses;
pub mod entrant;
pub mod entries;
pub mod entry_list;
pub mod events;
pub mod partner_requests;
pub mod people;
pub mod points;
