//! Where one couple stands in its event, as far as the public may know.

use serde::Serialize;
use uuid::Uuid;

use super::Model;
use crate::slow::random_days::sheet::{Sheet, State};
use crate::slow::random_days::views::EventView;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    ToDance,
    Recalled,
    OnFloor,
    Counting,
    AwaitingAwards,
    Placed,
    Out,
    Withdrawn,
    LeftOut,
    Disqualified,
    DidNotDance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub kind: Kind,
    pub round: Option<Uuid>,
}

impl Standing {
    pub fn is_over(self) -> bool {
        !matches!(self.kind, Kind::ToDance | Kind::Recalled | Kind::OnFloor | Kind::Counting | Kind::AwaitingAwards)
    }
}

impl Model {
    pub fn standing(&self, event: &EventView, entry: Uuid) -> Standing {
        self.standing_for(event, entry, false)
    }

    /// The standing that staff see, who need not wait for the awards.
    pub fn outcome(&self, event: &EventView, entry: Uuid) -> Standing {
        self.standing_for(event, entry, true)
    }

    fn standing_for(&self, event: &EventView, entry: Uuid, sees_unreleased: bool) -> Standing {
        let of = |kind, sheet: &Sheet| Standing { kind, round: Some(sheet.id) };
        let rounds = event.rounds.iter().map(|sheet| &**sheet);
        let listed: Vec<&Sheet> = rounds.filter(|sheet| sheet.listing(entry).is_some()).collect();
        let is_scratched = |sheet: &Sheet| sheet.listing(entry).unwrap().scratched;
        let Some(&last) = listed.last() else { return Standing { kind: Kind::ToDance, round: None } };
        let danced = listed.iter().copied().rfind(|sheet| sheet.is_posted() && !is_scratched(sheet));
        // A ruling in a final is told with the awards.
        let is_told = |sheet: &Sheet| !sheet.is_final || sees_unreleased || !self.round(sheet).released.is_empty();
        let disqualified =
            listed.iter().rfind(|sheet| sheet.is_posted() && self.round(sheet).disqualifies(entry) && is_told(sheet));

        if !is_scratched(last) {
            let known = self.round(last);
            match last.state {
                State::Initialized if listed.iter().any(|sheet| self.round(sheet).recalled.contains(&entry)) => {
                    return of(Kind::Recalled, last);
                }
                State::Initialized => return of(Kind::ToDance, last),
                State::Running => return of(Kind::OnFloor, last),
                State::Marked => return of(Kind::Counting, last),
                State::Posted if last.is_final && !sees_unreleased && !known.released.contains(&entry) => {
                    return of(Kind::AwaitingAwards, last);
                }
                State::Posted if last.is_final && known.disqualifies(entry) => return of(Kind::Disqualified, last),
                State::Posted if last.is_final => return of(Kind::Placed, last),
                State::Posted | State::Skipped | State::Empty => {}
            }
        }
        match (disqualified, danced) {
            (Some(sheet), _) => of(Kind::Disqualified, sheet),
            (None, None) => of(Kind::DidNotDance, last),
            (None, Some(danced)) if !self.round(danced).recalled.contains(&entry) => of(Kind::Out, danced),
            (None, Some(danced)) if is_scratched(last) => of(Kind::Withdrawn, danced),
            (None, Some(danced)) => of(Kind::LeftOut, danced),
        }
    }
}
