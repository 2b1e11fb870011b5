//! Gives `ballroom::standing` what a reader may know of an event's rounds.

use std::collections::{BTreeMap, HashMap};

use ballroom::standing::{self, Appearance, Stage, StandingKind, Verdict};
use serde::Serialize;
use skating::Place;
use utoipa::ToSchema;

use crate::floor::rounds::{FinalPlace, Round, RoundCouple, RoundState};
use crate::kernel::ids::{EntryId, EventId, RoundId};

/// Who the results are for, which decides whether unreleased places are included.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// Gets only what is released.
    Public,
    Staff,
}

pub struct EntryStanding<'a> {
    pub couple: &'a RoundCouple,
    pub kind: StandingKind,
    /// Each kind says which round this is.
    pub round: &'a Round,
    /// Set for a finalist whose place the reader may know, even if it is disqualified.
    pub place: Option<FinalPlace>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub kind: StandingKind,
    /// The round to dance or being danced. Once it is over, the last one danced, the one of the disqualification, or
    /// the one that the couple was scratched from before it danced any. Null if the event has no rounds.
    pub round_id: Option<RoundId>,
    /// Set if it is placed. Tied couples share the mean of their places.
    #[schema(value_type = Option<f64>)]
    place: Option<Place>,
    /// The whole place that people say, which in a tie is the best of those shared.
    rank: Option<u32>,
    tied: bool,
}

impl Standing {
    pub fn unplaced(kind: StandingKind, round_id: Option<RoundId>) -> Self {
        Self { kind, round_id, place: None, rank: None, tied: false }
    }
}

impl EntryStanding<'_> {
    pub fn shown(&self) -> Standing {
        let unplaced = Standing::unplaced(self.kind, Some(self.round.id));
        match self.place.filter(|_| self.kind == StandingKind::Placed) {
            Some(FinalPlace { place, rank, tied, .. }) => {
                Standing { place: Some(place), rank: Some(rank), tied, ..unplaced }
            }
            None => unplaced,
        }
    }
}

/// The standing of every couple in one event's `rounds`, which are in the order danced. In order of number.
pub fn standings<'a>(rounds: &[&'a Round], reader: Reader) -> Vec<EntryStanding<'a>> {
    let known: Vec<_> = rounds.iter().map(|round| as_known(round, reader)).collect();
    let couples: HashMap<_, _> =
        rounds.iter().flat_map(|round| &round.couples).map(|couple| (couple.entry_id, couple)).collect();
    let standings = standing::standings(&known).into_iter().filter_map(|(entry, standing)| {
        let round = *rounds.get(standing.round)?;
        let place = round.placing(entry).filter(|_| standing.kind.is_over()).map(|placing| round.place_of(placing));
        Some(EntryStanding { couple: couples.get(&entry)?, kind: standing.kind, round, place })
    });
    let mut standings: Vec<_> = standings.collect();
    standings.sort_by_key(|standing| standing.couple.shown_number());
    standings
}

fn as_known(round: &Round, reader: Reader) -> standing::Round<EntryId> {
    let stage = match round.state {
        RoundState::Initialized | RoundState::Empty => Stage::ToCome,
        RoundState::Skipped => Stage::Skipped,
        RoundState::Running => Stage::OnFloor,
        RoundState::Marked => Stage::Counting,
        RoundState::Posted => Stage::Posted,
    };
    let may_know = |released: bool| stage == Stage::Posted && (released || reader == Reader::Staff);
    let recalled = round.posted.as_ref().and_then(|posted| posted.recalled.as_ref());
    let has_awards_begun = round.placings().iter().any(|placing| placing.released);
    let couples = round.couples.iter().map(|couple| {
        let entry = couple.entry_id;
        let (verdict, is_known) = match (recalled, round.placing(entry)) {
            (Some(recalled), _) if recalled.contains(&entry) => (Verdict::Recalled, true),
            (Some(_), _) => (Verdict::NotRecalled, true),
            (None, Some(placing)) => (Verdict::Placed, may_know(placing.released)),
            // It was scratched, or an imported result has no place for it. Either way it is behind all who have one.
            (None, None) => (Verdict::NotRecalled, may_know(has_awards_begun || round.is_released())),
        };
        Appearance {
            couple: entry,
            scratched: couple.scratched,
            disqualified: is_known && round.disqualifies(entry),
            verdict: if is_known { verdict } else { Verdict::Unknown },
        }
    });
    standing::Round { stage, couples: couples.collect() }
}

/// Sorts rounds that are in schedule order into their events, where that is the order danced.
pub fn by_event(rounds: &[Round]) -> BTreeMap<EventId, Vec<&Round>> {
    let mut events: BTreeMap<EventId, Vec<&Round>> = BTreeMap::new();
    rounds.iter().for_each(|round| events.entry(round.event_id).or_default().push(round));
    events
}
