//! The schedule, the rounds' fields and the cards. They are stored as a record, and not played
//! again, since the operations would refuse a faulty card that did count on the day.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use ballroom::heats;
use chrono::{DateTime, Utc};
use serde_json::{Value, json};

use super::course::Stage;
use super::source::{Event, Round};
use crate::floor::schedule::{self, IntervalKind};
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CardId, EntryId, EventId, Id, ItemId, OfficialId};
use crate::kernel::operation::Operation;
use crate::platform::import_export::archive::{Rows, Table};
use crate::platform::import_export::report::ImportReport;

/// In an order that references allow.
const TABLES: [&str; 7] =
    ["schedule_items", "rounds", "round_entries", "scratches", "check_ins", "panel_seats", "cards"];

pub struct Day<'a> {
    judges: &'a HashMap<String, OfficialId>,
    /// Stands in for a time that the export lacks.
    start: DateTime<Utc>,
    /// Each with its schedule index.
    items: Vec<(f64, Value)>,
    rows: BTreeMap<&'static str, Vec<Value>>,
}

fn index(round: &Round) -> f64 {
    round.schedule_index.unwrap_or(f64::MAX)
}

impl<'a> Day<'a> {
    pub fn new(judges: &'a HashMap<String, OfficialId>, start: DateTime<Utc>) -> Self {
        Self { judges, start, items: Vec::new(), rows: BTreeMap::new() }
    }

    pub fn add_interval(&mut self, kind: IntervalKind, event: &Event) {
        for round in &event.rounds {
            let item = json!({
                "id": ItemId::random(), "kind": kind, "title": format!("{:.120}", event.name), "minutes": kind.usual().1,
                "pinned_at": round.planned_at, "started_at": round.started_at,
            });
            self.items.push((index(round), item));
        }
    }

    pub fn add_event(&mut self, id: EventId, event: &Event, stages: &[Stage], report: &mut ImportReport) {
        // An event's rounds stand in the order danced, whatever their indexes said.
        let mut indexes: Vec<f64> = event.rounds.iter().map(index).collect();
        indexes.sort_by(f64::total_cmp);
        for ((stage, index), ordinal) in stages.iter().zip(indexes).zip(1..) {
            let round = stage.round;
            let started_at = stage.has_begun.then(|| round.started_at.unwrap_or(self.start));
            let item = json!({
                "id": stage.id, "kind": "round", "title": "", "minutes": 0, "pinned_at": round.planned_at, "started_at": started_at,
            });
            self.items.push((index, item));

            let usual_recall =
                stage.recalled.as_ref().map_or(6 << (stages.len() - ordinal).saturating_sub(1), BTreeSet::len);
            let recall = (!stage.is_final).then(|| round.recall_size.map_or(usual_recall, |size| size.max(1) as usize));
            let heats = round.heats.filter(|_| !stage.is_final).map(|heats| heats.max(1));
            let state = if stage.is_skipped { "skipped" } else { "empty" };
            self.add("rounds", json!({
                "id": stage.id, "event_id": id, "ordinal": ordinal, "state": state, "recall_size": recall, "chosen_heats": heats,
            }));
            let marked = self.add_cards(event, stage, report);
            self.add_field(event, stage, heats.unwrap_or(1), &marked);
        }
    }

    fn add_field(&mut self, event: &Event, stage: &Stage, heats: u32, marked: &BTreeSet<EntryId>) {
        let numbers: BTreeSet<_> = event.entries.iter().filter_map(|entry| entry.number).collect();
        let mut field: Vec<EntryId> = numbers.into_iter().filter_map(|number| stage.entry(number)).collect();
        field.retain(|entry| stage.field.contains(entry));
        let mut seen = BTreeSet::new();
        let field: Vec<EntryId> =
            field.into_iter().chain(stage.field.iter().copied()).filter(|&entry| seen.insert(entry)).collect();

        let placed: BTreeSet<EntryId> =
            stage.round.places.iter().filter_map(|&(number, _)| stage.entry(number)).collect();
        for (entry, heat) in field.iter().zip(heats::deal(field.len(), heats as usize)) {
            self.add("round_entries", json!({ "round_id": stage.id, "entry_id": entry, "heat": heat }));
            // A finalist with neither a mark nor a place did not dance.
            if stage.is_final && !placed.is_empty() && !placed.contains(entry) && !marked.contains(entry) {
                self.add("scratches", json!({ "round_id": stage.id, "entry_id": entry }));
            }
        }
        for entry in stage.checked_in() {
            self.add("check_ins", json!({ "round_id": stage.id, "entry_id": entry }));
        }
    }

    /// Gives every entry that has a mark.
    fn add_cards(&mut self, event: &Event, stage: &Stage, report: &mut ImportReport) -> BTreeSet<EntryId> {
        let (mut marked, mut seated) = (BTreeSet::new(), BTreeSet::new());
        for (key, card) in &stage.round.marks {
            let Some(&judge) = self.judges.get(key) else { continue };
            let mut note =
                |what: String| report.notes.push(format!("{}, round {}: {what}.", event.name, stage.round.number));
            if !seated.insert(judge) {
                note(format!("the card of {key} is that judge’s second, and is left out"));
                continue;
            }
            let mut marks = Vec::new();
            for &number in card {
                match stage.entry(number) {
                    Some(entry) if marks.contains(&entry) => {
                        note(format!("{key} marked {number} twice, which counts once"))
                    }
                    Some(entry) => marks.push(entry),
                    None => note(format!("{key} marked {number}, which no entry has, so that mark is left out")),
                }
            }
            self.add("panel_seats", json!({ "round_id": stage.id, "judge_id": judge }));
            self.add("cards", json!({
                "id": CardId::random(), "round_id": stage.id, "judge_id": judge, "marks": marks, "source": "paper",
                "based_on": 0, "field_version": 1, "version": 1, "received_at": stage.round.started_at.unwrap_or(self.start),
            }));
            marked.extend(marks);
        }
        marked
    }

    fn add(&mut self, table: &'static str, row: Value) {
        self.rows.entry(table).or_default().push(row);
    }

    pub async fn save(mut self, op: &mut Operation) -> Result<()> {
        let floor = json!(schedule::floors(op).await?.first().map(|floor| floor.id));
        self.items.sort_by(|a, b| a.0.total_cmp(&b.0));
        for ((_, mut item), position) in std::mem::take(&mut self.items).into_iter().zip(1..) {
            item["floor_id"] = if item["kind"] == "round" { floor.clone() } else { Value::Null };
            item["position"] = json!(position);
            self.add("schedule_items", item);
        }
        for name in TABLES {
            let Some(rows) = self.rows.get(name) else { continue };
            let table = Table::named(name).ok_or_else(|| Error::internal(format!("no table is called {name}")))?;
            let columns = table.columns().filter(|&column| rows.iter().any(|row| row.get(column).is_some())).collect();
            let lines: Vec<String> = rows.iter().map(Value::to_string).collect();
            Rows { table, columns, lines: lines.join("\n") }.insert(op).await?;
        }
        // So that a late entry does not replan what the host had laid out.
        sqlx::query!("update events set rounds_chosen = id = any(array(select event_id from rounds))")
            .execute(op.conn())
            .await?;
        Ok(())
    }
}
