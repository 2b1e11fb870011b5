//! The `competitions` table, and finding a competition by its subdomain.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use chrono::{DateTime, NaiveDate, Utc};
use parking_lot::Mutex;
use sqlx::PgPool;

use crate::kernel::db::{CompetitionState, TenantTx};
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;

const REMEMBER_FOR: Duration = Duration::from_secs(1);
const QUICK_CHECK: Duration = Duration::from_secs(1);

pub struct Listing {
    pub id: CompetitionId,
    pub slug: String,
    /// The real competition, if this is a rehearsal. A rehearsal has that one's state and staff.
    pub rehearsal_of: Option<CompetitionId>,
    pub state: CompetitionState,
    pub delete_after: Option<DateTime<Utc>>,
    pub full_name: String,
    pub description: Option<String>,
    pub location: Option<String>,
    pub start_date: Option<NaiveDate>,
    pub end_date: Option<NaiveDate>,
    pub created_at: DateTime<Utc>,
}

impl Listing {
    /// Refuses a rehearsal, for what only a real competition has.
    pub fn require_real(&self) -> Result<()> {
        let detail = "This is a rehearsal, which has its competition’s staff and state. Make the change there.";
        self.rehearsal_of.map_or(Ok(()), |_| Err(Error::conflict("is_rehearsal", detail)))
    }
}

pub async fn find(pool: &PgPool, slug: &str) -> Result<Option<Listing>> {
    // PostgreSQL refuses a string with a null character, even in a comparison.
    if slug.contains('\0') {
        return Ok(None);
    }
    let listing = sqlx::query_as!(
        Listing,
        r#"select id, slug, rehearsal_of as "rehearsal_of: CompetitionId", delete_after, full_name, description, location,
                  start_date, end_date, created_at,
                  coalesce((select state from competitions where id = c.rehearsal_of), state)
                      as "state!: CompetitionState"
           from competitions c where slug = $1"#,
        slug
    );
    Ok(listing.fetch_optional(pool).await?)
}

/// The competition that the transaction sees.
pub async fn current(tx: &mut TenantTx) -> Result<Listing> {
    let listing = sqlx::query_as!(
        Listing,
        r#"select id, slug, rehearsal_of as "rehearsal_of: CompetitionId", delete_after, full_name, description, location,
                  start_date, end_date, created_at,
                  coalesce((select state from competitions where id = c.rehearsal_of), state)
                      as "state!: CompetitionState"
           from competitions c where id = current_competition()"#
    );
    Ok(listing.fetch_one(tx.conn()).await?)
}

pub async fn named(pool: &PgPool, slug: &str) -> Result<Listing> {
    find(pool, slug).await?.ok_or_else(|| Error::gone("not_found", &format!("There is no competition called {slug}.")))
}

/// Like `named`, but refuses a rehearsal.
pub async fn real(pool: &PgPool, slug: &str) -> Result<Listing> {
    let listing = named(pool, slug).await?;
    listing.require_real().map(|()| listing)
}

/// The id and slug of a competition's rehearsal.
pub async fn rehearsal_of(pool: &PgPool, real: CompetitionId) -> Result<Option<(CompetitionId, String)>> {
    let rehearsal = sqlx::query!("select id, slug from competitions where rehearsal_of = $1", *real);
    Ok(rehearsal.fetch_optional(pool).await?.map(|rehearsal| (rehearsal.id, rehearsal.slug)))
}

/// Every competition and rehearsal, newest first.
pub async fn all(pool: &PgPool) -> Result<Vec<Listing>> {
    let listings = sqlx::query_as!(
        Listing,
        r#"select id, slug, rehearsal_of as "rehearsal_of: CompetitionId", delete_after, full_name, description, location,
                  start_date, end_date, created_at,
                  coalesce((select state from competitions where id = c.rehearsal_of), state)
                      as "state!: CompetitionState"
           from competitions c order by created_at desc, slug"#
    );
    Ok(listings.fetch_all(pool).await?)
}

/// Remembers listings briefly, so that a cached page costs no query.
#[derive(Default)]
pub struct ListingCache(Mutex<HashMap<String, (Instant, Arc<Listing>)>>);

impl ListingCache {
    /// Makes this node see a change at once. The others do within a second.
    pub fn forget(&self, slug: &str) {
        self.0.lock().remove(slug);
    }

    pub async fn find(&self, pool: &PgPool, slug: &str) -> Result<Option<Arc<Listing>>> {
        let known = match self.0.lock().get_mut(slug) {
            Some((checked_at, listing)) if checked_at.elapsed() < REMEMBER_FOR => return Ok(Some(listing.clone())),
            Some((checked_at, listing)) => {
                // This request checks again while the others carry on with what is known.
                *checked_at = Instant::now();
                Some(listing.clone())
            }
            None => None,
        };
        let time_limit = if known.is_some() { QUICK_CHECK } else { Duration::MAX };
        // Boxed, or every request's future would be large enough for a query that it seldom makes.
        let found =
            Box::pin(tokio::time::timeout(time_limit, find(pool, slug))).await.unwrap_or_else(|_| Err(Error::busy()));
        match found {
            Ok(Some(listing)) => {
                let listing = Arc::new(listing);
                self.0.lock().insert(slug.to_owned(), (Instant::now(), listing.clone()));
                Ok(Some(listing))
            }
            Ok(None) => {
                self.0.lock().remove(slug);
                Ok(None)
            }
            // Cached pages keep serving while the database is away.
            Err(error) => known.map(Some).ok_or(error),
        }
    }
}
