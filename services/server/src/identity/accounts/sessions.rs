//! A session is one browser signed in on one host.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use sqlx::{PgConnection, PgExecutor};
use utoipa::ToSchema;

use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{AccountId, BrowserId, CompetitionId, Id, SessionId};
use crate::kernel::keys::Grant;
use crate::kernel::operation::{Actor, Store, Touched};
use crate::kernel::request::{CookieName, Credential};

pub const ACCESS_LIFETIME: TimeDelta = TimeDelta::minutes(15);
pub const REFRESH_LIFETIME: TimeDelta = TimeDelta::days(30);
/// How long the refresh token just replaced still works: two tabs race, and answers get lost.
const ROTATION_GRACE: TimeDelta = TimeDelta::minutes(2);

/// How long after proving who they are someone can make sensitive changes.
const RECENT: TimeDelta = TimeDelta::minutes(10);

pub struct OpenSession {
    pub id: SessionId,
    pub generation: i32,
}

/// A signed-in account, and the session that its request came with.
pub struct SignedIn {
    pub id: AccountId,
    pub name: String,
    pub email: String,
    pub email_verified: bool,
    pub is_operator: bool,
    pub session: SessionId,
    pub browser: BrowserId,
    pub authenticated_at: DateTime<Utc>,
}

pub async fn signed_in(app: &App, credential: &Credential) -> Result<Option<SignedIn>> {
    match credential.grant(CookieName::Access) {
        Some((Grant::Access { session }, _)) => load(&app.store, session, None).await,
        _ => Ok(None),
    }
}

/// Like `signed_in`, but also accepts a refresh token alone, as from a browser that is redirected through this host.
pub async fn remembered(app: &App, credential: &Credential) -> Result<Option<SignedIn>> {
    match refresh_token(credential) {
        Some(OpenSession { id, generation }) => load(&app.store, id, Some(generation)).await,
        None => signed_in(app, credential).await,
    }
}

pub fn refresh_token(credential: &Credential) -> Option<OpenSession> {
    match credential.grant(CookieName::Refresh)? {
        (Grant::Refresh { session, generation }, _) => Some(OpenSession { id: session, generation }),
        _ => None,
    }
}

pub async fn load(store: &Store, session: SessionId, generation: Option<i32>) -> Result<Option<SignedIn>> {
    let signed_in = sqlx::query_as!(
        SignedIn,
        r#"select a.id, a.name, a.email, a.email_verified_at is not null as "email_verified!", a.is_operator,
                  s.id as session, s.browser_id as browser, s.authenticated_at
           from sessions s join accounts a on a.id = s.account_id
           where s.id = $1 and ($2::integer is null or generation = $2 or (generation = $2 + 1 and renewed_at > $3))"#,
        *session,
        generation,
        store.clock.now() - ROTATION_GRACE,
    );
    Ok(signed_in.fetch_optional(&store.pool()).await?)
}

/// The authentication that a new session is based on: which account, in which browser, and when.
pub struct Proof {
    pub account: AccountId,
    pub browser: BrowserId,
    pub at: DateTime<Utc>,
}

/// Opens a session in place of any that this browser has on the host. If that was another account's, it ends on every
/// host.
pub async fn open(
    app: &App,
    credential: &Credential,
    competition: Option<CompetitionId>,
    proof: Proof,
) -> Result<OpenSession> {
    let (store, earlier) = (&app.store, remembered(app, credential).await?);
    let kept = earlier.as_ref().filter(|earlier| earlier.id == proof.account);
    if let Some(other) = earlier.as_ref().filter(|_| kept.is_none()) {
        EndedSessions::browser(&store.pool(), other.id, other.browser).await?.announce(store).await?;
    }
    let session = sqlx::query_as!(
        OpenSession,
        "with elsewhere as (
             update sessions set browser_id = $5, authenticated_at = greatest(authenticated_at, $7)
             where account_id = $2 and browser_id = $9 and id <> $1
         )
         insert into sessions (id, account_id, host, competition_id, browser_id, user_agent, authenticated_at,
                               generation,
                               created_at, renewed_at)
         values ($1, $2, $3, $4, $5, $6, $7, 1, $8, $8)
         on conflict (id) do update set browser_id = $5, authenticated_at = greatest(sessions.authenticated_at, $7)
         returning id, generation",
        *kept.map_or_else(SessionId::random, |kept| kept.session),
        *proof.account,
        credential.origin.host,
        competition as _,
        *proof.browser,
        credential.user_agent,
        proof.at,
        store.clock.now(),
        kept.map(|kept| *kept.browser),
    );
    Ok(session.fetch_one(&store.pool()).await?)
}

