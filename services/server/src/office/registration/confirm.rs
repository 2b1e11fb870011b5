//! Confirming a form that waits, and discarding one.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::carry_out::Consent;
use super::form::{EntryForm, FormPartnership, Partner};
use super::identify::{Matches, OwnDancer, filled_in, is_own_form, retyped};
use super::pending::{self, Pending};
use super::proposal::Proposal;
use super::summary::Names;
use super::vouch::Vouchers;
use crate::competition::competitions;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{PersonId, RegistrationId};
use crate::kernel::operation::Operation;
use crate::office::edit_people::Editor;
use crate::office::history::{Authority, History};
use crate::office::{claims, notices};
use crate::roster::entrant::ActingFor;
use crate::roster::people::{self, AddressOrigin, AddressSource, Details, Person};
use crate::roster::{addresses, entries};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Confirmation {
    pub person_id: PersonId,
    /// Entries that could no longer be made, and why.
    pub skipped: Vec<String>,
    /// Set if the dancer was entered already under no address, or another. It says who must vouch for this one. Until
    /// then their entries stay as they are.
    pub waits_for: Option<String>,
}

enum Confirmer {
    AddressOwner,
    /// An organizer, who vouches for the entries, but not that the form came from the address's owner.
    Organizer,
    /// Someone who knows the dancer that a held form says it is from.
    Voucher(Editor, Box<Person>),
}

impl Confirmer {
    async fn of(op: &mut Operation, acting_for: &ActingFor, pending: &Pending) -> Result<Self> {
        match pending.person_id {
            _ if acting_for.email.as_ref() == Some(&pending.email) => Ok(Self::AddressOwner),
            Some(id) => {
                let dancer = people::load(op, id).await?;
                Ok(Self::Voucher(Editor::of(op, acting_for, &dancer).await?, dancer.into()))
            }
            None if acting_for.admin => Ok(Self::Organizer),
            None => Err(Error::forbidden("This is for whoever has that email address, or an organizer.")),
        }
    }
}

/// Makes every entry that can still be made, even if registration has closed since.
pub async fn confirm(
    op: &mut Operation,
    acting_for: &ActingFor,
    id: RegistrationId,
    same_as: Option<PersonId>,
) -> Result<Confirmation> {
    let now = op.now;
    let mut pending = pending::load(op, id, now).await?;
    let by = Confirmer::of(op, acting_for, &pending).await?;
    let (typed, mut skipped) = bring_up_to_date(op, &mut pending).await?;
    let matches = Matches::find(op, typed, &pending.form.partnerships).await?;
    let known = match pending.person_id {
        Some(id) => Some(people::load(op, id).await?),
        None => matches.known(same_as)?,
    };
    let typed = matches.typed.clone();
    let dancer = match (&by, known) {
        (Confirmer::AddressOwner, None) if !is_own_form(op, acting_for, &typed).await? => typed,
        (Confirmer::AddressOwner, known) => match matches.own_dancer(acting_for, known) {
            OwnDancer::Theirs(dancer) => dancer,
            OwnDancer::Unproven(known) => return hold(op, &pending, known).await,
        },
        (Confirmer::Organizer, None) => Person { email_origin: Some(AddressOrigin::OWN), ..typed },
        (Confirmer::Organizer, Some(known)) => {
            let is_elsewhere = known.email.is_some() && known.email != typed.email;
            skipped.extend(is_elsewhere.then(|| format!("{} has another address, and keeps it.", known.called())));
            let origin = AddressOrigin { source: AddressSource::Organizer, writer: op.actor.id() };
            filled_in(known, Person { email_origin: Some(origin), ..typed })
        }
        (Confirmer::Voucher(editor, known), _) => vouch(op, *editor, known, typed, &pending.email).await?,
    };
    let dancer = within_history(op, dancer, &mut skipped).await?;
    let mut partnerships = pending.form.partnerships.clone();
    for FormPartnership { partner, .. } in &mut partnerships {
        if matches!(partner, Partner::Known { person_id } if *person_id == dancer.id) {
            skipped.push("You chose yourself as a partner, so you are entered with TBA.".to_owned());
            *partner = Partner::Tba;
        }
    }
    // The form's entries are made with no more right than its sender had.
    let is_owner = matches!(by, Confirmer::AddressOwner);
    let sender = if is_owner { acting_for.as_visitor() } else { ActingFor::default() };
    let proposal = Proposal::new(op, dancer, &partnerships, pending.entry_time(), (&sender).into()).await?;
    proposal.carry_out(op, Consent::Proposed).await?;
    pending::remove(op, id).await?;
    if is_owner {
        claims::link_registrant(op, acting_for, proposal.dancer.id).await?;
    }
    skipped.extend(proposal.conflicts.into_iter().map(|conflict| conflict.message));
    Ok(Confirmation { person_id: proposal.dancer.id, skipped, waits_for: None })
}

