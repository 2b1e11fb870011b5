//! How often each operation succeeded, and why it was refused.

use std::collections::BTreeMap;
use std::time::Duration;

use super::operations::{CHOICES, Choice};
use super::step::{Attempt, Step, Stop};

#[derive(Default)]
pub struct Tally {
    pub days: usize,
    /// By operation and way.
    counts: BTreeMap<(String, String), Count>,
}

#[derive(Default)]
struct Count {
    succeeded: usize,
    refused: BTreeMap<String, usize>,
}

impl Tally {
    pub fn count(&mut self, step: &Step, attempt: &Attempt) {
        match attempt {
            Ok(()) => self.counts.entry(step.kind()).or_default().succeeded += 1,
            Err(Stop::Refused(code)) => {
                *self.counts.entry(step.kind()).or_default().refused.entry(code.clone()).or_default() += 1;
            }
            Err(Stop::Moot) => {}
        }
    }

    pub fn add(&mut self, day: Self) {
        self.days += 1;
        for (kind, count) in day.counts {
            let total = self.counts.entry(kind).or_default();
            total.succeeded += count.succeeded;
            count.refused.into_iter().for_each(|(code, times)| *total.refused.entry(code).or_default() += times);
        }
    }

    pub fn report(&self, took: Duration) -> String {
        let mut lines = format!("{:32}{:>10}{:>10}\n", "", "succeeded", "refused");
        for ((operation, way), Count { succeeded, refused }) in &self.counts {
            let codes: Vec<_> = refused.iter().map(|(code, times)| format!("{code} {times}")).collect();
            let refused: usize = refused.values().sum();
            lines += &format!("{:32}{succeeded:10}{refused:10}  {}\n", format!("{operation} {way}"), codes.join(", "));
        }
        lines + &self.progress(took)
    }

    pub fn progress(&self, took: Duration) -> String {
        let steps: usize =
            self.counts.values().map(|count| count.succeeded + count.refused.values().sum::<usize>()).sum();
        let seconds = took.as_secs_f64();
        format!("{steps} steps in {} days took {seconds:.0} s, at {:.0} a second.", self.days, steps as f64 / seconds)
    }

    pub fn has_succeeded(&self, operation: &str) -> bool {
        self.counts.iter().any(|((name, _), count)| name == operation && count.succeeded > 0)
    }

    /// An operation that is never chosen, or always refused, tests nothing.
    pub fn require_every_operation(&self) {
        let idle: Vec<_> = CHOICES.iter().filter_map(Choice::name).filter(|name| !self.has_succeeded(name)).collect();
        assert!(idle.is_empty(), "these never succeeded: {idle:?}");
    }

    /// A few days are too few to ask this of.
    pub fn require_every_way(&self) {
        let refused: Vec<_> =
            self.counts.iter().filter(|(_, count)| count.succeeded == 0).map(|(kind, _)| kind).collect();
        assert!(refused.is_empty(), "these were always refused: {refused:?}");
    }
}
