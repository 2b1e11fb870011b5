//! Entering, leaving and changing partners, by each door that a form opens.

use super::prelude::*;
use crate::slow::random_days::views::Person;

/// Whoever can change entries. A visitor's form waits to be confirmed.
pub fn entrant(dice: &mut Dice) -> Role {
    dice.one_of([Role::Admin, Role::Admin, Role::TeamCaptain, Role::AccountHolder]).unwrap()
}

/// Mostly someone whom they may act for.
pub fn dancer_for(dice: &mut Dice, by: Role, among: impl IntoIterator<Item = Dancer>) -> Option<Dancer> {
    match by {
        Role::AccountHolder if dice.percent(90) => Some(cast::ACCOUNT_HOLDER),
        _ => dice.couple(among),
    }
}

fn dancers_in(dice: &Dice, event: Event) -> Vec<Dancer> {
    let views = &dice.day.views;
    views.entries(event).flat_map(|entry| entry.dancers()).map(|person| views.roster.person(person).dancer()).collect()
}

/// Someone who could dance with this dancer and is not in the event, or now and then nobody.
pub fn partner_for(dice: &mut Dice, event: Event, dancer: Dancer) -> Option<Dancer> {
    let (taken, others) =
        (dancers_in(dice, event), if cast::FOLLOWS.contains(&dancer) { cast::LEADS } else { cast::FOLLOWS });
    dice.one_of(others.filter(|other| !taken.contains(other))).filter(|_| dice.percent(75))
}

pub fn partner(day: &Day, partner: Option<Dancer>) -> Value {
    match partner.map(|dancer| (dancer, day.views.person(dancer))) {
        None => json!({ "kind": "tba" }),
        Some((_, Ok(person))) => json!({ "kind": "known", "personId": person.id }),
        Some((dancer, Err(_))) => json!({ "kind": "new", "dancer": cast::details_of(dancer) }),
    }
}

/// Tells the day of a write to people or entries. With a reason, an admin's is a correction.
pub fn entries_changed(day: &mut Day, by: Role, with_reason: bool) {
    let allowed = day.may_have_changed();
    (allowed.entries, allowed.history) = (true, with_reason && by == Role::Admin);
}

#[derive(Debug)]
pub struct Enter {
    pub by: Role,
    pub event: Event,
    pub dancer: Dancer,
    pub partner: Option<Dancer>,
}

impl Operation for Enter {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let (event, by) = (dice.waiting_event(), if dice.percent(30) { Role::Visitor } else { entrant(dice) });
        let (taken, dancers) = (dancers_in(dice, event), if dice.percent(75) { cast::LEADS } else { cast::FOLLOWS });
        let views = &dice.day.views;
        let is_free =
            |dancer: &Dancer| !taken.contains(dancer) && (by != Role::Visitor || views.person(*dancer).is_err());
        let dancer = dancer_for(dice, by, dancers.filter(is_free))?;
        Some(Self { by, event, dancer, partner: partner_for(dice, event, dancer) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let (views, role) = (day.views.clone(), cast::role_of(self.dancer));
        let event = views.event(self.event).id;
        let partnership = json!({ "role": role, "partner": partner(day, self.partner), "eventIds": [event] });
        let form = |dancer| with(json!({ "partnerships": [partnership] }), dancer);
        let details = cast::details_of(self.dancer);
        match (self.by, views.person(self.dancer)) {
            // A form from a stranger who is here already would make a namesake, whom no step could tell apart.
            (Role::Visitor, Ok(_)) => return Err(Stop::Moot),
            (Role::Visitor, Err(_)) => {
                day.typed_partners
                    .extend(self.partner.filter(|&one| views.person(one).is_err()).map(|one| (self.dancer, one)));
                let address = json!({ "email": format!("{}-{}@example.test", self.dancer, day.slug) });
                day.post(self.by, "registrations", form(json!({ "dancer": with(details, address) }))).await?
            }
            (Role::Admin, Ok(person)) if self.partner.is_none() => {
                day.post(self.by, "entries", json!({ "eventId": event, format!("{role}Id"): person.id })).await?
            }
            (_, Ok(person)) => day.post(self.by, "enrolments", form(json!({ "personId": person.id }))).await?,
            (_, Err(_)) => day.post(self.by, "enrolments", form(json!({ "dancer": details }))).await?,
        };
        entries_changed(day, self.by, false);
        day.look().await;
        let is_in = day.views.entry_of(self.event, self.dancer).is_ok();
        assert_eq!(is_in, self.by != Role::Visitor, "an entry was lost, or made before its form was confirmed");
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.by)
    }
}

pub fn dancer_called(name: &Value) -> Dancer {
    text(name).split_once(' ').and_then(|(first, last)| cast::named(first, last)).unwrap_or_default()
}

