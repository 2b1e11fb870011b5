//! Saving what a proposal has worked out.

use serde_json::json;

use super::proposal::Proposal;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, EntryChange};
use crate::office::edit_people;
use crate::office::notices::{self, EntryNotices, Recipients};
use crate::roster::entrant::ActingFor;
use crate::roster::people::Person;

/// How far the partners have agreed.
#[derive(Clone, Copy, PartialEq)]
pub enum Consent {
    /// The dancer chose them, and they may decline.
    Proposed,
    /// An organizer paired them.
    Assumed,
    Requested,
}

impl Consent {
    pub fn of(acting_for: &ActingFor) -> Self {
        if acting_for.admin { Self::Assumed } else { Self::Proposed }
    }
}

impl Proposal {
    /// Saves the dancer, the typed partners and the couples.
    pub async fn carry_out(&self, op: &mut Operation, consent: Consent) -> Result<()> {
        edit_people::save_people(op, &self.people()?, &self.by).await?;
        edit_entries::change_entries(op, &self.changes(consent), self.entry_time, &self.by).await?;
        notices::addresses_given(op, &self.readdressed()?).await?;
        if !self.steps.is_empty() {
            let events: Vec<_> = self.steps.iter().map(|step| step.event).collect();
            op.audit(Action::EntriesMade, json!({ "personId": self.dancer.id, "eventIds": events }));
        }
        Ok(())
    }

    pub async fn recipients(&self, tx: &mut TenantTx, acting_for: &ActingFor) -> Result<Recipients> {
        let changes: Vec<_> = self.changes(Consent::Proposed).iter().filter_map(EntryChange::couples).collect();
        let notices = EntryNotices::of(tx, &changes, &self.people()?, acting_for.account.map(|id| *id)).await?;
        Ok(notices.recipients().and(self.readdressed()?.into_iter().map(Person::called)))
    }

    fn people(&self) -> Result<Vec<&Person>> {
        let mut partners: Vec<_> =
            self.partners.corrected.iter().map(|&(id, _)| id).chain(self.partners.new.clone()).collect();
        partners.sort_unstable();
        partners.dedup();
        partners.into_iter().map(|id| self.entry_list.person(id)).chain([Ok(&self.dancer)]).collect()
    }

    /// Partners with a new address whose entries stay as they are, and who would otherwise hear nothing.
    fn readdressed(&self) -> Result<Vec<&Person>> {
        let readdressed = self.partners.corrected.iter().filter(|(_, is_readdressed)| *is_readdressed);
        let mut ids: Vec<_> = readdressed.map(|&(id, _)| id).collect();
        ids.retain(|&id| self.steps.iter().all(|step| step.partner != Some(id)));
        ids.dedup();
        ids.into_iter().map(|id| self.entry_list.person(id)).collect()
    }

    fn changes(&self, consent: Consent) -> Vec<EntryChange> {
        let changes = self.steps.iter().flat_map(|step| {
            let (proposed_by, was_requested) =
                ((consent == Consent::Proposed).then_some(step.role), consent == Consent::Requested);
            step.changes(self.dancer.id).into_iter().map(move |change| EntryChange {
                proposed_by,
                was_requested,
                ..change
            })
        });
        changes.collect()
    }
}
