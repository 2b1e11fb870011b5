//! Suspending, archiving, restoring and deleting.

use chrono::TimeDelta;
use serde_json::json;

use super::loan::Loan;
use crate::kernel::audit::Action;
use crate::kernel::db::CompetitionState;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;
use crate::kernel::jobs::{self, Task};
use crate::kernel::operation::{Actor, Operation, Store, Touched};
use crate::kernel::{directory, idempotency};

const GRACE_PERIOD: TimeDelta = TimeDelta::days(30);

pub async fn set_state(store: &Store, actor: Actor, slug: &str, state: CompetitionState) -> Result<()> {
    if state == CompetitionState::Lent {
        return Err(Error::invalid("state", "An admin lends a competition with `floorcraft lend`."));
    }
    let mut op = store.begin(directory::real(&store.pool(), slug).await?.id, actor).await?;
    let is_lent = state == CompetitionState::Active && Loan::out(&mut op).await?.is_some();
    if store_state(&mut op, if is_lent { CompetitionState::Lent } else { state }).await? {
        op.audit(Action::CompetitionStateSet, json!({ "state": state.label() }));
        store.commit_for_rehearsal_too(op).await?;
    }
    Ok(())
}

/// False if it was in that state already.
pub async fn store_state(op: &mut Operation, state: CompetitionState) -> Result<bool> {
    let competition = op.competition();
    let delete_after = (state == CompetitionState::Deleting).then_some(op.now + GRACE_PERIOD);
    let changed = sqlx::query!(
        "update competitions set state = $2, delete_after = $3 where id = $1 and state <> $2",
        *competition,
        state as _,
        delete_after
    )
    .execute(op.conn())
    .await?;
    if changed.rows_affected() == 0 {
        return Ok(false);
    }
    if let Some(delete_after) = delete_after {
        jobs::enqueue(op.conn(), Task::Purge { competition }, delete_after).await?;
    }
    op.touch(Touched::Everything);
    if matches!(state, CompetitionState::Suspended | CompetitionState::Deleting) {
        op.touch(Touched::Revoked(*competition));
    }
    Ok(true)
}

/// Removes a competition for good, if its grace period is over. Its rows follow by cascade.
pub async fn purge(store: &Store, competition: CompetitionId) -> Result<()> {
    let (mut tx, now) = (store.pool().begin().await?, store.clock.now());
    let removed = sqlx::query!("delete from competitions where id = $1 and delete_after <= $2", *competition, now)
        .execute(&mut *tx)
        .await?;
    if removed.rows_affected() > 0 {
        jobs::enqueue(&mut tx, Task::RemoveAllPhotos { competition }, now).await?;
    }
    Ok(tx.commit().await?)
}

pub async fn set_earns_points(store: &Store, actor: Actor, slug: &str, earns_points: bool) -> Result<()> {
    let mut op = store.begin(directory::real(&store.pool(), slug).await?.id, actor).await?;
    sqlx::query!("update competitions set earns_points = $1 where id = current_competition()", earns_points)
        .execute(op.conn())
        .await?;
    op.audit(Action::PointsSet, json!({ "counting": if earns_points { "count" } else { "not count" } }));
    op.commit().await
}

/// For a competition that was begun as a rehearsal.
pub async fn mark_rehearsal_of(op: &mut Operation, real: CompetitionId) -> Result<()> {
    sqlx::query!("update competitions set rehearsal_of = $1 where id = current_competition()", *real)
        .execute(op.conn())
        .await?;
    Ok(())
}

/// Removes a competition's rehearsal at once, and gives its slug if there was one.
pub async fn purge_rehearsal(store: &Store, real: CompetitionId) -> Result<Option<String>> {
    let (mut tx, now) = (store.pool().begin().await?, store.clock.now());
    let ended = sqlx::query!(
        "update competitions set state = 'deleting', delete_after = $2 where rehearsal_of = $1 returning id, slug",
        *real,
        now
    );
    let Some(rehearsal) = ended.fetch_optional(&mut *tx).await? else { return Ok(None) };
    // Or a request that is sent again would remove the rehearsal that it made the first time.
    idempotency::record(&mut tx, now).await?;
    tx.commit().await?;
    purge(store, rehearsal.id).await?;
    Ok(Some(rehearsal.slug))
}
