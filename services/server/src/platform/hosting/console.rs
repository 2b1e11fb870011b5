//! Competitions as an operator sees them: their state and size, and nothing inside them. Rehearsals are left out.

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::competition::competitions;
use crate::kernel::config::Config;
use crate::kernel::db::CompetitionState;
use crate::kernel::directory::{self, Listing};
use crate::kernel::error::Result;
use crate::kernel::letters::{self, Letter, LetterKind};
use crate::kernel::operation::Store;

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// Part of a name or a slug.
    pub search: Option<String>,
    pub state: Option<CompetitionState>,
    pub offset: Option<usize>,
}

pub struct Summary {
    pub listing: Listing,
    pub owner: Option<String>,
    pub invited_owner: Option<String>,
    pub invitation_letter: Option<Letter>,
    pub size: Size,
    pub earns_points: bool,
    pub opened: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Size {
    pub dancers: i64,
    pub entries: i64,
    pub events: i64,
    pub rounds: i64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Managed {
    slug: String,
    full_name: String,
    url: String,
    state: CompetitionState,
    delete_after: Option<DateTime<Utc>>,
    start_date: Option<NaiveDate>,
    end_date: Option<NaiveDate>,
    created_at: DateTime<Utc>,
    /// The owner's email address. `invitedOwner` is an address too.
    owner: Option<String>,
    invited_owner: Option<String>,
    /// What became of the mail to the invited owner.
    invitation_letter: Option<Letter>,
    size: Size,
    /// Whether its results count towards dancers’ points.
    earns_points: bool,
    /// Until its organizer opens it, it is unlisted and takes no entries.
    opened: bool,
}

impl Summary {
    pub fn managed(self, config: &Config) -> Managed {
        let url = config.competition_origin(&self.listing.slug);
        let Self { listing, owner, invited_owner, invitation_letter, size, earns_points, opened } = self;
        let Listing { slug, full_name, state, delete_after, start_date, end_date, created_at, .. } = listing;
        Managed {
            slug,
            full_name,
            url,
            state,
            delete_after,
            start_date,
            end_date,
            created_at,
            owner,
            invited_owner,
            invitation_letter,
            size,
            earns_points,
            opened,
        }
    }
}

/// How many competitions match, and up to `limit` of them. Counting each one's size takes a transaction of its own.
pub async fn list_competitions(store: &Store, filter: &Filter, limit: usize) -> Result<(usize, Vec<Summary>)> {
    let wanted = ballroom::text::fold(filter.search.as_deref().unwrap_or_default());
    let mut listings = directory::all(&store.pool()).await?;
    listings.retain(|listing| {
        listing.rehearsal_of.is_none()
            && filter.state.is_none_or(|state| state == listing.state)
            && [&listing.slug, &listing.full_name].iter().any(|text| ballroom::text::fold(text).contains(&wanted))
    });
    let total = listings.len();
    let mut page = Vec::new();
    for listing in listings.into_iter().skip(filter.offset.unwrap_or(0)).take(limit) {
        page.push(summarise(store, listing).await?);
    }
    Ok((total, page))
}

pub async fn summarise(store: &Store, listing: Listing) -> Result<Summary> {
    let mut tx = store.read(listing.id).await?;
    let opened = competitions::load(&mut tx).await?.has_opened(store.clock.now());
    let row = sqlx::query!(
        r#"select (select email from accounts where id = (select account_id from owners)) as owner,
                  (select max(email) from invitations where makes_owner and expires_at > $1) as invited_owner,
                  (select id from invitations where makes_owner and expires_at > $1 limit 1) as "invitation: Uuid",
                  (select count(*) from people) as "dancers!", (select count(*) from entries) as "entries!",
                  (select count(*) from events) as "events!", (select count(*) from rounds) as "rounds!",
                  (select earns_points from competitions where id = competition_id) as "earns_points!"
           from profiles"#,
        store.clock.now(),
    )
    .fetch_one(tx.conn())
    .await?;
    let letters = match row.invitation {
        Some(_) => letters::of_kind(&mut tx, LetterKind::Invitation).await?,
        None => Vec::new(),
    };
    let size = Size { dancers: row.dancers, entries: row.entries, events: row.events, rounds: row.rounds };
    Ok(Summary {
        listing,
        owner: row.owner,
        invited_owner: row.invited_owner,
        invitation_letter: letters.into_iter().find(|letter| letter.about == row.invitation),
        size,
        earns_points: row.earns_points,
        opened,
    })
}
