use super::plan::{PlannedRow, RowStatus};
use super::present::{Couple, Dancer};

/// A row of the sheet, with the event and people matched to it so far. Pairs hold the lead and then the follow.
pub(super) struct Draft {
    pub shown: PlannedRow,
    pub event: Option<usize>,
    pub written: [Option<Dancer>; 2],
    pub people: [Option<usize>; 2],
}

impl Draft {
    pub(super) fn is_refused(&self) -> bool {
        self.shown.status == RowStatus::Problem
    }

    /// The first problem is the one that is shown.
    pub(super) fn refuse(&mut self, message: String) {
        if !self.is_refused() {
            (self.shown.status, self.shown.notes) = (RowStatus::Problem, vec![message]);
        }
    }

    pub(super) fn change(&mut self, note: String) {
        if !self.is_refused() {
            self.shown.status = RowStatus::Changed;
            self.shown.notes.push(note);
        }
    }

    pub(super) fn couple(&self) -> Option<Couple> {
        let [lead, follow] = self.people;
        self.event.map(|event| Couple { event, lead, follow })
    }
}
