//! An authenticator app's codes (RFC 6238), and the recovery codes that stand in for them.

use axum::extract::State;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use totp_rs::{Builder, Secret, Totp};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use uuid::Uuid;

use super::access::RecentlyAuthenticated;
use super::authenticator_secret::{Seed, key_id};
use super::details::AccountDetails;
use super::ticket_purpose::{MailedLink, Mode};
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::Json;
use crate::kernel::ids::AccountId;
use crate::kernel::input::Token;
use crate::kernel::keys::digest;
use crate::kernel::operation::Store;
use crate::kernel::rate_limit;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(begin_second_factor, remove_second_factor))
        .routes(routes!(confirm_second_factor))
        .routes(routes!(renew_recovery_codes))
}

/// How many wrong codes someone who has the first factor may try in ten minutes.
const GUESSES: i32 = 10;
const RECOVERY_CODES: usize = 10;
/// The characters of a recovery code, without those that get misread. Sixteen of them are too many to guess, so a fast
/// hash will do.
const RECOVERY_CHARACTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

pub async fn is_enabled(store: &Store, account: AccountId) -> Result<bool> {
    Ok(seed(store, account, true).await?.is_some())
}

/// Checks an authenticator's code or a recovery code, which then cannot be used again.
pub async fn verify(app: &App, account: AccountId, code: &str) -> Result<()> {
    let subject = format!("second factor {account}");
    rate_limit::count_failure(&app.store, &[(&subject, GUESSES)], use_code(app, account, code))
        .await?
        .ok_or_else(|| Error::unauthorized("wrong_code", "That code is wrong, or has been used. Try the next one."))
}

async fn use_code(app: &App, account: AccountId, code: &str) -> Result<Option<()>> {
    let step = match seed(&app.store, account, true).await? {
        Some(seed) => step_of(app, &seed, code)?,
        None => None,
    };
    let used = sqlx::query!(
        "update second_factors
         set last_step = coalesce($2, last_step), recovery_hashes = array_remove(recovery_hashes, $3)
         where account_id = $1 and enabled_at is not null and (last_step < $2 or $3 = any(recovery_hashes))",
        *account,
        step,
        digest(&plain(code)),
    );
    Ok((used.execute(&app.store.pool()).await?.rows_affected() > 0).then_some(()))
}

#[derive(Serialize, ToSchema)]
struct AuthenticatorSetup {
    /// To type into the app.
    secret: String,
    /// For a QR code.
    uri: String,
}

/// Starts setting up an authenticator app. Signing in does not change until a code confirms it.
#[utoipa::path(post, path = "/account/second-factor",
    security(("account" = [])), responses((status = OK, body = AuthenticatorSetup)))]
