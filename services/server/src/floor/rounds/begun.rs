//! When an event has begun, and what may then no longer change.

use super::round::Round;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::EventId;

pub fn require_undanced(rounds: &[Round], consequence: &str) -> Result<()> {
    match rounds.iter().find(|round| round.is_fixed()) {
        Some(round) => {
            Err(Error::conflict("event_begun", format!("{} has begun, so {consequence}.", round.event_name)))
        }
        None => Ok(()),
    }
}

/// The events of which a round has started.
pub async fn begun_events(tx: &mut TenantTx) -> Result<Vec<EventId>> {
    let events = sqlx::query_scalar!(
        "select distinct event_id from rounds
         where id = any(array(select id from schedule_items where started_at is not null))"
    );
    Ok(events.fetch_all(tx.conn()).await?)
}
