//! One dancer's changes to their entries. Partners are told, unless it is an admin who acts.

use std::collections::BTreeMap;

use ballroom::DanceRole;
use serde_json::json;

use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, PersonId};
use crate::kernel::input::OptionalReason;
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, EntryChange, EntryTime, NewEntry};
use crate::office::history::Authority;
use crate::office::mail_links;
use crate::office::registration::{FormPartnership, Partner, Proposal, ProposalPermissions};
use crate::roster::entrant::{self, ActingFor};
use crate::roster::entry_list::{EntryList, Side};
use crate::roster::people::Person;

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
        op: &mut Operation,
        acting_for: &'a ActingFor,
        dancer: PersonId,
        entries: &[EntryId],
        reason: Option<OptionalReason>,
    ) -> Result<Self> {
        let dancer = acting_for.person(op, dancer).await?;
        let entry_list = EntryList::of(op, &[dancer.id]).await?;
        let sides: Vec<Side> =
            entry_list.sides(dancer.id).iter().filter(|side| entries.contains(&side.entry)).copied().collect();
        if !entries.iter().all(|&entry| sides.iter().any(|side| side.entry == entry)) {
            return Err(Error::not_found("entry of this dancer"));
        }
        entrant::require_open(op, acting_for).await?;
        Ok(Self { acting_for, entry_list, dancer, sides, reason })
    }

    /// Removes the entries, for both partners.
    pub async fn drop_entries(self, op: &mut Operation) -> Result<()> {
        self.save(op, |_| None).await?;
        self.tell_old_partners(op, "has dropped these entries with you", "You are no longer in them. To enter again")
            .await
    }

    /// Takes the dancer out of the entries. Their partner stays in with TBA.
    pub async fn decline(self, op: &mut Operation) -> Result<()> {
        self.save(op, |side| Some(NewEntry::of(side.event, side.role, None, Some(self.entry_list.partner(side)?.id))))
            .await?;
        op.audit(Action::EntriesDeclined, json!({ "personId": self.dancer.id, "eventIds": self.events(None) }));
        self.tell_old_partners(
            op,
            "will not dance these with you",
            "You are still in them, with TBA. To name a partner, or drop them",
        )
        .await
    }

    pub async fn change_partner(mut self, op: &mut Operation, partner: Partner) -> Result<()> {
        let partnerships = [DanceRole::Lead, DanceRole::Follow].map(|role| FormPartnership {
            role,
            partner: partner.clone(),
            event_ids: self.events(Some(role)),
        });
        let replacing: Vec<EntryId> = self.sides.iter().map(|side| side.entry).collect();
        let (permissions, entry_time) = (
            ProposalPermissions { replacing: &replacing, reason: self.reason.clone(), ..self.acting_for.into() },
            EntryTime::now(op).await?,
        );
        let proposal = Proposal::new(op, self.dancer.clone(), &partnerships, entry_time, permissions)
            .await?
            .without_conflicts()?;
        proposal.carry_out(op, !self.acting_for.admin).await?;

        self.sides.retain(|side| proposal.steps.iter().any(|step| step.event == side.event));
        if !self.sides.is_empty() {
            op.audit(Action::PartnerChanged, json!({ "personId": self.dancer.id, "eventIds": self.events(None) }));
        }
        self.tell_old_partners(op, "has changed partner in these events", "You are no longer in them. To enter again")
            .await
    }

    /// `after` gives the couple that each entry is left with, or none to remove it.
    async fn save(&self, op: &mut Operation, after: impl Fn(&Side) -> Option<NewEntry>) -> Result<()> {
        let changes: Vec<_> = self.sides.iter().map(|side| self.change(side, after(side))).collect();
        let (entry_time, by) = (EntryTime::now(op).await?, Authority::of(self.acting_for, self.reason.clone()));
        edit_entries::change_entries(op, &changes, entry_time, &by).await
    }

    fn change(&self, side: &Side, after: Option<NewEntry>) -> EntryChange {
        let before = NewEntry::of(side.event, side.role, Some(self.dancer.id), side.partner);
        EntryChange { after, ..EntryChange::remove(side.entry, before) }
    }

    fn events(&self, role: Option<DanceRole>) -> Vec<EventId> {
        self.sides.iter().filter(|side| role.is_none_or(|role| side.role == role)).map(|side| side.event).collect()
    }

    async fn tell_old_partners(&self, op: &mut Operation, deed: &str, consequence: &str) -> Result<()> {
        let mut events: BTreeMap<PersonId, String> = BTreeMap::new();
        for side in self.sides.iter().filter(|_| !self.acting_for.admin) {
            if let Some(partner) = side.partner {
                *events.entry(partner).or_default() += &format!("  {}\n", self.entry_list.event(side.event)?.name);
            }
        }
        let name = self.dancer.called();
        for (partner, events) in events {
            let text = format!("{name} {deed}:\n\n{events}\n{consequence}:");
            mail_links::tell(
                op,
                self.entry_list.person(partner)?,
                format!("Your entries with {name} have changed"),
                text,
            )
            .await?;
        }
        Ok(())
    }
}
