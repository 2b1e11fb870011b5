//! A correction being put together: what will be sent, and what the round should then be.

use super::prelude::*;
use super::{Amendment, Medium};
use crate::slow::random_days::model::{Card, RoundModel, Ruling};
use crate::slow::random_days::sheet::{Listed, Seat};

pub struct Draft {
    pub amendments: Vec<Value>,
    pub sheet: Sheet,
    pub known: RoundModel,
}

impl Draft {
    pub fn of(day: &Day, sheet: &Sheet) -> Self {
        Self { amendments: Vec::new(), sheet: sheet.clone(), known: day.model.round(sheet).clone() }
    }

    pub fn add(&mut self, day: &Day, amendment: &Amendment) -> Attempt {
        match *amendment {
            Amendment::Retype(ref judges, taste) => {
                for &letter in
                    judges.iter().filter(|&&letter| self.sheet.panel.iter().any(|seat| seat.letter == letter))
                {
                    for (at, slot) in self.sheet.slots.iter().enumerate() {
                        let (id, judge, dance) = (Uuid::new_v4(), day.people.judge_id(letter), slot.dance_id);
                        let marks = taste.marks(&self.sheet, letter, at, Medium::Paper)?;
                        self.amendments.push(
                            json!({ "kind": "card", "id": id, "judgeId": judge, "danceId": dance, "marks": marks }),
                        );
                        self.known.acknowledge(Card { id, judge, dance, marks, made_on: None }, "counted");
                    }
                }
            }
            Amendment::ReviewAll { accept } => {
                for card in self.known.held.clone() {
                    self.amendments.push(json!({ "kind": "review", "cardId": card.id, "accept": accept }));
                    self.known.review(card.id, accept);
                }
            }
            Amendment::Ruled(ref decision) => {
                let ruling = decision.ruling(day, &self.sheet)?;
                self.amendments.push(json!({ "kind": "ruling", "ruling": ruling, "reason": REASON }));
                if let Ruling::NoShow { entry_id } = ruling {
                    self.set_scratched(entry_id, true);
                }
                self.known.rule(ruling);
            }
            Amendment::Unruled(at) => {
                let made = self.sheet.rulings_in_force().nth(at).ok_or(Stop::Moot)?.clone();
                self.amendments.push(json!({ "kind": "undoRuling", "rulingId": made.id }));
                self.sheet.rulings.retain(|other| other.id != made.id);
                if let Ruling::NoShow { entry_id } = made.ruling {
                    self.set_scratched(entry_id, false);
                }
                self.known.undo(&made.ruling);
            }
            Amendment::Scratched(couple) | Amendment::Restored(couple) => {
                let (entry, scratched) = (self.sheet.entry(couple)?, matches!(amendment, Amendment::Scratched(_)));
                self.amendments.push(json!({ "kind": "scratch", "entryId": entry, "scratched": scratched }));
                self.set_scratched(entry, scratched);
            }
            Amendment::WalkedOn(couple) => {
                let is_here = self.sheet.entry(couple).is_ok()
                    || day.views.roster.people.iter().any(|person| person.number == Some(couple));
                if is_here || day.views.person(couple).is_ok() {
                    return Err(Stop::Moot);
                }
                let entry_id = Uuid::new_v4();
                self.amendments.push(json!({ "kind": "walkOn", "number": couple, "entryId": entry_id }));
                self.sheet.couples.push(Listed { couple, entry_id, number: Some(couple), heat: 1, scratched: false });
            }
            Amendment::Panel(ref judges) => {
                self.sheet.panel =
                    judges.iter().map(|&letter| Seat { id: day.people.judge_id(letter), letter }).collect();
                let ids: Vec<Uuid> = self.sheet.panel.iter().map(|seat| seat.id).collect();
                self.amendments.push(json!({ "kind": "panel", "judgeIds": ids }));
            }
        }
        Ok(())
    }

    fn set_scratched(&mut self, entry: Uuid, scratched: bool) {
        let sheet = &mut self.sheet;
        if !scratched {
            sheet.couples.extend(sheet.left_out.extract_if(.., |listed| listed.entry_id == entry));
            sheet.rulings.retain(|made| made.ruling != Ruling::NoShow { entry_id: entry });
        }
        sheet
            .couples
            .iter_mut()
            .filter(|listed| listed.entry_id == entry)
            .for_each(|listed| listed.scratched = scratched);
    }

    /// What the awards had reached stays public: those places, whoever now has them, and those couples, with whoever
    /// they now tie.
    pub fn keep_released(&mut self, before: &Sheet, known_before: &RoundModel) {
        if known_before.released.is_empty() {
            return;
        }
        let (was, is) = (known_before.placings(before), self.known.placings(&self.sheet));
        let is_called = |entry: &Uuid| known_before.released.contains(entry);
        let worst_private = was.iter().filter(|(entry, _)| !is_called(entry)).map(|(_, placing)| placing.halves).max();
        let reached = worst_private
            .map_or(Some(0), |worst| was.values().map(|placing| placing.halves).filter(|&halves| halves > worst).min());
        let is_public = |halves| {
            reached.is_some_and(|reached| halves >= reached)
                || is.iter().any(|(entry, placing)| placing.halves == halves && is_called(entry))
        };
        self.known.released =
            is.iter().filter(|(_, placing)| is_public(placing.halves)).map(|(&entry, _)| entry).collect();
    }
}
