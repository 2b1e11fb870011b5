//! The requests to dance that a person has sent and received.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, PartnerRequestId, PersonId};
use crate::roster::entries::Dancer;
use crate::roster::people;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PartnerRequest {
    id: PartnerRequestId,
    pub direction: Direction,
    other: Dancer,
    event_ids: Vec<EventId>,
    message: String,
    pub state: RequestState,
    /// The other dancer's address, once the request is accepted.
    email: Option<String>,
    sent_at: DateTime<Utc>,
}

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    Sent,
    Received,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum RequestState {
    Waiting,
    Accepted,
    Declined,
    /// One of the two has found a partner, or left the events.
    Lapsed,
}

/// The requests that a person has sent and received, newest first.
pub async fn requests_of(tx: &mut TenantTx, id: PersonId) -> Result<Vec<PartnerRequest>> {
    let rows = sqlx::query!(
        "select id, asker_id, asked_id, event_ids, message, state, sent_at from partner_requests
         where $1 in (asker_id, asked_id) order by sent_at desc",
        *id
    );
    let rows = rows.fetch_all(tx.conn()).await?;
    let ids: Vec<PersonId> = rows.iter().flat_map(|row| [row.asker_id, row.asked_id]).collect();
    let people = people::load_many(tx, &ids).await?;
    let requests = rows.into_iter().filter_map(|row| {
        let (direction, other) =
            if row.asker_id == id { (Direction::Sent, row.asked_id) } else { (Direction::Received, row.asker_id) };
        let other = people.iter().find(|person| person.id == other)?;
        Some(PartnerRequest {
            id: row.id,
            direction,
            other: Dancer::of(other)?,
            event_ids: row.event_ids,
            message: row.message,
            state: row.state,
            email: other.email.clone().filter(|_| row.state == RequestState::Accepted),
            sent_at: row.sent_at,
        })
    });
    Ok(requests.collect())
}

/// Everyone who has a request to answer.
pub async fn asked(tx: &mut TenantTx) -> Result<Vec<PersonId>> {
    Ok(sqlx::query_scalar!("select asked_id from partner_requests where state = 'waiting'")
        .fetch_all(tx.conn())
        .await?)
}
