//! The schedule, the rounds' fields and the cards. They are stored as a record, and not played
//! again, since the operations would refuse a faulty card that did count on the day.

use std::collections::{BTreeSet, HashMap};

use ballroom::heats;
use chrono::{DateTime, Utc};

use super::course::Stage;
use super::source::{Event, Round};
use crate::floor::cards::{self, RecordedCard};
use crate::floor::rounds::{self, PanelSeat, RecallSize, RecordedCouple, RoundRow};
use crate::floor::schedule::{self, IntervalKind, RecordedItem};
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId, Id, ItemId, OfficialId, RoundId};
use crate::kernel::operation::Operation;
use crate::platform::import_export::report::ImportReport;

pub struct Day<'a> {
    judges: &'a HashMap<String, OfficialId>,
    /// Stands in for a time that the export lacks.
    start: DateTime<Utc>,
    /// The schedule items, each with its schedule index.
    items: Vec<(f64, RecordedItem)>,
    rounds: Vec<RoundRow<'static>>,
    couples: Vec<RecordedCouple>,
    cards: Vec<RecordedCard>,
}

fn index(round: &Round) -> f64 {
    round.schedule_index.unwrap_or(f64::MAX)
}

impl<'a> Day<'a> {
    pub fn new(judges: &'a HashMap<String, OfficialId>, start: DateTime<Utc>) -> Self {
        Self { judges, start, items: Vec::new(), rounds: Vec::new(), couples: Vec::new(), cards: Vec::new() }
    }

    pub fn add_interval(&mut self, kind: IntervalKind, event: &Event) {
        for round in &event.rounds {
            let item = RecordedItem {
                id: ItemId::random(),
                interval: Some(kind),
                title: format!("{:.120}", event.name),
                minutes: kind.usual().1,
                pinned_at: round.planned_at,
                started_at: round.started_at,
            };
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
            let item = RecordedItem {
                id: stage.id.into(),
                interval: None,
                title: String::new(),
                minutes: 0,
                pinned_at: round.planned_at,
                started_at,
            };
            self.items.push((index, item));

            let usual_recall =
                stage.recalled.as_ref().map_or(6 << (stages.len() - ordinal).saturating_sub(1), BTreeSet::len);
            let recall = (!stage.is_final)
                .then(|| round.recall_size.map_or(usual_recall as u32, |size| RecallSize::clamped(size).get().max(1)));
            let heats = round.heats.filter(|_| !stage.is_final).map(|heats| heats.max(1));
            self.rounds.push(RoundRow {
                id: stage.id,
                event: id,
                ordinal: ordinal as u32,
                recall,
                heats,
                skipped: stage.is_skipped,
                panel: &[],
                trainees: &[],
                scratched: &[],
            });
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
        let checked_in = stage.checked_in();
        for (&entry, heat) in field.iter().zip(heats::deal(field.len(), heats as usize)) {
            // A finalist with neither a mark nor a place did not dance.
            let scratched =
                stage.is_final && !placed.is_empty() && !placed.contains(&entry) && !marked.contains(&entry);
            self.couples.push(RecordedCouple {
                round: stage.id,
                entry,
                heat,
                scratched,
                checked_in: checked_in.contains(&entry),
            });
        }
    }

    /// Adds a round's cards, and returns every entry that has a mark.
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
            marked.extend(marks.iter().copied());
            let received_at = stage.round.started_at.unwrap_or(self.start);
            self.cards.push(RecordedCard { round: stage.id, judge, marks, received_at });
        }
        marked
    }

    pub async fn save(mut self, op: &mut Operation) -> Result<()> {
        self.items.sort_by(|a, b| a.0.total_cmp(&b.0));
        let items: Vec<RecordedItem> = self.items.into_iter().map(|(_, item)| item).collect();
        schedule::record_items(op, &items).await?;
        rounds::save_rounds(op, &self.rounds).await?;
        rounds::record_couples(op, &self.couples).await?;

        let (ids, events): (Vec<RoundId>, Vec<EventId>) =
            self.rounds.iter().map(|round| (round.id, round.event)).unzip();
        let seats: Vec<PanelSeat> =
            self.cards.iter().map(|card| PanelSeat { round: card.round, judge: card.judge, trainee: false }).collect();
        rounds::replace_panels(op, &ids, &seats).await?;
        cards::record_cards(op, &self.cards).await?;
        // So that a late entry does not replan what the host had laid out.
        schedule::set_chosen_rounds(op, &events).await
    }
}
