//! How signed tokens travel: in host-only cookies that scripts cannot read, or as a bearer token.

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use chrono::{DateTime, TimeDelta, Utc};

use super::origin::Origin;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{BrowserId, Id, OfficialId};
use crate::kernel::keys::Grant;

#[derive(Clone, Copy)]
pub enum CookieName {
    Access,
    Refresh,
    /// One for each judge, so that judges can share a browser.
    Judge(OfficialId),
    FirstFactor,
    Browser,
    Identity,
}

/// Whatever the request offers as proof, not yet checked.
pub struct Credential {
    app: App,
    pub origin: Origin,
    pub bearer: Option<String>,
    pub user_agent: String,
    cookies: CookieJar,
}

impl FromRequestParts<App> for Credential {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let origin = Origin::from_request_parts(parts, app).await?;
        // A request with this header skips the origin check, so its cookies must count for nothing.
        let (bearer, cookies) = match parts.headers.get(header::AUTHORIZATION) {
            Some(value) => {
                let scheme_and_token = value.to_str().ok().and_then(|value| value.split_once(' '));
                let bearer = scheme_and_token.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
                (bearer.map(|(_, token)| token.trim().to_owned()), CookieJar::new())
            }
            None => (None, CookieJar::from_headers(&parts.headers)),
        };
        let user_agent =
            parts.headers.get(header::USER_AGENT).and_then(|value| value.to_str().ok()).unwrap_or_default();
        Ok(Self { app: app.clone(), origin, bearer, cookies, user_agent: user_agent.chars().take(300).collect() })
    }
}

impl Credential {
    /// The grant in the bearer token or the named cookie, with its expiry.
    pub fn grant(&self, name: CookieName) -> Option<(Grant, DateTime<Utc>)> {
        let token = self.bearer.as_deref().or_else(|| self.cookies.get(&self.name(name)).map(Cookie::value))?;
        self.app.keys.verify(token, &self.origin.host, self.app.store.clock.now())
    }

    /// A cookie that gives `grant` to this browser, on this host only.
    pub fn issue(&self, name: CookieName, grant: Grant, lifetime: TimeDelta) -> Result<Cookie<'static>> {
        let token = self.app.keys.sign(grant, &self.origin.host, self.app.store.clock.now() + lifetime)?;
        Ok(self.cookie(name, token, lifetime))
    }

    pub fn browser(&self) -> Option<BrowserId> {
        match self.grant(CookieName::Browser)? {
            (Grant::Browser { browser }, _) => Some(browser),
            _ => None,
        }
    }

    /// Sets a cookie that identifies this browser when it comes back from another site.
    pub fn mark_browser(&self) -> Result<(BrowserId, CookieJar)> {
        let browser = self.browser().unwrap_or_else(BrowserId::random);
        Ok((
            browser,
            CookieJar::new().add(self.issue(CookieName::Browser, Grant::Browser { browser }, TimeDelta::hours(1))?),
        ))
    }

    pub fn withdraw(&self, name: CookieName) -> Cookie<'static> {
        self.cookie(name, String::new(), TimeDelta::zero())
    }

    fn cookie(&self, name: CookieName, value: String, lifetime: TimeDelta) -> Cookie<'static> {
        Cookie::build((self.name(name), value))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.app.config.is_https())
            .max_age(time::Duration::seconds(lifetime.num_seconds()))
            .build()
    }

    /// A cookie's full name. With the `__Host-` prefix, a browser lets no sibling subdomain set the cookie.
    fn name(&self, name: CookieName) -> String {
        let prefix = if self.app.config.is_https() { "__Host-" } else { "" };
        match name {
            CookieName::Access => format!("{prefix}fc_access"),
            CookieName::Refresh => format!("{prefix}fc_refresh"),
            CookieName::FirstFactor => format!("{prefix}fc_first_factor"),
            CookieName::Browser => format!("{prefix}fc_browser"),
            CookieName::Identity => format!("{prefix}fc_identity"),
            CookieName::Judge(judge) => format!("{prefix}fc_judge_{}", judge.simple()),
        }
    }
}