async fn begin_second_factor(
    State(app): State<App>,
    RecentlyAuthenticated(holder): RecentlyAuthenticated,
) -> Result<Json<AuthenticatorSetup>> {
    holder.require_verified()?;
    let seed = Seed { seed: Uuid::new_v4(), mask: Vec::new() };
    let begun = sqlx::query!(
        "insert into second_factors (account_id, seed, key_id) values ($1, $2, $3)
         on conflict (account_id) do update set seed = $2, key_id = $3, mask = '' where second_factors.enabled_at is null",
        *holder.id,
        seed.seed,
        key_id(&app.keys),
    );
    if begun.execute(&app.store.pool()).await?.rows_affected() == 0 {
        return Err(Error::conflict("second_factor_set", "Remove your authenticator before you add another."));
    }
    let totp = authenticator(&app, &seed, &holder.email)?;
    Ok(Json(AuthenticatorSetup { secret: totp.secret().to_base32(), uri: totp.to_url().map_err(Error::internal)? }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RecoveryCodes {
    /// Shown only now. Each works once.
    recovery_codes: Vec<String>,
}

impl RecoveryCodes {
    fn new() -> Self {
        let group = || {
            (0..4)
                .filter_map(|_| RECOVERY_CHARACTERS.choose(&mut rand::rng()).copied().map(char::from))
                .collect::<String>()
        };
        Self { recovery_codes: (0..RECOVERY_CODES).map(|_| [group(), group(), group(), group()].join("-")).collect() }
    }

    fn hashes(&self) -> Vec<Vec<u8>> {
        self.recovery_codes.iter().map(|code| digest(&plain(code))).collect()
    }
}

#[utoipa::path(post, path = "/account/second-factor/confirm", request_body = Code,
    security(("account" = [])), responses((status = OK, body = RecoveryCodes)))]
async fn confirm_second_factor(
    State(app): State<App>,
    RecentlyAuthenticated(holder): RecentlyAuthenticated,
    Json(form): Json<Code>,
) -> Result<Json<RecoveryCodes>> {
    let not_begun = || Error::conflict("not_begun", "No authenticator is being set up. Begin again.");
    let seed = seed(&app.store, holder.id, false).await?.ok_or_else(not_begun)?;
    let step = step_of(&app, &seed, &form.code)?.ok_or_else(|| {
        Error::invalid("code", "That is not the code that the app should show. Check the device’s clock.")
    })?;
    let (mut tx, now, codes) = (app.store.pool().begin().await?, app.store.clock.now(), RecoveryCodes::new());
    let enabled = sqlx::query!(
        "update second_factors set enabled_at = $3, last_step = $4, recovery_hashes = $5
         where account_id = $1 and seed = $2 and enabled_at is null returning seed",
        *holder.id,
        seed.seed,
        now,
        step,
        &codes.hashes()
    );
    enabled.fetch_optional(&mut *tx).await?.ok_or_else(not_begun)?;
    MailedLink { mode: Mode::RevertSecondFactorAddition, email: holder.email, next: None }
        .send(&mut tx, Some(holder.id), now)
        .await?;
    tx.commit().await?;
    Ok(Json(codes))
}

/// Makes new recovery codes. The old ones stop working.
#[utoipa::path(post, path = "/account/recovery-codes",
    security(("account" = [])), responses((status = OK, body = RecoveryCodes)))]
async fn renew_recovery_codes(
    State(app): State<App>,
    RecentlyAuthenticated(holder): RecentlyAuthenticated,
) -> Result<Json<RecoveryCodes>> {
    let codes = RecoveryCodes::new();
    let renewed = sqlx::query!(
        "update second_factors set recovery_hashes = $2 where account_id = $1 and enabled_at is not null
         returning seed",
        *holder.id,
        &codes.hashes()
    );
    renewed.fetch_optional(&app.store.pool()).await?.ok_or_else(|| Error::not_found("authenticator"))?;
    Ok(Json(codes))
}

#[utoipa::path(delete, path = "/account/second-factor",
    security(("account" = [])), responses((status = OK, body = AccountDetails)))]
async fn remove_second_factor(
    State(app): State<App>,
    RecentlyAuthenticated(holder): RecentlyAuthenticated,
) -> Result<Json<AccountDetails>> {
    sqlx::query!("delete from second_factors where account_id = $1", *holder.id).execute(&app.store.pool()).await?;
    AccountDetails::of(&app.store, &holder).await.map(Json)
}

async fn seed(store: &Store, account: AccountId, enabled: bool) -> Result<Option<Seed>> {
    let seed = sqlx::query_as!(
        Seed,
        "select seed, mask from second_factors where account_id = $1 and (enabled_at is not null) = $2",
        *account,
        enabled
    );
    Ok(seed.fetch_optional(&store.pool()).await?)
}

fn authenticator(app: &App, seed: &Seed, email: &str) -> Result<Totp> {
    let builder = Builder::new().with_secret(Secret::new(seed.secret(&app.keys).into())).with_skew(1);
    builder.with_issuer(Some("Floorcraft")).with_account_name(email.replace(':', "")).build().map_err(Error::internal)
}

/// The 30-second step that the code belongs to, if that is the current step or next to it.
fn step_of(app: &App, seed: &Seed, code: &str) -> Result<Option<i64>> {
    let step = authenticator(app, seed, "-")?.check(&plain(code), app.store.clock.now().timestamp().unsigned_abs());
    Ok(step.map(|step| step as i64))
}

fn plain(code: &str) -> String {
    code.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase()
}

#[derive(Deserialize, ToSchema)]
pub struct Code {
    pub code: Token,
}
