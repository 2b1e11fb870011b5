//! What a form would do, worked out in memory.

use ballroom::DanceRole;
use ballroom::matching::Match;
use ballroom::pairing::{self, Clash, Held, MayChange};
use ballroom::schools::Spellings;
use serde::Serialize;
use utoipa::ToSchema;

use super::form::{FormPartnership, MOST_EVENTS, MOST_PARTNERS, Partner};
use super::identify::with_known_school;
use super::partners::{Chooser, TypedPartners};
use crate::competition::schools::{self, School};
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, Id, PersonId};
use crate::kernel::input::OptionalReason;
use crate::office::edit_entries::{EntryChange, EntryTime, NewEntry};
use crate::office::former_details::FormerDetails;
use crate::office::history::{Authority, History};
use crate::roster::entrant::ActingFor;
use crate::roster::entries::Entry;
use crate::roster::entry_list::EntryList;
use crate::roster::people::{self, Person};

pub struct Proposal {
    /// The entry list as it would be after the form.
    pub entry_list: EntryList,
    pub dancer: Person,
    pub entry_time: EntryTime,
    pub partners: TypedPartners,
    pub steps: Vec<Step>,
    /// The entries that cannot be made. They are left out of `steps`.
    pub conflicts: Vec<EntryConflict>,
    pub by: Authority,
    schools: Spellings<School>,
}

/// One couple to make.
pub struct Step {
    pub event: EventId,
    pub role: DanceRole,
    pub partner: Option<PersonId>,
    /// The saved entries that the couple takes over.
    entries: Vec<(EntryId, NewEntry)>,
    /// The id under which `Proposal::entry_list` shows the couple.
    shown_as: EntryId,
}

impl Step {
    pub fn changes(&self, dancer: PersonId) -> Vec<EntryChange> {
        let couple = NewEntry::of(self.event, self.role, Some(dancer), self.partner);
        let Some((&(id, before), emptied)) = self.entries.split_first() else { return vec![EntryChange::add(couple)] };
        let removals = emptied.iter().map(|&(id, before)| EntryChange::remove(id, before));
        removals.chain([EntryChange::replace(id, before, couple)]).collect()
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EntryConflict {
    event_id: EventId,
    pub message: String,
    #[serde(skip)]
    code: &'static str,
}

/// What the sender of the form is allowed to do.
pub struct ProposalPermissions<'a> {
    pub acting_for: &'a ActingFor,
    /// The dancer's entries whose partner may be replaced.
    pub replacing: &'a [EntryId],
    /// A partner who has asked to dance, and so may be taken from a TBA entry.
    pub agreed: Option<PersonId>,
    /// Whether the dancer may yet turn out to be someone who has registered already.
    pub unidentified: bool,
    /// An admin's reason for replacing a partner in an event that has begun.
    pub reason: Option<OptionalReason>,
}

impl<'a> From<&'a ActingFor> for ProposalPermissions<'a> {
    fn from(acting_for: &'a ActingFor) -> Self {
        Self { acting_for, replacing: &[], agreed: None, unidentified: false, reason: None }
    }
}

