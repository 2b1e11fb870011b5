use std::time::Duration;

use chrono::TimeDelta;
use serde_json::Value;

use super::Task;
use crate::app::App;
use crate::error::Result;
use crate::mail::Undeliverable;
use crate::operation::Store;
use crate::{accounts, mail_links, money, photos, platform, rehearsal, staff};

const CHECK_EVERY: Duration = Duration::from_millis(500);
const SLOWEST_JOB: Duration = Duration::from_secs(60);

/// How long a job is left to the node that took it, before another assumes that node died.
const LEASE: TimeDelta = TimeDelta::minutes(2);

const MAIL: &[&str] = &["send", "invite", "sendLink", "sendInvoice", "sendTicket"];
const SIMULATING: &[&str] = &["simulate"];
const CLEANING: &[&str] = &["removePhoto", "purge", "removeAllPhotos"];

/// Does jobs until the node stops. Each kind has its own lane, so that an S3 store that hangs holds
/// up no mail, and the other way round.
pub async fn work(app: App) {
    let lane = async |kinds| loop {
        match do_next(&app, kinds).await {
            Ok(true) => continue,
            Ok(false) => {}
            Err(error) => tracing::warn!(%error, "cannot reach the job queue"),
        }
        tokio::time::sleep(CHECK_EVERY).await;
    };
    let mail = if app.services.mailer.is_configured() { MAIL } else { &[] };
    app.stopping
        .run_until_cancelled(async {
            tokio::join!(lane(mail), lane(CLEANING), lane(SIMULATING), super::prune::keep_pruning(&app.store))
        })
        .await;
}

/// False if nothing is due.
async fn do_next(app: &App, kinds: &[&str]) -> Result<bool> {
    let (pool, clock) = (&app.store.pool, &app.store.clock);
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

    let outcome = tokio::time::timeout(SLOWEST_JOB, run(app, job.task)).await.unwrap_or_else(|late| Err(late.into()));
    let (pause, attempts) = match outcome {
        Ok(again) => (again, 0),
        Err(error) => {
            tracing::warn!(job = %job.id, attempts = job.attempts, "a job failed: {error:#}");
            ((!error.is::<Undeliverable>()).then(|| pause_after(job.attempts)), job.attempts)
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

/// How soon to do it again, if at all.
async fn run(app: &App, task: Value) -> anyhow::Result<Option<TimeDelta>> {
    let done = match serde_json::from_value(task)? {
        Task::Simulate { competition, run } => {
            return Ok(rehearsal::simulate(&app.store, competition, run)
                .await?
                .then_some(TimeDelta::milliseconds(900)));
        }
        Task::Send { letter } => app.services.mailer.send(&letter).await,
        Task::SendTicket { ticket } => accounts::mail_ticket(app, ticket).await,
        Task::Invite { competition, invitation } => staff::mail_invitation(app, competition, invitation).await,
        Task::SendLink { competition, link, subject, text } => {
            mail_links::mail(app, competition, link, subject, &text).await
        }
        Task::SendInvoice { competition, payer, to, name } => {
            money::mail_invoice(app, competition, payer, to, &name).await
        }
        Task::RemovePhoto { competition, photo } => photos::remove_unless_used(app, competition, photo).await,
        Task::Purge { competition } => Ok(platform::purge(&app.store, competition).await?),
        Task::RemoveAllPhotos { competition } => app.services.photos.remove_all(competition).await,
    };
    done.map(|()| None)
}

/// From ten seconds, doubling, to an hour.
fn pause_after(attempts: i32) -> TimeDelta {
    TimeDelta::seconds(5 << attempts.clamp(1, 10)).min(TimeDelta::hours(1))
}

pub struct Queue {
    pub lane: &'static str,
    pub waiting: u64,
    pub oldest_seconds: u64,
}

/// The jobs that are due and not done, those that wait to be tried again among them.
pub async fn queues(store: &Store) -> Result<Vec<Queue>> {
    let now = store.clock.now();
    let kinds = sqlx::query!(
        r#"select task ->> 'kind' as "kind!", count(*) as "waiting!", min(due_at) as "since!" from jobs
           where due_at <= $1 group by 1"#,
        now
    );
    let kinds = kinds.fetch_all(&store.pool).await?;
    let queues = [("mail", MAIL), ("cleaning", CLEANING), ("simulating", SIMULATING)].map(|(lane, own)| {
        let own = || kinds.iter().filter(|row| own.contains(&row.kind.as_str()));
        let oldest_seconds = own().map(|row| (now - row.since).num_seconds().unsigned_abs()).max().unwrap_or(0);
        Queue { lane, waiting: own().map(|row| row.waiting.unsigned_abs()).sum(), oldest_seconds }
    });
    Ok(queues.into())
}
