//! The people, events and entries that a sheet is compared with.

use crate::age::AgeCategory;
use crate::dance::Style;
use crate::duplicates::Listed;
use crate::level::Level;
use crate::number::CoupleNumber;
use crate::schools::Spellings;

/// The competition as it is.
#[derive(Default)]
pub struct Present {
    pub people: Vec<Dancer>,
    pub events: Vec<Event>,
    pub entries: Vec<Couple>,
    /// From any spelling to the school's own name.
    pub schools: Spellings<String>,
}

/// Both names are empty for a lead who is known only by number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dancer {
    pub first_name: String,
    pub last_name: String,
    pub school: Option<String>,
    pub number: Option<CoupleNumber>,
    pub email: Option<String>,
    pub category: Option<String>,
}

impl Dancer {
    pub(super) fn listed(&self) -> Listed<'_> {
        let Self { first_name, last_name, email, school, .. } = self;
        Listed { first_name, last_name, email: email.as_deref(), school: school.as_deref() }
    }

    pub(super) fn name(&self) -> Option<String> {
        Some(format!("{} {}", self.first_name, self.last_name).trim().to_owned()).filter(|name| !name.is_empty())
    }
}

#[derive(Clone, Debug)]
pub struct Event {
    pub name: String,
    /// `None` if it was guessed.
    pub level: Option<Level>,
    pub style: Style,
    pub dances: Vec<String>,
    pub age: Option<AgeCategory>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Couple {
    pub event: usize,
    pub lead: Option<usize>,
    pub follow: Option<usize>,
}

impl Couple {
    pub(super) fn dancers(self) -> impl Iterator<Item = usize> {
        self.lead.into_iter().chain(self.follow)
    }
}
