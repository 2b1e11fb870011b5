//! The chairman's rulings.

use super::prelude::*;
use crate::slow::random_days::model::Ruling;

/// A ruling, by names in place of ids.
#[derive(Debug)]
pub enum Decision {
    NoShow(Couple),
    /// From this dance on.
    Withdrawal(Couple, Dance),
    Disqualification {
        couple: Couple,
        dance: Option<Dance>,
        others_move_up: bool,
    },
    Demotion {
        couple: Couple,
        places: usize,
        dance: Option<Dance>,
        others_move_up: bool,
    },
    DroppedCard(Judge, Dance),
    DanceOff(Vec<Couple>),
}

impl Decision {
    pub fn choose(dice: &mut Dice, sheet: &Sheet) -> Option<Self> {
        if let Some(tie) = sheet.ties.first().filter(|_| dice.percent(50)) {
            let tied = sheet.dancing().filter(|listed| tie.contains(&listed.entry_id)).map(|listed| listed.couple);
            return Some(Self::DanceOff(dice.some_of(tied, tie.len())));
        }
        let (couple, any_dance) = (dice.listed(sheet.dancing())?, dice.index(sheet.slots.len())?);
        let dance = Some(any_dance).filter(|_| sheet.is_final && sheet.slots.len() > 1 && dice.percent(35));
        let others_move_up = dice.percent(60);
        Some(match dice.number(if sheet.is_final { 1..=10 } else { 1..=5 }) {
            1 => Self::NoShow(couple),
            2 => Self::DroppedCard(dice.one_of(&sheet.panel)?.letter, any_dance),
            3..=6 => Self::Disqualification { couple, dance, others_move_up },
            7..=8 => Self::Demotion { couple, places: dice.number(1..=3) as usize, dance, others_move_up },
            _ => Self::Withdrawal(couple, any_dance),
        })
    }

    pub fn ruling(&self, day: &Day, sheet: &Sheet) -> Attempt<Ruling> {
        let dance_id = |dance: Option<Dance>| dance.map_or(Ok(None), |dance| Ok(sheet.slot(dance)?.dance_id));
        Ok(match *self {
            Self::NoShow(couple) => Ruling::NoShow { entry_id: sheet.entry(couple)? },
            Self::Withdrawal(couple, from) => {
                let dance_ids = sheet.slots.iter().skip(from).map(|slot| slot.dance_id).collect();
                Ruling::Withdrawal { entry_id: sheet.entry(couple)?, dance_ids }
            }
            Self::Disqualification { couple, dance, others_move_up } => {
                Ruling::Disqualification { entry_id: sheet.entry(couple)?, dance_id: dance_id(dance)?, others_move_up }
            }
            Self::Demotion { couple, places, dance, others_move_up } => {
                Ruling::Demotion { entry_id: sheet.entry(couple)?, places, dance_id: dance_id(dance)?, others_move_up }
            }
            Self::DroppedCard(judge, dance) => {
                Ruling::DroppedCard { judge_id: day.people.judge_id(judge), dance_id: dance_id(Some(dance))? }
            }
            Self::DanceOff(ref couples) => Ruling::DanceOff { entry_ids: sheet.entries(couples) },
        })
    }
}

#[derive(Debug)]
pub struct Rule {
    pub round: Round,
    pub decision: Decision,
}

impl Operation for Rule {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let sheet = dice.round(Sheet::is_on_floor)?;
        Some(Self { round: sheet.round, decision: Decision::choose(dice, sheet)? })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let ruling = self.decision.ruling(day, &sheet)?;
        day.post(Role::Chairman, sheet.path("rulings"), json!({ "ruling": ruling, "reason": REASON })).await?;
        day.may_have_changed().scratches = matches!(ruling, Ruling::NoShow { .. });
        day.model.round_mut(sheet.id).rule(ruling);
        day.offer_undo(UndoRuling { round: self.round, ruling: sheet.rulings_in_force().count() });
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.decision)
    }
}

/// The oldest ruling in force is 0.
#[derive(Debug)]
pub struct UndoRuling {
    pub round: Round,
    pub ruling: usize,
}

impl Operation for UndoRuling {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let sheet = dice.round(Sheet::is_open)?;
        Some(Self { round: sheet.round, ruling: dice.index(sheet.rulings_in_force().count())? })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let made = sheet.rulings_in_force().nth(self.ruling).ok_or(Stop::Moot)?;
        day.delete(Role::Chairman, sheet.path(&format!("rulings/{}", made.id))).await?;
        day.may_have_changed().scratches = matches!(made.ruling, Ruling::NoShow { .. });
        day.model.round_mut(sheet.id).undo(&made.ruling);
        Ok(())
    }
}