/// Trades a refresh token for the next. `None` if it was already spent, which means a copy exists.
pub async fn rotate(store: &Store, presented: &OpenSession) -> Result<Option<OpenSession>> {
    let now = store.clock.now();
    Ok(sqlx::query_as!(
        OpenSession,
        "update sessions set generation = $2 + 1, renewed_at = case when generation = $2 then $3 else renewed_at end
         where id = $1 and (generation = $2 or (generation = $2 + 1 and renewed_at > $4))
         returning id, generation",
        *presented.id,
        presented.generation,
        now,
        now - ROTATION_GRACE,
    )
    .fetch_optional(&store.pool())
    .await?)
}

/// Ends the session, and those that its browser has on other hosts.
pub async fn end(store: &Store, session: SessionId) -> Result<()> {
    match load(store, session, None).await? {
        Some(holder) => EndedSessions::browser(&store.pool(), holder.id, holder.browser).await?.announce(store).await,
        None => Ok(()),
    }
}

/// Sessions that have been deleted, and whose streams still have to be closed.
#[derive(Default)]
#[must_use]
pub struct EndedSessions(Vec<EndedSession>);

struct EndedSession {
    id: SessionId,
    competition_id: Option<CompetitionId>,
}

impl EndedSessions {
    pub async fn browser(db: impl PgExecutor<'_>, account: AccountId, browser: BrowserId) -> Result<Self> {
        let ended = sqlx::query_as!(
            EndedSession,
            "delete from sessions where account_id = $1 and browser_id = $2 returning id, competition_id",
            *account,
            *browser
        );
        Ok(Self(ended.fetch_all(db).await?))
    }

    pub async fn all_but(conn: &mut PgConnection, account: AccountId, kept: Option<BrowserId>) -> Result<Self> {
        let ended = sqlx::query_as!(
            EndedSession,
            "delete from sessions where account_id = $1 and browser_id is distinct from $2
             returning id, competition_id",
            *account,
            kept as _
        );
        Ok(Self(ended.fetch_all(conn).await?))
    }

    pub fn and(mut self, others: Self) -> Self {
        self.0.extend(others.0);
        self
    }

    /// Closes their streams. Call it once the deletion is committed.
    pub async fn announce(self, store: &Store) -> Result<()> {
        let mut by_competition: BTreeMap<CompetitionId, Vec<SessionId>> = BTreeMap::new();
        for EndedSession { id, competition_id } in self.0 {
            competition_id.into_iter().for_each(|competition| by_competition.entry(competition).or_default().push(id));
        }
        for (competition, sessions) in by_competition {
            let mut op = match store.begin(competition, Actor::System).await {
                Err(error) if error.code() == "unknown_competition" => continue,
                op => op?,
            };
            sessions.into_iter().for_each(|session| op.touch(Touched::Revoked(*session)));
            op.commit().await?;
        }
        Ok(())
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = SignedInBrowser)]
pub struct Browser {
    id: BrowserId,
    user_agent: String,
    /// The hosts on which it is signed in.
    sites: Vec<String>,
    signed_in_at: DateTime<Utc>,
    /// When the browser was last active, to within a quarter of an hour.
    active_at: DateTime<Utc>,
    current: bool,
}

/// The browsers in which the account is signed in, the most recently active first.
pub async fn browsers(store: &Store, holder: &SignedIn) -> Result<Vec<Browser>> {
    let browsers = sqlx::query_as!(
        Browser,
        r#"select browser_id as id, max(user_agent) as "user_agent!", array_agg(distinct host) as "sites!",
                  min(created_at) as "signed_in_at!", max(renewed_at) as "active_at!", browser_id = $2 as "current!"
           from sessions where account_id = $1 and renewed_at > $3 group by browser_id order by 5 desc limit 200"#,
        *holder.id,
        *holder.browser,
        store.clock.now() - REFRESH_LIFETIME,
    );
    Ok(browsers.fetch_all(&store.pool()).await?)
}

impl SignedIn {
    pub fn is_recent(&self, now: DateTime<Utc>) -> bool {
        now - self.authenticated_at < RECENT
    }

    pub fn require_recent(self, now: DateTime<Utc>) -> Result<Self> {
        let refusal =
            || Error::new(StatusCode::FORBIDDEN, "reauthentication_required", "Confirm that it is you to do this.");
        if self.is_recent(now) { Ok(self) } else { Err(refusal()) }
    }

    pub fn require_verified(&self) -> Result<()> {
        if self.email_verified {
            Ok(())
        } else {
            Err(Error::conflict("email_unverified", "Verify your email address first."))
        }
    }
}

pub async fn prune_sessions(store: &Store) -> Result<()> {
    sqlx::query!("delete from sessions where renewed_at < $1", store.clock.now() - REFRESH_LIFETIME)
        .execute(&store.pool())
        .await?;
    Ok(())
}
