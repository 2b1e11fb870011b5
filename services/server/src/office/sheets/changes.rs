//! Turns a sheet's plan, which refers to records by index, into changes to people and entries.

use std::collections::{BTreeSet, HashMap};

use ballroom::fees::PriceList;
use ballroom::import::{Couple, Dancer, Plan, RowStatus};

use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{AccountId, EventId, Id};
use crate::kernel::input::PersonName;
use crate::office::edit_entries::{EntryChange, NewEntry};
use crate::office::edit_people;
use crate::office::history::{Authority, History};
use crate::office::notices::{CoupleChange, EntryNotices, Recipients};
use crate::roster::entries::Entry;
use crate::roster::events::PublicEvent;
use crate::roster::people::{CategoryId, Details, Person};

/// A sheet's plan, with the lists that its indexes point into.
pub struct Planned {
    pub plan: Plan,
    pub people: Vec<Person>,
    pub events: Vec<PublicEvent>,
    pub entries: Vec<Entry>,
    pub prices: PriceList,
    pub remove_missing: bool,
    pub by: Authority,
    /// Those of `people` that the sheet changes or adds, as they will be.
    pub saved_people: Vec<(usize, Person)>,
}

impl Planned {
    /// Builds the people that the sheet changes or adds. New ones join the end of `people`, where the plan expects
    /// them.
    pub fn make_people(&mut self) -> Result<()> {
        for (at, dancer) in &self.plan.changed_people {
            let old = self.people.get(*at).ok_or_else(out_of_range)?.clone();
            let mut new = self.person(dancer, Person { number: dancer.number, ..old.clone() })?;
            if old.is_anonymous() {
                (new.first_name, new.last_name, new.email) = (old.first_name, old.last_name, None);
            }
            self.saved_people.push((*at, new));
        }
        for dancer in &self.plan.new_people {
            let new = self.person(dancer, Person::unannounced(dancer.number))?;
            self.saved_people.push((self.people.len(), new.clone()));
            self.people.push(new);
        }
        Ok(())
    }

    /// Makes a problem of each row that saving would refuse, and keeps a missing entry that cannot be removed.
    pub fn apply_rules(&mut self, mut history: History) -> Result<()> {
        // People are saved before their entries, so a lead joins with the number that the sheet gives them.
        history.numbers.extend(self.saved_people.iter().filter_map(|(_, person)| Some((person.id, person.number?))));
        let changes = self.couple_changes()?.into_iter();
        let of_couples: HashMap<Couple, Error> =
            changes.filter_map(|(couple, change)| Some((couple, change.refusal(&history, &self.by)?))).collect();
        let of_people: HashMap<usize, Error> = self
            .saved_people
            .iter()
            .filter_map(|(at, new)| {
                let old = self.people.get(*at)?;
                let printed = edit_people::require_unprinted(old, new.number).err();
                let rewriting = || history.refusal(&history.rewritten_by(old, new, &self.entries), &self.by);
                Some((*at, printed.or_else(rewriting)?))
            })
            .collect();
        for (row, couple) in self.plan.rows.iter_mut().zip(&self.plan.couples) {
            let Some(couple) = couple.filter(|_| matches!(row.status, RowStatus::New | RowStatus::Changed)) else {
                continue;
            };
            let of_dancer = [couple.lead, couple.follow].iter().find_map(|dancer| of_people.get(&(*dancer)?));
            if let Some(refusal) = of_couples.get(&couple).or(of_dancer) {
                (row.status, row.notes) = (RowStatus::Problem, vec![refusal.detail().to_owned()]);
            }
        }

        let mut kept = BTreeSet::new();
        for at in std::mem::take(&mut self.plan.missing) {
            match history.begun.get(&self.entry(at)?.event_id) {
                Some(event) => drop(kept.insert(&event.name)),
                None => self.plan.missing.push(at),
            }
        }
        let kept = kept.iter().filter(|_| self.remove_missing);
        self.plan
            .warnings
            .extend(kept.map(|event| format!("{event} has begun, so its couples stay though the sheet lacks them.")));
        Ok(())
    }

