//! The only writer of people and their numbers.

mod edit;
mod editor;
mod flags;
mod later_addresses;
mod numbers;
mod routes;
mod save;

pub use edit::{delete_person, require_not_removed};
pub use editor::Editor;
pub use later_addresses::LaterAddresses;
pub use numbers::{
    AssignNumbers, IfPrinted, assign_numbers, give_next_number, number_span, require_unprinted, set_number,
    set_numbers, store_number, store_numbers,
};
pub use routes::routes;
pub use save::{
    MOST_PEOPLE, absorb_person, add_unnamed_lead, anonymize, backdate_people, fix_tier, follow_address,
    reassign_school, save_people, store_people,
};