impl Proposal {
    /// `dancer` need not have been saved.
    pub async fn new(
        tx: &mut TenantTx,
        dancer: Person,
        partnerships: &[FormPartnership],
        entry_time: EntryTime,
        permissions: ProposalPermissions<'_>,
    ) -> Result<Self> {
        if partnerships.len() > MOST_PARTNERS
            || partnerships.iter().map(|one| one.event_ids.len()).sum::<usize>() > MOST_EVENTS
        {
            let detail = format!("One form takes {MOST_PARTNERS} partners and {MOST_EVENTS} events at most.");
            return Err(Error::invalid("partnerships", detail));
        }
        let (mut concerned, mut names) = (vec![dancer.id], vec![dancer.called()]);
        for partnership in partnerships {
            match &partnership.partner {
                Partner::Known { person_id } => concerned.push(*person_id),
                Partner::New { dancer } => names.push(dancer.name()),
                Partner::Tba => {}
            }
        }
        concerned.extend(people::namesakes(tx, &names).await?);
        let former = FormerDetails::load(tx).await?;
        concerned.extend(names.iter().flat_map(|name| former.called(name)));
        let (history, by) =
            (History::load(tx).await?, Authority::of(permissions.acting_for, permissions.reason.clone()));
        let mut entry_list = EntryList::of(tx, &concerned).await?;
        entry_list.put_person(Person { tier: dancer.tier.or(Some(entry_time.tier)), ..dancer.clone() });

        let schools = schools::by_spelling(&schools::list(tx).await?);
        let mut proposal = Self {
            schools,
            by,
            entry_list,
            dancer,
            entry_time,
            partners: TypedPartners::default(),
            steps: Vec::new(),
            conflicts: Vec::new(),
        };
        for (at, FormPartnership { role, partner, event_ids }) in partnerships.iter().enumerate() {
            let ProposalPermissions { acting_for, unidentified, .. } = permissions;
            let chooser = Chooser {
                dancer: &proposal.dancer,
                acting_for,
                unidentified,
                schools: &proposal.schools,
                former: &former,
            };
            let partner = proposal.partners.identify(tx, &proposal.entry_list, &chooser, (at, partner)).await;
            let partner = partner.map_err(|error| error.within(&format!("partnerships[{at}].partner")))?;
            if let Some(partner) = &partner {
                proposal
                    .entry_list
                    .put_person(Person { tier: partner.tier.or(Some(entry_time.tier)), ..partner.clone() });
            }
            for &event_id in event_ids {
                let event = proposal.entry_list.event(event_id)?.name.clone();
                match proposal.step(event_id, &event, *role, partner.as_ref(), &permissions) {
                    Ok(None) => {}
                    Ok(Some(step)) => match proposal.refusal(&step, &history) {
                        Some(refusal) => proposal.conflicts.push(EntryConflict {
                            event_id,
                            message: refusal.detail().to_owned(),
                            code: if permissions.replacing.is_empty() { "already_entered" } else { refusal.code() },
                        }),
                        None => proposal.take(step),
                    },
                    Err(message) => {
                        proposal.conflicts.push(EntryConflict { event_id, message, code: "already_entered" })
                    }
                }
            }
        }
        proposal.partners.new.retain(|&id| proposal.steps.iter().any(|step| step.partner == Some(id)));
        Ok(proposal)
    }

    /// Why a step would be refused. One that only needs a correction is kept, so that saving can preview them all
    /// together.
    fn refusal(&self, step: &Step, history: &History) -> Option<Error> {
        let changes = step.changes(self.dancer.id);
        changes
            .iter()
            .filter_map(|change| change.refusal(history, &self.by))
            .find(|refusal| refusal.code() != "needs_correction")
    }

    pub fn without_conflicts(self) -> Result<Self> {
        match self.conflicts.first() {
            Some(conflict) => Err(Error::conflict(conflict.code, conflict.message.clone())),
            None => Ok(self),
        }
    }

    /// Whether two other records with this couple's names are in the event, and nothing tells them apart.
    fn is_entered_twice(&self, event: EventId, partner: &Person) -> bool {
        let dancer = with_known_school(self.dancer.clone(), &self.schools);
        let mut namesakes =
            self.entry_list.people().iter().filter(|other| other.id != dancer.id && other.could_be(&dancer));
        namesakes.any(|other| {
            self.entry_list
                .side_in(other.id, event)
                .and_then(|side| self.entry_list.partner(side))
                .is_some_and(|theirs| theirs.could_be(partner))
        })
    }

