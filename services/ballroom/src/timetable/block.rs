//! The rounds of one style, reduced to the few numbers needed to time many orders of them quickly.

use std::collections::BTreeMap;

use super::availability::Availability;
use super::item::{Item, LONGEST_ITEM, Round};
use super::timing::{Seconds, Timing};

/// A round to place.
pub(super) struct Job {
    pub at: usize,
    /// Its event's index in the block.
    pub event: usize,
    pub length: Seconds,
    /// Its earliest start, given what precedes the block.
    earliest: Seconds,
    /// Whom it has in common with each job, by index.
    shares: Vec<Shared>,
}

#[derive(Clone, Copy)]
enum Shared {
    Nobody,
    Judges,
    Dancers,
}

/// Times in a block count from when its first floor is free.
pub(super) struct Block {
    /// Event by event, low levels first.
    pub jobs: Vec<Job>,
    pub events: usize,
    pub rest: Seconds,
    floors: Vec<Floor>,
}

#[derive(Clone, Copy)]
struct Floor {
    free: Seconds,
    last_job: Option<usize>,
}

impl Block {
    pub fn new(
        items: &[Item],
        rounds: &[usize],
        floors: &[usize],
        availability: &Availability,
        timing: &Timing,
    ) -> Self {
        let mut by_event: BTreeMap<usize, Vec<(usize, &Round)>> = BTreeMap::new();
        for (at, round) in rounds.iter().filter_map(|&at| Some((at, items[at].round()?))) {
            by_event.entry(round.event).or_default().push((at, round));
        }
        let mut by_event: Vec<_> = by_event.into_values().collect();
        by_event.sort_by_key(|rounds| rounds.first().map(|(_, round)| round.level));
        let events = by_event.iter().enumerate().flat_map(|(event, rounds)| rounds.iter().map(move |_| event));

        let free: Vec<Seconds> = floors.iter().map(|&floor| availability.floor(Some(floor)).until).collect();
        let opens = free.iter().copied().min().unwrap_or_default();
        let relative = |instant: Seconds| instant.saturating_sub(opens).clamp(0, LONGEST_ITEM);

        let rounds = by_event.concat();
        let dancers = sharing(&rounds.iter().map(|(_, round)| &round.dancers[..]).collect::<Vec<_>>());
        let judges = sharing(&rounds.iter().map(|(_, round)| &round.judges[..]).collect::<Vec<_>>());
        let jobs = rounds.iter().zip(events).enumerate().map(|(job, (&(at, round), event))| {
            let shares = dancers[job].iter().zip(&judges[job]).map(|shared| match shared {
                (true, _) => Shared::Dancers,
                (_, true) => Shared::Judges,
                _ => Shared::Nobody,
            });
            let earliest = relative(availability.rest(round).or_later(availability.people(round)).until);
            Job { at, event, length: items[at].duration(), earliest, shares: shares.collect() }
        });
        let floors = free.iter().map(|&free| Floor { free: relative(free), last_job: None }).collect();
        Self { jobs: jobs.collect(), events: by_event.len(), rest: timing.rest().min(LONGEST_ITEM), floors }
    }

    pub fn new_trial(&self) -> Trial<'_> {
        let (floors, events) = (self.floors.clone(), vec![(0, 0); self.events]);
        Trial { block: self, floors, events, last_start: 0, finish: 0, back_to_back: 0 }
    }
}

/// A block with some of its jobs placed. Jobs start in the order given, so only the dancers and judges of each
/// floor's last job can still be busy.
#[derive(Clone)]
pub(super) struct Trial<'a> {
    block: &'a Block,
    floors: Vec<Floor>,
    /// For each event, when it has rested, and the floor of its last round.
    events: Vec<(Seconds, usize)>,
    last_start: Seconds,
    pub finish: Seconds,
    /// How many jobs had dancers who came straight from another round.
    pub back_to_back: i64,
}

/// When and where a job would start, if it were placed next.
pub(super) struct Placement {
    pub start: Seconds,
    /// An index into the block's list of floors.
    pub floor: usize,
    pub back_to_back: bool,
}

impl Trial<'_> {
    pub fn placement(&self, job: usize) -> Placement {
        let (job, floors) = (&self.block.jobs[job], &self.floors[..]);
        let (rested, last_floor) = self.events[job.event];
        let mut start = self.last_start.max(rested).max(job.earliest);
        let (mut first_free, mut came_off) = (0, -1);
        let mut nth = 0;
        while nth < floors.len() {
            let Floor { free, last_job } = floors[nth];
            if free < floors[first_free].free {
                first_free = nth;
            }
            if let Some(last) = last_job {
                match job.shares[last] {
                    Shared::Nobody => {}
                    Shared::Judges => start = start.max(free),
                    Shared::Dancers => came_off = came_off.max(free),
                }
            }
            nth += 1;
        }
        let start = start.max(came_off).max(floors[first_free].free);
        let floor = if floors[last_floor].free <= start { last_floor } else { first_free };
        Placement { start, floor, back_to_back: came_off == start }
    }

    pub fn place(&mut self, job: usize) -> Placement {
        let placement = self.placement(job);
        let Job { event, length, .. } = self.block.jobs[job];
        let end = placement.start + length;
        self.floors[placement.floor] = Floor { free: end, last_job: Some(job) };
        self.events[event] = (end + self.block.rest, placement.floor);
        self.last_start = placement.start;
        self.finish = self.finish.max(end);
        self.back_to_back += i64::from(placement.back_to_back);
        placement
    }
}

/// For every two groups, whether someone is in both.
fn sharing(groups: &[&[u32]]) -> Vec<Vec<bool>> {
    let no_groups = vec![0_u64; groups.len().div_ceil(64)];
    let mut groups_of: BTreeMap<u32, Vec<u64>> = BTreeMap::new();
    for (nth, group) in groups.iter().enumerate() {
        for &person in *group {
            groups_of.entry(person).or_insert_with(|| no_groups.clone())[nth / 64] |= 1 << (nth % 64);
        }
    }
    let rows = groups.iter().map(|group| {
        let mut met = no_groups.clone();
        for theirs in group.iter().filter_map(|person| groups_of.get(person)) {
            met.iter_mut().zip(theirs).for_each(|(met, theirs)| *met |= theirs);
        }
        (0..groups.len()).map(|nth| met[nth / 64] >> (nth % 64) & 1 == 1).collect()
    });
    rows.collect()
}