    /// The changes to entries, except those in an event that is still to be created.
    pub fn couple_changes(&self) -> Result<Vec<(Couple, EntryChange)>> {
        let mut changes = Vec::new();
        for (at, couple) in &self.plan.repartnered {
            let saved = self.entry(*at)?;
            changes.push((*couple, EntryChange::replace(saved.id, NewEntry::like(saved), self.couple(couple)?)));
        }
        for (at, couple) in &self.plan.emptied {
            changes.push((*couple, self.removal(*at)?));
        }
        for couple in self.plan.added.iter().filter(|couple| couple.event < self.events.len()) {
            changes.push((*couple, EntryChange::add(self.couple(couple)?)));
        }
        Ok(changes)
    }

    /// Who would be mailed.
    pub async fn recipients(&self, tx: &mut TenantTx, sender: Option<AccountId>) -> Result<Recipients> {
        let removed = self.plan.missing.iter().filter(|_| self.remove_missing).map(|&at| self.removal(at));
        let mut changes = removed.collect::<Result<Vec<_>>>()?;
        changes.extend(self.couple_changes()?.into_iter().map(|(_, change)| change));
        let mut changes: Vec<_> = changes.iter().filter_map(EntryChange::couples).collect();
        for couple in self.plan.added.iter().filter(|couple| couple.event >= self.events.len()) {
            let after = [couple.lead, couple.follow].map(|at| Some(self.people.get(at?)?.id));
            changes.push(CoupleChange { event: EventId::random(), before: [None; 2], after, was_requested: false });
        }
        let unsaved: Vec<_> = self.saved_people.iter().map(|(_, person)| person).collect();
        Ok(EntryNotices::of(tx, &changes, &unsaved, sender.map(|id| *id))
            .await?
            .recipients()
            .and(self.only_addressed().into_iter().map(Person::called)))
    }

    /// Those who get their first address and no new entry, and would otherwise hear nothing.
    pub fn only_addressed(&self) -> Vec<&Person> {
        let couples = self.plan.added.iter().chain(self.plan.repartnered.iter().map(|(_, couple)| couple));
        let entering: BTreeSet<usize> = couples.flat_map(|couple| [couple.lead, couple.follow]).flatten().collect();
        let had_none = |at: &usize| self.people.get(*at).is_some_and(|old| old.email.is_none());
        let addressed =
            self.saved_people.iter().filter(|(at, new)| new.email.is_some() && had_none(at) && !entering.contains(at));
        addressed.map(|(_, person)| person).collect()
    }

    pub fn removal(&self, at: usize) -> Result<EntryChange> {
        self.entry(at).map(|entry| EntryChange::remove(entry.id, NewEntry::like(entry)))
    }

    fn person(&self, dancer: &Dancer, old: Person) -> Result<Person> {
        let Dancer { first_name, last_name, school, email, category, .. } = dancer;
        let details = Details::read(first_name, last_name, email.as_deref(), school.as_deref())?;
        let category = self
            .prices
            .categories
            .iter()
            .find(|known| Some(&known.name) == category.as_ref())
            .map(|known| CategoryId::mended(&known.id));
        let (levels, pronunciation) = (Some(old.levels), Some(PersonName::mended(&old.pronunciation)));
        Details { category, levels, pronunciation, ..details }.onto(old, &self.prices)
    }

    pub fn entry(&self, at: usize) -> Result<&Entry> {
        self.entries.get(at).ok_or_else(out_of_range)
    }

    pub fn couple(&self, couple: &Couple) -> Result<NewEntry> {
        let id = |at: Option<usize>| {
            at.map(|at| self.people.get(at).map(|person| person.id).ok_or_else(out_of_range)).transpose()
        };
        Ok(NewEntry {
            event_id: self.events.get(couple.event).ok_or_else(out_of_range)?.id,
            lead_id: id(couple.lead)?,
            follow_id: id(couple.follow)?,
        })
    }
}

fn out_of_range() -> Error {
    Error::internal("an import's plan points past the end of a list")
}
