//! Saved results: kept as published, and compared with what their marks give.

use std::collections::{BTreeMap, BTreeSet};

use ballroom::text::listed;
use skating::Place;

use super::course::Stage;
use super::source::State;
use crate::floor::cards::{Cards, fault_in};
use crate::floor::results::{self, PublishedResult};
use crate::floor::rounds::{self, Round};
use crate::floor::scoring::{Scoring, Workings};
use crate::kernel::error::Result;
use crate::kernel::ids::EntryId;
use crate::kernel::operation::Operation;
use crate::platform::import_export::report::ImportReport;

pub async fn save(op: &mut Operation, round: &Round, stage: &Stage<'_>, report: &mut ImportReport) -> Result<()> {
    let called = format!("{}, {}", round.event_name, round.name);
    let places = stage.round.places.iter().filter_map(|&(number, place)| Some((stage.entry(number)?, place)));
    let places: BTreeMap<EntryId, Place> = places.filter(|_| stage.is_final).collect();
    if stage.recalled.is_none() && places.is_empty() {
        if stage.round.state == Some(State::Posted) {
            report
                .notes
                .push(format!("{called}: it was posted, but no result was saved. It waits for the scrutineer."));
        }
        return rounds::recompute_state(op, round).await;
    }

    let cards = Cards::of_round(op, round.id).await?;
    let (workings, difference) = match &stage.recalled {
        Some(recalled) => compare_recall(round, &cards, stage, recalled),
        None => compare_final(round, &cards, &places),
    };
    report.differences.extend(difference.map(|difference| format!("{called}: {difference}.")));
    let is_released = stage.round.state.is_none_or(|state| state == State::Posted);
    if stage.is_final && !is_released {
        report.notes.push(format!("{called}: its result was saved but not posted, so its places are not public."));
    }
    let recalled = stage.recalled.as_ref().map(|recalled| recalled.iter().copied().collect());
    let at = round.started_at.unwrap_or(op.now);
    results::keep_published(op, round.id, PublishedResult { workings, recalled, places, at, is_released }).await
}

fn compare_final(round: &Round, cards: &Cards, published: &BTreeMap<EntryId, Place>) -> (Workings, Option<String>) {
    let numbers = round.numbers();
    let difference = match Workings::of(round, cards) {
        Ok(workings) => {
            let Scoring::Final(ours) = &workings.scoring else { return (workings, None) };
            let changes =
                ours.standings.iter().filter(|row| published.get(&row.couple) != Some(&row.place)).map(|row| {
                    let theirs =
                        published.get(&row.couple).map_or("no place".to_owned(), |place| format!("place {place}"));
                    format!("{} has {theirs} where its marks give {}", numbers.of(row.couple), row.place)
                });
            let changes: Vec<String> = changes.collect();
            if changes.is_empty() {
                return (workings, None);
            }
            changes.join("; ")
        }
        Err(_) => {
            let mut given =
                round.slots.iter().flat_map(|slot| cards.for_slot(round, slot).map(move |card| (slot, card)));
            let fault = given.find_map(|(slot, (letter, card))| fault_in(round, letter, slot, &card.marks));
            fault.map_or("it has no marks to check its places against".to_owned(), |fault| {
                format!("its marks cannot be scored ({fault})")
            })
        }
    };
    (Workings::unscored(round, cards), Some(difference))
}

fn compare_recall(
    round: &Round,
    cards: &Cards,
    stage: &Stage,
    recalled: &BTreeSet<EntryId>,
) -> (Workings, Option<String>) {
    let totals = stage.round.totals.iter().filter_map(|(&number, &total)| Some((stage.entry(number)?, total)));
    let (totals, numbers): (BTreeMap<EntryId, u32>, _) = (totals.collect(), round.numbers());
    let mut workings = Workings::of(round, cards).unwrap_or_else(|_| Workings::unscored(round, cards));
    if cards.0.is_empty() {
        workings = Workings::unscored(round, cards);
        if !totals.is_empty() {
            let row = |couple| skating::Total {
                couple,
                marks: vec![Vec::new()],
                total: totals.get(&couple).copied().unwrap_or(0),
            };
            let mut totals: Vec<_> = round.field().into_iter().map(row).collect();
            totals.sort_by_key(|row| std::cmp::Reverse(row.total));
            workings.scoring = Scoring::Recall(skating::Tally { totals });
        }
    }
    let (Scoring::Recall(tally), false) = (&mut workings.scoring, cards.0.is_empty()) else {
        return (workings, Some("it has no marks to check its recall against".to_owned()));
    };

    let mut differences = Vec::new();
    let best_left = tally.totals.iter().filter(|row| !recalled.contains(&row.couple)).map(|row| row.total).max();
    let doubtful = tally.totals.iter().filter(|row| recalled.contains(&row.couple) && Some(row.total) <= best_left);
    let doubtful: BTreeSet<_> = doubtful.map(|row| numbers.of(row.couple)).collect();
    if !doubtful.is_empty() {
        let names = listed(doubtful.iter().map(ToString::to_string));
        differences.push(format!("{names} went through with no more marks than a couple that did not"));
    }
    for row in &mut tally.totals {
        if let Some(&total) = totals.get(&row.couple).filter(|&&total| total != row.total) {
            differences.push(format!(
                "{} has a total of {total} where its marks give {}",
                numbers.of(row.couple),
                row.total
            ));
            row.total = total;
        }
    }
    tally.totals.sort_by_key(|row| std::cmp::Reverse(row.total));
    workings.as_published = !differences.is_empty();
    (workings, (!differences.is_empty()).then(|| differences.join("; ")))
}
