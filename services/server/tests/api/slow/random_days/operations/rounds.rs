//! An event's rounds, from the scrutineer's desk.

use super::Reopen;
use super::prelude::*;

#[derive(Debug)]
pub struct GenerateRounds {
    pub event: Event,
    pub count: Option<u32>,
}

impl Operation for GenerateRounds {
    fn choose(dice: &mut Dice) -> Option<Self> {
        Some(Self { event: dice.waiting_event(), count: Some(dice.number(1..=3)).filter(|_| dice.percent(50)) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let path = format!("events/{}/rounds", day.views.event(self.event).id);
        day.put(Role::Chairman, path, json!({ "count": self.count })).await.map(drop)
    }
}

#[derive(Debug)]
pub struct ClearRounds {
    pub event: Event,
}

impl Operation for ClearRounds {
    fn choose(dice: &mut Dice) -> Option<Self> {
        Some(Self { event: dice.waiting_event() })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        day.delete(Role::Chairman, format!("events/{}/rounds", day.views.event(self.event).id)).await.map(drop)
    }
}

#[derive(Debug)]
pub struct AdjustRound {
    pub round: Round,
    pub recall_size: Option<u32>,
    pub heats: Option<u32>,
}

impl Operation for AdjustRound {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let round = dice.round(|sheet| !sheet.is_final && !sheet.is_posted())?.round;
        let recall_size = Some(dice.number(2..=9)).filter(|_| dice.percent(50));
        Some(Self { round, recall_size, heats: recall_size.is_none().then(|| dice.number(1..=3)) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let path = format!("rounds/{}", day.views.sheet(self.round)?.id);
        day.patch(Role::Chairman, path, json!({ "recallSize": self.recall_size, "heats": self.heats })).await.map(drop)
    }
}

#[derive(Debug)]
pub struct Skip {
    pub round: Round,
}

impl Operation for Skip {
    fn choose(dice: &mut Dice) -> Option<Self> {
        Some(Self { round: dice.any_round(|sheet| !sheet.is_final && !sheet.has_started())?.round })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        day.post(Role::Scrutineer, day.views.sheet(self.round)?.path("skip"), json!({})).await?;
        day.offer_undo(Reopen { round: self.round });
        Ok(())
    }
}

#[derive(Debug)]
pub struct Start {
    pub round: Round,
}

impl Operation for Start {
    fn choose(dice: &mut Dice) -> Option<Self> {
        Some(Self { round: dice.round(|sheet| sheet.state == State::Initialized)?.round })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        day.post(Role::Scrutineer, sheet.path("start"), json!({})).await?;
        if sheet.held.is_empty() {
            day.offer_undo(StopRound { round: self.round });
        }
        Ok(())
    }
}

#[derive(Debug)]
pub struct StopRound {
    pub round: Round,
}

impl Operation for StopRound {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let any = dice.percent(30);
        Some(Self { round: dice.any_round(|sheet| sheet.is_on_floor() && (any || sheet.cards.is_empty()))?.round })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        day.post(Role::Scrutineer, sheet.path("stop"), json!({})).await?;
        assert_eq!(day.model.round(&sheet).rulings, [], "a round that has a ruling was stopped");
        Ok(())
    }
}