    /// What it takes to make the couple, or why it cannot be made. `None` if there is nothing to change.
    fn step(
        &self,
        event: EventId,
        name: &str,
        role: DanceRole,
        partner: Option<&Person>,
        permissions: &ProposalPermissions,
    ) -> Result<Option<Step>, String> {
        let own = self.entry_list.side_in(self.dancer.id, event);
        let replaces = own.is_some_and(|own| permissions.replacing.contains(&own.entry));
        let partner_id = partner.map(|partner| partner.id);
        if let Some(own) = own.filter(|own| own.role == role) {
            let present = self.entry_list.partner(own).map(|present| present.id);
            // A form that says TBA leaves alone a partner who was found since.
            if present == partner_id || (partner.is_none() && !replaces) {
                return Ok(None);
            }
        }
        let step = |entries| Some(Step { event, role, partner: partner_id, entries, shown_as: EntryId::random() });
        // Their partner or captain may have entered them, which shows only on confirming.
        let may_be_in = |partner: &Person| {
            let present = self.entry_list.side_in(partner.id, event).and_then(|side| self.entry_list.partner(side));
            present.is_some_and(|present| {
                present.matches(&Person { email: None, ..self.dancer.clone() }, Match::Sure) != Match::No
            })
        };
        if permissions.unidentified && partner.is_some_and(|one| may_be_in(one) || self.is_entered_twice(event, one)) {
            return Ok(step(Vec::new()));
        }
        if let Some(partner) = partner.filter(|partner| self.is_entered_twice(event, partner)) {
            let couple = format!("{} and {}", self.dancer.called(), partner.called());
            return Err(format!(
                "{couple} are in {name} already. If someone else entered you, the organizers can join the two records."
            ));
        }

        let own = self.held(&self.dancer, event, if replaces { MayChange::Freely } else { MayChange::FillTba });
        let theirs = partner.and_then(|partner| {
            let has_agreed = permissions.agreed == Some(partner.id) || permissions.acting_for.covers(partner);
            self.held(partner, event, if has_agreed { MayChange::FillTba } else { MayChange::No })
        });
        let (lead, follow) = role.couple(own, theirs);
        pairing::pair(lead, follow).map(step).map_err(|(wanted_as, clash)| {
            let person = partner.filter(|_| wanted_as != role).unwrap_or(&self.dancer);
            let other = self.entry_list.side_in(person.id, event).and_then(|side| self.entry_list.partner(side));
            let how = match clash {
                Clash::InOtherRole => format!("as a {}", wanted_as.other()),
                Clash::HasPartner => format!("with {}", other.map(Person::called).unwrap_or_default()),
                Clash::NotAsked => "looking for a partner. Ask them through the TBA list".to_owned(),
            };
            format!("{} is in {name} already, {how}.", person.called())
        })
    }

    fn held(&self, person: &Person, event: EventId, may_change: MayChange) -> Option<Held<(EntryId, NewEntry)>> {
        let side = self.entry_list.side_in(person.id, event)?;
        let entry = (side.entry, NewEntry::of(event, side.role, Some(person.id), side.partner));
        Some(Held { entry, role: side.role, has_partner: self.entry_list.partner(side).is_some(), may_change })
    }

    fn take(&mut self, mut step: Step) {
        // The same form may have named the event before, with TBA.
        if let Some(at) = self.steps.iter().position(|earlier| earlier.event == step.event) {
            let earlier = self.steps.remove(at);
            let saved = |entry: (EntryId, NewEntry)| {
                if entry.0 == earlier.shown_as { earlier.entries.clone() } else { vec![entry] }
            };
            step.entries = step.entries.into_iter().flat_map(saved).collect();
        }
        let (lead_id, follow_id) = step.role.couple(Some(self.dancer.id), step.partner);
        self.entry_list.put_entry(&Entry {
            id: step.shown_as,
            event_id: step.event,
            lead_id,
            follow_id,
            number: None,
            registered_at: self.entry_time.at,
            proposed_by: None,
        });
        self.steps.push(step);
    }
}
