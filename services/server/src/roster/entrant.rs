//! Dancers, captains and admins, and whom each of them may act for.

use std::collections::BTreeSet;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::competition::{competitions, schools};
use crate::identity::roles::Role;
use crate::identity::staff::identify;
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{AccountId, CompetitionId, PersonId, SchoolId};
use crate::kernel::operation::{Actor, Operation};
use crate::kernel::rate_limit;
use crate::kernel::request::{Credential, Tenant};
use crate::roster::addresses;
use crate::roster::people::{self, Person};

/// The limit in ten minutes. Most changes send mail, and anyone with a mailbox can make them. A whole team may share a
/// login.
const CHANGES_AT_A_TIME: i32 = 1_200;

/// An admin, or anyone signed in with a verified address. `acting_for` says which dancers they may edit.
pub struct Entrant {
    app: App,
    competition: CompetitionId,
    actor: Actor,
    pub acting_for: ActingFor,
}

/// The dancers whom this user may edit. By default there are none.
#[derive(Default)]
pub struct ActingFor {
    pub admin: bool,
    /// The account and its address, if that is verified.
    pub account: Option<AccountId>,
    pub email: Option<String>,
    /// The schools of which they are a captain.
    pub teams: Vec<SchoolId>,
    /// The people who are on their record.
    pub linked: Vec<PersonId>,
    /// The people whose address they have, or had when they accepted it.
    pub addressed: Vec<PersonId>,
    /// Those of all these whom they have been shown to be.
    pub proven: Vec<PersonId>,
    pub is_captain: bool,
    has_invitations: bool,
}

impl ActingFor {
    /// What an account may do as a dancer, a parent or a captain. That is nothing until its address is verified.
    pub async fn of(tx: &mut TenantTx, account: AccountId) -> Result<Self> {
        let found = sqlx::query!(
            r#"select email, array(select person_id from person_links
                                   where competition_id = current_competition() and account_id = a.id and approved)
                          as "linked!: Vec<PersonId>"
               from accounts a where id = $1 and email_verified_at is not null"#,
            *account
        );
        let Some(found) = found.fetch_optional(tx.conn()).await? else { return Ok(Self::default()) };
        let teams = schools::captaincies(tx, account, &found.email).await?;
        let held = addresses::held_by(tx, account, &found.email).await?;
        Ok(Self {
            admin: false,
            account: Some(account),
            email: Some(found.email),
            proven: held
                .iter()
                .filter(|held| held.is_proof)
                .map(|held| held.person)
                .chain(found.linked.clone())
                .collect(),
            is_captain: !teams.is_empty(),
            has_invitations: teams.iter().any(|(_, accepted)| !accepted) || held.iter().any(|held| !held.accepted),
            teams: Vec::from_iter(BTreeSet::from_iter(teams.into_iter().map(|(school, _)| school))),
            linked: found.linked,
            addressed: Vec::from_iter(BTreeSet::from_iter(held.into_iter().map(|held| held.person))),
        })
    }

    /// The same user with no more right than a visitor, though an address that they write is still theirs.
    pub fn as_visitor(&self) -> Self {
        Self { account: self.account, is_captain: self.is_captain, ..Self::default() }
    }

    /// Makes the account's own whatever its address has been invited to in this competition.
    pub async fn accept_invitations(&self, tx: &mut TenantTx) -> Result<()> {
        let Some((account, email)) = self.account.zip(self.email.as_deref()) else { return Ok(()) };
        schools::accept_captaincies(tx, account, email).await?;
        addresses::accept(tx, account, email).await
    }

    pub fn is(&self, person: &Person) -> bool {
        self.addressed.contains(&person.id) || self.linked.contains(&person.id)
    }

    /// Whether a form gives this user's own address.
    pub fn has_address_of(&self, typed: &Person) -> bool {
        self.email.is_some() && self.email == typed.email
    }

    /// Whether this user acts for the dancer who entered that partner, and may still correct their details.
    pub async fn entered(&self, tx: &mut TenantTx, partner: &Person) -> Result<bool> {
        let Some(dancer) = partner.entered_by else { return Ok(false) };
        Ok(self.covers(&people::load(tx, dancer).await?) && addresses::is_correctable_by(tx, partner, dancer).await?)
    }

    pub fn leads(&self, school: Option<SchoolId>) -> bool {
        self.admin || school.is_some_and(|school| self.teams.contains(&school))
    }

    pub fn covers(&self, person: &Person) -> bool {
        self.is(person) || self.leads(person.school_id)
    }

    pub fn require_team(&self, school: Option<SchoolId>) -> Result<()> {
        if self.leads(school) {
            Ok(())
        } else {
            Err(Error::forbidden("This is for the school’s captain, or an organizer."))
        }
    }

    /// Loads a person, and refuses unless this user may edit them.
    pub async fn person(&self, tx: &mut TenantTx, id: PersonId) -> Result<Person> {
        let person = people::load(tx, id).await?;
        if self.covers(&person) {
            Ok(person)
        } else {
            Err(Error::forbidden("This is for the dancer, their captain or an organizer."))
        }
    }
}

impl Entrant {
    /// The caller, or `None` if they are signed out.
    pub async fn find(app: &App, tenant: &Tenant, credential: &Credential) -> Result<Option<Self>> {
        let Some((actor, roles, _)) = identify(app, tenant, credential).await? else { return Ok(None) };
        let mut acting_for = match actor {
            Actor::Account(account) => ActingFor::of(&mut app.store.read(tenant.id).await?, account).await?,
            _ => ActingFor::default(),
        };
        acting_for.admin = roles.contains(&Role::Admin);
        if acting_for.has_invitations {
            let mut tx = app.store.write_unlocked(tenant.id).await?;
            acting_for.accept_invitations(&mut tx).await?;
            tx.commit().await?;
        }
        Ok(Some(Self { app: app.clone(), competition: tenant.id, actor, acting_for }))
    }

    pub async fn read(&self) -> Result<TenantTx> {
        self.app.store.read(self.competition).await
    }

    /// Runs `operation` as one transaction.
    pub async fn write<T>(&self, operation: impl AsyncFnOnce(&mut Operation) -> Result<T>) -> Result<T> {
        if !self.acting_for.admin {
            rate_limit::count(&self.app.store, &format!("changes {:?}", self.actor), CHANGES_AT_A_TIME).await?;
        }
        // Begin as a visitor, so that the write queues with the public's and not with the officials'.
        let mut op = self
            .app
            .store
            .begin(self.competition, if self.acting_for.admin { self.actor } else { Actor::Visitor })
            .await?;
        op.actor = self.actor;
        let outcome = operation(&mut op).await?;
        op.commit().await?;
        Ok(outcome)
    }
}

impl FromRequestParts<App> for Entrant {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let tenant = Tenant::from_request_parts(parts, app).await?;
        match Self::find(app, &tenant, &Credential::from_request_parts(parts, app).await?).await? {
            Some(entrant) if entrant.acting_for.admin || entrant.acting_for.email.is_some() => Ok(entrant),
            Some(_) => Err(Error::forbidden("Sign in through a link sent to your email address to do this.")),
            None => Err(Error::unauthorized("signed_out", "Sign in to do this.")),
        }
    }
}

/// Refuses a change unless registration is open. An admin can change anything at any time.
pub async fn require_open(op: &mut Operation, acting_for: &ActingFor) -> Result<()> {
    if acting_for.admin { Ok(()) } else { competitions::load(op).await?.require_open(op.now) }
}
