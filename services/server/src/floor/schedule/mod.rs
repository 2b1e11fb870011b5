//! The order of the day.
//!
//! A `plan` is all that an editor can change. An `edit` turns one plan into another in memory, where
//! `outlook` can say what it would do to the day, and `save` makes the database match it. Undoing
//! is saving an earlier plan from the `history`.

mod agenda;
mod day;
mod draft;
mod edit;
mod edit_rounds;
mod event_rounds;
mod history;
mod notices;
mod outlook;
mod participants;
mod plan;
mod recorded;
mod replan;
mod routes;
mod save;
mod spare_rounds;
mod start;
mod times;
mod view;

pub use agenda::Agenda;
pub use day::Day;
pub use draft::{FloorName, Minutes};
pub use edit::{Edit, MOST_FLOORS, MOST_ITEMS};
pub use edit_rounds::RoundTotal;
pub use event_rounds::{clear_rounds, generate_missing_rounds, generate_rounds, skip_round};
pub use history::edit;
pub use notices::{Notice, notices};
pub use outlook::{Layout, instant, minutes, usual_start};
pub use participants::Participants;
pub use plan::{Floor, IntervalKind};
pub use recorded::{RecordedItem, record_items};
pub use replan::{Replan, replan, take_back_replans};
pub use routes::routes;
pub use save::{add_first_floor, set_chosen_rounds};
pub use start::{move_day, start_round, stop_round};
pub use view::{Interval, PublicRound, RoundPlace, floors, intervals, places};
