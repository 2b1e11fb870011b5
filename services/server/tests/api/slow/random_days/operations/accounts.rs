//! The accounts of dancers, parents and captains: getting one, moving it, and losing what it had.

use reqwest::Method;

use super::entries::entries_changed;
use super::prelude::*;
use crate::slow::random_days::model::Account;
use crate::support::client::Client;
use crate::support::smtp::Letter;

pub fn new_address(day: &mut Day) -> String {
    day.addresses_made += 1;
    format!("mailbox{}-{}@example.test", day.addresses_made, day.slug)
}

/// The letter with this subject that has just been sent there.
pub async fn letter(day: &Day, to: &str, subject: &str) -> Letter {
    let letters = day.venue.node.mail().await;
    letters.into_iter().find(|letter| letter.to == to && letter.subject.starts_with(subject)).unwrap()
}

/// Sends a write that is never repeated, and gives the browser as it is afterwards, with the answer.
pub async fn post_once(day: &mut Day, client: &Client, path: &str, body: Value) -> Attempt<(Client, Value)> {
    let reply =
        day.send(&Request { client: client.clone(), method: Method::POST, path: path.to_owned(), body }).await?;
    Ok((client.after(&reply), reply.body))
}

async fn browser_at(day: &mut Day, address: &str) -> Attempt<Client> {
    let visitor = day.people.client(Role::Visitor)?;
    day.venue.node.mail().await;
    post_once(day, &visitor, "sign-in-links", json!({ "email": address })).await?;
    let token = json!({ "token": letter(day, address, "Your sign-in link").await.link_token() });
    Ok(post_once(day, &visitor, "link/use", token).await?.0)
}

/// Signs in afresh, as sensitive changes ask.
async fn reauthenticate(day: &mut Day, role: Role) -> Attempt<(Client, String)> {
    let address = day.model.accounts.get(&role).ok_or(Stop::Moot)?.email.clone();
    let browser = browser_at(day, &address).await?;
    day.people.clients.insert(role, browser.clone());
    Ok((browser, address))
}

async fn its_next_owner_gets_nothing(day: &mut Day, address: &str) -> Attempt {
    let me = browser_at(day, address).await?.get("me").await.ok();
    assert_eq!(json!([me["dancers"], me["teams"]]), json!([[], []]), "rights stayed with a mailbox");
    Ok(())
}

fn any_account(dice: &mut Dice) -> Option<Role> {
    dice.one_of(dice.day.model.accounts.keys().copied())
}

fn team(day: &Day) -> Attempt<Uuid> {
    let on_team = day.views.roster.people.iter().find(|person| person.school.as_deref() == Some(cast::SCHOOLS[0]));
    on_team.and_then(|person| person.school_id).ok_or(Stop::Moot)
}

/// The team captain and the account holder are invited, and sign in through links in their mail.
#[derive(Debug)]
pub struct SignIn;

