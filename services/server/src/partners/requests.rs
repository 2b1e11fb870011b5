//! Asking someone on the TBA list to dance. Neither learns the other's address until it is accepted.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::access::Reach;
use crate::db::TenantTx;
use crate::entries::{Dancer, Entering};
use crate::error::{Error, Result};
use crate::ids::{EventId, Id, PartnerRequestId, PersonId};
use crate::operation::Operation;
use crate::people::{self, Person};
use crate::registration::{self, FormPartnership, Leave, Partner, Proposal};
use crate::registry::Registry;
use crate::{input, mail_links, teams};

const MOST_WAITING: usize = 20;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewPartnerRequest {
    to_person_id: PersonId,
    event_ids: Vec<EventId>,
    message: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PartnerRequest {
    id: PartnerRequestId,
    direction: Direction,
    other: Dancer,
    event_ids: Vec<EventId>,
    message: String,
    state: RequestState,
    /// The other's, once accepted.
    email: Option<String>,
    sent_at: DateTime<Utc>,
}

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Direction {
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
}

/// Newest first.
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

/// Asking the same person again replaces the request that waits.
pub async fn ask(op: &mut Operation, reach: &Reach, asker: PersonId, new: NewPartnerRequest) -> Result<()> {
    let (asker, asked) = (reach.person(op, asker).await?, people::load(op, new.to_person_id).await?);
    let proposal = propose(op, &asked, &asker, &new.event_ids).await?.without_conflicts()?;
    registration::require_open(op, reach).await?;
    if proposal.steps.is_empty() {
        return Err(Error::invalid(
            "eventIds",
            format!("Choose an event in which {} is looking for a partner.", asked.called()),
        ));
    }
    let requests = requests_of(op, asker.id).await?;
    if requests.iter().filter(|sent| sent.direction == Direction::Sent && sent.state == RequestState::Waiting).count()
        >= MOST_WAITING
    {
        return Err(Error::conflict(
            "limit_reached",
            format!("{MOST_WAITING} of your requests are waiting. Withdraw one first."),
        ));
    }
    let addresses = match &asked.email {
        Some(email) => vec![email.clone()],
        None => teams::captains_of(op, asked.school_id).await?,
    };
    if addresses.is_empty() {
        return Err(Error::conflict(
            "unreachable",
            format!("We have no way to write to {}. Ask the organisers.", asked.called()),
        ));
    }

    let message = input::paragraphs("message", new.message.as_deref().unwrap_or_default().trim(), 500)?;
    let events: Vec<EventId> = proposal.steps.iter().map(|step| step.event).collect();
    sqlx::query!(
        "insert into partner_requests (id, asker_id, asked_id, event_ids, message, sent_at)
         values ($1, $2, $3, $4, $5, $6)
         on conflict (competition_id, asker_id, asked_id) where state = 'waiting'
         do update set event_ids = $4, message = $5, sent_at = $6",
        *PartnerRequestId::random(),
        *asker.id,
        *asked.id,
        &events as _,
        message,
        op.now,
    )
    .execute(op.conn())
    .await?;

    let quoted: String = message.lines().map(|line| format!("> {line}\n")).collect();
    let subject = format!("{} would like to dance with {}", asker.called(), asked.called());
    let text = format!(
        "{subject} in:\n\n{}\n{quoted}\nAddresses are exchanged only if you accept. To answer:",
        listed(&proposal)?
    );
    for email in addresses {
        mail_links::send(op, &email, subject.clone(), text.clone(), None).await?;
    }
    Ok(())
}

/// Pairs the two wherever both are still free. Returns who was asked.
pub async fn answer(op: &mut Operation, reach: &Reach, id: PartnerRequestId, accept: bool) -> Result<PersonId> {
    let state = if accept { RequestState::Accepted } else { RequestState::Declined };
    let request = sqlx::query!(
        "update partner_requests set state = $2 where id = $1 and state = 'waiting'
         returning asker_id, asked_id, event_ids",
        *id,
        state as _
    );
    let request = request.fetch_optional(op.conn()).await?.ok_or_else(gone)?;
    let (asked, asker) = (reach.person(op, request.asked_id).await?, people::load(op, request.asker_id).await?);
    if !accept {
        let text =
            format!("{} has declined your request. To see who else is looking, open the TBA list, or:", asked.called());
        return mail_links::tell(op, &asker, format!("{} has declined", asked.called()), text).await.map(|()| asked.id);
    }

    registration::require_open(op, reach).await?;
    let offered = crate::events::list(op).await?;
    let events: Vec<EventId> =
        request.event_ids.into_iter().filter(|&id| offered.iter().any(|event| event.id == id)).collect();
    let proposal = propose(op, &asked, &asker, &events).await?;
    if proposal.steps.is_empty() {
        proposal.without_conflicts()?;
        return Err(Error::conflict("already_entered", "You are no longer looking for a partner in those events."));
    }
    proposal.carry_out(op, false).await?;
    for (reader, other) in [(&asker, &asked), (&asked, &asker)] {
        let address =
            other.email.as_ref().map(|email| format!("You can write to them at {email}. ")).unwrap_or_default();
        let text =
            format!("You now dance with {} in:\n\n{}\n{address}Your entries:", other.called(), listed(&proposal)?);
        mail_links::tell(op, reader, format!("You are dancing with {}", other.called()), text).await?;
    }
    Ok(asked.id)
}

pub async fn withdraw(op: &mut Operation, reach: &Reach, id: PartnerRequestId) -> Result<()> {
    let asker =
        sqlx::query_scalar!("delete from partner_requests where id = $1 and state = 'waiting' returning asker_id", *id);
    let asker = asker.fetch_optional(op.conn()).await?.ok_or_else(gone)?;
    reach.person(op, asker).await.map(drop)
}

/// The asker takes the free side of each of the entries of the one asked.
async fn propose(op: &mut Operation, asked: &Person, asker: &Person, events: &[EventId]) -> Result<Proposal> {
    let (registry, mut partnerships) = (Registry::of(op, &[asked.id]).await?, Vec::<FormPartnership>::new());
    for &event in events {
        let Some(side) = registry.side_in(asked.id, registry.event(event)?.id) else { continue };
        match partnerships.iter_mut().find(|partnership| partnership.role == side.role) {
            Some(partnership) => partnership.event_ids.push(event),
            None => partnerships.push(FormPartnership {
                role: side.role,
                partner: Partner::Known { person_id: asker.id },
                event_ids: vec![event],
            }),
        }
    }
    let (nobody, entering) = (Reach::default(), Entering::now(op).await?);
    Proposal::new(op, asked.clone(), &partnerships, entering, Leave { agreed: Some(asker.id), ..(&nobody).into() })
        .await
}

fn listed(proposal: &Proposal) -> Result<String> {
    proposal.steps.iter().map(|step| Ok(format!("  {}\n", proposal.registry.event(step.event)?.name))).collect()
}

fn gone() -> Error {
    Error::not_found("request waiting")
}
