//! What nearly every operation needs.

pub use std::fmt::Debug;

pub use uuid::Uuid;

pub(super) use crate::slow::random_days::cast::{self, Couple, Dance, Dancer, Event, Judge, Round};
pub use crate::slow::random_days::day::{Day, Request};
pub use crate::slow::random_days::dice::Dice;
pub(super) use crate::slow::random_days::invariants::{self, assert_same};
pub use crate::slow::random_days::people::Role;
pub use crate::slow::random_days::sheet::{Sheet, State};
pub use crate::slow::random_days::step::{Attempt, Operation, Step, Stop};
pub use crate::slow::random_days::views::id;
pub use crate::support::dancers::with;
pub use crate::support::json::Value;
pub(crate) use crate::support::json::json;
pub use crate::support::{each, items, text};

pub const REASON: &str = "Seen by the chairman";
