//! A competition's history: its revision head, its change log and its audit log.

use chrono::{DateTime, Utc};
use serde_json::Value;
use sqlx::PgPool;
use uuid::Uuid;

use super::tenant_tx::{Head, TenantTx};
use crate::kernel::error::Result;
use crate::kernel::ids::CompetitionId;

/// How many changes are kept. A node reads back no further than its backlog is deep.
const LOG_LENGTH: i64 = 1_000;

impl TenantTx {
    /// Creates the revision head of a new competition. Its row in `competitions` must exist already.
    pub async fn create_head(&mut self) -> Result<()> {
        sqlx::query!(
            "insert into revision_heads (competition_id, epoch, revision) values (current_competition(), $1, 0)",
            self.head.epoch
        )
        .execute(self.conn())
        .await?;
        Ok(())
    }

    /// Moves the head to this write's revision, and logs its messages and audit entries, in one round trip.
    pub async fn append_to_logs(
        &mut self,
        messages: &str,
        actor: Value,
        audit: Vec<(&str, Value)>,
        now: DateTime<Utc>,
    ) -> Result<()> {
        let (actions, details): (Vec<&str>, Vec<Value>) = audit.into_iter().unzip();
        sqlx::query!(
            "with head as (
                 update revision_heads set revision = $1 where competition_id = current_competition()
             ), forgotten as (
                 delete from changes where revision = $1 - $7::bigint
             ), audit as (
                 insert into audit_log (revision, step, actor, action, detail, made_at)
                 select $1, step, $4, action, detail, $3
                 from unnest($5::text[], $6::jsonb[]) with ordinality as entry (action, detail, step)
             )
             insert into changes (revision, messages, made_at) values ($1, $2, $3)",
            self.head.revision,
            messages,
            now,
            actor,
            &actions as _,
            &details,
            LOG_LENGTH,
        )
        .execute(self.conn())
        .await?;
        Ok(())
    }

    /// Gives this write a later revision than an imported audit log has. A new epoch makes every screen start afresh.
    pub async fn move_past_log(&mut self, in_new_epoch: bool) -> Result<()> {
        let head = sqlx::query_as!(
            Head,
            r#"update revision_heads set epoch = case when $1 then gen_random_uuid() else epoch end,
                   revision = greatest(revision, (select max(revision) from audit_log))
               where competition_id = current_competition() returning epoch, revision + 1 as "revision!""#,
            in_new_epoch
        );
        self.head = head.fetch_one(self.conn()).await?;
        Ok(())
    }
}

/// Starts a new epoch for a competition whose database went back in time, as after a restore, and will reuse revisions.
pub async fn start_epoch(pool: &PgPool, competition: CompetitionId, old: Uuid) -> Result<()> {
    sqlx::query!(
        "update revision_heads set epoch = gen_random_uuid() where competition_id = $1 and epoch = $2",
        *competition,
        old
    )
    .execute(pool)
    .await?;
    Ok(())
}

/// Makes every screen of every competition reload.
pub async fn start_every_epoch(pool: &PgPool) -> Result<()> {
    sqlx::query!("update revision_heads set epoch = gen_random_uuid()").execute(pool).await?;
    Ok(())
}

/// Starts a new epoch everywhere if the database may have gone back in time since it was last asked.
pub async fn notice_restore(pool: &PgPool) -> Result<()> {
    sqlx::query!(
        "with noticed as (update database_run set run = this_run() where run <> this_run() returning run)
         update revision_heads set epoch = gen_random_uuid() where exists (select from noticed)"
    )
    .execute(pool)
    .await?;
    Ok(())
}
