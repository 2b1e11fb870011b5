//! Dancers' names, schools, numbers and accounts.

use super::entries::{dancer_for, entrant, entries_changed};
use super::prelude::*;

fn everyone(dice: &Dice) -> Vec<Dancer> {
    dice.day.views.roster.people.iter().map(|person| person.dancer()).collect()
}

/// Gives numbers to the leads who have none.
#[derive(Debug)]
pub struct DealNumbers;

impl Operation for DealNumbers {
    fn choose(_: &mut Dice) -> Option<Self> {
        Some(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        day.post(Role::Admin, "numbers/assign", json!({ "order": "name" })).await?;
        entries_changed(day, Role::Admin, false);
        Ok(())
    }
}

/// An admin finds out who a walk-on was.
#[derive(Debug)]
pub struct NameStranger(pub Dancer);

impl Operation for NameStranger {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let unnamed = dice.day.views.roster.people.iter().filter(|person| person.name().is_none());
        dice.one_of(unnamed.map(|person| person.dancer()).filter(|dancer| cast::STRANGERS.contains(dancer))).map(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let person = day.views.person(self.0)?.id;
        day.patch(Role::Admin, format!("people/{person}"), cast::details_of(self.0)).await?;
        entries_changed(day, Role::Admin, false);
        Ok(())
    }
}

#[derive(Debug)]
pub struct ChangeSchool {
    pub by: Role,
    pub dancer: Dancer,
    pub with_reason: bool,
}

impl Operation for ChangeSchool {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let by = entrant(dice);
        Some(Self { by, dancer: dancer_for(dice, by, everyone(dice))?, with_reason: dice.percent(70) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let person = day.views.person(self.dancer)?;
        let school = cast::SCHOOLS[usize::from(person.school.as_deref() == Some(cast::SCHOOLS[0]))];
        let change = json!({ "school": school, "reason": self.with_reason.then_some(REASON) });
        day.patch(self.by, format!("people/{}", person.id), change).await?;
        entries_changed(day, self.by, self.with_reason);
        Ok(())
    }
}

#[derive(Debug)]
pub struct Merge {
    pub dancer: Dancer,
    pub into: Dancer,
    pub with_reason: bool,
}

impl Operation for Merge {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let (views, dancer) = (&dice.day.views, dice.couple(everyone(dice))?);
        // Two who are in the same event can seldom be merged.
        let meet = |other| {
            Event::ALL.into_iter().any(|event| [dancer, other].iter().all(|&d| views.entry_of(event, d).is_ok()))
        };
        let any = dice.percent(20);
        let others = everyone(dice).into_iter().filter(|&other| other / 100 == dancer / 100 && (any || !meet(other)));
        Some(Self { dancer, into: dice.one_of(others)?, with_reason: dice.percent(70) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let (from, into) = (day.views.person(self.dancer)?.id, day.views.person(self.into)?.id);
        let merge = json!({ "intoPersonId": into, "reason": self.with_reason.then_some(REASON) });
        day.post(Role::Admin, format!("people/{from}/merge"), merge).await?;
        entries_changed(day, Role::Admin, self.with_reason);
        let allowed = day.may_have_changed();
        (allowed.rights, allowed.departures) = (true, true);
        for account in day.model.accounts.values_mut().filter(|account| account.acts_for.contains(&from)) {
            account.acts_for.insert(into);
        }
        Ok(())
    }
}
