//! The only writers of people, events and entries, and every way in to them: forms, sheets, walk-ons
//! and merges. They stand above `floor` because a change of entry asks whether its event has begun.

pub mod claims;
pub mod correct_round;
pub mod dancer_files;
pub mod deck_taps;
pub mod edit_entries;
pub mod edit_events;
pub mod edit_people;
pub mod edit_schools;
pub mod former_details;
pub mod history;
pub mod mail_links;
pub mod merges;
pub mod notices;
pub mod partner_requests;
pub mod partners;
pub mod registration;
pub mod removed_names;
pub mod sent_mail;
pub mod settings;
pub mod sheets;
pub mod sign_in_links;
pub mod teams;
