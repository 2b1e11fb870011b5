use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::letter::{Letter, LetterKind, MOST_AT_ONCE};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::input::{self, LONGEST_EMAIL, OptionalLine};

const USUAL_LIMIT: usize = 100;

/// How long a letter may go untried before someone should know.
const LONGEST_WAIT: TimeDelta = TimeDelta::minutes(30);

type Search = OptionalLine<LONGEST_EMAIL>;

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LetterFilter {
    /// The whole address.
    #[param(value_type = Option<String>, max_length = 254)]
    to: Option<Search>,
    /// Part of an address or a subject.
    #[param(value_type = Option<String>, max_length = 254)]
    search: Option<Search>,
    kind: Option<LetterKind>,
    /// Only those that the mail server has not taken.
    unsent: Option<bool>,
    /// 100 unless given, and 5,000 at most.
    limit: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct LetterList {
    /// How many match.
    total: i64,
    /// Those that need attention first, and then the newest.
    letters: Vec<Letter>,
}

pub async fn list(tx: &mut TenantTx, filter: &LetterFilter) -> Result<LetterList> {
    let limit = filter.limit.unwrap_or(USUAL_LIMIT).max(1);
    input::at_most(MOST_AT_ONCE, limit, "emails in one list")?;
    let lowercase = |text: &Option<Search>| text.as_ref().map(|text| text.to_lowercase());
    let rows = sqlx::query!(
        r#"select id, kind, about, recipient, subject, state, cause, dismissed, written_at, changed_at,
                  count(*) over () as "total!"
           from letters
           where ($1::text is null or recipient = $1) and ($2::text is null or kind = $2) and (state <> 'sent' or not $3)
             and ($4::text is null or strpos(recipient, $4) > 0 or strpos(lower(subject), $4) > 0)
           order by state in ('refused', 'given_up') and not dismissed desc, state = 'retrying' desc,
                    written_at desc, recipient, id
           limit $5"#,
        lowercase(&filter.to),
        filter.kind as _,
        filter.unsent == Some(true),
        lowercase(&filter.search),
        limit as i64,
    );
    let rows = rows.fetch_all(tx.conn()).await?;
    let total = rows.first().map_or(0, |row| row.total);
    let letters = rows.into_iter().map(|row| Letter {
        id: row.id,
        kind: row.kind,
        about: row.about,
        to: row.recipient,
        subject: row.subject,
        state: row.state,
        cause: row.cause,
        dismissed: row.dismissed,
        written_at: row.written_at,
        changed_at: row.changed_at,
    });
    Ok(LetterList { total, letters: letters.collect() })
}

pub async fn of_kind(tx: &mut TenantTx, kind: LetterKind) -> Result<Vec<Letter>> {
    let filter = LetterFilter { kind: Some(kind), limit: Some(MOST_AT_ONCE), ..LetterFilter::default() };
    Ok(list(tx, &filter).await?.letters)
}

/// The ids of what the letters that have not been sent are about.
pub async fn unsent_subjects(tx: &mut TenantTx) -> Result<Vec<Uuid>> {
    let ids =
        sqlx::query_scalar!(r#"select about as "about!" from letters where state <> 'sent' and about is not null"#);
    Ok(ids.fetch_all(tx.conn()).await?)
}

/// How many letters need attention.
pub struct Trouble {
    pub failed_invitations: i64,
    pub other_failed: i64,
    /// Those that are being tried again, or have long gone untried.
    pub delayed: i64,
}

pub async fn trouble(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<Trouble> {
    let trouble = sqlx::query_as!(
        Trouble,
        r#"select count(*) filter (where state in ('refused', 'given_up') and kind = 'invitation') as "failed_invitations!",
                  count(*) filter (where state in ('refused', 'given_up') and kind <> 'invitation') as "other_failed!",
                  count(*) filter (where state = 'retrying' or (state = 'waiting' and written_at < $1)) as "delayed!"
           from letters where state <> 'sent' and not dismissed"#,
        now - LONGEST_WAIT
    );
    Ok(trouble.fetch_one(tx.conn()).await?)
}

/// Every address that a letter is kept for.
pub async fn recipients(tx: &mut TenantTx) -> Result<Vec<String>> {
    Ok(sqlx::query_scalar!("select distinct recipient from letters").fetch_all(tx.conn()).await?)
}
