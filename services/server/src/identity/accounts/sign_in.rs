//! Signing in and out. Every way of proving who one is ends in [`start_session`], which is what asks
//! for the second factor, except a link that sets a password: that asks before it changes anything.

use axum::extract::State;
use axum::http::StatusCode;
use axum_extra::extract::CookieJar;
use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::access::CurrentAccount;
use super::second_factor::{self, Code};
use super::sessions::{self, ACCESS_LIFETIME, OpenSession, Proof, REFRESH_LIFETIME};
use super::store::Account;
use super::tickets;
use crate::identity::roles::{self, Permission, Role};
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::Json;
use crate::kernel::ids::{AccountId, BrowserId, CompetitionId, Id, SessionId};
use crate::kernel::input::EmailAddress;
use crate::kernel::keys::Grant;
use crate::kernel::oauth::Provider;
use crate::kernel::operation::Store;
use crate::kernel::password::{self, PasswordPolicy, TypedPassword};
use crate::kernel::rate_limit;
use crate::kernel::request::{CookieName, Credential, Origin, Site};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_sign_in_options))
        .routes(routes!(get_session, sign_in, sign_out))
        .routes(routes!(refresh_session))
        .routes(routes!(give_second_factor))
        .routes(routes!(reauthenticate))
}

/// Limits on guessing one account's password. A whole ballroom shares one IP address, so that is never limited by
/// itself. The limit from anywhere is higher so that a stranger cannot cheaply lock the scrutineer out.
const GUESSES_FROM_ONE_ADDRESS: i32 = 10;
const GUESSES_FROM_ANYWHERE: i32 = 100;
const TIME_FOR_SECOND_FACTOR: TimeDelta = TimeDelta::minutes(5);

#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    account: Option<Account>,
    /// The account's roles in this host's competition.
    roles: Vec<Role>,
    /// What those roles permit.
    can: Vec<Permission>,
    /// Whether they run the platform. It gives no role in a competition.
    operator: bool,
    expires_at: Option<DateTime<Utc>>,
    /// Whether there is a refresh token to try.
    renewable: bool,
    /// Signing in or reauthenticating waits for a code.
    needs_second_factor: bool,
    /// This provider vouched for someone in this browser, and is not linked to an account yet.
    pending_identity: Option<Provider>,
    /// The address that this provider has for them, which they still have to confirm.
    pending_email: Option<String>,
}

type Answer = (CookieJar, Json<Session>);

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SignInOptions {
    providers: Vec<Provider>,
    /// False at a venue, where there is only this host.
    single_sign_on: bool,
    password_policy: PasswordPolicy,
}

#[utoipa::path(get, path = "/sign-in-options",
    responses((status = OK, body = SignInOptions)))]
async fn get_sign_in_options(State(app): State<App>) -> Json<SignInOptions> {
    let single_sign_on = app.config.only_competition.is_none();
    let providers = app.services.providers.configured().filter(|_| single_sign_on).collect();
    Json(SignInOptions { providers, single_sign_on, password_policy: app.config.password_policy.clone() })
}

/// Who is signed in, if anyone.
#[utoipa::path(get, path = "/session",
    responses((status = OK, body = Session)))]
async fn get_session(State(app): State<App>, site: Site, credential: Credential) -> Result<Json<Session>> {
    current_session(&app, site.competition()?, &credential).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct SignIn {
    email: EmailAddress,
    password: TypedPassword,
}

/// Signs in on this host, in cookies.
#[utoipa::path(post, path = "/session", request_body = SignIn,
    responses((status = OK, body = Session)))]
async fn sign_in(
    State(app): State<App>,
    site: Site,
    credential: Credential,
    Json(form): Json<SignIn>,
) -> Result<Answer> {
    let competition = site.competition()?;
    let account = authenticate(&app.store, &credential.origin, &form.email, form.password.into()).await?;
    start_session(&app, competition, &credential, account).await
}

#[derive(Deserialize, ToSchema)]
pub struct Password {
    pub password: TypedPassword,
}

