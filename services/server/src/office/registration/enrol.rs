use std::collections::BTreeMap;

use ballroom::duplicates;
use serde_json::json;

use super::form::EntryForm;
use super::proposal::Proposal;
use crate::competition::{competitions, schools};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::PersonId;
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, EntryChange, EntryTime};
use crate::office::{claims, edit_people, mail_links};
use crate::roster::entrant::{self, ActingFor};
use crate::roster::entry_list::EntryList;
use crate::roster::people::{self, Person};

/// Enters a form at once, for someone who acts for its dancer.
pub async fn enrol(op: &mut Operation, acting_for: &ActingFor, form: EntryForm) -> Result<PersonId> {
    let mut dancer = dancer_of(op, acting_for, &form).await?;
    entrant::require_open(op, acting_for).await?;
    if acting_for.admin || acting_for.is(&dancer) {
        dancer.waiver_accepted_at = dancer.waiver_accepted_at.or((form.accepts_waiver == Some(true)).then_some(op.now));
    }
    if !acting_for.admin && acting_for.is(&dancer) && form.person_id.is_none() {
        require_waiver(op, dancer.waiver_accepted_at.is_some()).await?;
    }
    let entry_time = EntryTime::now(op).await?;
    let proposal =
        Proposal::new(op, dancer, &form.partnerships, entry_time, acting_for.into()).await?.without_conflicts()?;
    proposal.carry_out(op, !acting_for.admin).await?;
    if let Some(email) = acting_for.email.as_ref().filter(|_| acting_for.is(&proposal.dancer)) {
        claims::link_registrant(op, email, proposal.dancer.id).await?;
    }
    Ok(proposal.dancer.id)
}

async fn dancer_of(op: &mut Operation, acting_for: &ActingFor, form: &EntryForm) -> Result<Person> {
    let typed = match (form.person_id, &form.dancer) {
        (Some(id), _) => return acting_for.person(op, id).await,
        (None, Some(details)) => {
            details.named(&competitions::terms(op).await?.prices).map_err(|error| error.within("dancer"))?
        }
        (None, None) => return Err(Error::invalid("dancer", "Say who is entering.")),
    };
    if acting_for.is(&typed) {
        return person_of_address_owner(op, typed).await;
    }
    let schools = schools::by_spelling(&schools::list(op).await?);
    let school_id = typed.school.as_deref().and_then(|name| schools.find(name)).map(|school| school.id);
    acting_for.require_team(school_id)?;
    let typed = Person { school_id, ..typed };
    let is_same = |known: &Person| {
        known.has_name_of(&typed)
            && known.school_id == school_id
            && known.email.as_ref().zip(typed.email.as_ref()).is_none_or(|(a, b)| a == b)
    };
    let mut dancer = people::list(op).await?.into_iter().find(is_same).unwrap_or(typed.clone());
    dancer.fill_from(typed);
    Ok(dancer)
}

/// Finds the person that the owner of an email address means, with the details that they typed in place of those that
/// others did.
pub(super) async fn person_of_address_owner(tx: &mut TenantTx, mut typed: Person) -> Result<Person> {
    let known = people::with_email(tx, typed.email.as_deref().unwrap_or_default()).await?;
    let entry_list = EntryList::of(tx, &known.iter().map(|known| known.id).collect::<Vec<_>>()).await?;
    // A partner may have written Chris for Christopher. A similar name that the address's owner entered is a sibling.
    let is_near = |known: &&Person| {
        let sides = entry_list.sides(known.id);
        !sides.is_empty()
            && sides.iter().all(|side| side.entered_by_partner)
            && duplicates::is_near([&known.first_name, &known.last_name], [&typed.first_name, &typed.last_name])
    };
    let Some(known) = known.iter().find(|known| known.has_name_of(&typed)).or_else(|| known.iter().find(is_near))
    else {
        return Ok(typed);
    };
    typed.fill_from(known.clone());
    let Person { first_name, last_name, school, category, levels, pronunciation, waiver_accepted_at, .. } = typed;
    Ok(Person { first_name, last_name, school, category, levels, pronunciation, waiver_accepted_at, ..known.clone() })
}

pub(super) async fn require_waiver(tx: &mut TenantTx, accepted: bool) -> Result<()> {
    if accepted || competitions::terms(tx).await?.waiver.is_empty() {
        return Ok(());
    }
    Err(Error::invalid("acceptsWaiver", "Accept the waiver to register."))
}

impl Proposal {
    /// Saves the dancer, new partners and the couples, and if `tell` writes to each partner.
    pub async fn carry_out(&self, op: &mut Operation, tell: bool) -> Result<()> {
        let mut people = vec![&self.dancer];
        for &id in &self.new_partners {
            people.push(self.entry_list.person(id)?);
        }
        edit_people::save_people(op, &people, &self.by).await?;

        let changes = self.steps.iter().flat_map(|step| {
            let proposed_by = tell.then_some(step.role);
            step.changes(self.dancer.id).into_iter().map(move |change| EntryChange { proposed_by, ..change })
        });
        edit_entries::change_entries(op, &changes.collect::<Vec<_>>(), self.entry_time, &self.by).await?;
        if !self.steps.is_empty() {
            let events: Vec<_> = self.steps.iter().map(|step| step.event).collect();
            op.audit(Action::EntriesMade, json!({ "personId": self.dancer.id, "eventIds": events }));
        }
        if tell { self.tell_partners(op).await } else { Ok(()) }
    }

    async fn tell_partners(&self, op: &mut Operation) -> Result<()> {
        let mut events: BTreeMap<PersonId, String> = BTreeMap::new();
        for step in &self.steps {
            if let Some(partner) = step.partner {
                *events.entry(partner).or_default() +=
                    &format!("  {}, as {}\n", self.entry_list.event(step.event)?.name, step.role.other());
            }
        }
        let name = self.dancer.called();
        for (partner, events) in events {
            let text = format!(
                "You are entered with {name} in:\n\n{events}\nIf that is right, you need do nothing. \
                 To see your fee, or to decline:"
            );
            mail_links::tell(op, self.entry_list.person(partner)?, format!("You are entered with {name}"), text)
                .await?;
        }
        Ok(())
    }
}
