//! The deck: checking couples in, and scratching them.

use super::prelude::*;

pub async fn tap(day: &mut Day, sheet: &Sheet, action: Value) -> Attempt<Value> {
    let tablet = day.people.client(Role::DeckCaptain)?;
    let outcome =
        day.post_with_id(tablet, sheet.path("taps"), json!({ "id": Uuid::new_v4(), "action": action })).await?;
    day.may_have_changed().check_ins = true;
    Ok(outcome)
}

fn checked_in(day: &Day, sheet: &Sheet, entry: Uuid) -> bool {
    let list = items(&day.views.deck["rounds"]).iter().find(|list| id(&list["id"]) == sheet.id);
    list.is_some_and(|list| items(&list["checkedIn"]).contains(&json!(entry)))
}

#[derive(Debug)]
pub struct CheckIn {
    pub round: Round,
    pub couple: Couple,
    pub present: bool,
}

impl Operation for CheckIn {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let sheet = dice.round(Sheet::is_open)?;
        Some(Self { round: sheet.round, couple: dice.listed(&sheet.couples)?, present: dice.percent(85) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let entry = sheet.entry(self.couple)?;
        tap(day, &sheet, json!({ "kind": "checkIn", "entryId": entry, "present": self.present })).await?;
        // A check-in that carries on into other rounds cannot be taken back from this one alone.
        if checked_in(day, &sheet, entry) != self.present && !day.views.setting("cascadeCheckin") {
            day.offer_undo(Self { present: !self.present, ..*self });
        }
        day.look().await;
        assert!(!sheet.is_open() || checked_in(day, &sheet, entry) == self.present, "a check-in did not take");
        Ok(())
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Door {
    Desk,
    Tap,
    List,
}

impl Door {
    fn choose(dice: &mut Dice) -> Self {
        dice.one_of([Self::Desk, Self::Tap, Self::List]).unwrap()
    }

    /// Only a list takes several couples.
    async fn scratch(self, day: &mut Day, sheet: &Sheet, entries: &[Uuid], scratched: bool) -> Attempt {
        let entry = entries.first().ok_or(Stop::Moot)?;
        let path = sheet.path(&format!("scratches/{entry}"));
        match self {
            Self::Desk if scratched => day.put(Role::Scrutineer, path, json!({})).await?,
            Self::Desk => day.delete(Role::Scrutineer, path).await?,
            Self::Tap => {
                tap(day, sheet, json!({ "kind": "scratch", "entryId": entry, "scratched": scratched })).await?
            }
            Self::List => {
                let list = json!({ "entryIds": entries, "scratched": scratched });
                day.post(Role::DeckCaptain, sheet.path("scratches"), list).await?
            }
        };
        day.may_have_changed().scratches = true;
        Ok(())
    }
}

/// Looks, and checks that these couples are in the round, scratched or not.
async fn expect_listed(day: &mut Day, round: Round, entries: &[Uuid], scratched: bool) -> Attempt {
    day.look().await;
    let sheet = day.views.sheet(round)?;
    for &entry in entries {
        assert_eq!(
            sheet.listing(entry).map(|listed| listed.scratched),
            Some(scratched),
            "a scratch or restore did not take"
        );
    }
    Ok(())
}

#[derive(Debug)]
pub struct Scratch {
    pub round: Round,
    pub couple: Couple,
    pub door: Door,
}

impl Operation for Scratch {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let event = if dice.percent(40) { dice.waiting_event() } else { dice.event() };
        let sheet = dice.round_of(event, Sheet::is_open)?;
        Some(Self { round: sheet.round, couple: dice.listed(sheet.dancing())?, door: Door::choose(dice) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let Self { round, couple, door } = *self;
        let sheet = day.views.sheet(round)?;
        let entry = sheet.dancing().find(|listed| listed.couple == couple).ok_or(Stop::Moot)?.entry_id;
        door.scratch(day, &sheet, &[entry], true).await?;
        day.offer_undo(Restore { round, couple, door });
        expect_listed(day, round, &[entry], true).await
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.door)
    }
}

/// Brings back a scratched couple, or one that a correction recalled and left out.
#[derive(Debug)]
pub struct Restore {
    pub round: Round,
    pub couple: Couple,
    pub door: Door,
}

impl Operation for Restore {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let sheet = dice.round(Sheet::is_open)?;
        let couple = dice.listed(sheet.couples.iter().filter(|listed| listed.scratched).chain(&sheet.left_out))?;
        Some(Self { round: sheet.round, couple, door: Door::choose(dice) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let entry = sheet.entry(self.couple)?;
        self.door.scratch(day, &sheet, &[entry], false).await?;
        expect_listed(day, self.round, &[entry], false).await
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.door)
    }
}

#[derive(Debug)]
pub struct ScratchAll {
    pub round: Round,
}

impl Operation for ScratchAll {
    fn choose(dice: &mut Dice) -> Option<Self> {
        Some(Self { round: dice.round(Sheet::is_open)?.round })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let entries: Vec<_> = sheet.dancing().map(|listed| listed.entry_id).collect();
        Door::List.scratch(day, &sheet, &entries, true).await?;
        if entries.len() == sheet.couples.len() {
            day.offer_undo(RestoreAll { round: self.round });
        }
        expect_listed(day, self.round, &entries, true).await
    }
}

#[derive(Debug)]
pub struct RestoreAll {
    pub round: Round,
}

impl Operation for RestoreAll {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let is_depleted = |sheet: &Sheet| sheet.couples.len() >= sheet.dancing().count() + 2;
        Some(Self { round: dice.round(|sheet| sheet.is_open() && is_depleted(sheet))?.round })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let entries: Vec<_> = sheet.couples.iter().map(|listed| listed.entry_id).collect();
        Door::List.scratch(day, &sheet, &entries, false).await?;
        expect_listed(day, self.round, &entries, false).await
    }
}

#[derive(Debug)]
pub struct MoveToHeat {
    pub round: Round,
    pub couple: Couple,
    pub heat: u32,
}

impl Operation for MoveToHeat {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let sheet = dice.round(Sheet::is_open)?;
        Some(Self {
            round: sheet.round,
            couple: dice.listed(&sheet.couples)?,
            heat: dice.number(1..=sheet.heats.max(1)),
        })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let entry = sheet.entry(self.couple)?;
        tap(day, &sheet, json!({ "kind": "move", "entryId": entry, "heat": self.heat })).await?;
        day.look().await;
        assert_eq!(day.views.sheet(self.round)?.listing(entry).unwrap().heat, self.heat);
        Ok(())
    }
}
