//! Orders the rounds of one style and gives each a floor: a first order by rule of thumb, then simulated annealing.

use std::cmp::Reverse;

use super::block::Block;
use super::timing::Seconds;

/// How many times a whole build may time a round. Counted, not clocked, so that every run agrees.
const EFFORT: usize = 12_000_000;
/// A small block has few moves, and is done sooner.
const TRIALS_PER_MOVE: usize = 20;
/// How much later the day may end to spare dancers one round straight after another.
const BACK_TO_BACK_COST: Seconds = 10;
/// How many seconds worse an order the search may accept at first. It falls evenly to zero.
const TOLERANCE: usize = 90;

/// The block's items in their new order, each with an index into the list of floors. `all_rounds` is the number in
/// the whole timetable, among which `EFFORT` is shared.
pub(super) fn interleave(block: &Block, all_rounds: usize) -> Vec<(usize, usize)> {
    let trials = (EFFORT / all_rounds.max(1)).min(TRIALS_PER_MOVE * block.jobs.len().pow(2));
    let mut trial = block.new_trial();
    let order = anneal(block, longest_first(block), trials);
    order.into_iter().map(|job| (block.jobs[job].at, trial.place(job).floor)).collect()
}

/// Of the rounds that can start soonest, takes one with fresh dancers, from the event that has furthest to go.
fn longest_first(block: &Block) -> Vec<usize> {
    let mut to_go = vec![0; block.events];
    let mut waiting = vec![Vec::new(); block.events];
    for (nth, job) in block.jobs.iter().enumerate().rev() {
        to_go[job.event] += job.length + block.rest;
        waiting[job.event].push(nth);
    }
    let mut trial = block.new_trial();
    let order = std::iter::from_fn(|| {
        let next = waiting.iter().filter_map(|jobs| jobs.last().copied()).min_by_key(|&job| {
            let placement = trial.placement(job);
            (placement.start, placement.back_to_back, Reverse(to_go[block.jobs[job].event]))
        })?;
        let job = &block.jobs[next];
        to_go[job.event] -= job.length + block.rest;
        trial.place(next);
        waiting[job.event].pop()
    });
    order.collect()
}

fn cost(block: &Block, order: &[usize]) -> Seconds {
    let mut trial = block.new_trial();
    for &job in order {
        trial.place(job);
    }
    trial.finish + trial.back_to_back * BACK_TO_BACK_COST
}

/// The best order met in `trials` small changes. Of equals, the first.
fn anneal(block: &Block, mut order: Vec<usize>, trials: usize) -> Vec<usize> {
    let mut random = Random(1);
    let mut current = cost(block, &order);
    let mut best = (current, order.clone());
    for left in (0..trials).rev() {
        let from = random.below(order.len());
        let job = order.remove(from);
        // Anywhere between its event's previous round and its next.
        let is_sibling = |&other: &usize| block.jobs[other].event == block.jobs[job].event;
        let first = order[..from].iter().rposition(is_sibling).map_or(0, |previous| previous + 1);
        let last = order[from..].iter().position(is_sibling).map_or(order.len(), |next| from + next);
        let to = first + random.below(last - first + 1);
        order.insert(to, job);

        let tried = cost(block, &order);
        if tried <= current + random.below(1 + TOLERANCE * left / trials) as Seconds {
            current = tried;
        } else {
            order.remove(to);
            order.insert(from, job);
        }
        if current < best.0 {
            best = (current, order.clone());
        }
    }
    best.1
}

/// Knuth's linear congruential generator: a library's numbers may change with its version, and timetables with them.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit.max(1)
    }
}
