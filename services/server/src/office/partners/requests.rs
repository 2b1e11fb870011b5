//! Asking someone on the TBA list to dance. Neither learns the other's address until it is accepted.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::competition::schools;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EventId, Id, PartnerRequestId, PersonId};
use crate::kernel::input::{EventIds, Paragraphs};
use crate::kernel::operation::Operation;
use crate::office::edit_entries::EntryTime;
use crate::office::mail_links;
use crate::office::registration::{FormPartnership, Partner, Proposal, ProposalPermissions};
use crate::roster::entrant::{self, ActingFor};
use crate::roster::entry_list::EntryList;
use crate::roster::events;
use crate::roster::partner_requests::{self, Direction, RequestState};
use crate::roster::people::{self, Person};

const MOST_WAITING: usize = 20;

pub type PartnerMessage = Paragraphs<500>;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewPartnerRequest {
    to_person_id: PersonId,
    event_ids: EventIds,
    message: Option<PartnerMessage>,
}

/// Sends a partner request. Asking the same person again replaces the request that waits.
pub async fn ask(op: &mut Operation, acting_for: &ActingFor, asker: PersonId, new: NewPartnerRequest) -> Result<()> {
    let (asker, asked) = (acting_for.person(op, asker).await?, people::load(op, new.to_person_id).await?);
    let proposal = propose(op, &asked, &asker, &new.event_ids).await?.without_conflicts()?;
    entrant::require_open(op, acting_for).await?;
    if proposal.steps.is_empty() {
        return Err(Error::invalid(
            "eventIds",
            format!("Choose an event in which {} is looking for a partner.", asked.called()),
        ));
    }
    let requests = partner_requests::requests_of(op, asker.id).await?;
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
        None => schools::captains_of(op, asked.school_id).await?,
    };
    if addresses.is_empty() {
        return Err(Error::conflict(
            "unreachable",
            format!("We have no way to write to {}. Ask the organizers.", asked.called()),
        ));
    }

    let message = new.message.as_deref().unwrap_or_default();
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

/// Accepts or declines a request. Accepting pairs the two wherever both are still free. Returns who was asked.
pub async fn answer(
    op: &mut Operation,
    acting_for: &ActingFor,
    id: PartnerRequestId,
    accept: bool,
) -> Result<PersonId> {
    let state = if accept { RequestState::Accepted } else { RequestState::Declined };
    let request = sqlx::query!(
        "update partner_requests set state = $2 where id = $1 and state = 'waiting'
         returning asker_id, asked_id, event_ids",
        *id,
        state as _
    );
    let request = request.fetch_optional(op.conn()).await?.ok_or_else(gone)?;
    let (asked, asker) = (acting_for.person(op, request.asked_id).await?, people::load(op, request.asker_id).await?);
    if !accept {
        let text =
            format!("{} has declined your request. To see who else is looking, open the TBA list, or:", asked.called());
        return mail_links::tell(op, &asker, format!("{} has declined", asked.called()), text).await.map(|()| asked.id);
    }

    entrant::require_open(op, acting_for).await?;
    let offered = events::list(op).await?;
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

pub async fn withdraw(op: &mut Operation, acting_for: &ActingFor, id: PartnerRequestId) -> Result<()> {
    let asker =
        sqlx::query_scalar!("delete from partner_requests where id = $1 and state = 'waiting' returning asker_id", *id);
    let asker = asker.fetch_optional(op.conn()).await?.ok_or_else(gone)?;
    acting_for.person(op, asker).await.map(drop)
}

/// Proposes the asker as the missing partner in each of the asked dancer's entries in these events.
async fn propose(op: &mut Operation, asked: &Person, asker: &Person, events: &[EventId]) -> Result<Proposal> {
    let (entry_list, mut partnerships) = (EntryList::of(op, &[asked.id]).await?, Vec::<FormPartnership>::new());
    for &event in events {
        let Some(side) = entry_list.side_in(asked.id, entry_list.event(event)?.id) else { continue };
        match partnerships.iter_mut().find(|partnership| partnership.role == side.role) {
            Some(partnership) => partnership.event_ids.push(event),
            None => partnerships.push(FormPartnership {
                role: side.role,
                partner: Partner::Known { person_id: asker.id },
                event_ids: vec![event],
            }),
        }
    }
    let (nobody, entry_time) = (ActingFor::default(), EntryTime::now(op).await?);
    Proposal::new(
        op,
        asked.clone(),
        &partnerships,
        entry_time,
        ProposalPermissions { agreed: Some(asker.id), ..(&nobody).into() },
    )
    .await
}

fn listed(proposal: &Proposal) -> Result<String> {
    proposal.steps.iter().map(|step| Ok(format!("  {}\n", proposal.entry_list.event(step.event)?.name))).collect()
}

fn gone() -> Error {
    Error::not_found("request waiting")
}

/// Deletes the partner requests that these people sent or received.
pub async fn discard_requests_of(op: &mut Operation, people: &[PersonId]) -> Result<()> {
    sqlx::query!("delete from partner_requests where asker_id = any($1) or asked_id = any($1)", people as _)
        .execute(op.conn())
        .await?;
    Ok(())
}
