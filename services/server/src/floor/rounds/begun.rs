//! When an event has begun, and what may then no longer change.

use std::collections::HashMap;

use super::round::Round;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::EventId;

pub fn require_undanced(rounds: &[Round], consequence: &str) -> Result<()> {
    match rounds.iter().find(|round| round.must_stay()) {
        Some(round) => {
            Err(Error::conflict("event_begun", format!("{} has begun, so {consequence}.", round.event_name)))
        }
        None => Ok(()),
    }
}

pub struct BegunEvent {
    pub name: String,
    /// Whether a round of it has been started, after which a couple needs a number to join.
    pub has_started: bool,
    /// Whether a round of it is posted, after which no couple can join.
    pub has_result: bool,
    /// Whether a place of its final has ever been public, after which even naming a TBA is a correction.
    pub is_announced: bool,
}

/// The events of which a round has begun.
pub async fn begun_events(tx: &mut TenantTx) -> Result<HashMap<EventId, BegunEvent>> {
    let events = sqlx::query!(
        r#"select id, name, (select count(result_version) > 0 from rounds where event_id = e.id) as "has_result!",
                  (select bool_or(announced) from rounds where event_id = e.id) as "is_announced!",
                  (select bool_or((select started_at is not null from schedule_items where id = r.id))
                   from rounds r where event_id = e.id) as "has_started!"
           from events e where (select bool_or(has_begun) from round_progress where event_id = e.id)"#
    );
    let events = events.fetch_all(tx.conn()).await?.into_iter().map(|row| {
        (
            row.id,
            BegunEvent {
                name: row.name,
                has_started: row.has_started,
                has_result: row.has_result,
                is_announced: row.is_announced,
            },
        )
    });
    Ok(events.collect())
}
