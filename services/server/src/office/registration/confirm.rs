//! Confirming a form that waits, and discarding one.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::carry_out::Consent;
use super::form::{EntryForm, FormPartnership, Partner};
use super::identify::{Matches, OwnDancer, PossibleMatch, filled_in, is_own_form};
use super::pending::{self, Pending};
use super::proposal::Proposal;
use super::summary::Names;
use super::vouch::{Voucher, Vouchers};
use crate::competition::competitions;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{PersonId, RegistrationId};
use crate::kernel::operation::{Actor, Operation};
use crate::office::claims;
use crate::office::history::{Authority, History};
use crate::office::notices::{self, Recipients};
use crate::roster::entrant::ActingFor;
use crate::roster::entries;
use crate::roster::people::{self, AddressOrigin, AddressSource, Details, Person};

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
    Voucher(Box<Voucher>),
}

impl Confirmer {
    async fn of(tx: &mut TenantTx, acting_for: &ActingFor, pending: &Pending) -> Result<Self> {
        match pending.person_id {
            _ if acting_for.email.as_ref() == Some(&pending.email) => Ok(Self::AddressOwner),
            Some(id) => Ok(Self::Voucher(Voucher::of(tx, acting_for, id).await?.into())),
            None if acting_for.admin => Ok(Self::Organizer),
            None => Err(Error::forbidden("This is for whoever has that email address, or an organizer.")),
        }
    }
}

/// Whether a form's dancer is one of the people on the list whom it may mean.
#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Answer {
    /// Which of the registration's `matches` its dancer is. Without it, they are someone else.
    pub same_as: Option<PersonId>,
    /// From an organizer: the dancer is not the namesake who is on the list with no address.
    pub someone_else: Option<bool>,
}

/// What confirming a form would ask and send.
#[derive(Serialize, ToSchema)]
pub struct ConfirmationPreview {
    /// People on the list who may be the form's dancer.
    matches: Vec<PossibleMatch>,
    recipients: Recipients,
}

/// What confirming a form would do, worked out before anything is written.
struct Plan {
    pending: Pending,
    by: Confirmer,
    matches: Matches,
    outcome: Outcome,
    skipped: Vec<String>,
}

enum Outcome {
    Entered(Box<Proposal>),
    /// The form waits until someone vouches that its address is this dancer's.
    Held(Box<Person>),
}

impl Plan {
    async fn new(
        tx: &mut TenantTx,
        acting_for: &ActingFor,
        actor: Actor,
        mut pending: Pending,
        same_as: Option<PersonId>,
    ) -> Result<Self> {
        let by = Confirmer::of(tx, acting_for, &pending).await?;
        let (typed, mut skipped) = bring_up_to_date(tx, &mut pending).await?;
        let matches = Matches::find(tx, typed, &pending.form.partnerships).await?;
        let known = match pending.person_id {
            Some(id) => Some(people::load(tx, id).await?),
            None => matches.known(same_as)?,
        };
        let typed = matches.typed.clone();
        let dancer = match (&by, known) {
            (Confirmer::AddressOwner, None) if !is_own_form(tx, acting_for, &typed).await? => {
                matches.removed.clone().unwrap_or(typed)
            }
            (Confirmer::AddressOwner, known) => match matches.own_dancer(acting_for, known) {
                OwnDancer::Theirs(dancer) => dancer,
                OwnDancer::Unproven(known) => {
                    return Ok(Self { pending, by, matches, outcome: Outcome::Held(known.into()), skipped });
                }
            },
            (Confirmer::Organizer, None) => {
                matches.removed.clone().unwrap_or(Person { email_origin: Some(AddressOrigin::OWN), ..typed })
            }
            (Confirmer::Organizer, Some(known)) => {
                let is_elsewhere = known.email.is_some() && known.email != typed.email;
                skipped.extend(is_elsewhere.then(|| format!("{} has another address, and keeps it.", known.called())));
                let origin = AddressOrigin { source: AddressSource::Organizer, writer: actor.id() };
                filled_in(known, Person { email_origin: Some(origin), ..typed })
            }
            (Confirmer::Voucher(voucher), _) => voucher.dancer_after(actor, typed)?,
        };
        let dancer = within_history(tx, dancer, &mut skipped).await?;
        let mut partnerships = pending.form.partnerships.clone();
        for FormPartnership { partner, .. } in &mut partnerships {
            if matches!(partner, Partner::Known { person_id } if *person_id == dancer.id) {
                skipped.push("You chose yourself as a partner, so you are entered with TBA.".to_owned());
                *partner = Partner::Tba;
            }
        }
        // The form's entries are made with no more right than its sender had.
        let sender = if matches!(by, Confirmer::AddressOwner) { acting_for.as_visitor() } else { ActingFor::default() };
        let proposal = Proposal::new(tx, dancer, &partnerships, pending.entry_time(), (&sender).into()).await?;
        skipped.extend(proposal.conflicts.iter().map(|conflict| conflict.message.clone()));
        Ok(Self { pending, by, matches, outcome: Outcome::Entered(proposal.into()), skipped })
    }
}

