//! When everything is danced: the plan, the estimate on the day, now and next, what is wrong with an order, and a
//! better one.
//!
//! A timetable is one list of items across all floors. Times are never stored: they follow from the order.

mod agenda;
mod availability;
mod block;
mod build;
mod conflicts;
mod forecast;
mod interleave;
mod item;
mod lay_out;
mod pace;
mod passed;
mod timing;

pub use self::agenda::{Agenda, DayPhase, FloorAgenda, Situation, agenda};
pub use self::build::{Placed, build};
pub use self::conflicts::{Conflict, ConflictKind, conflicts};
pub use self::forecast::{Forecast, forecast};
pub use self::item::{Item, Kind, Round, Slot};
pub use self::lay_out::lay_out;
pub use self::timing::{Seconds, Timing};
