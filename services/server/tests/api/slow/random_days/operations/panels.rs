//! Judges: their seats, their phones, and removing them.

use reqwest::Method;

use super::prelude::*;

/// The judges who have not been removed.
pub fn present_judges(day: &Day) -> Vec<Judge> {
    let is_present =
        |letter: &Judge| items(&day.views.desk["judges"]).iter().any(|judge| judge["letter"] == letter.to_string());
    cast::JUDGES.into_iter().filter(is_present).collect()
}

fn ids(day: &Day, judges: &[Judge]) -> Vec<Uuid> {
    judges.iter().map(|&letter| day.people.judge_id(letter)).collect()
}

#[derive(Debug)]
pub struct Seat {
    pub round: Round,
    pub judges: Vec<Judge>,
    pub trainees: Vec<Judge>,
}

impl Operation for Seat {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let (round, size) = (dice.round(|sheet| !sheet.is_posted())?.round, dice.one_of([1, 2, 2, 3, 3, 4, 5])?);
        let mut judges = dice.some_of(present_judges(dice.day), size);
        let trainees = judges.split_off(judges.len() - usize::from(judges.len() > 1 && dice.percent(25)));
        Some(Self { round, judges, trainees })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let panel = json!({ "judgeIds": ids(day, &self.judges), "traineeIds": ids(day, &self.trainees) });
        day.put(Role::Chairman, day.views.sheet(self.round)?.path("panel"), panel).await.map(drop)
    }
}

#[derive(Debug)]
pub struct FillPanels {
    pub size: u32,
    /// A judge who leaves, or who comes back if they had left.
    pub comes_or_goes: Option<Judge>,
}

impl Operation for FillPanels {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let comes_or_goes = dice.one_of(present_judges(dice.day).into_iter().skip(3)).filter(|_| dice.percent(50));
        Some(Self { size: dice.one_of([1, 2, 3, 3])?, comes_or_goes })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let is_away = |day: &Day, judge: &Uuid| items(&day.views.desk["awayIds"]).contains(&json!(judge));
        let (back, away): (Vec<Uuid>, Vec<Uuid>) =
            ids(day, self.comes_or_goes.as_slice()).into_iter().partition(|judge| is_away(day, judge));
        let filling = json!({ "judgeIds": ids(day, &present_judges(day)), "size": self.size, "stintMinutes": 30 });
        day.post(Role::Chairman, "panels/fill", with(filling, json!({ "awayIds": away, "backIds": back }))).await?;
        day.look().await;
        assert!(away.iter().all(|judge| is_away(day, judge)) && !back.iter().any(|judge| is_away(day, judge)));
        for sheet in day.views.sheets().filter(|sheet| !sheet.has_begun()) {
            assert!(
                sheet.panel.iter().all(|seat| !away.contains(&seat.id)),
                "a judge who left is on {:?}",
                sheet.round
            );
        }
        Ok(())
    }
}

#[derive(Debug)]
pub struct RemoveJudge(pub Judge);

impl Operation for RemoveJudge {
    fn choose(dice: &mut Dice) -> Option<Self> {
        // A judge who has sat on a round that has begun cannot be removed.
        let (views, any) = (&dice.day.views, dice.percent(10));
        let has_sat = |letter| {
            views.sheets().any(|sheet| sheet.has_begun() && sheet.panel.iter().any(|seat| seat.letter == letter))
        };
        dice.one_of(present_judges(dice.day).into_iter().skip(3).filter(|&letter| any || !has_sat(letter))).map(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        day.delete(Role::Admin, format!("officials/{}", day.people.judge_id(self.0))).await?;
        day.offer_undo(RestoreJudge(self.0));
        Ok(())
    }
}

#[derive(Debug)]
pub struct RestoreJudge(pub Judge);

impl Operation for RestoreJudge {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let present = present_judges(dice.day);
        dice.one_of(cast::JUDGES.into_iter().filter(|letter| !present.contains(letter))).map(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        day.post(Role::Admin, format!("officials/{}/restore", day.people.judge_id(self.0)), json!({})).await?;
        ChangePhone { judge: self.0, new_link: false }.perform(day).await
    }
}

/// A judge takes over on another phone. Cards that wait on the old one can then only be held.
#[derive(Debug)]
pub struct ChangePhone {
    pub judge: Judge,
    /// The old link is revoked first.
    pub new_link: bool,
}

impl Operation for ChangePhone {
    fn choose(dice: &mut Dice) -> Option<Self> {
        Some(Self { judge: dice.one_of(present_judges(dice.day))?, new_link: dice.percent(40) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let mut judge = day.people.judges[&self.judge].clone();
        if self.new_link {
            let official = day.post(Role::Admin, format!("officials/{}/link", judge.id), json!({})).await?;
            text(&official["link"]).split_once("#key=").unwrap().1.clone_into(&mut judge.key);
        }
        let (client, device) = (day.people.client(Role::Visitor)?, Uuid::new_v4());
        let body = json!({ "key": judge.key, "deviceId": device, "takeOver": true });
        let reply = day
            .send(&Request { client: client.clone(), method: Method::POST, path: judge.path("session"), body })
            .await?;
        (judge.phone, judge.device) = (client.after(&reply), device);
        day.people.judges.insert(self.judge, judge);
        Ok(())
    }
}
