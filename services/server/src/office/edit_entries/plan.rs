//! Changes to entries, as a form, a sheet or the desk asks for them. Each of those works out which
//! couples it means. What may be done about them, and in what order, is decided here.

use ballroom::DanceRole;
use ballroom::fees::Tier;
use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::competition::competitions;
use crate::floor::rounds::CorrectedFact;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, Id, PersonId};
use crate::kernel::operation::Operation;
use crate::office::history::{Authority, DancedEntry, History, Rewrite};
use crate::office::notices::CoupleChange;
use crate::roster::entries::Entry;

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewEntry {
    pub event_id: EventId,
    /// Leave one dancer out for a partner still to be announced.
    pub lead_id: Option<PersonId>,
    pub follow_id: Option<PersonId>,
}

impl NewEntry {
    /// `dancer` in this role, with their partner.
    pub fn of(event_id: EventId, role: DanceRole, dancer: Option<PersonId>, partner: Option<PersonId>) -> Self {
        let (lead_id, follow_id) = role.couple(dancer, partner);
        Self { event_id, lead_id, follow_id }
    }

    pub fn like(entry: &Entry) -> Self {
        Self { event_id: entry.event_id, lead_id: entry.lead_id, follow_id: entry.follow_id }
    }

    pub fn dancer(self, role: DanceRole) -> Option<PersonId> {
        role.couple(self.lead_id, self.follow_id).0
    }

    pub fn dancers(self) -> impl Iterator<Item = PersonId> {
        self.lead_id.into_iter().chain(self.follow_id)
    }

    fn number(self, history: &History) -> Option<CoupleNumber> {
        history.numbers.get(&self.lead_id?).copied()
    }
}

/// One entry, before and after. It is added if there is no `before`, and removed if there is no `after`.
#[derive(Clone, Copy)]
pub struct EntryChange {
    pub id: EntryId,
    pub before: Option<NewEntry>,
    pub after: Option<NewEntry>,
    /// The role of the dancer who chose their partner. The partner may decline.
    pub proposed_by: Option<DanceRole>,
    /// Whether one of the two asked through the TBA list, and the other accepted.
    pub was_requested: bool,
}

impl EntryChange {
    pub fn add(couple: NewEntry) -> Self {
        Self { id: EntryId::random(), before: None, after: Some(couple), proposed_by: None, was_requested: false }
    }

    pub fn replace(id: EntryId, before: NewEntry, after: NewEntry) -> Self {
        Self { id, before: Some(before), after: Some(after), proposed_by: None, was_requested: false }
    }

    pub fn remove(id: EntryId, before: NewEntry) -> Self {
        Self { id, before: Some(before), after: None, proposed_by: None, was_requested: false }
    }

    /// The change as its dancers are told of it.
    pub fn couples(&self) -> Option<CoupleChange> {
        let [before, after] =
            [self.before, self.after].map(|entry| entry.map_or([None; 2], |entry| [entry.lead_id, entry.follow_id]));
        Some(CoupleChange {
            event: self.after.or(self.before)?.event_id,
            before,
            after,
            was_requested: self.was_requested,
        })
    }

    /// Why the change cannot be made on this authority, if it cannot. Both previews and saves ask this.
    pub fn refusal(&self, history: &History, by: &Authority) -> Option<Error> {
        let event = history.begun.get(&self.after.or(self.before)?.event_id)?;
        let refuse = |code, how: &str| Some(Error::conflict(code, format!("{} {how}.", event.name)));
        match (by, self.before, self.after) {
            (Authority::Entrant, ..) => refuse("event_begun", "has begun"),
            (_, _, None) => refuse("event_begun", "has begun, so scratch the couple instead"),
            (Authority::Staff, None, _) if event.has_result => {
                refuse("wrong_state", "has a round that has been posted, so no couple can join it")
            }
            (_, None, Some(after)) if event.has_started && after.number(history).is_none() => {
                refuse("couple_without_number", "is on the floor, so a couple needs a number to join it")
            }
            _ => history.refusal(&rewrites_of(std::slice::from_ref(self), history), by),
        }
    }

    /// What the change alters of what was danced, if anything, and that in words.
    fn rewrite(&self, history: &History) -> Option<(CorrectedFact, String, DancedEntry)> {
        let (before, after) =
            self.before.zip(self.after).filter(|(before, _)| history.begun.contains_key(&before.event_id))?;
        let entry = DancedEntry { id: self.id, event: before.event_id, number: before.number(history) };
        let replaced = |role| before.dancer(role).filter(|&old| after.dancer(role) != Some(old));
        let called = |dancer: Option<PersonId>| {
            dancer.map_or("TBA", |id| {
                history.names.get(&id).filter(|name| !name.is_empty()).map_or("someone else", String::as_str)
            })
        };
        for role in [DanceRole::Lead, DanceRole::Follow] {
            let named = before.dancer(role).filter(|old| !history.unnamed.contains_key(old));
            if before.dancer(role) != after.dancer(role) && (named.is_some() || history.is_announced(entry.event)) {
                let what = format!("{} to {}", called(named), called(after.dancer(role)));
                return Some((CorrectedFact::Dancer, what, entry));
            }
        }
        // Until the awards, naming a lead is free as long as the couple goes on wearing the same number.
        let (unnamed, number) = replaced(DanceRole::Lead).zip(entry.number)?;
        let is_kept = after.number(history).is_none() && history.is_placeholder(unnamed);
        (history.has_result(entry.event) && !is_kept)
            .then(|| (CorrectedFact::Number, format!("number {number}"), entry))
    }
}

/// The part of these changes that alters what was danced.
pub fn rewrites_of(changes: &[EntryChange], history: &History) -> Vec<Rewrite> {
    let mut rewrites: Vec<Rewrite> = Vec::new();
    for (fact, what, entry) in changes.iter().filter_map(|change| change.rewrite(history)) {
        match rewrites.iter_mut().find(|rewrite| rewrite.what == what) {
            Some(same) => same.entries.push(entry),
            None => rewrites.push(Rewrite { fact, what, entries: vec![entry] }),
        }
    }
    rewrites
}

/// When entries count as made, and the price tier that applies to them.
#[derive(Clone, Copy)]
pub struct EntryTime {
    pub at: DateTime<Utc>,
    pub tier: Tier,
}

impl EntryTime {
    pub async fn at(tx: &mut TenantTx, at: DateTime<Utc>) -> Result<Self> {
        Ok(Self { at, tier: competitions::load(tx).await?.registration(at).phase.into() })
    }

    pub async fn now(op: &mut Operation) -> Result<Self> {
        let now = op.now;
        Self::at(op, now).await
    }
}
