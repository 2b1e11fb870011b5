//! One dancer's changes to their entries.

use ballroom::DanceRole;
use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, PersonId};
use crate::kernel::input::OptionalReason;
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, EntryChange, EntryTime, NewEntry};
use crate::office::history::Authority;
use crate::office::notices::{EntryNotices, Recipients};
use crate::office::registration::{Consent, FormPartnership, Partner, Proposal, ProposalPermissions};
use crate::roster::entrant::{self, ActingFor};
use crate::roster::entry_list::{EntryList, Side};
use crate::roster::people::Person;

#[derive(Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum EntriesChange {
    /// Removes the entries, for both partners.
    Drop,
    /// Takes the dancer out of the entries. Their partner stays in with TBA.
    Decline,
    Partner {
        partner: Partner,
    },
}

/// Some of a dancer's entries, as they stood before the change.
pub struct SelectedEntries<'a> {
    acting_for: &'a ActingFor,
    entry_list: EntryList,
    dancer: Person,
    sides: Vec<Side>,
    reason: Option<OptionalReason>,
}

impl<'a> SelectedEntries<'a> {
    pub async fn load(
        tx: &mut TenantTx,
        acting_for: &'a ActingFor,
        dancer: PersonId,
        entries: &[EntryId],
        reason: Option<OptionalReason>,
    ) -> Result<Self> {
        let dancer = acting_for.person(tx, dancer).await?;
        let entry_list = EntryList::of(tx, &[dancer.id]).await?;
        let sides: Vec<Side> =
            entry_list.sides(dancer.id).iter().filter(|side| entries.contains(&side.entry)).copied().collect();
        if !entries.iter().all(|&entry| sides.iter().any(|side| side.entry == entry)) {
            return Err(Error::not_found("entry of this dancer"));
        }
        Ok(Self { acting_for, entry_list, dancer, sides, reason })
    }

    pub async fn change(self, op: &mut Operation, change: EntriesChange) -> Result<()> {
        entrant::require_open(op, self.acting_for).await?;
        if let EntriesChange::Partner { partner } = change {
            return self.change_partner(op, partner).await;
        }
        let (entry_time, by) = (EntryTime::now(op).await?, Authority::of(self.acting_for, self.reason.clone()));
        edit_entries::change_entries(op, &self.leaving(&change), entry_time, &by).await?;
        if let EntriesChange::Decline = change {
            op.audit(Action::EntriesDeclined, json!({ "personId": self.dancer.id, "eventIds": self.events(None) }));
        }
        Ok(())
    }

    pub async fn recipients(self, tx: &mut TenantTx, change: EntriesChange, now: DateTime<Utc>) -> Result<Recipients> {
        if let EntriesChange::Partner { partner } = change {
            return self.propose(tx, partner, now).await?.recipients(tx, self.acting_for).await;
        }
        let changes: Vec<_> = self.leaving(&change).iter().filter_map(EntryChange::couples).collect();
        Ok(EntryNotices::of(tx, &changes, &[], self.acting_for.account.map(|id| *id)).await?.recipients())
    }

    fn leaving(&self, how: &EntriesChange) -> Vec<EntryChange> {
        let change = |side: &Side| {
            let staying = self.entry_list.partner(side).filter(|_| matches!(how, EntriesChange::Decline));
            let after = staying.map(|partner| NewEntry::of(side.event, side.role, None, Some(partner.id)));
            let before = NewEntry::of(side.event, side.role, Some(self.dancer.id), side.partner);
            EntryChange { after, ..EntryChange::remove(side.entry, before) }
        };
        self.sides.iter().map(change).collect()
    }

    async fn change_partner(mut self, op: &mut Operation, partner: Partner) -> Result<()> {
        let now = op.now;
        let proposal = self.propose(op, partner, now).await?.without_conflicts()?;
        if let Some(partner) = proposal.partners.uncorrected.first().filter(|_| proposal.steps.is_empty()) {
            let detail =
                format!("{partner} is the partner already, and only they or an organizer can change their address.");
            return Err(Error::conflict("details_are_theirs", detail));
        }
        proposal.carry_out(op, Consent::of(self.acting_for)).await?;
        self.sides.retain(|side| proposal.steps.iter().any(|step| step.event == side.event));
        if !self.sides.is_empty() {
            op.audit(Action::PartnerChanged, json!({ "personId": self.dancer.id, "eventIds": self.events(None) }));
        }
        Ok(())
    }

    async fn propose(&self, tx: &mut TenantTx, partner: Partner, now: DateTime<Utc>) -> Result<Proposal> {
        let partnerships = [DanceRole::Lead, DanceRole::Follow].map(|role| FormPartnership {
            role,
            partner: partner.clone(),
            event_ids: self.events(Some(role)),
        });
        let replacing: Vec<EntryId> = self.sides.iter().map(|side| side.entry).collect();
        let permissions =
            ProposalPermissions { replacing: &replacing, reason: self.reason.clone(), ..self.acting_for.into() };
        let entry_time = EntryTime::at(tx, now).await?;
        Proposal::new(tx, self.dancer.clone(), &partnerships, entry_time, permissions).await
    }

    fn events(&self, role: Option<DanceRole>) -> Vec<EventId> {
        self.sides.iter().filter(|side| role.is_none_or(|role| side.role == role)).map(|side| side.event).collect()
    }
}
