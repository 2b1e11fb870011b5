//! An event's course: who danced each round, and who went on. The export may say so in several
//! places, or in only one.

use std::collections::BTreeSet;

use ballroom::number::CoupleNumber;

use super::couples::Saved;
use super::source::{Event, Round, State};
use crate::kernel::ids::{EntryId, Id, RoundId};

pub struct Stage<'a> {
    pub id: RoundId,
    pub round: &'a Round,
    pub is_final: bool,
    pub is_skipped: bool,
    pub has_begun: bool,
    pub field: BTreeSet<EntryId>,
    /// Set if it is a preliminary round that is over.
    pub recalled: Option<BTreeSet<EntryId>>,
    couples: Couples<'a>,
}

#[derive(Clone, Copy)]
struct Couples<'a> {
    event: &'a Event,
    saved: &'a Saved,
}

impl Couples<'_> {
    /// The entry that wears this number. If two do, it is the one that the round lists.
    fn wearing(self, round: &Round, number: CoupleNumber) -> Option<EntryId> {
        let mut candidates = round.entries.iter().copied().chain(0..self.saved.len());
        candidates.find_map(|at| self.saved[at].filter(|_| self.event.entries[at].number == Some(number)))
    }

    fn placed(self, round: &Round) -> Vec<EntryId> {
        round.places.iter().filter_map(|&(number, _)| self.wearing(round, number)).collect()
    }

    fn listed(self, round: &Round) -> BTreeSet<EntryId> {
        round.entries.iter().filter_map(|&at| self.saved[at]).collect()
    }

    /// The entries that the round's own data shows to have been in it.
    fn seen_in(self, round: &Round) -> BTreeSet<EntryId> {
        let mut seen = self.listed(round);
        if seen.is_empty() {
            let marked = round.marks.iter().flat_map(|(_, card)| card).chain(round.totals.keys());
            seen.extend(marked.filter_map(|&number| self.wearing(round, number)));
        }
        seen.extend(self.placed(round));
        seen
    }
}

impl Stage<'_> {
    pub fn entry(&self, number: CoupleNumber) -> Option<EntryId> {
        self.couples.wearing(self.round, number)
    }

    pub fn checked_in(&self) -> BTreeSet<EntryId> {
        let entries = self.round.checked_in.iter().filter_map(|&at| self.couples.saved[at]);
        entries.filter(|entry| self.field.contains(entry)).collect()
    }
}

pub fn course<'a>(event: &'a Event, saved: &'a Saved) -> Vec<Stage<'a>> {
    let couples = Couples { event, saved };
    // Those who reach the next round. `None` while the round before is still to be decided.
    let mut arriving: Option<BTreeSet<EntryId>> = Some(saved.iter().flatten().copied().collect());
    let mut stages = Vec::new();
    for (at, round) in event.rounds.iter().enumerate() {
        let later = &event.rounds[at + 1..];
        let (is_final, is_overtaken) = (later.is_empty(), later.iter().any(Round::has_begun));
        let is_skipped = !is_final && round.state == Some(State::Skipped) && !round.has_begun();
        let has_begun = !is_skipped && (round.has_begun() || is_overtaken);

        let mut field = if arriving.is_some() { couples.seen_in(round) } else { BTreeSet::new() };
        if couples.listed(round).is_empty() {
            field.extend(arriving.iter().flatten());
        }
        let next = later.iter().map(|next| couples.seen_in(next)).find(|next| !next.is_empty());
        let is_over = has_begun && (is_overtaken || round.has_result() || round.state == Some(State::Posted));
        let recalled = (!is_final && is_over).then(|| recalled(round, &couples.placed(round), &field, next)).flatten();

        arriving = if is_skipped { arriving.map(|_| field.clone()) } else { recalled.clone() };
        if is_overtaken {
            arriving.get_or_insert_default();
        }
        let has_begun = has_begun && !field.is_empty();
        stages.push(Stage { id: RoundId::random(), round, is_final, is_skipped, has_begun, field, recalled, couples });
    }
    stages
}

/// A preliminary round's placements may be those recalled, or the whole field in order.
fn recalled(
    round: &Round,
    placed: &[EntryId],
    field: &BTreeSet<EntryId>,
    next: Option<BTreeSet<EntryId>>,
) -> Option<BTreeSet<EntryId>> {
    let recalled: BTreeSet<EntryId> = match next {
        _ if (1..field.len()).contains(&placed.len()) => placed.iter().copied().collect(),
        Some(next) => next.intersection(field).copied().collect(),
        None => {
            let last = round.places.get((round.recall_size? as usize).max(1) - 1).or(round.places.last())?.1;
            placed.iter().zip(&round.places).filter(|(_, place)| place.1 <= last).map(|(&entry, _)| entry).collect()
        }
    };
    (!recalled.is_empty()).then_some(recalled)
}
