//! Works out what a sheet of entries would change, and what must be asked first. Nothing is saved
//! here. Indexes stand for ids: new people and events get those after the present ones.

mod draft;
mod entries;
mod events;
mod identify;
mod plan;
mod present;
mod questions;
mod roster;
#[cfg(test)]
mod tests;

use self::draft::Draft;
use self::entries::{EntryMatcher, SavedEntries};
use self::events::EventMatcher;
pub use self::plan::{Options, Plan, PlannedRow, RowStatus};
pub use self::present::{Couple, Dancer, Event, Present};
use self::questions::Questions;
pub use self::questions::{Choice, Question};
use self::roster::Roster;
use crate::sheet_entry::SheetEntry;

pub fn plan(rows: &[SheetEntry], present: &Present, options: &Options) -> Plan {
    let mut questions = Questions::new(&options.answers);
    let mut events = EventMatcher::new(&present.events, options.by_captain);
    let mut roster = Roster::new(present, options);
    let saved_entries = SavedEntries::new(&present.entries);

    let mut drafts: Vec<Draft> = rows.iter().map(|row| draft(row, &mut roster)).collect();
    for draft in &mut drafts {
        match events.find(&draft.shown.event, draft.shown.row, &mut questions) {
            Ok(event) => (draft.event, draft.shown.event) = (Some(event), events.name(event).to_owned()),
            Err(message) => draft.refuse(message),
        }
    }
    identify::everyone(&mut drafts, &mut roster, &saved_entries, &mut questions);
    let entries = EntryMatcher::new(&saved_entries, &roster, options).match_rows(&mut drafts);

    let (new_events, mut warnings) = events.finish();
    let (new_people, changed_people) = roster.finish(&mut warnings);
    Plan {
        couples: drafts.iter().map(Draft::couple).collect(),
        rows: drafts.into_iter().map(|draft| draft.shown).collect(),
        questions: questions.finish(),
        new_events,
        new_people,
        changed_people,
        warnings,
        ..entries
    }
}

fn draft(row: &SheetEntry, roster: &mut Roster) -> Draft {
    let written = [roster.written(row.lead.as_ref(), row.number), roster.written(row.follow.as_ref(), None)];
    let [lead, follow] = written.each_ref().map(|dancer| dancer.as_ref().and_then(Dancer::name));
    let shown = PlannedRow {
        row: row.row,
        status: RowStatus::Unchanged,
        event: row.event.clone(),
        lead,
        follow,
        number: written[0].as_ref().and_then(|lead| lead.number),
        notes: Vec::new(),
    };
    Draft { shown, event: None, written, people: [None; 2] }
}
