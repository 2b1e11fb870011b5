//! The schedule's editor, the competition's switches, and the clock.

use chrono::TimeDelta;

use super::prelude::*;

#[derive(Debug)]
pub enum Change {
    Build,
    AddFloor,
    RemoveFloor,
    /// Before another round or to the end, on the first floor or the last.
    Move {
        round: Round,
        before: Option<Round>,
        last_floor: bool,
    },
    AddRound {
        after: Round,
    },
    RemoveRound(Round),
    Skipped(Round, bool),
    /// So many minutes from now.
    Pin(Round, i64),
    AddInterval {
        kind: &'static str,
        before: Option<Round>,
    },
    RemoveInterval(usize),
}

/// Previews a change to the schedule, and saves it.
#[derive(Debug)]
pub struct Edit(pub Change);

impl Operation for Edit {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let event = dice.waiting_event();
        let sheet = dice.round_of(event, |sheet| !sheet.is_posted())?;
        let (round, other) = (sheet.round, dice.one_of(dice.day.views.sheets()).map(|sheet| sheet.round));
        let before = other.filter(|_| dice.percent(85));
        Some(Self(match dice.number(1..=12) {
            1 => Change::Build,
            2 => Change::AddFloor,
            3 => Change::RemoveFloor,
            4..=5 => Change::Move { round, before, last_floor: dice.percent(50) },
            6 => Change::AddRound { after: round },
            7..=9 if sheet.is_final => return None,
            7..=8 => Change::RemoveRound(round),
            9 => Change::Skipped(round, sheet.state != State::Skipped),
            10 => Change::Pin(round, dice.number(0..=120).into()),
            11 => Change::AddInterval { kind: dice.one_of(["break", "awards", "session"])?, before },
            _ => Change::RemoveInterval(dice.index(items(&dice.day.views.schedule["intervals"]).len())?),
        }))
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let plan = day.get(Role::Chairman, "plan").await.ok();
        let edit = json!({ "version": plan["version"], "edit": self.0.edit(day)? });
        let preview = day.preview(Role::Chairman, "plan/preview", edit.clone()).await?;
        let saved = day.post(Role::Chairman, "plan/edits", edit).await?;
        if saved["version"] != plan["version"] {
            day.offer_undo(UndoEdit);
        }
        // What an edit adds gets a new id each time that it is worked out.
        let times =
            |outlook: &Value| json!([each(&outlook["items"], "start"), outlook["finish"], outlook["floorMinutes"]]);
        assert_same("an edit's preview, and the plan", &times(&preview.unwrap()), &times(&saved["outlook"]));
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.0)
    }
}

impl Change {
    fn edit(&self, day: &Day) -> Attempt<Value> {
        let (schedule, id) = (&day.views.schedule, |round| day.views.sheet(round).map(|sheet| sheet.id));
        let floors = each(&schedule["floors"], "id");
        let (count, at) =
            (items(&floors).len(), |minutes| (day.now + TimeDelta::minutes(minutes)).format("%FT%R:00").to_string());
        Ok(match *self {
            Self::Build => {
                let start = day.now.format("%FT09:10:00").to_string();
                json!({ "kind": "build", "styles": ["Latin", "Standard", "Smooth"], "floorIds": floors, "start": start })
            }
            Self::AddFloor => json!({ "kind": "addFloor", "name": format!("Hall {count}") }),
            Self::RemoveFloor => json!({ "kind": "removeFloor", "floorId": floors[count - 1] }),
            Self::Move { round, before, last_floor } => json!({
                "kind": "move", "itemIds": [id(round)?], "beforeId": before.map(id).transpose()?,
                "floorId": floors[if last_floor { count - 1 } else { 0 }],
            }),
            Self::AddRound { after } => json!({ "kind": "addRound", "afterId": id(after)? }),
            Self::RemoveRound(round) => json!({ "kind": "removeItem", "itemId": id(round)? }),
            Self::Skipped(round, skipped) => json!({ "kind": "skipRound", "roundId": id(round)?, "skipped": skipped }),
            Self::Pin(round, minutes) => json!({ "kind": "pin", "itemId": id(round)?, "at": at(minutes) }),
            Self::AddInterval { kind, before } => {
                json!({ "kind": "addInterval", "interval": kind, "beforeId": before.map(id).transpose()? })
            }
            Self::RemoveInterval(at) => {
                json!({ "kind": "removeItem", "itemId": items(&schedule["intervals"]).get(at).ok_or(Stop::Moot)?["id"] })
            }
        })
    }
}

/// The editor's Undo, whatever has happened since the edit.
#[derive(Debug)]
pub struct UndoEdit;

impl Operation for UndoEdit {
    fn choose(_: &mut Dice) -> Option<Self> {
        Some(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let version = day.get(Role::Chairman, "plan").await.ok()["version"].clone();
        day.post(Role::Chairman, "plan/undo", json!({ "version": version })).await.map(drop)
    }
}

/// Turns a setting on or off, whichever it is not.
#[derive(Debug)]
pub struct Switch(pub &'static str);

impl Operation for Switch {
    fn choose(dice: &mut Dice) -> Option<Self> {
        dice.one_of(["hideMarks", "resultsPageShown", "releaseOnPosting", "cascadeCheckin", "hideLiveSchedule"])
            .map(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let switched = json!({ self.0: !day.views.setting(self.0) });
        let is_a_setting = day.views.competition.get(self.0).is_none();
        day.patch(Role::Admin, "competition", if is_a_setting { json!({ "settings": switched }) } else { switched })
            .await?;
        day.may_have_changed().settings = true;

        Ok(())
    }
}

/// Nothing happens for so many minutes.
#[derive(Debug)]
pub struct Wait(pub i64);

impl Operation for Wait {
    fn choose(dice: &mut Dice) -> Option<Self> {
        dice.one_of([2, 5, 20, 75]).map(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        day.pass(TimeDelta::minutes(self.0)).await;
        Ok(())
    }
}
