//! Everything that derives from the server's secret key.

use anyhow::ensure;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::{DateTime, Utc};
use hmac::{Hmac, KeyInit, Mac};
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{AccountId, BrowserId, DeviceId, OfficialId, SessionId, TicketId};

const SHORTEST_SECRET: usize = 32;

pub struct Keys {
    mac: Hmac<Sha256>,
    signing: EncodingKey,
    verifying: DecodingKey,
}

/// What a signed token lets its bearer claim. Each claim is still checked against the database.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "use", rename_all = "camelCase")]
pub enum Grant {
    Access {
        session: SessionId,
    },
    Refresh {
        session: SessionId,
        generation: i32,
    },
    Judge {
        judge: OfficialId,
        generation: i32,
        device: DeviceId,
    },
    /// The first factor is proved, and the second is awaited.
    FirstFactor {
        account: AccountId,
    },
    /// Ties a sign-in that leaves for another site to the browser that began it.
    Browser {
        browser: BrowserId,
    },
    /// A provider vouched for someone who has yet to say which account is theirs.
    Identity {
        ticket: TicketId,
    },
}

#[derive(Serialize, Deserialize)]
struct Claims {
    aud: String,
    exp: i64,
    #[serde(flatten)]
    grant: Grant,
}

impl Keys {
    pub fn new(secret: &str) -> anyhow::Result<Self> {
        ensure!(secret.len() >= SHORTEST_SECRET, "FLOORCRAFT_SECRET_KEY needs at least {SHORTEST_SECRET} characters");
        let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes())?;
        let token_key = mac.clone().chain_update("tokens").finalize().into_bytes();
        Ok(Self {
            mac,
            signing: EncodingKey::from_secret(&token_key)?,
            verifying: DecodingKey::from_secret(&token_key)?,
        })
    }

    /// A secret that can be made again from its `purpose`, and so need not be stored.
    pub(crate) fn derive(&self, purpose: &str) -> String {
        let digest = self.mac.clone().chain_update("derived:").chain_update(purpose).finalize().into_bytes();
        URL_SAFE_NO_PAD.encode(&digest[..18])
    }

    pub(crate) fn is_derived(&self, purpose: &str, secret: &str) -> bool {
        // Compare digests, so that the timing reveals nothing about the secret.
        digest(&self.derive(purpose)) == digest(secret)
    }

    pub(crate) fn sign(&self, grant: Grant, host: &str, expires_at: DateTime<Utc>) -> Result<String> {
        let claims = Claims { aud: host.to_owned(), exp: expires_at.timestamp(), grant };
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing).map_err(Error::internal)
    }

    /// The token's grant and expiry, if we signed it for this host and it has not expired.
    pub(crate) fn verify(&self, token: &str, host: &str, now: DateTime<Utc>) -> Option<(Grant, DateTime<Utc>)> {
        let mut validation = Validation::new(Algorithm::HS256);
        validation.set_audience(&[host]);
        // Checked below, by our own clock.
        validation.validate_exp = false;
        let claims = jsonwebtoken::decode::<Claims>(token, &self.verifying, &validation).ok()?.claims;
        let expires_at = DateTime::from_timestamp(claims.exp, 0)?;
        (now < expires_at).then_some((claims.grant, expires_at))
    }
}

pub fn random_secret() -> String {
    URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
}

/// The hash under which a random secret is stored. The secret is too long to guess, so the hash need not be slow.
pub fn digest(secret: &str) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}
