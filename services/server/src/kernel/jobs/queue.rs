//! The `jobs` table.

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::Value;
use sqlx::PgConnection;
use sqlx::types::Json;

use super::task::Task;
use crate::kernel::error::Result;
use crate::kernel::letters;
use crate::kernel::operation::Store;

const SLOWEST_JOB: Duration = Duration::from_secs(60);

/// How long a job is left to the node that took it, before another assumes that node died.
const LEASE: TimeDelta = TimeDelta::minutes(2);

pub const SIMULATING: &[&str] = &["simulate"];
pub const CLEANING: &[&str] = &["removePhoto", "purge", "removeAllPhotos", "followAddress", "finishNameRemovals"];

pub async fn enqueue(conn: &mut PgConnection, task: Task, run_at: DateTime<Utc>) -> Result<()> {
    sqlx::query!(
        "insert into jobs (id, task, run_at, due_at) values (gen_random_uuid(), $1, $2, $2)",
        Json(task) as _,
        run_at
    )
    .execute(conn)
    .await?;
    Ok(())
}

/// Gives the next job of these kinds to `run`, which says how soon to do it again. False if nothing is due.
pub async fn do_next(
    store: &Store,
    kinds: &[&str],
    run: impl AsyncFnOnce(Value) -> anyhow::Result<Option<TimeDelta>>,
) -> Result<bool> {
    let (pool, clock) = (&store.pool(), &store.clock);
    let job = sqlx::query!(
        "update jobs set run_at = $2, attempts = attempts + 1
         where id = (select id from jobs where run_at <= $1 and task ->> 'kind' = any($3)
                     order by run_at limit 1 for update skip locked)
         returning id, task, attempts",
        clock.now(),
        clock.now() + LEASE,
        kinds as _,
    );
    let Some(job) = job.fetch_optional(pool).await? else { return Ok(false) };

    let outcome = tokio::time::timeout(SLOWEST_JOB, run(job.task)).await.unwrap_or_else(|late| Err(late.into()));
    let (pause, attempts) = match outcome {
        Ok(again) => (again, 0),
        Err(error) => {
            tracing::warn!(job = %job.id, attempts = job.attempts, "a job failed: {error:#}");
            (Some(pause_after(job.attempts)), job.attempts)
        }
    };
    let next = match pause {
        Some(pause) => sqlx::query!(
            "update jobs set run_at = $2, attempts = $3, due_at = case when $3 = 0 then $2 else due_at end
             where id = $1",
            job.id,
            clock.now() + pause,
            attempts
        ),
        None => sqlx::query!("delete from jobs where id = $1", job.id),
    };
    next.execute(pool).await?;
    Ok(true)
}

/// The wait before a retry. It starts at ten seconds and doubles, up to an hour.
fn pause_after(attempts: i32) -> TimeDelta {
    TimeDelta::seconds(5 << attempts.clamp(1, 10)).min(TimeDelta::hours(1))
}

pub struct Queue {
    pub lane: &'static str,
    pub waiting: u64,
    pub oldest_seconds: u64,
}

/// Counts the jobs and letters that are due and not done, including those that wait for a retry.
pub async fn queues(store: &Store) -> Result<Vec<Queue>> {
    let now = store.clock.now();
    let kinds = sqlx::query!(
        r#"select task ->> 'kind' as "kind!", count(*) as "waiting!", min(due_at) as "since!" from jobs
           where due_at <= $1 group by 1"#,
        now
    );
    let kinds = kinds.fetch_all(&store.pool()).await?;
    let queues = [("cleaning", CLEANING), ("simulating", SIMULATING)].map(|(lane, own)| {
        let own = || kinds.iter().filter(|row| own.contains(&row.kind.as_str()));
        let oldest_seconds = own().map(|row| (now - row.since).num_seconds().unsigned_abs()).max().unwrap_or(0);
        Queue { lane, waiting: own().map(|row| row.waiting.unsigned_abs()).sum(), oldest_seconds }
    });
    let mail = letters::queue::backlog(store).await?;
    let oldest_seconds = mail.oldest_at.map_or(0, |since| (now - since).num_seconds().unsigned_abs());
    Ok([Queue { lane: "mail", waiting: mail.waiting.unsigned_abs(), oldest_seconds }]
        .into_iter()
        .chain(queues)
        .collect())
}
