//! Helpers join the staff and lose their roles. Nobody keeps a right that was taken away, in the rehearsal either.

use std::collections::BTreeMap;

use reqwest::Method;

use super::prelude::*;
use crate::support::client::Client;
use crate::support::competition::PASSWORD;

/// The helpers so far, by their numbers, and the rehearsal's host once there is one.
#[derive(Default)]
pub struct Helpers {
    all: BTreeMap<usize, Helper>,
    rehearsal: Option<Client>,
}

struct Helper {
    /// Of the account or the token.
    id: String,
    /// Null for a token.
    email: Value,
    made_by: Option<usize>,
    role: Option<Role>,
    client: Client,
    /// An account's session there.
    in_rehearsal: Option<Client>,
}

impl Helper {
    fn is_account(&self) -> bool {
        !self.email.is_null()
    }
}

fn name_of(role: Role) -> String {
    format!("{role:?}").to_lowercase()
}

fn any_role(dice: &mut Dice) -> Option<Role> {
    dice.one_of([Role::Admin, Role::Admin, Role::Admin, Role::Chairman, Role::Mc])
}

fn helper_who(dice: &mut Dice, suits: impl Fn(&Helper) -> bool) -> Option<usize> {
    let helpers = &dice.day.helpers.all;
    dice.one_of(helpers.iter().filter(|(_, helper)| suits(helper)).map(|(&number, _)| number))
}

fn next_number(dice: &Dice) -> Option<usize> {
    Some(dice.day.helpers.all.len()).filter(|&count| count < 6)
}

async fn renewed(client: &Client) -> Client {
    if client.cookies.is_empty() {
        client.clone()
    } else {
        client.after(&client.post("session/refresh", json!({})).await)
    }
}

async fn client_of(day: &mut Day, number: usize) -> Attempt<Client> {
    let helper = day.helpers.all.get_mut(&number).ok_or(Stop::Moot)?;
    helper.client = renewed(&helper.client).await;
    Ok(helper.client.clone())
}

/// Tells the model, in which an admin's tokens, and the tokens that those made, go with that role.
fn set_role(day: &mut Day, number: usize, role: Option<Role>) {
    for (&other, helper) in &mut day.helpers.all {
        if other == number {
            helper.role = role;
        } else if helper.made_by == Some(number) && role != Some(Role::Admin) {
            helper.role = None;
        }
    }
}

/// Each helper gets in exactly where their role allows, at the competition and at its rehearsal.
async fn rights_follow_roles(day: &mut Day) -> Attempt {
    let Helpers { all, rehearsal } = &mut day.helpers;
    for (number, helper) in all {
        helper.client = renewed(&helper.client).await;
        if let Some(hall) = rehearsal {
            helper.in_rehearsal = Some(match &helper.in_rehearsal {
                _ if !helper.is_account() => helper.client.at(hall),
                Some(browser) => renewed(browser).await,
                None => hall.after(&hall.post("session", json!({ "email": helper.email, "password": PASSWORD })).await),
            });
        }
        for client in [&helper.client].into_iter().chain(&helper.in_rehearsal) {
            for (path, roles) in [
                ("tokens", [Role::Admin].as_slice()),
                ("live?audience=scrutiny", &[Role::Admin, Role::Chairman]),
                ("live?audience=crew", &[Role::Admin, Role::Chairman, Role::Mc]),
            ] {
                let (status, role) = (client.get(path).await.status, helper.role);
                let expected = if role.is_some_and(|role| roles.contains(&role)) { &[200][..] } else { &[401, 403] };
                assert!(
                    expected.contains(&status),
                    "helper {number}, {role:?}, got {status} for {path} at {}",
                    client.host
                );
            }
        }
    }
    Ok(())
}

/// Someone is invited, and accepts with a new account.
#[derive(Debug)]
pub struct JoinStaff(pub usize, pub Role);

