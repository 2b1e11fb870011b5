//! The rules of a ballroom competition, other than scoring. Nothing here knows a database, a clock
//! or a network.

pub mod age;
pub mod dance;
pub mod duplicates;
pub mod eligibility;
pub mod entry_sheet;
pub mod event_name;
pub mod fees;
pub mod heats;
pub mod import;
pub mod level;
pub mod matching;
pub mod money;
pub mod number;
pub mod pairing;
pub mod panels;
pub mod points;
pub mod profile_level;
pub mod registration;
mod role;
pub mod round_plan;
pub mod school_standings;
pub mod schools;
mod sheet_entry;
pub mod spelling;
pub mod standing;
pub mod table;
pub mod template;
pub mod text;
pub mod timetable;

pub use role::DanceRole;
