use serde::{Deserialize, Serialize};
use sqlx::{AssertSqlSafe, PgConnection, PgPool, Postgres, Transaction};
use uuid::Uuid;

use super::competition_state::CompetitionState;
use super::pool_limiter::PoolPermit;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;

/// A point in a competition's history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    pub epoch: Uuid,
    pub revision: i64,
}

/// A transaction that sees one competition. It is the only way to that competition's tables, and
/// its queries need no condition on the competition: row-level security adds it.
pub struct TenantTx {
    tx: Transaction<'static, Postgres>,
    competition: CompetitionId,
    pub(super) head: Head,
    permit: Option<PoolPermit>,
}

impl TenantTx {
    /// Holds the pool permit for as long as the transaction lasts.
    pub fn holding(self, permit: PoolPermit) -> Self {
        Self { permit: Some(permit), ..self }
    }

    /// Reads the competition as of one revision.
    pub async fn snapshot(pool: &PgPool, competition: CompetitionId) -> Result<Option<Self>> {
        let mut tx = begin(pool, competition, "isolation level repeatable read read only").await?;
        let head =
            sqlx::query_as!(Head, "select epoch, revision from revision_heads where competition_id = $1", *competition)
                .fetch_optional(&mut *tx)
                .await?;
        Ok(head.map(|head| Self { permit: None, tx, competition, head }))
    }

    /// Begins a write. It waits for the competition's other writers, so that it sees all that came before it.
    pub async fn write(pool: &PgPool, competition: CompetitionId) -> Result<(Self, CompetitionState)> {
        let mut tx = begin(pool, competition, "isolation level read committed").await?;
        // Twice, since the writer that this one waited for may have replaced the row with another.
        for _ in 0..2 {
            let row = sqlx::query!(
                r#"select epoch, revision, coalesce((select state from competitions where id = c.rehearsal_of), state)
                              as "state!: CompetitionState"
                   from competitions c join revision_heads on competition_id = id where id = $1 for no key update"#,
                *competition
            );
            if let Some(row) = row.fetch_optional(&mut *tx).await? {
                return Ok((
                    Self { permit: None, tx, competition, head: Head { epoch: row.epoch, revision: row.revision + 1 } },
                    row.state,
                ));
            }
        }
        Err(Error::unknown_competition())
    }

    /// Begins the write that creates the competition, before there is a head to lock.
    pub async fn first_write(pool: &PgPool, competition: CompetitionId) -> Result<Self> {
        let tx = begin(pool, competition, "isolation level read committed").await?;
        Ok(Self { permit: None, tx, competition, head: Head { epoch: Uuid::new_v4(), revision: 1 } })
    }

    /// Begins a write without the competition's lock. Only for data that no screen follows and nothing depends on, so it
    /// soon gives up on a row that is locked.
    pub async fn write_unlocked(pool: &PgPool, competition: CompetitionId) -> Result<Self> {
        Ok(Self {
            permit: None,
            tx: begin(pool, competition, "isolation level read committed; set local lock_timeout = '1s'").await?,
            competition,
            head: Head::default(),
        })
    }

    pub fn conn(&mut self) -> &mut PgConnection {
        &mut self.tx
    }

    pub fn competition(&self) -> CompetitionId {
        self.competition
    }

    /// The revision that a snapshot sees, or that a write will make.
    pub fn head(&self) -> Head {
        self.head
    }

    pub fn revision(&self) -> i64 {
        self.head.revision
    }

    pub async fn commit(self) -> Result<()> {
        self.tx.commit().await?;
        drop(self.permit);
        Ok(())
    }
}

async fn begin(pool: &PgPool, competition: CompetitionId, mode: &str) -> Result<Transaction<'static, Postgres>> {
    // One round trip. The only value spliced in is a UUID.
    let statement = format!("begin {mode}; set local floorcraft.competition = '{competition}'");
    Ok(pool.begin_with(AssertSqlSafe(statement)).await?)
}