impl Operation for JoinStaff {
    fn choose(dice: &mut Dice) -> Option<Self> {
        Some(Self(next_number(dice)?, any_role(dice)?))
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let email = json!(format!("helper{}-{}@example.test", self.0, day.slug));
        let invitation =
            day.post(Role::Admin, "invitations", json!({ "email": email, "role": name_of(self.1) })).await?;
        // Waiting for the mail would take as long as a dozen steps.
        let token = text(&invitation["id"]);
        let shortcut = sqlx::query("update invitations set secret_hash = sha256($2) where id = $1::uuid");
        shortcut.bind(token).bind(token.as_bytes()).execute(&mut day.venue.node.as_owner().await).await.unwrap();

        let (client, path) = (day.people.client(Role::Visitor)?, "invitation/accept".to_owned());
        let body = json!({ "token": token, "name": format!("Helper {}", self.0), "password": PASSWORD });
        let reply = day.send(&Request { client: client.clone(), method: Method::POST, path, body }).await?;
        let (id, client) = (text(&reply.body["account"]["id"]).to_owned(), client.after(&reply));
        let helper = Helper { id, email, made_by: None, role: Some(self.1), client, in_rehearsal: None };
        day.helpers.all.insert(self.0, helper);
        rights_follow_roles(day).await
    }
}

#[derive(Debug)]
pub struct MakeToken {
    pub number: usize,
    pub role: Role,
    /// The helper who makes it, if not the day's admin.
    pub by: Option<usize>,
}

impl Operation for MakeToken {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let by = helper_who(dice, |helper| helper.role == Some(Role::Admin));
        Some(Self { number: next_number(dice)?, role: any_role(dice)?, by })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let client = match self.by {
            Some(maker) => client_of(day, maker).await?,
            None => day.people.client(Role::Admin)?,
        };
        let body = json!({ "name": format!("Helper {}", self.number), "role": name_of(self.role) });
        let made = day.send(&Request { client, method: Method::POST, path: "tokens".to_owned(), body }).await?.body;
        let maker = self.by.map(|maker| (maker, &day.helpers.all[&maker]));
        let helper = Helper {
            id: text(&made["token"]["id"]).to_owned(),
            email: Value::Null,
            made_by: maker.and_then(|(number, maker)| if maker.is_account() { Some(number) } else { maker.made_by }),
            role: Some(self.role),
            client: day.people.client(Role::Visitor)?.bearing(text(&made["secret"])),
            in_rehearsal: None,
        };
        day.helpers.all.insert(self.number, helper);
        rights_follow_roles(day).await
    }
}

/// An account is given another role or none, or a token is revoked.
#[derive(Debug)]
pub struct ChangeRole(pub usize, pub Option<Role>);

impl Operation for ChangeRole {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let number = helper_who(dice, |helper| helper.role.is_some())?;
        Some(Self(number, any_role(dice).filter(|_| dice.day.helpers.all[&number].is_account() && dice.percent(40))))
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let helper = day.helpers.all.get(&self.0).ok_or(Stop::Moot)?;
        let id = helper.id.clone();
        if helper.is_account() {
            let roles = Vec::from_iter(self.1.map(name_of));
            day.put(Role::Admin, format!("staff/{id}"), json!({ "roles": roles })).await?;
        } else {
            day.delete(Role::Admin, format!("tokens/{id}")).await?;
        }
        set_role(day, self.0, self.1);
        rights_follow_roles(day).await
    }
}

#[derive(Debug)]
pub struct DeleteStaffAccount(pub usize);

impl Operation for DeleteStaffAccount {
    fn choose(dice: &mut Dice) -> Option<Self> {
        helper_who(dice, |helper| helper.is_account() && helper.role.is_some()).map(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let client = client_of(day, self.0).await?;
        let client = client.after(&client.post("session/reauthentication", json!({ "password": PASSWORD })).await);
        let (path, body) = ("account/deletion".to_owned(), json!({ "removeName": self.0.is_multiple_of(2) }));
        day.send(&Request { client, method: Method::POST, path, body }).await?;
        set_role(day, self.0, None);
        rights_follow_roles(day).await
    }
}

#[derive(Debug)]
pub struct Rehearse;

impl Operation for Rehearse {
    fn choose(dice: &mut Dice) -> Option<Self> {
        (dice.day.helpers.rehearsal.is_none() || dice.percent(10)).then_some(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let url = day.post(Role::Admin, "rehearsal", json!({})).await?["url"].clone();
        let hall = day.venue.node.visitor(text(&url).trim_start_matches("http://"));
        // A simulation is a job that is always due, and other steps wait until none is.
        let off = json!({ "mode": "off", "secondsPerRound": 20, "humanJudgeIds": [] });
        day.people.client(Role::Admin)?.at(&hall).put("simulation", off).await.ok();
        day.helpers.rehearsal = Some(hall);
        rights_follow_roles(day).await
    }
}