impl Operation for SignIn {
    fn choose(dice: &mut Dice) -> Option<Self> {
        [Role::TeamCaptain, Role::AccountHolder]
            .iter()
            .any(|&role| dice.day.people.client(role).is_err())
            .then_some(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        if day.people.client(Role::TeamCaptain).is_err() {
            let email = new_address(day);
            day.post(Role::Admin, "captains", json!({ "schoolId": team(day)?, "email": email })).await?;
            let browser = browser_at(day, &email).await?;
            day.people.clients.insert(Role::TeamCaptain, browser);
            day.model.accounts.insert(Role::TeamCaptain, Account { email, is_captain: true, ..Account::default() });
        }
        let holder = day.views.person(cast::ACCOUNT_HOLDER)?.id;
        let is_held = day.model.accounts.values().any(|account| account.acts_for.contains(&holder));
        if day.people.client(Role::AccountHolder).is_err() && !is_held {
            let email = new_address(day);
            day.patch(Role::Admin, format!("people/{holder}"), json!({ "email": email })).await?;
            entries_changed(day, Role::Admin, false);
            let browser = browser_at(day, &email).await?;
            day.people.clients.insert(Role::AccountHolder, browser);
            day.model
                .accounts
                .insert(Role::AccountHolder, Account { email, acts_for: [holder].into(), is_captain: false });
            day.put(Role::AccountHolder, format!("record/links/{}/{holder}", day.slug), json!({})).await?;
            day.may_have_changed().rights = true;
        }
        day.sent.clear();
        Ok(())
    }
}

/// A parent says that they are a dancer, and an admin answers if that is needed.
#[derive(Debug)]
pub struct Claim {
    pub dancer: Dancer,
    pub approve: bool,
}

impl Operation for Claim {
    fn choose(dice: &mut Dice) -> Option<Self> {
        dice.day.model.accounts.get(&Role::Parent)?;
        let named = dice.day.views.roster.people.iter().filter(|person| person.name().is_some());
        Some(Self { dancer: dice.one_of(named.map(|person| person.dancer()))?, approve: dice.percent(60) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let person = day.views.person(self.dancer)?.id;
        let is_theirs = day.model.accounts.get(&Role::Parent).ok_or(Stop::Moot)?.acts_for.contains(&person);
        let claim = day.put(Role::Parent, format!("record/links/{}/{person}", day.slug), json!({})).await?;
        day.may_have_changed().rights = true;
        assert_eq!(claim["state"] == "linked", is_theirs, "a claim came to {claim}");
        if !is_theirs {
            let account = day.get(Role::Parent, "session").await.ok()["account"]["id"].clone();
            day.post(Role::Admin, format!("claims/{person}/{}", text(&account)), json!({ "approve": self.approve }))
                .await?;
            day.may_have_changed().rights = true;
            day.model.accounts.get_mut(&Role::Parent).unwrap().acts_for.extend(self.approve.then_some(person));
        }
        Ok(())
    }
}

#[derive(Debug)]
pub struct ChangeAddress(pub Role);

impl Operation for ChangeAddress {
    fn choose(dice: &mut Dice) -> Option<Self> {
        any_account(dice).map(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let ((browser, old), new) = (reauthenticate(day, self.0).await?, new_address(day));
        post_once(day, &browser, "account/email", json!({ "email": new })).await?;
        let token = json!({ "token": letter(day, &new, "Confirm your new").await.account_token() });
        post_once(day, &browser, "account-link/use", token).await?;
        day.model.accounts.get_mut(&self.0).unwrap().email = new;
        day.may_have_changed().rights = true;
        its_next_owner_gets_nothing(day, &old).await
    }
}

/// An admin removes the captain, or appoints them again.
#[derive(Debug)]
pub struct SwitchCaptaincy;

impl Operation for SwitchCaptaincy {
    fn choose(dice: &mut Dice) -> Option<Self> {
        (!dice.day.model.accounts.get(&Role::TeamCaptain)?.is_captain || dice.percent(40)).then_some(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let Account { email, is_captain, .. } = day.model.accounts.get(&Role::TeamCaptain).ok_or(Stop::Moot)?.clone();
        let path = if is_captain { "captains/remove" } else { "captains" };
        day.post(Role::Admin, path, json!({ "schoolId": team(day)?, "email": email })).await?;
        day.model.accounts.get_mut(&Role::TeamCaptain).unwrap().is_captain = !is_captain;
        day.may_have_changed().rights = true;
        Ok(())
    }
}

#[derive(Debug)]
pub struct DeleteAccount(pub Role);

impl Operation for DeleteAccount {
    fn choose(dice: &mut Dice) -> Option<Self> {
        any_account(dice).filter(|_| dice.percent(50)).map(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let (browser, address) = reauthenticate(day, self.0).await?;
        post_once(day, &browser, "account/deletion", json!({ "removeName": false })).await?;
        day.people.clients.remove(&self.0);
        day.model.accounts.remove(&self.0);
        day.may_have_changed().rights = true;
        its_next_owner_gets_nothing(day, &address).await
    }
}

/// Removes the name of everyone on an account's record.
#[derive(Debug)]
pub struct RemoveName(pub Role);

impl Operation for RemoveName {
    fn choose(dice: &mut Dice) -> Option<Self> {
        any_account(dice).filter(|&role| role != Role::TeamCaptain).map(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let (browser, _) = reauthenticate(day, self.0).await?;
        let linked: Vec<_> = items(&browser.get("me").await.ok()["linked"]).iter().map(id).collect();
        post_once(day, &browser, "record/name-removal", json!({})).await?;
        for person in linked {
            day.model.removed_names.insert(person, day.views.roster.person(person).dancer());
            let others = day.model.accounts.iter_mut().filter(|(role, _)| **role != self.0);
            others.for_each(|(_, account)| _ = account.acts_for.remove(&person));
        }
        let allowed = day.may_have_changed();
        (allowed.entries, allowed.history, allowed.rights) = (true, true, true);
        Ok(())
    }
}
