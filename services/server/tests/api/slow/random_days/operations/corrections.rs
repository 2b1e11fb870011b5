//! Correcting a posted round, after a preview.

use super::draft::Draft;
use super::prelude::*;
use super::{Decision, Recall, Taste, present_judges};

#[derive(Debug)]
pub enum Amendment {
    /// Types these judges' cards again, for every dance.
    Retype(Vec<Judge>, Taste),
    /// Decides on every held card.
    ReviewAll {
        accept: bool,
    },
    Ruled(Decision),
    Unruled(usize),
    Scratched(Couple),
    Restored(Couple),
    /// A stranger danced, and was never entered.
    WalkedOn(Dancer),
    Panel(Vec<Judge>),
}

#[derive(Clone, Copy, Debug)]
pub enum Later {
    Unsaid,
    Kept,
    Changed,
}

#[derive(Debug)]
pub struct Correct {
    pub round: Round,
    pub amendments: Vec<Amendment>,
    pub recall: Recall,
    pub later: Later,
}

impl Operation for Correct {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let sheet = dice.round(Sheet::is_posted)?;
        let mut amendments = Vec::new();
        if !sheet.held.is_empty() {
            amendments.push(Amendment::ReviewAll { accept: dice.percent(60) });
        }
        for _ in 0..dice.number(u32::from(sheet.is_final)..=2) {
            amendments.extend(Amendment::choose(dice, sheet));
        }
        let recall = match dice.number(1..=10) {
            _ if sheet.is_final => Recall::Usual,
            1..=4 => exchange_one(dice, sheet),
            5..=6 => Recall::Cut(sheet.recall_size? + dice.number(0..=1) as usize),
            _ => Recall::Usual,
        };
        let later = dice.one_of([Later::Unsaid, Later::Kept, Later::Kept, Later::Changed, Later::Changed])?;
        Some(Self { round: sheet.round, amendments, recall, later: if sheet.is_final { Later::Unsaid } else { later } })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let mut draft = Draft::of(day, &sheet);
        self.amendments.iter().try_for_each(|amendment| draft.add(day, amendment))?;
        let later = match self.later {
            Later::Unsaid => None,
            Later::Kept => Some("keep"),
            Later::Changed => Some("change"),
        };
        let body =
            json!({ "version": sheet.version, "amendments": draft.amendments, "laterRounds": later, "reason": REASON });
        let body = with(body, self.recall.body(&sheet));

        let preview = day.preview(Role::Scrutineer, sheet.path("correction/preview"), body.clone()).await?;
        let preview = preview.filter(|preview| preview["obstacle"].is_null());
        let (before, answer) = (day.views.clone(), day.post(Role::Scrutineer, sheet.path("correction"), body).await);
        assert_eq!(preview.is_some(), answer.is_ok(), "a correction's preview disagrees with its answer, {answer:?}");
        answer?;

        draft.keep_released(&sheet, day.model.round(&sheet));
        *day.model.round_mut(sheet.id) = draft.known;
        self.recall.record(day, &draft.sheet);
        if before.event(self.round.0).rounds.iter().skip(self.round.1).any(|later| later.has_begun()) {
            day.model.out_of_step.insert(self.round.0);
        }
        let allowed = day.may_have_changed();
        (allowed.history, allowed.scratches) = (true, true);
        allowed.entries = self.amendments.iter().any(|amendment| matches!(amendment, Amendment::WalkedOn(_)));
        day.look().await;
        invariants::correction_was_as_previewed(day, &before, self.round, &preview.unwrap()).await;
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.later)
    }
}

/// The recall as it stands, with one couple in place of another.
fn exchange_one(dice: &mut Dice, sheet: &Sheet) -> Recall {
    let known = dice.day.model.round(sheet);
    let contenders = sheet.dancing().filter(|listed| !known.disqualifies(listed.entry_id));
    let (recalled, out): (Vec<_>, Vec<_>) = contenders.partition(|listed| known.recalled.contains(&listed.entry_id));
    let leaving = dice.listed(recalled.iter().copied());
    let staying = recalled.iter().map(|listed| listed.couple).filter(|&couple| Some(couple) != leaving);
    Recall::ByHand(staying.chain(dice.one_of(out).map(|listed| listed.couple)).collect())
}

impl Amendment {
    fn choose(dice: &mut Dice, sheet: &Sheet) -> Vec<Self> {
        let panel: Vec<Judge> = sheet.panel.iter().map(|seat| seat.letter).collect();
        let absent = sheet.couples.iter().filter(|listed| listed.scratched).chain(&sheet.left_out);
        let amendment = match dice.number(1..=12) {
            // A final's cards need a place for a couple that comes into it.
            1..=5 if absent.clone().next().is_some() => {
                let restored = dice.listed(absent).map(Self::Restored);
                return restored.into_iter().chain([Self::Retype(panel, Taste::choose(dice, sheet))]).collect();
            }
            1..=3 => {
                let count = dice.number(1..=5) as usize;
                Some(Self::Retype(dice.some_of(panel, count), Taste::choose(dice, sheet)))
            }
            4..=7 => Decision::choose(dice, sheet).map(Self::Ruled),
            11 => {
                return vec![
                    Self::WalkedOn(dice.number(cast::STRANGERS)),
                    Self::Retype(panel, Taste::choose(dice, sheet)),
                ];
            }
            12 => {
                let judges = dice.some_of(present_judges(dice.day), 3);
                return vec![Self::Panel(judges.clone()), Self::Retype(judges, Taste::choose(dice, sheet))];
            }
            8 => dice.index(sheet.rulings_in_force().count()).map(Self::Unruled),
            _ => dice.listed(sheet.dancing()).map(Self::Scratched),
        };
        amendment.into_iter().collect()
    }
}