/// Whether a waiting form has typed in a partner who is on the list by now. A name alone is rightly not taken for them,
/// and no step could tell the namesakes apart.
pub fn would_double(day: &Day, form: &Value) -> bool {
    let (dancer, views) = (dancer_called(&form["name"]), &day.views);
    let partners = items(&form["entries"]).iter().filter(|entry| !entry["partner"].is_null());
    partners.map(|entry| dancer_called(&entry["partner"])).any(|partner| {
        let is_another = |known: &Person| known.was.is_some() || !views.are_partners(dancer, partner);
        day.typed_partners.contains(&(dancer, partner)) && views.person(partner).is_ok_and(is_another)
    })
}

/// An admin confirms the oldest of the visitors' forms.
#[derive(Debug)]
pub struct ConfirmForm;

impl Operation for ConfirmForm {
    fn choose(dice: &mut Dice) -> Option<Self> {
        dice.day.sent.iter().any(|(request, _)| request.path == "registrations").then_some(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let forms = day.get(Role::Admin, "registrations").await.ok();
        let is_new = |form: &&Value| {
            form["held"].is_null()
                && day.views.person(dancer_called(&form["name"])).is_err()
                && !would_double(day, form)
        };
        let form =
            items(&forms).iter().filter(is_new).min_by_key(|form| text(&form["submittedAt"])).ok_or(Stop::Moot)?;
        day.post(Role::Admin, format!("registrations/{}/confirm", text(&form["id"])), json!({})).await?;
        entries_changed(day, Role::Admin, false);
        Ok(())
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Leaving {
    /// An admin deletes the entry.
    Deleted,
    /// For both partners.
    Dropped,
    /// The partner stays in, with TBA.
    Declined,
}

#[derive(Debug)]
pub struct Leave {
    pub by: Role,
    pub event: Event,
    pub dancer: Dancer,
    pub how: Leaving,
    pub with_reason: bool,
}

impl Operation for Leave {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let (event, how) =
            (dice.waiting_event(), dice.one_of([Leaving::Deleted, Leaving::Dropped, Leaving::Declined])?);
        let by = if matches!(how, Leaving::Deleted) { Role::Admin } else { entrant(dice) };
        Some(Self {
            by,
            event,
            dancer: dancer_for(dice, by, dancers_in(dice, event))?,
            how,
            with_reason: dice.percent(50),
        })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let (person, entry) = (day.views.person(self.dancer)?.id, day.views.entry_of(self.event, self.dancer)?.id);
        let body = json!({ "entryIds": [entry], "reason": self.with_reason.then_some(REASON) });
        match self.how {
            Leaving::Deleted => day.delete(self.by, format!("entries/{entry}")).await?,
            Leaving::Dropped => day.post(self.by, format!("people/{person}/drop"), body).await?,
            Leaving::Declined => day.post(self.by, format!("people/{person}/decline"), body).await?,
        };
        entries_changed(day, self.by, self.with_reason);
        day.look().await;
        let is_entered = day.views.entries(self.event).any(|entry| entry.dancers().any(|dancer| dancer == person));
        assert!(!is_entered, "a dancer who left is still entered");
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.how)
    }
}

#[derive(Debug)]
pub struct SwapPartner {
    pub by: Role,
    pub event: Event,
    pub dancer: Dancer,
    pub partner: Option<Dancer>,
    pub with_reason: bool,
}

impl Operation for SwapPartner {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let (event, by) = (dice.waiting_event(), entrant(dice));
        let dancer = dancer_for(dice, by, dancers_in(dice, event))?;
        Some(Self { by, event, dancer, partner: partner_for(dice, event, dancer), with_reason: dice.percent(60) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let (person, entry) = (day.views.person(self.dancer)?.id, day.views.entry_of(self.event, self.dancer)?.id);
        let reason = self.with_reason.then_some(REASON);
        let change = json!({ "entryIds": [entry], "partner": partner(day, self.partner), "reason": reason });
        day.post(self.by, format!("people/{person}/partner"), change).await?;
        entries_changed(day, self.by, self.with_reason);
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.by)
    }
}

/// The deck captain gives a number to a couple, which may not have a lead yet.
#[derive(Debug)]
pub struct GiveNumber {
    pub event: Event,
    pub couple: Couple,
    pub number: u32,
}

impl Operation for GiveNumber {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let event = dice.event();
        let couple = dice.couple(dice.day.views.entries(event).map(|entry| entry.couple))?;
        Some(Self { event, couple, number: dice.number(400..=440) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let entry = day.views.entry(self.event, self.couple)?.id;
        day.put(Role::DeckCaptain, format!("entries/{entry}/number"), json!({ "number": self.number })).await?;
        entries_changed(day, Role::DeckCaptain, false);
        Ok(())
    }
}
