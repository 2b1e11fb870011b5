//! Dancers, captains and admins, and whom each of them may act for.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::competition::competitions;
use crate::identity::roles::Role;
use crate::identity::staff::identify;
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CompetitionId, PersonId, SchoolId};
use crate::kernel::operation::{Actor, Operation};
use crate::kernel::rate_limit;
use crate::kernel::request::{Credential, Tenant};
use crate::roster::people::{self, Person};

/// The limit in ten minutes. Most changes send mail, and anyone with a mailbox can make them.
const CHANGES_AT_A_TIME: i32 = 300;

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
    pub email: Option<String>,
    /// The schools of which they are a captain.
    pub teams: Vec<SchoolId>,
    /// The people who are on their record.
    pub linked: Vec<PersonId>,
}

impl ActingFor {
    pub fn is(&self, person: &Person) -> bool {
        (self.email.is_some() && self.email == person.email) || self.linked.contains(&person.id)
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
        let Some((actor, roles, _)) = identify(app, tenant.id, credential).await? else { return Ok(None) };
        let account = sqlx::query!(
            r#"select email, array(select school_id from captains c where c.email = a.email) as "teams!: Vec<SchoolId>",
                      array(select person_id from person_links
                            where competition_id = current_competition() and account_id = a.id and approved)
                          as "linked!: Vec<PersonId>"
               from accounts a where id = $1 and email_verified_at is not null"#,
            actor.id()
        );
        let account = account.fetch_optional(app.store.read(tenant.id).await?.conn()).await?;
        let (email, teams, linked) =
            account.map(|account| (Some(account.email), account.teams, account.linked)).unwrap_or_default();
        let acting_for = ActingFor { admin: roles.contains(&Role::Admin), email, teams, linked };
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
    if acting_for.admin || competitions::load(op).await?.registration(op.now).open {
        return Ok(());
    }
    Err(Error::conflict("registration_closed", "Registration has closed. Ask the organizers to make this change."))
}
