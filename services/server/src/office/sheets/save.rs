//! Saves what a sheet was planned to do: all of it or none.

use ballroom::entry_sheet::Sheet;
use ballroom::fees::Tier;
use ballroom::import::{Options, RowStatus};
use ballroom::table::SheetProblem;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::changes::Planned;
use super::read;
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, EntryTime};
use crate::office::edit_events::{EventList, NewEvent};
use crate::office::edit_people::{self, IfPrinted};
use crate::office::notices;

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

/// Imports a sheet that raises no questions.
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
        let now = EntryTime::now(op).await?;
        let entry_time = EntryTime { tier: tier.unwrap_or(now.tier), ..now };
        let mut events = EventList::read(op).await?;
        for name in &self.plan.new_events {
            self.events.push(events.add(op, NewEvent::named(name)?).await?);
        }
        self.save_people(op).await?;

        let removed = if self.remove_missing { self.plan.missing.as_slice() } else { &[] };
        let mut changes = removed.iter().map(|&at| self.removal(at)).collect::<Result<Vec<_>>>()?;
        changes.extend(self.couple_changes()?.into_iter().map(|(_, change)| change));
        edit_entries::change_entries(op, &changes, entry_time, &self.by).await?;
        notices::addresses_given(op, &self.only_addressed()).await?;

        let count = |status| self.plan.rows.iter().filter(|row| row.status == status).count();
        let summary = ImportSummary {
            entries_added: self.plan.added.len(),
            entries_changed: count(RowStatus::Changed),
            entries_removed: removed.len(),
            entries_unchanged: count(RowStatus::Unchanged),
            people_added: self.plan.new_people.len(),
            events_added: self.plan.new_events.len(),
            warnings: self.plan.warnings,
        };
        let detail = json!({ "entries": summary.entries_added, "changed": summary.entries_changed, "removed": summary.entries_removed });
        op.audit(Action::EntriesImported, detail);
        Ok(summary)
    }

    async fn save_people(&self, op: &mut Operation) -> Result<()> {
        let renumbered = self
            .saved_people
            .iter()
            .filter(|(at, new)| self.people.get(*at).is_some_and(|old| old.number != new.number));
        let numbers: Vec<_> = renumbered.map(|(_, person)| (person.id, person.number)).collect();
        edit_people::set_numbers(op, &numbers, IfPrinted::Refuse).await?;
        edit_people::save_people(op, &self.saved_people.iter().map(|(_, person)| person).collect::<Vec<_>>(), &self.by)
            .await
    }
}
