//! Where each couple stands in its event. Every page, export and record shows what is decided here.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;
use utoipa::ToSchema;

#[cfg(test)]
mod tests;

/// One round, as far as the reader may know it.
pub struct Round<C> {
    pub stage: Stage,
    pub couples: Vec<Appearance<C>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    ToCome,
    Skipped,
    OnFloor,
    /// Every card is in.
    Counting,
    Posted,
}

/// A couple on one round's list.
pub struct Appearance<C> {
    pub couple: C,
    pub scratched: bool,
    /// A ruling in this round disqualified it from the event.
    pub disqualified: bool,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unknown,
    Recalled,
    NotRecalled,
    Placed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub kind: StandingKind,
    /// An index into the event's rounds. Each kind says which round that is.
    pub round: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum StandingKind {
    /// It has its first round still to dance.
    ToDance,
    /// It was recalled into the round, which is still to dance.
    Recalled,
    OnFloor,
    /// Every card of the round is in.
    Counting,
    /// The final is posted, and its place is not yet released.
    AwaitingAwards,
    Placed,
    /// The round did not recall it.
    Out,
    /// The round recalled it, and it was then scratched.
    Withdrawn,
    /// The round recalled it, but the next was danced without it, as when a recall is corrected too late.
    LeftOut,
    /// By a ruling in the round.
    Disqualified,
    /// It was scratched from the round, having danced none.
    DidNotDance,
}

impl StandingKind {
    /// Whether the couple's event is over, with nothing more to wait for.
    pub fn is_over(self) -> bool {
        !matches!(self, Self::ToDance | Self::Recalled | Self::OnFloor | Self::Counting | Self::AwaitingAwards)
    }
}

/// The standing of every couple on any list of `rounds`, which are one event's, in the order danced.
pub fn standings<C: Ord + Copy>(rounds: &[Round<C>]) -> BTreeMap<C, Standing> {
    let mut paths: BTreeMap<C, Vec<Step<C>>> = BTreeMap::new();
    for (round, Round { stage, couples }) in rounds.iter().enumerate() {
        for listed in couples {
            paths.entry(listed.couple).or_default().push(Step { round, stage: *stage, listed });
        }
    }
    paths.into_iter().filter_map(|(couple, path)| Some((couple, standing(&path)?))).collect()
}

struct Step<'a, C> {
    round: usize,
    stage: Stage,
    listed: &'a Appearance<C>,
}

/// The furthest round that a couple dances decides, whatever a correction has since made of the earlier ones.
fn standing<C>(path: &[Step<C>]) -> Option<Standing> {
    use StandingKind::*;

    let last_listed = path.last()?.round;
    let furthest = path.iter().rfind(|step| !step.listed.scratched && step.stage != Stage::Skipped);
    let kind = furthest.map_or(DidNotDance, |step| match (step.stage, step.listed.verdict) {
        (Stage::OnFloor, _) => OnFloor,
        (Stage::Counting, _) => Counting,
        (Stage::Posted, Verdict::Unknown) => AwaitingAwards,
        (Stage::Posted, Verdict::Placed) => Placed,
        (Stage::Posted, Verdict::NotRecalled) => Out,
        (Stage::Posted, Verdict::Recalled) if last_listed > step.round => Withdrawn,
        (Stage::Posted, Verdict::Recalled) => LeftOut,
        _ if path.iter().any(|step| step.listed.verdict == Verdict::Recalled) => Recalled,
        _ => ToDance,
    });
    let round = furthest.map_or(last_listed, |step| step.round);
    Some(match path.iter().rfind(|step| step.listed.disqualified) {
        // A couple that danced the final all the same keeps its place there, unless that is ruled on too.
        Some(ruled) if kind.is_over() && (kind != Placed || ruled.round == round) => {
            Standing { kind: Disqualified, round: ruled.round }
        }
        _ => Standing { kind, round },
    })
}

/// Places the couples who went out before the final, best first: by the last round danced, then ahead of the rest if
/// it recalled them, then by their `total` there. Those who are level share a range. The disqualified come after all.
pub fn places_behind<C: Copy>(
    finalists: u32,
    others: impl IntoIterator<Item = (C, Standing)>,
    total: impl Fn(C) -> u32,
) -> Vec<(C, RangeInclusive<u32>)> {
    let merits = others.into_iter().filter_map(|(couple, Standing { kind, round })| match kind {
        StandingKind::Out | StandingKind::Withdrawn | StandingKind::LeftOut => {
            Some((couple, Some((round, kind != StandingKind::Out, total(couple)))))
        }
        StandingKind::Disqualified => Some((couple, None)),
        _ => None,
    });
    let mut merits: Vec<_> = merits.collect();
    merits.sort_by_key(|&(_, merit)| Reverse(merit));

    let mut places = Vec::new();
    for level in merits.chunk_by(|a, b| a.1 == b.1) {
        let (ahead, sharing) = (finalists + places.len() as u32, level.len() as u32);
        places.extend(level.iter().map(|&(couple, merit)| (couple, ahead + 1..=ahead + merit.map_or(1, |_| sharing))));
    }
    places
}
