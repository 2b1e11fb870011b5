//! Rounds: planning them, who dances and judges in them, and starting them. Their cards are in
//! `cards`, and posting them is in `results`.

mod field;
mod load;
mod panel;
mod plan;
mod round;
mod routes;
mod state;

pub use field::{
    clear_field, deal_again, enter, exchange, field_changed, move_to_heat, renumbered, scratch_entries, scratch_entry,
    withdraw,
};
pub use load::{all, begun_events, later, load, load_many, lock, of_event};
pub use panel::{known_judges, set_panel, set_trainees};
pub use plan::{clear_rounds, generate_missing_rounds, generate_rounds, require_undanced};
pub use round::{Numbers, Round, RoundCouple, RoundState, Slot};
pub use routes::routes;
pub use state::{RoundPatch, adjust_round, progress, settle, settle_as, start_round};
