//! Cuts a day that went wrong down to the steps that matter.

use std::fmt;

use super::cast::Event;
use super::fault::{self, Fault};
use super::play;
use super::step::Step;
use super::venue::Venue;

/// A story is told as it stands after this many replays.
const MOST_REPLAYS: usize = 400;

pub struct Failure {
    pub seed: u64,
    /// Its last step is the one that fails.
    pub story: Vec<Step>,
    pub fault: Fault,
}

impl Failure {
    /// Drops steps for as long as the same fault remains: first each event's, and then ever shorter runs.
    pub async fn shrink(mut self, venue: &mut Venue) -> Self {
        for event in Event::ALL {
            let others = self.story.iter().filter(|step| !step.names(event)).cloned().collect();
            self.try_instead(venue, others).await;
        }
        let (mut run, mut replays) = (self.story.len().div_ceil(4), 0);
        while run > 0 {
            // Working backward drops what depends on a step before that step.
            let length = self.story.len();
            let mut end = length.saturating_sub(1);
            while end > 0 && replays < MOST_REPLAYS {
                let start = end.saturating_sub(run);
                self.try_instead(venue, [&self.story[..start], &self.story[end..]].concat()).await;
                (end, replays) = (start.min(self.story.len().saturating_sub(1)), replays + 1);
            }
            if run > 1 || self.story.len() == length {
                run /= 2;
            }
        }
        self
    }

    async fn try_instead(&mut self, venue: &mut Venue, mut story: Vec<Step>) {
        let mut taken = 0;
        let fault = fault::catch(play::replay(venue, story.iter().inspect(|_| taken += 1))).await;
        if let Some(fault) = fault.filter(|fault| fault.place == self.fault.place) {
            story.truncate(taken);
            (self.story, self.fault) = (story, fault);
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { seed, story, fault } = self;
        writeln!(out, "Seed {seed} fails at {}:\n{}\n", fault.place, fault.message)?;
        writeln!(out, "Play it again with FLOORCRAFT_SEED={seed}, or add this to stories.rs:\n")?;
        writeln!(out, "#[tokio::test]\nasync fn seed_{seed}() {{\n    story![")?;
        for step in story {
            writeln!(out, "        {},", format!("{step:?}").replace('[', "vec!["))?;
        }
        write!(out, "    ];\n}}")
    }
}
