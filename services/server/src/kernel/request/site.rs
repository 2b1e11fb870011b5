//! Which competition a host name stands for.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::origin::Origin;
use crate::kernel::app::App;
use crate::kernel::directory::Listing;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;

pub enum Site {
    Platform,
    Competition(Arc<Listing>),
    /// A host that is no competition's, with the name that was asked for.
    Unknown(String),
}

impl Site {
    /// The competition, or `None` on the platform's own host.
    pub fn known(self) -> Result<Option<Arc<Listing>>> {
        match self {
            Self::Platform => Ok(None),
            Self::Competition(listing) => listing.state.require_readable().map(|()| Some(listing)),
            Self::Unknown(_) => Err(Error::unknown_competition()),
        }
    }

    pub fn require_platform(self) -> Result<()> {
        match self {
            Self::Platform => Ok(()),
            _ => Err(Error::not_found("operation on a competition's host")),
        }
    }

    pub fn competition(self) -> Result<Option<CompetitionId>> {
        Ok(self.known()?.map(|listing| listing.id))
    }
}

impl FromRequestParts<App> for Site {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Origin { host, .. } = Origin::from_request_parts(parts, app).await?;
        let base = app.config.base_domain();
        let subdomain = host.strip_suffix(base).and_then(|name| name.strip_suffix('.'));
        let Some(slug) = app.config.only_competition.as_deref().or(subdomain) else {
            let is_platform = host == base || (base == "localhost" && matches!(host.as_str(), "127.0.0.1" | "[::1]"));
            return Ok(if is_platform { Self::Platform } else { Self::Unknown(host) });
        };
        let listing = app.listings.find(&app.store.pool(), slug).await?;
        if listing.is_some() {
            tracing::Span::current().record("competition", slug);
        }
        Ok(listing.map_or_else(|| Self::Unknown(slug.to_owned()), Self::Competition))
    }
}

/// The competition whose host this is. It gives no access to it.
pub struct Tenant(Arc<Listing>);

impl std::ops::Deref for Tenant {
    type Target = Listing;

    fn deref(&self) -> &Listing {
        &self.0
    }
}

impl FromRequestParts<App> for Tenant {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Site::from_request_parts(parts, app).await?.known()?.map(Self).ok_or_else(Error::unknown_competition)
    }
}
