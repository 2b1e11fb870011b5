//! Walk-ons, and naming a partner at the deck.

use super::deck::tap;
use super::entries::{entries_changed, partner_for};
use super::prelude::*;
use crate::slow::random_days::sheet::Listed;

fn chosen(day: &Day, dancer: Dancer) -> Value {
    match day.views.person(dancer) {
        Ok(person) => json!({ "kind": "known", "id": person.id }),
        Err(_) => with(cast::details_of(dancer), json!({ "kind": "new", "id": Uuid::new_v4() })),
    }
}

/// A lead turns up for a round, and gives the number that they wear.
#[derive(Debug)]
pub struct WalkOn {
    pub round: Round,
    pub lead: Dancer,
    pub follow: Option<Dancer>,
}

impl Operation for WalkOn {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let event = dice.waiting_event();
        let sheet =
            dice.round_of(event, |sheet| sheet.is_open() && (sheet.round.1 == 1 || !sheet.left_out.is_empty()))?;
        let leads = if dice.percent(40) { cast::STRANGERS } else { cast::LEADS };
        let lead = dice.listed(&sheet.left_out).unwrap_or_else(|| dice.number(leads));
        let is_new = dice.day.views.entry_of(sheet.round.0, lead).is_err();
        Some(Self {
            round: sheet.round,
            lead,
            follow: partner_for(dice, sheet.round.0, lead).filter(|_| is_new && dice.percent(50)),
        })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let Self { round, lead, follow } = *self;
        let sheet = day.views.sheet(round)?;
        let stranger = Some(lead).filter(|lead| cast::STRANGERS.contains(lead));
        let number = day.views.person(lead).map_or(stranger, |lead| lead.number).ok_or(Stop::Moot)?;
        let is_new = day.views.entries(round.0).all(|entry| entry.number != Some(number));
        // After a merge, a stranger's number may be worn by someone else.
        let wearer = day.views.roster.people.iter().find(|person| person.number == Some(number));
        let couple = wearer.map_or(lead, |wearer| wearer.dancer());
        let follow = follow.map(|follow| chosen(day, follow));
        tap(day, &sheet, json!({ "kind": "walkOn", "number": number, "follow": follow })).await?;
        entries_changed(day, Role::DeckCaptain, false);
        day.may_have_changed().scratches = true;
        if is_new {
            day.offer_undo(TakeBack { round, couple });
        }
        day.look().await;
        assert!(
            day.views.sheet(round)?.dancing().any(|listed| listed.number == Some(number)),
            "a walk-on is not in the round"
        );
        Ok(())
    }
}

#[derive(Debug)]
pub struct TakeBack {
    pub round: Round,
    pub couple: Couple,
}

impl Operation for TakeBack {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let is_stranger = |couple: &Couple| cast::STRANGERS.contains(couple);
        let sheet =
            dice.any_round(|sheet| sheet.is_open() && sheet.couples.iter().any(|listed| is_stranger(&listed.couple)))?;
        Some(Self {
            round: sheet.round,
            couple: dice.couple(sheet.couples.iter().map(|listed| listed.couple).filter(is_stranger))?,
        })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        tap(day, &sheet, json!({ "kind": "takeBack", "entryId": sheet.entry(self.couple)? })).await?;
        entries_changed(day, Role::DeckCaptain, false);
        day.may_have_changed().departures = true;
        day.look().await;
        assert!(day.views.entry(self.round.0, self.couple).is_err(), "a walk-on that was taken back is still entered");
        Ok(())
    }
}

/// Puts a dancer in place of TBA.
#[derive(Debug)]
pub struct NamePartner {
    pub round: Round,
    pub couple: Couple,
    pub partner: Dancer,
}

impl Operation for NamePartner {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let roster = &dice.day.views.roster;
        let has_tba = |listed: &&Listed| roster.entry(listed.entry_id).dancers().count() == 1;
        let sheet = dice.any_round(|sheet| sheet.is_open() && sheet.couples.iter().any(|listed| has_tba(&listed)))?;
        let couple = dice.listed(sheet.couples.iter().filter(has_tba))?;
        Some(Self { round: sheet.round, couple, partner: partner_for(dice, sheet.round.0, couple)? })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let (entry, role) = (sheet.entry(self.couple)?, cast::role_of(self.partner));
        let number = (role == "lead" && day.views.person(self.partner).is_err()).then_some(self.partner);
        let action = json!({ "kind": "name", "entryId": entry, "role": role, "dancer": chosen(day, self.partner), "number": number });
        tap(day, &sheet, action).await?;
        entries_changed(day, Role::DeckCaptain, false);
        day.named_at_the_deck.push((self.round, self.partner));
        let was_tba = day.views.roster.entry(entry).dancers().count() == 1;
        if was_tba && !day.views.event(self.round.0).rounds.iter().any(|sheet| sheet.has_begun()) {
            day.offer_undo(UnnamePartner { round: self.round, partner: self.partner });
        }
        day.look().await;
        assert_eq!(day.views.entry_of(self.round.0, self.partner)?.id, entry, "a partner was named in another couple");
        Ok(())
    }
}

#[derive(Debug)]
pub struct UnnamePartner {
    pub round: Round,
    pub partner: Dancer,
}

impl Operation for UnnamePartner {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let (round, partner) = dice.one_of(dice.day.named_at_the_deck.iter().copied())?;
        Some(Self { round, partner })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let (entry, person) = (day.views.entry_of(self.round.0, self.partner)?.id, day.views.person(self.partner)?.id);
        tap(day, &*day.views.sheet(self.round)?, json!({ "kind": "unname", "entryId": entry, "personId": person }))
            .await?;
        entries_changed(day, Role::DeckCaptain, false);
        day.may_have_changed().departures = true;
        Ok(())
    }
}