/// Checks the password again, which allows sensitive changes for ten minutes.
#[utoipa::path(post, path = "/session/reauthentication", request_body = Password,
    security(("account" = [])), responses((status = OK, body = Session)))]
async fn reauthenticate(
    State(app): State<App>,
    site: Site,
    CurrentAccount(holder): CurrentAccount,
    credential: Credential,
    Json(form): Json<Password>,
) -> Result<Answer> {
    let account = authenticate(&app.store, &credential.origin, &holder.email, form.password.into()).await?;
    start_session(&app, site.competition()?, &credential, account).await
}

/// Finishes signing in, with the authenticator's code or a recovery code.
#[utoipa::path(post, path = "/session/second-factor", request_body = Code,
    responses((status = OK, body = Session)))]
async fn give_second_factor(
    State(app): State<App>,
    site: Site,
    credential: Credential,
    Json(form): Json<Code>,
) -> Result<Answer> {
    let competition = site.competition()?;
    let account = first_factor(&credential)
        .ok_or_else(|| Error::unauthorized("signed_out", "That took too long. Sign in again."))?;
    second_factor::verify(&app, account, &form.code).await?;
    admit(&app, competition, &credential, account).await
}

/// Trades the refresh token for new tokens. Using a spent one ends the session.
#[utoipa::path(post, path = "/session/refresh",
    responses((status = OK, body = Session)))]
async fn refresh_session(
    State(app): State<App>,
    site: Site,
    credential: Credential,
) -> Result<Result<Answer, (CookieJar, Error)>> {
    let competition = site.competition()?;
    let ended = || Error::unauthorized("signed_out", "Your session has ended. Sign in again.");
    // Without a token, clear no cookies: there is none to clear, and another tab may be signing in.
    let presented = sessions::refresh_token(&credential).ok_or_else(ended)?;
    let Some(session) = sessions::rotate(&app.store, &presented).await? else {
        sessions::end(&app.store, presented.id).await?;
        return Ok(Err((withdrawn(&credential, &[CookieName::Access, CookieName::Refresh]), ended())));
    };
    let expires_at = app.store.clock.now() + ACCESS_LIFETIME;
    let described = describe(&app, competition, &credential, Some((session.id, expires_at))).await?;
    Ok(Ok((tokens(&credential, session)?, Json(described))))
}

/// Signs this browser out on every host.
#[utoipa::path(delete, path = "/session",
    responses((status = NO_CONTENT)))]
async fn sign_out(State(app): State<App>, site: Site, credential: Credential) -> Result<(CookieJar, StatusCode)> {
    site.known()?;
    let grant = credential.grant(CookieName::Access).or_else(|| credential.grant(CookieName::Refresh));
    if let Some((Grant::Access { session } | Grant::Refresh { session, .. }, _)) = grant {
        sessions::end(&app.store, session).await?;
    }
    let all = [CookieName::Access, CookieName::Refresh, CookieName::FirstFactor, CookieName::Identity];
    Ok((withdrawn(&credential, &all), StatusCode::NO_CONTENT))
}

/// `email` is as it is stored.
pub async fn authenticate(store: &Store, origin: &Origin, email: &str, password: String) -> Result<AccountId> {
    let from_here = format!("{email} {}", origin.client);
    let guess = async {
        let account = sqlx::query!("select id, password_hash from accounts where email = $1", email)
            .fetch_optional(&store.pool())
            .await?;
        let is_right = password::verify(password, account.as_ref().and_then(|row| row.password_hash.clone())).await?;
        Ok(account.filter(|_| is_right).map(|account| account.id))
    };
    rate_limit::count_failure(store, &[(&from_here, GUESSES_FROM_ONE_ADDRESS), (email, GUESSES_FROM_ANYWHERE)], guess)
        .await?
        .ok_or_else(|| Error::unauthorized("wrong_credentials", "The email address or the password is wrong."))
}

