//! Extractors that require a signed-in account or an operator.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::sessions::{self, SignedIn};
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::Actor;
use crate::kernel::request::{Credential, Site};

/// Extracts the signed-in account, for routes that act on the caller's own account.
pub struct CurrentAccount(pub SignedIn);

/// Extracts the signed-in account, and requires that it authenticated recently. For sensitive changes.
pub struct RecentlyAuthenticated(pub SignedIn);

impl FromRequestParts<App> for CurrentAccount {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Site::from_request_parts(parts, app).await?.known()?;
        let signed_in = sessions::signed_in(app, &Credential::from_request_parts(parts, app).await?).await?;
        signed_in.map(Self).ok_or_else(|| Error::unauthorized("signed_out", "Sign in to do this."))
    }
}

impl FromRequestParts<App> for RecentlyAuthenticated {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        CurrentAccount::from_request_parts(parts, app).await?.0.require_recent(app.store.clock.now()).map(Self)
    }
}

/// Someone who runs the platform, on its own host. It gives no role inside any competition.
pub struct Operator(pub Actor);

impl FromRequestParts<App> for Operator {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Site::from_request_parts(parts, app).await?.require_platform()?;
        let credential = Credential::from_request_parts(parts, app).await?;
        match sessions::signed_in(app, &credential).await? {
            Some(account) if account.is_operator => Ok(Self(Actor::Operator(account.id))),
            Some(_) => Err(Error::forbidden("This is for the platform's operators.")),
            None => Err(Error::unauthorized("signed_out", "Sign in to do this.")),
        }
    }
}