/// Makes every entry that can still be made, even if registration has closed since.
pub async fn confirm(
    op: &mut Operation,
    acting_for: &ActingFor,
    id: RegistrationId,
    answer: Answer,
) -> Result<Confirmation> {
    let (now, actor) = (op.now, op.actor);
    let pending = pending::load(op, id, now).await?;
    let Plan { pending, by, matches, outcome, skipped } =
        Plan::new(op, acting_for, actor, pending, answer.same_as).await?;
    let proposal = match outcome {
        Outcome::Entered(proposal) => proposal,
        Outcome::Held(known) => return hold(op, &pending, *known).await,
    };
    match &by {
        Confirmer::Voucher(voucher) => voucher.vouch(op, &pending.email).await?,
        Confirmer::Organizer if answer.same_as.is_none() => matches.require_answer(acting_for, answer.someone_else)?,
        _ => {}
    }
    proposal.carry_out(op, Consent::Proposed).await?;
    pending::remove(op, id).await?;
    if matches!(by, Confirmer::AddressOwner) && !proposal.dancer.is_anonymous() {
        claims::link_registrant(op, acting_for, proposal.dancer.id).await?;
    }
    Ok(Confirmation { person_id: proposal.dancer.id, skipped, waits_for: None })
}

pub async fn preview(
    tx: &mut TenantTx,
    acting_for: &ActingFor,
    id: RegistrationId,
    same_as: Option<PersonId>,
    now: DateTime<Utc>,
) -> Result<ConfirmationPreview> {
    let (pending, actor) =
        (pending::load(tx, id, now).await?, acting_for.account.map_or(Actor::System, Actor::Account));
    let Plan { pending, by, matches, outcome, .. } = Plan::new(tx, acting_for, actor, pending, same_as).await?;
    let recipients = match (outcome, by) {
        (Outcome::Held(_), _) if pending.person_id.is_some() => Recipients::default(),
        (Outcome::Held(known), _) => {
            let Vouchers { who, addresses } = Vouchers::of(tx, &known, &pending.email).await?;
            Recipients::default().and((!addresses.is_empty()).then_some(who))
        }
        (Outcome::Entered(proposal), Confirmer::Voucher(voucher)) => {
            let others = voucher.recipients(tx, &pending.email, &proposal.dancer).await?;
            proposal.recipients(tx, acting_for).await?.and(others)
        }
        (Outcome::Entered(proposal), _) => proposal.recipients(tx, acting_for).await?,
    };
    Ok(ConfirmationPreview { matches: matches.questions(|_| pending.person_id.is_none()), recipients })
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

pub async fn discard(op: &mut Operation, acting_for: &ActingFor, id: RegistrationId) -> Result<()> {
    let now = op.now;
    let pending = pending::load(op, id, now).await?;
    if let Confirmer::Voucher(voucher) = Confirmer::of(op, acting_for, &pending).await? {
        notices::vouch_decided(op, &pending.email, &voucher.dancer, false).await?;
    }
    op.audit(Action::RegistrationDiscarded, json!({}));
    pending::remove(op, id).await
}

/// Takes out of a form what has been removed while it waited. Returns its dancer, and what to say of that.
async fn bring_up_to_date(tx: &mut TenantTx, pending: &mut Pending) -> Result<(Person, Vec<String>)> {
    let names = Names::in_forms(tx, std::slice::from_ref(pending)).await?;
    let (prices, mut skipped) = (competitions::terms(tx).await?.prices, Vec::new());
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
async fn within_history(tx: &mut TenantTx, dancer: Person, skipped: &mut Vec<String>) -> Result<Person> {
    let Some(saved) = people::load_many(tx, &[dancer.id]).await?.pop() else { return Ok(dancer) };
    let (history, entered) = (History::load(tx).await?, entries::of_people(tx, &[saved.id]).await?);
    let refusal = history.refusal(&history.rewritten_by(&saved, &dancer, &entered), &Authority::Entrant);
    let Some(refusal) = refusal else { return Ok(dancer) };
    skipped.push(refusal.detail().to_owned());
    Ok(Person { first_name: saved.first_name, last_name: saved.last_name, school: saved.school, ..dancer })
}
