//! Saves what a sheet was planned to do: all of it or none.

use std::collections::BTreeSet;

use ballroom::DanceRole;
use ballroom::entry_sheet::Sheet;
use ballroom::fees::Tier;
use ballroom::import::{Couple, Dancer, Options, RowStatus};
use ballroom::table::SheetProblem;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::present::Planned;
use super::read;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, Id};
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, Entering, NewEntry};
use crate::office::edit_events::{self, NewEvent};
use crate::office::{edit_people, mail_links};
use crate::roster::entries::Entry;
use crate::roster::people::{Details, Person};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ImportSummary {
    pub entries_added: usize,
    entries_changed: usize,
    entries_removed: usize,
    /// Rows that were there already.
    entries_unchanged: usize,
    people_added: usize,
    pub events_added: usize,
    warnings: Vec<String>,
}

/// For a sheet that leaves nothing to ask.
pub async fn import_entries(op: &mut Operation, sheet: Sheet) -> Result<ImportSummary> {
    Planned::new(op, sheet, Options::default()).await?.save(op, None).await
}

impl Planned {
    pub async fn save(mut self, op: &mut Operation, tier: Option<Tier>) -> Result<ImportSummary> {
        let problems = self.plan.rows.iter().filter(|row| row.status == RowStatus::Problem);
        let problems: Vec<_> =
            problems.map(|row| SheetProblem { row: row.row, message: row.notes.join("; ") }).collect();
        if !problems.is_empty() {
            return Err(read::refusal(problems));
        }
        let now = Entering::now(op).await?;
        let entering = Entering { tier: tier.unwrap_or(now.tier), ..now };
        for name in &self.plan.new_events {
            self.events.push(
                edit_events::create_event(op, NewEvent { name: Some(name.clone()), ..NewEvent::default() }).await?,
            );
        }
        self.save_people(op).await?;

        let removed = if self.remove_missing { self.plan.missing.as_slice() } else { &[] };
        for &at in removed {
            edit_entries::delete_entry(op, self.entry(at)?.id).await?;
        }
        self.save_partners(op, entering).await?;
        let added: Vec<_> = self
            .plan
            .added
            .iter()
            .map(|couple| Ok((EntryId::random(), self.couple(couple)?)))
            .collect::<Result<_>>()?;
        edit_entries::insert_entries(op, &added, entering).await?;

        self.tell_other_schools(op, removed).await?;

        let count = |status| self.plan.rows.iter().filter(|row| row.status == status).count();
        let summary = ImportSummary {
            entries_added: added.len(),
            entries_changed: count(RowStatus::Changed),
            entries_removed: removed.len(),
            entries_unchanged: count(RowStatus::Unchanged),
            people_added: self.plan.new_people.len(),
            events_added: self.plan.new_events.len(),
            warnings: self.plan.warnings,
        };
        let detail =
            json!({ "entries": added.len(), "changed": summary.entries_changed, "removed": summary.entries_removed });
        op.audit(Action::EntriesImported, detail);
        Ok(summary)
    }

    async fn save_people(&mut self, op: &mut Operation) -> Result<()> {
        let (mut changed, mut numbers) = (Vec::new(), Vec::new());
        for (at, dancer) in &self.plan.changed_people {
            let old = self.people.get(*at).ok_or_else(astray)?;
            if dancer.number != old.number {
                if let Some(number) = old.number.filter(|_| old.number_printed) {
                    let detail =
                        format!("The sheet gives {} another number, but {number} has been printed.", old.called());
                    return Err(Error::conflict("number_printed", detail));
                }
                numbers.push((old.id, dancer.number));
            }
            changed.push(self.person(dancer, old.clone())?);
        }
        let new = self.plan.new_people.iter().map(|dancer| self.person(dancer, Person::unannounced(dancer.number)));
        let new: Vec<Person> = new.collect::<Result<_>>()?;
        edit_people::set_numbers(op, &numbers).await?;
        edit_people::save_people(op, &changed.iter().chain(&new).collect::<Vec<_>>()).await?;
        self.people.extend(new);
        Ok(())
    }

    async fn save_partners(&self, op: &mut Operation, entering: Entering) -> Result<()> {
        let mut seats = Vec::new();
        for (at, couple) in &self.plan.repartnered {
            let (old, new) = (self.entry(*at)?, self.couple(couple)?);
            let sides =
                [(DanceRole::Lead, old.lead_id, new.lead_id), (DanceRole::Follow, old.follow_id, new.follow_id)];
            seats.extend(sides.into_iter().filter(|(_, old, new)| old != new).map(|(role, _, new)| (old, role, new)));
        }
        // Whoever moves to another couple leaves theirs first, so that two can swap.
        let moves = |entry: &Entry, dancer| {
            seats.iter().any(|&(to, _, new)| to.event_id == entry.event_id && new.is_some() && new == dancer)
        };
        let leaving: Vec<_> = seats
            .iter()
            .filter(|(entry, role, _)| moves(entry, role.couple(entry.lead_id, entry.follow_id).0))
            .collect();
        for &(entry, role, _) in leaving {
            edit_entries::seat(op, entry.id, role, None, entering).await?;
        }
        for (entry, role, dancer) in seats {
            edit_entries::seat(op, entry.id, role, dancer, entering).await?;
        }
        Ok(())
    }

    /// A captain speaks for their own team, but a partner from elsewhere is told, and can decline.
    async fn tell_other_schools(&self, op: &mut Operation, removed: &[usize]) -> Result<()> {
        let Some(team) = &self.captain_of else { return Ok(()) };
        let mut concerned = BTreeSet::new();
        for &at in removed.iter().chain(self.plan.repartnered.iter().map(|(at, _)| at)) {
            concerned.extend(self.entry(at).map(|entry| [entry.lead_id, entry.follow_id])?);
        }
        for couple in self.plan.added.iter().chain(self.plan.repartnered.iter().map(|(_, couple)| couple)) {
            concerned.extend(self.couple(couple).map(|entry| [entry.lead_id, entry.follow_id])?);
        }
        for person in self
            .people
            .iter()
            .filter(|person| concerned.contains(&Some(person.id)) && person.school.as_ref() != Some(team))
        {
            let text = format!(
                "The captain of {team} has changed the entries that you have with their dancers. \
                 To check them, or to decline:"
            );
            mail_links::tell(op, person, "Your entries have changed".to_owned(), text).await?;
        }
        Ok(())
    }

    fn person(&self, dancer: &Dancer, old: Person) -> Result<Person> {
        let Dancer { first_name, last_name, school, email, category, .. } = dancer.clone();
        let category = self
            .prices
            .categories
            .iter()
            .find(|known| Some(&known.name) == category.as_ref())
            .map(|known| known.id.clone());
        let (levels, pronunciation) = (Some(old.levels), Some(old.pronunciation.clone()));
        Details { first_name, last_name, email, school, category, levels, pronunciation }.onto(old, &self.prices)
    }

    fn entry(&self, at: usize) -> Result<&Entry> {
        self.entries.get(at).ok_or_else(astray)
    }

    fn couple(&self, couple: &Couple) -> Result<NewEntry> {
        let id =
            |at: Option<usize>| at.map(|at| self.people.get(at).map(|person| person.id).ok_or_else(astray)).transpose();
        Ok(NewEntry {
            event_id: self.events.get(couple.event).ok_or_else(astray)?.id,
            lead_id: id(couple.lead)?,
            follow_id: id(couple.follow)?,
        })
    }
}

fn astray() -> Error {
    Error::internal("an import's plan points past the end of a list")
}
