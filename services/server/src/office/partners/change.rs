//! One dancer's changes to their entries. Partners are told, unless it is an admin who acts.

use std::collections::BTreeMap;

use ballroom::DanceRole;
use serde_json::json;

use crate::floor::rounds;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, PersonId};
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, Entering};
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
}

impl<'a> SelectedEntries<'a> {
    pub async fn load(
        op: &mut Operation,
        acting_for: &'a ActingFor,
        dancer: PersonId,
        entries: &[EntryId],
    ) -> Result<Self> {
        let dancer = acting_for.person(op, dancer).await?;
        let entry_list = EntryList::of(op, &[dancer.id]).await?;
        let sides: Vec<Side> =
            entry_list.sides(dancer.id).iter().filter(|side| entries.contains(&side.entry)).copied().collect();
        if !entries.iter().all(|&entry| sides.iter().any(|side| side.entry == entry)) {
            return Err(Error::not_found("entry of this dancer"));
        }
        entrant::require_open(op, acting_for).await?;
        let begun = rounds::begun_events(op).await?;
        if let Some(side) = sides.iter().find(|side| !acting_for.admin && begun.contains(&side.event)) {
            return Err(Error::conflict("event_begun", format!("{} has begun.", entry_list.event(side.event)?.name)));
        }
        Ok(Self { acting_for, entry_list, dancer, sides })
    }

    /// The couple leaves.
    pub async fn drop_entries(self, op: &mut Operation) -> Result<()> {
        for side in &self.sides {
            edit_entries::delete_entry(op, side.entry).await?;
        }
        self.tell_old_partners(op, "has dropped these entries with you", "You are no longer in them. To enter again")
            .await
    }

    /// The dancer leaves, and their partner stays with TBA.
    pub async fn decline(self, op: &mut Operation) -> Result<()> {
        let entering = Entering::now(op).await?;
        for side in &self.sides {
            match self.entry_list.partner(side) {
                Some(_) => edit_entries::seat(op, side.entry, side.role, None, entering).await?,
                None => edit_entries::delete_entry(op, side.entry).await?,
            }
        }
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
        let (permissions, entering) =
            (ProposalPermissions { replacing: &replacing, ..self.acting_for.into() }, Entering::now(op).await?);
        let proposal =
            Proposal::new(op, self.dancer.clone(), &partnerships, entering, permissions).await?.without_conflicts()?;
        proposal.carry_out(op, !self.acting_for.admin).await?;

        self.sides.retain(|side| proposal.steps.iter().any(|step| step.event == side.event));
        if !self.sides.is_empty() {
            op.audit(Action::PartnerChanged, json!({ "personId": self.dancer.id, "eventIds": self.events(None) }));
        }
        self.tell_old_partners(op, "has changed partner in these events", "You are no longer in them. To enter again")
            .await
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