/// Asks who can know whether the form's address is the dancer's. Couples are public, so anyone could have sent it.
pub async fn hold(op: &mut Operation, pending: &Pending, known: Person) -> Result<Confirmation> {
    let vouchers = Vouchers::of(op, &known, &pending.email).await?;
    if pending.person_id.is_none() {
        pending::hold_for(op, pending.id, known.id).await?;
        notices::vouch_wanted(op, vouchers.addresses, &known, &pending.email).await?;
    }
    Ok(Confirmation { person_id: known.id, skipped: Vec::new(), waits_for: Some(vouchers.who) })
}

/// Lets the address act for the dancer. It replaces theirs, unless the dancer themselves vouches for it as a second.
async fn vouch(op: &mut Operation, by: Editor, known: &Person, typed: Person, email: &str) -> Result<Person> {
    let (origin, is_second) = (by.origin(op.actor), matches!(by, Editor::Dancer { .. }));
    if by == (Editor::Captain { dancer_took_over: true }) {
        return Err(Error::forbidden("This is for the dancer, at the address that they have now, or an organizer."));
    }
    if !is_second && known.email.as_deref().is_some_and(|old| old != email) {
        notices::address_replaced(op, known).await?;
    }
    addresses::invite(op, known.id, email, origin).await?;
    op.audit(Action::RegistrationVouchedFor, json!({ "personId": known.id }));
    notices::vouch_decided(op, email, known, true).await?;
    let typed = Person { email_origin: Some(origin), ..typed };
    Ok(if is_second {
        filled_in(known.clone(), typed)
    } else {
        Person { email: typed.email.clone(), email_origin: typed.email_origin, ..retyped(known.clone(), typed) }
    })
}

pub async fn discard(op: &mut Operation, acting_for: &ActingFor, id: RegistrationId) -> Result<()> {
    let now = op.now;
    let pending = pending::load(op, id, now).await?;
    if let Confirmer::Voucher(_, dancer) = Confirmer::of(op, acting_for, &pending).await? {
        notices::vouch_decided(op, &pending.email, &dancer, false).await?;
    }
    op.audit(Action::RegistrationDiscarded, json!({}));
    pending::remove(op, id).await
}

/// Takes out of a form what has been removed while it waited. Returns its dancer, and what to say of that.
async fn bring_up_to_date(op: &mut Operation, pending: &mut Pending) -> Result<(Person, Vec<String>)> {
    let names = Names::in_forms(op, std::slice::from_ref(pending)).await?;
    let (prices, mut skipped) = (competitions::terms(op).await?.prices, Vec::new());
    let forget_category = |details: &mut Details| {
        details.category.take_if(|id| prices.categories.iter().all(|known| known.id != id.as_str()));
    };
    let EntryForm { dancer, partnerships, accepts_waiver, .. } = &mut pending.form.0;
    for FormPartnership { partner, event_ids, .. } in partnerships {
        if event_ids.extract_if(.., |id| !names.events.contains_key(id)).count() > 0 {
            skipped.push("An event that you chose is no longer offered.".to_owned());
        }
        match partner {
            Partner::New { dancer } => forget_category(dancer),
            Partner::Known { person_id } if !names.people.contains_key(person_id) => {
                skipped.push("A partner whom you chose has left, so you are entered with TBA.".to_owned());
                *partner = Partner::Tba;
            }
            _ => {}
        }
    }
    let details = dancer.get_or_insert_default();
    forget_category(details);
    let waiver_accepted_at = (*accepts_waiver == Some(true)).then_some(pending.submitted_at);
    Ok((Person { waiver_accepted_at, email: Some(pending.email.clone()), ..details.named(&prices)? }, skipped))
}

/// The entries are made even if the form also changes what can no longer be changed.
async fn within_history(op: &mut Operation, dancer: Person, skipped: &mut Vec<String>) -> Result<Person> {
    let Some(saved) = people::load_many(op, &[dancer.id]).await?.pop() else { return Ok(dancer) };
    let (history, entered) = (History::load(op).await?, entries::of_people(op, &[saved.id]).await?);
    let refusal = history.refusal(&history.rewritten_by(&saved, &dancer, &entered), &Authority::Entrant);
    let Some(refusal) = refusal else { return Ok(dancer) };
    skipped.push(refusal.detail().to_owned());
    Ok(Person { first_name: saved.first_name, last_name: saved.last_name, school: saved.school, ..dancer })
}
