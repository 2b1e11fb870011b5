//! The extractor that requires a staff permission.

use std::marker::PhantomData;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::tokens;
use crate::identity::roles::{self, Role, can};
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;
use crate::kernel::keys::Grant;
use crate::kernel::operation::{Actor, Operation};
use crate::kernel::request::{AccessCheck, CookieName, Credential, Tenant};

/// A caller who has permission `P` in this host's competition, as checked in the database for this request.
pub struct Staff<P> {
    app: App,
    competition: CompetitionId,
    pub actor: Actor,
    pub access: AccessCheck,
    permission: PhantomData<fn() -> P>,
}

impl<P: can::Needs> Staff<P> {
    pub async fn check(app: &App, tenant: &Tenant, credential: &Credential) -> Result<Self> {
        let (actor, roles, access) = identify(app, tenant, credential)
            .await?
            .ok_or_else(|| Error::unauthorized("signed_out", "Sign in to do this."))?;
        if !P::PERMISSION.is_held_by(&roles) {
            let needed: Vec<&str> = P::PERMISSION.roles().iter().map(|role| role.label()).collect();
            let detail = format!("This needs one of these roles: {}.", needed.join(", "));
            return Err(Error::forbidden(detail));
        }
        Ok(Self { app: app.clone(), competition: tenant.id, actor, access, permission: PhantomData })
    }

    pub async fn begin(&self) -> Result<Operation> {
        self.app.store.begin(self.competition, self.actor).await
    }

    pub async fn read(&self) -> Result<TenantTx> {
        self.app.store.read_for_official(self.competition).await
    }

    /// Like `read`, but in a rehearsal it reads the real competition, which has the staff.
    pub async fn read_staff(&self) -> Result<TenantTx> {
        roles::read_staff(&self.app.store, self.competition).await
    }

    /// Like `write`, but also allowed in an archived competition. For taking access away, handing over and deciding
    /// claims, and for mail.
    pub async fn write_even_if_archived<T>(
        &self,
        operation: impl AsyncFnOnce(&mut Operation) -> Result<T>,
    ) -> Result<T> {
        let mut op = self.app.store.begin_even_if_archived(self.competition, self.actor).await?;
        let outcome = operation(&mut op).await?;
        self.app.store.commit_for_rehearsal_too(op).await.map(|()| outcome)
    }

    /// Runs `operation` as one transaction.
    pub async fn write<T>(&self, operation: impl AsyncFnOnce(&mut Operation) -> Result<T>) -> Result<T> {
        let mut op = self.begin().await?;
        let outcome = operation(&mut op).await?;
        op.commit().await?;
        Ok(outcome)
    }
}

/// Who is calling, and with which roles. In a rehearsal those are the ones that they have in the real competition.
pub async fn identify(
    app: &App,
    tenant: &Tenant,
    credential: &Credential,
) -> Result<Option<(Actor, Vec<Role>, AccessCheck)>> {
    let Some(real) = tenant.rehearsal_of else { return identify_in(app, tenant.id, credential).await };
    // A revocation reaches the rehearsal after the real competition, so one that this check misses is after this revision.
    let checked_at = app.store.read_for_official(tenant.id).await?.revision();
    let found = identify_in(app, real, credential).await?;
    Ok(found.map(|(actor, roles, access)| (actor, roles, AccessCheck { checked_at, ..access })))
}

async fn identify_in(
    app: &App,
    competition: CompetitionId,
    credential: &Credential,
) -> Result<Option<(Actor, Vec<Role>, AccessCheck)>> {
    if let Some((Grant::Access { session }, expires_at)) = credential.grant(CookieName::Access) {
        let mut tx = app.store.read_for_official(competition).await?;
        let found = roles::session_roles(&mut tx, session).await?;
        return Ok(found.map(|(account, roles)| {
            let access = AccessCheck {
                depends_on: vec![*session, *account],
                checked_at: tx.revision(),
                expires_at: Some(expires_at),
            };
            (Actor::Account(account), roles, access)
        }));
    }
    let Some(secret) = &credential.bearer else { return Ok(None) };
    let mut tx = app.store.read_for_official(competition).await?;
    Ok(tokens::token_role(&mut tx, secret).await?.map(|(token, role)| {
        (
            Actor::Token(token),
            vec![role],
            AccessCheck { depends_on: vec![*token], checked_at: tx.revision(), expires_at: None },
        )
    }))
}

impl<P: can::Needs> FromRequestParts<App> for Staff<P> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let tenant = Tenant::from_request_parts(parts, app).await?;
        Self::check(app, &tenant, &Credential::from_request_parts(parts, app).await?).await
    }
}
