//! How fast the floors are really running.

use std::collections::BTreeMap;

use super::item::{Item, Slot};
use super::timing::Seconds;

const FASTEST: f64 = 0.5;
pub(super) const SLOWEST: f64 = 2.0;

/// How many samples the pace is taken from.
const RECENT: usize = 12;
/// With fewer samples than this, the missing ones count as danced to plan.
const TRUSTED: usize = 4;
/// A sample this many times slower or faster than the median is left out.
const OUTLIER: f64 = 1.5;
/// A sample this many times longer than planned is left out, even if most are that long.
const STALL: f64 = 3.0;

/// A round that has started.
#[derive(Clone, Copy)]
pub(super) struct StartedRound {
    pub at: usize,
    pub start: Seconds,
    pub length: Seconds,
}

impl StartedRound {
    /// Whether `next` was opened so soon that this one cannot have been danced in between.
    pub fn opened_with(&self, next: &Self) -> bool {
        next.start.saturating_sub(self.start) < self.length / 4
    }
}

/// The started rounds of each floor, in the order in which they started.
pub(super) fn danced_by_floor(items: &[Item]) -> Vec<Vec<StartedRound>> {
    let mut floors: BTreeMap<_, Vec<StartedRound>> = BTreeMap::new();
    for (at, item) in items.iter().enumerate() {
        if let Some(start) = item.started.filter(|_| item.is_danced_round()) {
            floors.entry(item.floor).or_default().push(StartedRound { at, start, length: item.duration() });
        }
    }
    floors.values_mut().for_each(|danced| danced.sort_by_key(|round| round.start));
    floors.into_values().collect()
}

/// One measurement of the pace: the time from one round's start to the next one's on a floor. The time of posting
/// is not used, since it may come long after the dancing.
struct Sample {
    end: Seconds,
    planned: f64,
    taken: f64,
}

impl Sample {
    fn pace(&self) -> f64 {
        self.taken / self.planned
    }
}

/// Rounds opened together make one sample. It counts only where the plan has the next round follow at once, which
/// leaves out breaks, nights, waits and rounds taken out of order.
fn samples(danced: &[StartedRound], plan: &[Slot]) -> Vec<Sample> {
    let batches: Vec<&[StartedRound]> = danced.chunk_by(StartedRound::opened_with).collect();
    let samples = batches.windows(2).filter_map(|pair| {
        let (first, last, next) = (pair[0].first()?, pair[0].last()?, pair[1].first()?);
        let planned: Seconds = pair[0].iter().map(|round| round.length).sum();
        let sample =
            Sample { end: next.start, planned: planned as f64, taken: next.start.saturating_sub(first.start) as f64 };
        (plan[last.at].end == plan[next.at].start && planned > 0 && sample.pace() < STALL).then_some(sample)
    });
    samples.collect()
}

/// Time taken over time planned, for recent rounds.
pub(super) fn measure(floors: &[Vec<StartedRound>], plan: &[Slot]) -> f64 {
    let mut samples: Vec<Sample> = floors.iter().flat_map(|danced| samples(danced, plan)).collect();
    samples.sort_by_key(|sample| sample.end);
    samples.drain(..samples.len().saturating_sub(RECENT));

    samples.sort_by(|a, b| a.pace().total_cmp(&b.pace()));
    let Some(median) = samples.get(samples.len().saturating_sub(1) / 2).map(Sample::pace) else { return 1.0 };
    samples.retain(|sample| (median / OUTLIER..=median * OUTLIER).contains(&sample.pace()));

    let pace = samples.iter().map(|sample| sample.taken).sum::<f64>()
        / samples.iter().map(|sample| sample.planned).sum::<f64>();
    let trust = samples.len().min(TRUSTED) as f64 / TRUSTED as f64;
    (1.0 + (pace - 1.0) * trust).clamp(FASTEST, SLOWEST)
}

pub(super) fn scaled(length: Seconds, pace: f64) -> Seconds {
    (length as f64 * pace).round() as Seconds
}
