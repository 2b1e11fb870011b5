//! The places of the couples who have none in the final.

use std::collections::HashMap;

use ballroom::number::CoupleNumber;
use ballroom::standing::{self, StandingKind};
use serde::Serialize;
use utoipa::ToSchema;

use super::entry::{EntryStanding, Reader, standings};
use crate::floor::rounds::{Round, RoundCouple};
use crate::floor::scoring::{Scoring, Workings};
use crate::kernel::ids::RoundId;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EarlierPlace {
    #[serde(skip)]
    pub couple: RoundCouple,
    number: CoupleNumber,
    /// `out`, `withdrawn`, `leftOut` or `disqualified`.
    pub kind: StandingKind,
    /// The number of the last round that the couple danced.
    round_number: u32,
    pub round_name: String,
    /// The best place of the range that the couple shares with those on the same total. Equal to `to` if there is no
    /// tie.
    pub from: u32,
    pub to: u32,
    total: u32,
    /// The couple was recalled, but did not dance the next round.
    recalled: bool,
    /// The couple was disqualified in that round, which puts it behind everyone with a place.
    pub disqualified: bool,
}

/// Best first, and empty until the event is over. `rounds` are one event's, in the order danced. These places follow
/// from the marks, so they are public only when the marks are.
pub fn earlier_places(rounds: &[&Round], workings: &HashMap<RoundId, Workings>) -> Vec<EarlierPlace> {
    let (Some(last), standings) = (rounds.last(), standings(rounds, Reader::Staff)) else { return Vec::new() };
    let scored =
        rounds.iter().filter(|round| !round.is_final()).filter_map(|round| Some((round, workings.get(&round.id)?)));
    // Without every round's totals, nobody's place can be told.
    let is_unscored = scored.clone().any(|(_, workings)| matches!(workings.scoring, Scoring::Unscored(_)));
    if is_unscored || !standings.iter().all(|standing| standing.kind.is_over()) {
        return Vec::new();
    }
    let totals: HashMap<_, _> =
        scored.flat_map(|(round, workings)| workings.totals().map(|row| ((round.id, row.couple), row.total))).collect();
    let total = |entry: &EntryStanding| totals.get(&(entry.round.id, entry.couple.entry_id)).copied().unwrap_or(0);

    let finalists = last.field();
    let others = standings.iter().filter(|entry| !finalists.contains(&entry.couple.entry_id)).map(|entry| {
        let round = rounds.len().saturating_sub(entry.round.number as usize + 1);
        (entry, standing::Standing { kind: entry.kind, round })
    });
    let places = standing::places_behind(finalists.len() as u32, others, total);
    let places = places.into_iter().map(|(entry, range)| EarlierPlace {
        couple: entry.couple.clone(),
        number: entry.couple.shown_number(),
        kind: entry.kind,
        round_number: entry.round.number,
        round_name: entry.round.name.clone(),
        from: *range.start(),
        to: *range.end(),
        total: total(entry),
        recalled: matches!(entry.kind, StandingKind::Withdrawn | StandingKind::LeftOut),
        disqualified: entry.kind == StandingKind::Disqualified,
    });
    places.collect()
}
