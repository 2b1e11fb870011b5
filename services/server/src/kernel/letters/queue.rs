//! Which letter goes next, and when one that failed is tried again.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::letter::{Draft, LetterState, platform};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{CompetitionId, LetterId};
use crate::kernel::operation::Store;

/// How long a letter is left to the node that took it, before another assumes that node died.
pub const LEASE: TimeDelta = TimeDelta::minutes(2);

/// Counted from the first failure, so that time in which no node was running uses none of it. It covers a weekend.
const TRIED_FOR: TimeDelta = TimeDelta::days(3);

/// The urgent letters or the rest, as one node goes through them. Competitions take turns, a letter each.
pub struct Lane {
    is_urgent: bool,
    /// The lowest id of a competition that has not had its turn in this round.
    next: Uuid,
}

/// A letter that this node has taken.
pub struct Attempt {
    pub competition: CompetitionId,
    pub letter: LetterId,
    is_urgent: bool,
    failures: i32,
    failing_since: Option<DateTime<Utc>>,
}

impl Lane {
    pub fn new(is_urgent: bool) -> Self {
        Self { is_urgent, next: Uuid::nil() }
    }

    /// Takes a letter that is due, other than those that this node is still sending.
    pub async fn take(&mut self, store: &Store, in_hand: &[LetterId]) -> Result<Option<Attempt>> {
        loop {
            let now = store.clock.now();
            let attempt = sqlx::query_as!(
                Attempt,
                "update mail_queue set run_at = $5 where (competition_id, letter_id) = (
                     select competition_id, letter_id from mail_queue
                     where is_urgent = $1 and competition_id >= $2 and run_at <= $3 and letter_id <> all($4)
                     order by competition_id, run_at limit 1 for update skip locked
                 ) returning competition_id as competition, letter_id as letter, is_urgent, failures, failing_since",
                self.is_urgent,
                self.next,
                now,
                in_hand as _,
                now + LEASE,
            );
            match attempt.fetch_optional(&store.pool()).await? {
                Some(attempt) => {
                    self.next = Uuid::from_u128(attempt.competition.as_u128().wrapping_add(1));
                    return Ok(Some(attempt));
                }
                None if self.next.is_nil() => return Ok(None),
                None => self.next = Uuid::nil(),
            }
        }
    }
}

pub enum Outcome {
    Sent,
    /// What it was about is gone.
    Withdrawn,
    Refused(String),
    /// Its link has stopped working, so sending it would help nobody.
    Stale(String),
    Failed(String),
}

impl Attempt {
    /// Returns `None` if the letter has been deleted since it was taken.
    pub async fn draft(&self, tx: &mut TenantTx) -> Result<Option<Draft>> {
        let draft = sqlx::query_as!(
            Draft,
            r#"select id, kind, about, recipient as "to", subject, body, path from letters where id = $1"#,
            *self.letter
        );
        Ok(draft.fetch_optional(tx.conn()).await?)
    }

    pub async fn record(&self, store: &Store, outcome: &Outcome) -> Result<()> {
        let (mut tx, now) = (store.write_unlocked(self.competition).await?, store.clock.now());
        let failing_since = self.failing_since.unwrap_or(now);
        let (state, cause) = match outcome {
            Outcome::Sent if self.competition != platform() => (LetterState::Sent, None),
            // No screen lists what the platform has sent, so it is not kept.
            Outcome::Sent | Outcome::Withdrawn => {
                sqlx::query!("delete from letters where id = $1", *self.letter).execute(tx.conn()).await?;
                return tx.commit().await;
            }
            Outcome::Refused(cause) => (LetterState::Refused, Some(cause)),
            Outcome::Failed(cause) if now - failing_since < TRIED_FOR => (LetterState::Retrying, Some(cause)),
            Outcome::Failed(cause) | Outcome::Stale(cause) => (LetterState::GivenUp, Some(cause)),
        };
        sqlx::query!(
            "update letters set state = $2, cause = $3, changed_at = $4 where id = $1 and state in ('waiting', 'retrying')",
            *self.letter,
            state as _,
            cause,
            now
        )
        .execute(tx.conn())
        .await?;
        let next = match state {
            LetterState::Retrying => sqlx::query!(
                "update mail_queue set run_at = $2, failures = failures + 1, failing_since = $3 where letter_id = $1",
                *self.letter,
                now + self.pause(),
                failing_since
            ),
            _ => sqlx::query!("delete from mail_queue where letter_id = $1", *self.letter),
        };
        next.execute(tx.conn()).await?;
        tx.commit().await
    }

    /// The wait before the next attempt. It starts at ten seconds and doubles.
    fn pause(&self) -> TimeDelta {
        let longest = TimeDelta::minutes(if self.is_urgent { 5 } else { 30 });
        TimeDelta::seconds(10 << self.failures.clamp(0, 10)).min(longest)
    }
}

/// The letters that have yet to go, of every competition and of the platform.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MailQueue)]
pub struct Backlog {
    pub waiting: i64,
    /// How many of them have failed at least once.
    pub retrying: i64,
    pub oldest_at: Option<DateTime<Utc>>,
}

pub async fn backlog(store: &Store) -> Result<Backlog> {
    let backlog = sqlx::query_as!(
        Backlog,
        r#"select count(*) as "waiting!", count(failing_since) as "retrying!", min(queued_at) as oldest_at
           from mail_queue"#
    );
    Ok(backlog.fetch_one(&store.pool()).await?)
}

/// Why the letter that began to fail last is still in the queue.
pub async fn latest_cause(store: &Store) -> Result<Option<String>> {
    let latest = sqlx::query!(
        "select competition_id, letter_id from mail_queue where failing_since is not null
         order by failing_since desc limit 1"
    );
    let Some(latest) = latest.fetch_optional(&store.pool()).await? else { return Ok(None) };
    let mut tx = store.write_unlocked(latest.competition_id).await?;
    let cause = sqlx::query_scalar!("select cause from letters where id = $1", *latest.letter_id);
    Ok(cause.fetch_optional(tx.conn()).await?.flatten())
}
