//! Entering a form at once, for someone who is signed in.

use super::carry_out::Consent;
use super::confirm::{self, Confirmation};
use super::form::EntryForm;
use super::identify::{Matches, OwnDancer, filled_in, is_own_form};
use super::pending::{self, require_waiver};
use super::proposal::Proposal;
use crate::competition::competitions;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::Operation;
use crate::office::claims;
use crate::office::edit_entries::EntryTime;
use crate::roster::entrant::{self, ActingFor};
use crate::roster::people::Person;

pub async fn enrol(op: &mut Operation, acting_for: &ActingFor, form: EntryForm) -> Result<Confirmation> {
    let accepted_at = (form.accepts_waiver == Some(true)).then_some(op.now);
    let (mut dancer, is_own) = match (form.person_id, &form.dancer) {
        (Some(id), _) => {
            let dancer = acting_for.person(op, id).await?;
            let is_own = acting_for.is(&dancer);
            (dancer, is_own)
        }
        (None, None) => return Err(Error::invalid("dancer", "Say who is entering.")),
        (None, Some(details)) => {
            let typed =
                details.named(&competitions::terms(op).await?.prices).map_err(|error| error.within("dancer"))?;
            let matches = Matches::find(op, typed, &form.partnerships).await?;
            if !is_own_form(op, acting_for, &matches.typed).await? {
                (teammate(acting_for, &matches, &form)?, false)
            } else {
                let known = matches.known(form.same_as)?;
                if !acting_for.admin {
                    let earlier = known.as_ref().and_then(|known| known.waiver_accepted_at);
                    require_waiver(op, accepted_at.or(earlier).is_some()).await?;
                }
                match matches.own_dancer(acting_for, known) {
                    OwnDancer::Theirs(dancer) => (dancer, true),
                    OwnDancer::Unproven(known) => return hold(op, acting_for, known, form).await,
                }
            }
        }
    };
    entrant::require_open(op, acting_for).await?;
    if acting_for.admin || is_own {
        dancer.waiver_accepted_at = dancer.waiver_accepted_at.or(accepted_at);
    }
    let mut entry_time = EntryTime::now(op).await?;
    if let Some(email) = acting_for.email.as_deref().filter(|_| is_own)
        && let Some(older) = pending::take_older(op, email, &form).await?
    {
        entry_time = older.entry_time();
    }
    let proposal =
        Proposal::new(op, dancer, &form.partnerships, entry_time, acting_for.into()).await?.without_conflicts()?;
    proposal.carry_out(op, Consent::of(acting_for)).await?;
    if is_own {
        claims::link_registrant(op, acting_for, proposal.dancer.id).await?;
    }
    Ok(Confirmation { person_id: proposal.dancer.id, skipped: Vec::new(), waits_for: None })
}

async fn hold(op: &mut Operation, acting_for: &ActingFor, known: Person, form: EntryForm) -> Result<Confirmation> {
    entrant::require_open(op, acting_for).await?;
    let (pending, _) = pending::store(op, acting_for.email.as_deref().unwrap_or_default(), form).await?;
    confirm::hold(op, &pending, known).await
}

/// The dancer of a form that a captain or an admin sends for someone else.
pub fn teammate(acting_for: &ActingFor, matches: &Matches, form: &EntryForm) -> Result<Person> {
    let (typed, name) = (matches.typed.clone(), matches.typed.called());
    acting_for.require_team(typed.school_id)?;
    match (matches.known(form.same_as)?, &matches.removed) {
        (Some(known), _) if acting_for.covers(&known) => Ok(filled_in(known, typed)),
        (None, Some(removed)) if acting_for.covers(removed) => Ok(removed.clone()),
        (None, None) => matches.require_answer(acting_for, form.someone_else).map(|()| typed),
        _ => Err(Error::conflict(
            "already_listed",
            format!("{name} is entered already, and is not on your team. Ask the organizers to move them."),
        )),
    }
}
