//! A parent registers dancers under their own address, whether or not those are on the list already.

use super::accounts::{letter, new_address, post_once};
use super::entries::{dancer_called, entries_changed, partner, partner_for, would_double};
use super::prelude::*;
use crate::slow::random_days::model::Account;

/// The dancer as their family would describe them today.
fn details(day: &Day, dancer: Dancer) -> Value {
    let school = day.views.person(dancer).ok().and_then(|person| person.school.clone());
    with(cast::details_of(dancer), school.map_or(json!({}), |school| json!({ "school": school })))
}

/// Sends a form and confirms it from the mail, answering truthfully who the dancer is.
#[derive(Debug)]
pub struct Register {
    pub event: Event,
    pub dancer: Dancer,
    pub partner: Option<Dancer>,
}

impl Operation for Register {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let (event, dancers) = (dice.waiting_event(), if dice.percent(50) { cast::LEADS } else { cast::FOLLOWS });
        let dancer = dice.one_of(dancers.filter(|&dancer| dancer != cast::ACCOUNT_HOLDER))?;
        let views = &dice.day.views;
        let present = dice.one_of(
            cast::LEADS.chain(cast::FOLLOWS).filter(|&other| other != dancer && views.are_partners(dancer, other)),
        );
        let partner = present.filter(|_| dice.percent(70)).or_else(|| partner_for(dice, event, dancer));
        Some(Self { event, dancer, partner })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let (views, event, dancer) = (day.views.clone(), self.event, self.dancer);
        let known = views.person(dancer).ok();
        if known.is_some_and(|known| known.was.is_some()) {
            return Err(Stop::Moot);
        }
        let is_typed = |&other: &Dancer| {
            views.person(other).ok().is_none_or(|known| known.was.is_none() && views.are_partners(dancer, other))
        };
        let typed = self.partner.filter(is_typed);
        day.typed_partners.extend(typed.map(|other| (dancer, other)));
        let chosen =
            typed.map_or(partner(day, self.partner), |other| json!({ "kind": "new", "dancer": details(day, other) }));
        let account = day.model.accounts.get(&Role::Parent).cloned();
        let mut account = account.unwrap_or_else(|| Account { email: new_address(day), ..Account::default() });
        let form = json!({
            "dancer": with(details(day, dancer), json!({ "email": account.email })),
            "partnerships": [{ "role": cast::role_of(dancer), "partner": chosen, "eventIds": [views.event(event).id] }],
        });

        let visitor = day.people.client(Role::Visitor)?;
        day.venue.node.mail().await;
        post_once(day, &visitor, "registrations", form).await?;
        let token = json!({ "token": letter(day, &account.email, "Confirm your registration").await.link_token() });
        let preview = day.preview(Role::Visitor, "link", token.clone()).await?.unwrap();
        let asked = items(&preview["registration"]["matches"]).iter().map(|one| id(&one["personId"])).next();
        assert!(asked.is_none() || asked == known.map(|known| known.id), "a form asks about someone else");
        let (browser, outcome) = post_once(day, &visitor, "link/use", with(token, json!({ "sameAs": asked }))).await?;
        entries_changed(day, Role::Parent, false);
        day.look().await;

        let is_held = known.is_some_and(|known| !account.acts_for.contains(&known.id));
        assert_eq!(!outcome["waitsFor"].is_null(), is_held, "whether a form waits for someone to vouch for it");
        let person = day.views.person(dancer).expect("a dancer who registered is not on the list").id;
        account.acts_for.extend((!is_held).then_some(person));
        day.model.accounts.insert(Role::Parent, account);
        day.people.clients.insert(Role::Parent, browser);
        invariants::rights_are_as_granted(day).await;
        Ok(())
    }
}

/// An admin says whether the oldest held form is from its dancer's family.
#[derive(Debug)]
pub struct Vouch(pub bool);

impl Operation for Vouch {
    fn choose(dice: &mut Dice) -> Option<Self> {
        dice.day.model.accounts.get(&Role::Parent).map(|_| Self(dice.percent(75)))
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let forms = day.get(Role::Admin, "registrations").await.ok();
        let is_held = |form: &&Value| !form["held"].is_null() && form["held"]["dancer"] == form["name"];
        let form = items(&forms).iter().filter(is_held).find(|form| !would_double(day, form)).ok_or(Stop::Moot)?;
        let (path, person) =
            (format!("registrations/{}", text(&form["id"])), day.views.person(dancer_called(&form["name"]))?.id);
        if self.0 {
            let (path, name) = (format!("{path}/confirm"), &form["name"]);
            let preview = day.get(Role::Admin, &path).await;
            day.post(Role::Admin, path, json!({})).await?;
            assert!(items(&preview.ok()["recipients"]["told"]).contains(name), "the preview did not name {name}");
            day.model.accounts.get_mut(&Role::Parent).unwrap().acts_for.insert(person);
        } else {
            day.delete(Role::Admin, path).await?;
        }
        entries_changed(day, Role::Admin, false);
        day.may_have_changed().rights = true;
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.0)
    }
}
