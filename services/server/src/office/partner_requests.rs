//! The writer of requests to dance. It stands below the writer of entries, since a change of entry can end a request.

use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EventId, Id, PartnerRequestId, PersonId};
use crate::kernel::operation::Operation;
use crate::office::notices;
use crate::roster::entry_list::EntryList;
use crate::roster::partner_requests::RequestState;

pub struct Request {
    pub asker_id: PersonId,
    pub asked_id: PersonId,
    pub event_ids: Vec<EventId>,
    pub message: String,
}

/// Adds a request. If the same two have one waiting, it gains these events, and this message if there is one.
pub async fn put(op: &mut Operation, request: &Request) -> Result<()> {
    sqlx::query!(
        "insert into partner_requests as waiting (id, asker_id, asked_id, event_ids, message, sent_at)
         values ($1, $2, $3, $4, $5, $6)
         on conflict (competition_id, asker_id, asked_id) where state = 'waiting' do update
         set event_ids = waiting.event_ids || array(select unnest($4) except select unnest(waiting.event_ids)),
             message = coalesce(nullif($5, ''), waiting.message), sent_at = $6",
        *PartnerRequestId::random(),
        *request.asker_id,
        *request.asked_id,
        &request.event_ids as _,
        request.message,
        op.now,
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

pub async fn close(op: &mut Operation, id: PartnerRequestId, state: RequestState) -> Result<Request> {
    let request = sqlx::query_as!(
        Request,
        "update partner_requests set state = $2 where id = $1 and state = 'waiting'
         returning asker_id, asked_id, event_ids, message",
        *id,
        state as _
    );
    request.fetch_optional(op.conn()).await?.ok_or_else(gone)
}

/// Returns who had asked.
pub async fn withdraw(op: &mut Operation, id: PartnerRequestId) -> Result<PersonId> {
    let asker =
        sqlx::query_scalar!("delete from partner_requests where id = $1 and state = 'waiting' returning asker_id", *id);
    asker.fetch_optional(op.conn()).await?.ok_or_else(gone)
}

fn gone() -> Error {
    Error::not_found("request waiting")
}

/// Narrows these people's waiting requests to the events in which both could still say yes. One with none left lapses.
pub async fn follow_entries(op: &mut Operation, people: &[PersonId]) -> Result<()> {
    let waiting = sqlx::query!(
        "select id, asker_id, asked_id, event_ids from partner_requests
         where state = 'waiting' and (asker_id = any($1) or asked_id = any($1))",
        people as _
    );
    let waiting = waiting.fetch_all(op.conn()).await?;
    if waiting.is_empty() {
        return Ok(());
    }
    let concerned: Vec<_> = waiting.iter().flat_map(|request| [request.asker_id, request.asked_id]).collect();
    let list = EntryList::of(op, &concerned).await?;
    for request in waiting {
        let has_partner = |person, event| list.side_in(person, event).map(|side| list.partner(side).is_some());
        let mut wanted = request.event_ids.clone();
        wanted.retain(|&event| has_partner(request.asker_id, event) != Some(true));
        let open: Vec<_> =
            wanted.iter().filter(|&&event| has_partner(request.asked_id, event) == Some(false)).collect();
        if open.is_empty() {
            close(op, request.id, RequestState::Lapsed).await?;
            if !wanted.is_empty() {
                notices::request_lapsed(op, list.person(request.asker_id)?, list.person(request.asked_id)?).await?;
            }
        } else if open.len() < request.event_ids.len() {
            let open: Vec<EventId> = open.into_iter().copied().collect();
            sqlx::query!("update partner_requests set event_ids = $2 where id = $1", *request.id, &open as _)
                .execute(op.conn())
                .await?;
        }
    }
    Ok(())
}

/// Gives the requests of a person who is merged away to the one who stays.
pub async fn move_requests(op: &mut Operation, from: PersonId, into: PersonId) -> Result<()> {
    let waiting = sqlx::query_as!(
        Request,
        "delete from partner_requests where $1 in (asker_id, asked_id) and state = 'waiting'
         returning asker_id, asked_id, event_ids, message",
        *from
    );
    let renamed = |id| if id == from { into } else { id };
    for request in waiting.fetch_all(op.conn()).await? {
        let (asker_id, asked_id) = (renamed(request.asker_id), renamed(request.asked_id));
        if asker_id != asked_id {
            put(op, &Request { asker_id, asked_id, ..request }).await?;
        }
    }
    sqlx::query!(
        "update partner_requests set asker_id = case asker_id when $1 then $2 else asker_id end,
                                     asked_id = case asked_id when $1 then $2 else asked_id end
         where $1 in (asker_id, asked_id) and $2 not in (asker_id, asked_id)",
        *from,
        *into
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Makes the requests for an event that is merged away ask for the one that stays.
pub async fn move_to_event(op: &mut Operation, from: EventId, into: EventId) -> Result<()> {
    sqlx::query!(
        "update partner_requests set event_ids = array(select distinct unnest(array_replace(event_ids, $1, $2)))
         where $1 = any(event_ids)",
        *from,
        *into
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Deletes the requests that these people sent or received.
pub async fn discard_those_of(op: &mut Operation, people: &[PersonId]) -> Result<()> {
    sqlx::query!("delete from partner_requests where asker_id = any($1) or asked_id = any($1)", people as _)
        .execute(op.conn())
        .await?;
    Ok(())
}
