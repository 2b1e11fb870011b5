//! Where every read and every operation begins.

use std::sync::Arc;

use sqlx::PgPool;
use tracing::Instrument;

use super::actor::Actor;
use super::touched::Touched;
use super::transaction::{OnCommit, Operation};
use crate::kernel::clock::Clock;
use crate::kernel::db::{CompetitionState, Pool, PoolLimiter, PoolQueue, TenantTx};
use crate::kernel::directory;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CompetitionId, Id};
use crate::kernel::live::Hub;

/// The database pool, and the hub that publishes its changes.
#[derive(Clone)]
pub struct Store {
    pub(crate) connections: Pool,
    pub(crate) hub: Arc<Hub>,
    pub(crate) clock: Clock,
    pub(crate) pool_limiter: Arc<PoolLimiter>,
    on_commit: OnCommit,
}

impl Store {
    /// Without Redis, other nodes still learn of this one's changes, within about a second.
    pub(crate) fn new(
        pool: PgPool,
        redis_url: Option<&str>,
        clock: Clock,
        on_commit: OnCommit,
    ) -> anyhow::Result<Self> {
        let pool_limiter = Arc::new(PoolLimiter::new(pool.options().get_max_connections()));
        let connections = Pool::new(pool);
        let hub = Hub::start(connections.clone(), redis_url, clock.clone())?;
        Ok(Self { hub, connections, clock, pool_limiter, on_commit })
    }

    /// For the platform's tables. Ask each time, since it is replaced after a failover.
    pub(crate) fn pool(&self) -> PgPool {
        self.connections.current()
    }

    pub(crate) async fn read(&self, competition: CompetitionId) -> Result<TenantTx> {
        self.read_if_present(competition).await?.ok_or_else(Error::unknown_competition)
    }

    /// Begins a read for a judge or staff, who do not queue behind the public.
    pub(crate) async fn read_for_official(&self, competition: CompetitionId) -> Result<TenantTx> {
        self.snapshot(competition, PoolQueue::OfficialsReading(competition))
            .await?
            .ok_or_else(Error::unknown_competition)
    }

    /// Begins a read for someone who says that they are a judge.
    pub(crate) async fn read_for_sign_in(&self, competition: CompetitionId) -> Result<TenantTx> {
        self.snapshot(competition, PoolQueue::SigningIn(competition)).await?.ok_or_else(Error::unknown_competition)
    }

    /// Begins a read, or returns `None` if the competition is gone. For work that may outlive its competition.
    pub(crate) async fn read_if_present(&self, competition: CompetitionId) -> Result<Option<TenantTx>> {
        self.snapshot(competition, PoolQueue::Reading(competition)).await
    }

    async fn snapshot(&self, competition: CompetitionId, pool_queue: PoolQueue) -> Result<Option<TenantTx>> {
        let permit = self.pool_limiter.wait(pool_queue).await?;
        Ok(TenantTx::snapshot(&self.pool(), competition).await?.map(|tx| tx.holding(permit)))
    }

    pub(crate) async fn begin(&self, competition: CompetitionId, actor: Actor) -> Result<Operation> {
        let (tx, state) = self.write(competition, actor).await?;
        if !matches!(actor, Actor::System | Actor::Operator(_)) {
            state.require_writable()?;
        }
        Ok(self.operation(tx, actor))
    }

    /// Like `begin`, but also allowed in an archived competition. For signing in and taking access away.
    pub(crate) async fn begin_even_if_archived(&self, competition: CompetitionId, actor: Actor) -> Result<Operation> {
        let (tx, state) = self.write(competition, actor).await?;
        state.require_readable()?;
        Ok(self.operation(tx, actor))
    }

    async fn write(&self, competition: CompetitionId, actor: Actor) -> Result<(TenantTx, CompetitionState)> {
        let pool_queue = if actor == Actor::Visitor {
            PoolQueue::PublicWriting(competition)
        } else {
            PoolQueue::Writing(competition)
        };
        let permit = self.pool_limiter.wait(pool_queue).await?;
        let (connections, pool) = (self.connections.clone(), self.pool());
        let wait_for_lock = async move {
            let (tx, state) = connections.unless_lost(TenantTx::write(&pool, competition)).await??;
            Ok((tx.holding(permit), state))
        };
        // In a task of its own. A request that is dropped leaves its connection waiting, and so must keep its permit.
        tokio::spawn(wait_for_lock.in_current_span()).await.map_err(Error::internal)?
    }

    pub(crate) async fn write_unlocked(&self, competition: CompetitionId) -> Result<TenantTx> {
        let permit = self.pool_limiter.wait(PoolQueue::WritingUnlocked(competition)).await?;
        Ok(TenantTx::write_unlocked(&self.pool(), competition).await?.holding(permit))
    }

    /// Commits a change of staff or state, which the competition's rehearsal shares. The rehearsal's streams then end
    /// or reload as the competition's do.
    pub(crate) async fn commit_for_rehearsal_too(&self, op: Operation) -> Result<()> {
        let (real, mut shared) = (op.competition(), op.touched.clone());
        shared.retain(|touched| matches!(touched, Touched::Revoked(_) | Touched::Everything));
        op.commit().await?;
        let rehearsal = directory::rehearsal_of(&self.pool(), real).await?.filter(|_| !shared.is_empty());
        let Some((rehearsal, _)) = rehearsal else { return Ok(()) };
        let mut op = match self.begin(rehearsal, Actor::System).await {
            Err(error) if error.code() == "unknown_competition" => return Ok(()),
            op => op?,
        };
        for touched in shared {
            op.touch(if touched == Touched::Revoked(*real) { Touched::Revoked(*rehearsal) } else { touched });
        }
        op.commit().await
    }

    /// An operation on a competition that it is about to create.
    pub(crate) async fn begin_new(&self, actor: Actor) -> Result<Operation> {
        Ok(self.operation(TenantTx::first_write(&self.pool(), CompetitionId::random()).await?, actor))
    }

    fn operation(&self, tx: TenantTx, actor: Actor) -> Operation {
        Operation::new(tx, self.hub.clone(), self.on_commit, actor, self.clock.now())
    }
}
