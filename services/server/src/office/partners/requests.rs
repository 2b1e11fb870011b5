//! Asking someone on the TBA list to dance. Neither learns the other's address until it is accepted.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::competition::schools;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EventId, PartnerRequestId, PersonId};
use crate::kernel::input::{EventIds, Paragraphs};
use crate::kernel::operation::Operation;
use crate::office::edit_entries::EntryTime;
use crate::office::notices;
use crate::office::partner_requests::{self as stored, Request};
use crate::office::registration::{Consent, FormPartnership, Partner, Proposal, ProposalPermissions};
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

/// Sends a partner request. Asking the same person again adds to the request that waits.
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
    let event_ids: Vec<EventId> = proposal.steps.iter().map(|step| step.event).collect();
    let names = event_ids.iter().map(|&id| Ok(&*proposal.entry_list.event(id)?.name)).collect::<Result<Vec<_>>>()?;
    stored::put(op, &Request { asker_id: asker.id, asked_id: asked.id, event_ids, message: message.to_owned() })
        .await?;
    notices::request_made(op, addresses, [&asker, &asked], &names, message).await
}

/// Accepts or declines a request. Accepting pairs the two wherever both are still free. Returns who was asked.
pub async fn answer(
    op: &mut Operation,
    acting_for: &ActingFor,
    id: PartnerRequestId,
    accept: bool,
) -> Result<PersonId> {
    let state = if accept { RequestState::Accepted } else { RequestState::Declined };
    let request = stored::close(op, id, state).await?;
    let (asked, asker) = (acting_for.person(op, request.asked_id).await?, people::load(op, request.asker_id).await?);
    if !accept {
        return notices::request_declined(op, &asker, &asked).await.map(|()| asked.id);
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
    proposal.carry_out(op, Consent::Requested).await.map(|()| asked.id)
}

pub async fn withdraw(op: &mut Operation, acting_for: &ActingFor, id: PartnerRequestId) -> Result<()> {
    let asker = stored::withdraw(op, id).await?;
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
