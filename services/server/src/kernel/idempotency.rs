//! Makes any write safe to send again. A write that came with an `Idempotency-Key` records that in its
//! own transaction, so a second one fails there, and is given the first one's answer instead.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chrono::{DateTime, TimeDelta, Utc};
use parking_lot::Mutex;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};
use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgPool};

use crate::kernel::error::{Error, Result};

const REMEMBER_FOR: TimeDelta = TimeDelta::days(1);

tokio::task_local! {
    static CURRENT: Arc<KeyedRequest>;
}

/// A request that carries an `Idempotency-Key`. It is identified by a hash of the key and the rest of the request.
pub struct KeyedRequest {
    contents: Mutex<Sha256>,
    is_recorded: AtomicBool,
}

pub enum Earlier {
    NotDone,
    /// The request was carried out, but its answer is not stored, or not yet.
    Done,
    Answered(Vec<u8>),
}

/// Adds the body to the hash that identifies the current request.
pub fn include_body(body: &[u8]) {
    let _ = CURRENT.try_with(|request| request.contents.lock().update(body));
}

/// Records the current request as done, and fails if it already was. Call it in the transaction that carries it out.
pub async fn record(conn: &mut PgConnection, now: DateTime<Utc>) -> Result<()> {
    let Ok(request) = CURRENT.try_with(Arc::clone) else { return Ok(()) };
    // Only the first of a request's transactions records it.
    if request.is_recorded.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    let recorded = sqlx::query!(
        "insert into completed_requests (request_hash, expires_at) values ($1, $2) on conflict do nothing",
        &request.derive("row"),
        now + REMEMBER_FOR
    );
    if recorded.execute(conn).await?.rows_affected() == 0 {
        return Err(already_done());
    }
    Ok(())
}

pub fn already_done() -> Error {
    Error::conflict("already_done", "This was saved the first time that it was sent. Reload to see it.")
}

impl KeyedRequest {
    pub fn new<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Arc<Self> {
        let contents = parts.into_iter().fold(Sha256::new(), |all, part| all.chain_update(Sha256::digest(part)));
        Arc::new(Self { contents: Mutex::new(contents), is_recorded: AtomicBool::new(false) })
    }

    pub async fn run<T>(self: &Arc<Self>, handler: impl Future<Output = T>) -> T {
        CURRENT.scope(self.clone(), handler).await
    }

    /// False for a request that wrote nothing, such as a preview.
    pub fn is_recorded(&self) -> bool {
        self.is_recorded.load(Ordering::Relaxed)
    }

    pub async fn store_answer(&self, pool: &PgPool, mut answer: Vec<u8>) -> Result<()> {
        let nonce: [u8; 12] = rand::random();
        self.cipher()?
            .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut answer)
            .map_err(Error::internal)?;
        answer.extend(nonce);
        sqlx::query!("update completed_requests set answer = $2 where request_hash = $1", &self.derive("row"), answer)
            .execute(pool)
            .await?;
        Ok(())
    }

    pub async fn earlier(&self, pool: &PgPool) -> Result<Earlier> {
        let row =
            sqlx::query_scalar!("select answer from completed_requests where request_hash = $1", &self.derive("row"));
        let mut stored = match row.fetch_optional(pool).await? {
            None => return Ok(Earlier::NotDone),
            Some(None) => return Ok(Earlier::Done),
            Some(Some(stored)) => stored,
        };
        let (sealed, nonce) =
            stored.split_last_chunk_mut().ok_or_else(|| Error::internal("a stored answer is cut short"))?;
        let answer = self
            .cipher()?
            .open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), sealed)
            .map_err(Error::internal)?;
        Ok(Earlier::Answered(answer.to_vec()))
    }

    fn derive(&self, purpose: &str) -> [u8; 32] {
        self.contents.lock().clone().chain_update(purpose).finalize().into()
    }

    fn cipher(&self) -> Result<LessSafeKey> {
        UnboundKey::new(&CHACHA20_POLY1305, &self.derive("key")).map(LessSafeKey::new).map_err(Error::internal)
    }
}

pub async fn prune(pool: &PgPool, now: DateTime<Utc>) -> Result<()> {
    sqlx::query!("delete from completed_requests where expires_at < $1", now).execute(pool).await?;
    Ok(())
}
