//! Rounds: who dances and judges in them, and the state that they are in. `schedule` plans and starts
//! them, their cards are in `cards`, and `results` posts them.

mod adjust;
mod away;
mod begun;
mod check_ins;
mod field;
mod heats;
mod line_up;
mod load;
mod panel;
mod posted;
mod recorded;
mod round;
mod ruling;
mod ruling_effects;
mod save;
mod state;
mod waiting;

pub use adjust::{HeatCount, RecallSize, RoundPatch, adjust_round};
pub use away::{away_judges, mark_away, mark_back, note_away};
pub use begun::{BegunEvent, begun_events, require_undanced};
pub use check_ins::{check_in, checked_in};
pub use field::{clear_field, enter, field_changed, remove_entries, renumbered, set_scratched, withdraw};
pub use heats::{deal_again, follow_settings, move_to_heat, restore_heats};
pub use line_up::LineUp;
pub use load::{all, later, load, load_many, of_event, of_events};
pub use panel::{
    JudgeIds, LARGEST_PANEL, PanelSeat, known_judges, replace_panels, reseat_trainee, set_panel, set_trainees,
    unseat_trainee,
};
pub use posted::FinalPlace;
pub use recorded::{RecordedCouple, record_couples};
pub use round::{Numbers, Round, RoundCouple, RoundState, Slot};
pub use ruling::{CorrectedFact, Ruling};
pub use save::{RoundRow, save_rounds};
pub use state::{mark_announced, mark_posted, progress, recompute_state, store_state, unpost};
pub use waiting::Waiting;