/// Signs in someone who has just proved a first factor, or asks for their second. If they are signed in already, it
/// counts as reauthenticating.
pub async fn start_session(
    app: &App,
    competition: Option<CompetitionId>,
    credential: &Credential,
    account: AccountId,
) -> Result<Answer> {
    if !second_factor::is_enabled(&app.store, account).await? {
        return admit(app, competition, credential, account).await;
    }
    let cookie = credential.issue(CookieName::FirstFactor, Grant::FirstFactor { account }, TIME_FOR_SECOND_FACTOR)?;
    let mut session = current_session(app, competition, credential).await?;
    if session.account.as_ref().is_some_and(|current| current.id != account) {
        session = describe(app, competition, credential, None).await?;
    }
    Ok((CookieJar::new().add(cookie), Json(Session { needs_second_factor: true, ..session })))
}

/// Opens a session for someone who has proved every factor that the account has.
pub(super) async fn admit(
    app: &App,
    competition: Option<CompetitionId>,
    credential: &Credential,
    account: AccountId,
) -> Result<Answer> {
    let now = app.store.clock.now();
    let open =
        sessions::open(app, credential, competition, Proof { account, browser: BrowserId::random(), at: now }).await?;
    let session = describe(app, competition, credential, Some((open.id, now + ACCESS_LIFETIME))).await?;
    let mut cookies = tokens(credential, open)?;
    if session.needs_second_factor {
        cookies = cookies.add(credential.withdraw(CookieName::FirstFactor));
    }
    Ok((cookies, Json(Session { needs_second_factor: false, ..session })))
}

pub(super) fn tokens(
    credential: &Credential,
    OpenSession { id: session, generation }: OpenSession,
) -> Result<CookieJar> {
    Ok(CookieJar::new()
        .add(credential.issue(CookieName::Access, Grant::Access { session }, ACCESS_LIFETIME)?)
        .add(credential.issue(CookieName::Refresh, Grant::Refresh { session, generation }, REFRESH_LIFETIME)?))
}

fn withdrawn(credential: &Credential, names: &[CookieName]) -> CookieJar {
    names.iter().fold(CookieJar::new(), |jar, &name| jar.add(credential.withdraw(name)))
}

fn first_factor(credential: &Credential) -> Option<AccountId> {
    match credential.grant(CookieName::FirstFactor)? {
        (Grant::FirstFactor { account }, _) => Some(account),
        _ => None,
    }
}

pub async fn current_session(
    app: &App,
    competition: Option<CompetitionId>,
    credential: &Credential,
) -> Result<Session> {
    let access = match credential.grant(CookieName::Access) {
        Some((Grant::Access { session }, expires_at)) => Some((session, expires_at)),
        _ => None,
    };
    describe(app, competition, credential, access).await
}

async fn describe(
    app: &App,
    competition: Option<CompetitionId>,
    credential: &Credential,
    access: Option<(SessionId, DateTime<Utc>)>,
) -> Result<Session> {
    let pending = tickets::pending_identity(app, credential).await?.map(|(_, pending)| pending);
    let signed_out = Session {
        renewable: sessions::refresh_token(credential).is_some(),
        needs_second_factor: first_factor(credential).is_some(),
        pending_identity: pending.as_ref().map(|pending| pending.identity.provider),
        pending_email: pending.and_then(|pending| pending.email).map(|email| email.address),
        ..Session::default()
    };
    let Some((session, expires_at)) = access else { return Ok(signed_out) };
    let Some(holder) = sessions::load(&app.store, session, None).await? else { return Ok(signed_out) };
    let roles = match competition {
        Some(competition) => {
            roles::session_roles(&mut roles::read_staff(&app.store, competition).await?, session).await?
        }
        None => None,
    };
    let roles = roles.map(|(_, roles)| roles).unwrap_or_default();
    Ok(Session {
        operator: holder.is_operator,
        account: Some(Account { id: holder.id, name: holder.name, email: holder.email }),
        can: Permission::all_held_by(&roles),
        roles,
        expires_at: Some(expires_at),
        renewable: true,
        ..signed_out
    })
}
