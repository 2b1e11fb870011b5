//! One couple's line in the result of a final.

use serde::{Deserialize, Serialize};

use crate::place::Place;
use crate::ruling::{Cause, Moved, Placed};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing<C> {
    pub couple: C,
    pub dance_places: Vec<Place>,
    pub total: Place,
    pub place: Place,
    /// 9, 10 or 11; in a final of one dance, the rule that placed the couple in that dance.
    pub rule: u8,
    /// The step of the final's `tie_breaks` that settled the place.
    pub tie_break: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moved: Option<Moved>,
}

impl<C> Standing<C> {
    pub fn place_on_marks(&self) -> Place {
        self.moved.map_or(self.place, |moved| moved.from)
    }

    pub fn is_disqualified(&self) -> bool {
        self.moved.is_some_and(|moved| moved.by == Cause::Disqualification)
    }
}

impl<C> Placed<C> for Standing<C> {
    fn couple(&self) -> &C {
        &self.couple
    }

    fn place(&self) -> Place {
        self.place
    }

    fn move_to(&mut self, place: Place, moved: Moved) {
        (self.place, self.moved) = (place, Some(moved));
    }
}
