use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The level that a dancer says they are, from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub enum ProfileLevel {
    Newcomer,
    Bronze,
    Silver,
    Gold,
    Syllabus,
    Novice,
    Prechamp,
    Championship,
}

impl ProfileLevel {
    /// Its position from Newcomer, which is 0. Syllabus has the same position as Gold.
    pub(crate) fn step(self) -> usize {
        self as usize - usize::from(self >= Self::Syllabus)
    }
}
