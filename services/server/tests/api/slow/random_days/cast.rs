//! The names that steps use. The server's ids differ from run to run, so no step holds one, and nothing that chooses a
//! step may sort by one.

use std::ops::RangeInclusive;

use crate::support::json::{Value, json};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Event {
    #[default]
    Jive,
    Latin,
    Standard,
    /// Judged on one card for both of its dances.
    Smooth,
}

/// An event's first round is 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Round(pub Event, pub usize);

/// A lead is known by the number that they first wear, and their usual follow by 100 more.
pub type Dancer = u32;

/// A couple is known by its lead, or by its follow while it has none.
pub type Couple = Dancer;

pub type Judge = char;

/// A round's first card is 0.
pub type Dance = usize;

pub const LEADS: RangeInclusive<Dancer> = 101..=118;
pub const FOLLOWS: RangeInclusive<Dancer> = 201..=218;
/// Leads who turn up on the day, with a number and no name.
pub const STRANGERS: RangeInclusive<Dancer> = 119..=122;
/// The one dancer who has an account, and so a record.
pub const ACCOUNT_HOLDER: Dancer = 101;
pub const JUDGES: [Judge; 5] = ['A', 'B', 'C', 'D', 'E'];
/// The first has a captain.
pub const SCHOOLS: [&str; 2] = ["Alder College", "Birch Institute"];

/// No two are so alike that one could pass for a misspelling of the other.
const SURNAMES: [&str; 22] = [
    "Abara",
    "Bergstrom",
    "Castellano",
    "Dubois",
    "Eriksen",
    "Fujimoto",
    "Gallagher",
    "Huang",
    "Ivanov",
    "Jaramillo",
    "Kowalczyk",
    "Lindqvist",
    "Mbeki",
    "Nguyen",
    "Okafor",
    "Papadakis",
    "Quist",
    "Rosenthal",
    "Singh",
    "Thorne",
    "Underwood",
    "Vasquez",
];
const FIRST_NAMES: [&str; 2] = ["Leopold", "Freya"];

impl Event {
    pub const ALL: [Self; 4] = [Self::Jive, Self::Latin, Self::Standard, Self::Smooth];

    pub fn name(self) -> String {
        format!("Gold {self:?}")
    }

    pub fn definition(self) -> Value {
        let (style, dances, card_mode): (_, &[_], _) = match self {
            Self::Jive => ("Latin", &["Jive"], "perDance"),
            Self::Latin => ("Latin", &["Cha Cha", "Rumba"], "perDance"),
            Self::Standard => ("Standard", &["Waltz", "Tango", "Quickstep"], "perDance"),
            Self::Smooth => ("Smooth", &["Waltz", "Foxtrot"], "allDances"),
        };
        json!({ "name": self.name(), "level": "Gold", "style": style, "dances": dances, "cardMode": card_mode })
    }
}

pub fn name_of(dancer: Dancer) -> [&'static str; 2] {
    [FIRST_NAMES[dancer as usize / 100 - 1], SURNAMES[dancer as usize % 100 - 1]]
}

pub fn named(first: &str, last: &str) -> Option<Dancer> {
    let (role, surname) =
        (FIRST_NAMES.iter().position(|&name| name == first)?, SURNAMES.iter().position(|&name| name == last)?);
    Some((100 * role + 101 + surname) as Dancer)
}

pub fn role_of(dancer: Dancer) -> &'static str {
    if FOLLOWS.contains(&dancer) { "follow" } else { "lead" }
}

pub fn school_of(dancer: Dancer) -> &'static str {
    SCHOOLS[usize::from(dancer.is_multiple_of(3))]
}

pub fn details_of(dancer: Dancer) -> Value {
    let [first, last] = name_of(dancer);
    json!({ "firstName": first, "lastName": last, "school": school_of(dancer) })
}
