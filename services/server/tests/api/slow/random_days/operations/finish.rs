//! The end of the day.

use super::prelude::*;
use crate::slow::random_days::duties;

/// No event needs more than this to get from its first entry to its awards.
const MOST_DUTIES: usize = 100;

/// Runs every event to its end, and then checks what must hold once a competition is over.
#[derive(Debug)]
pub struct FinishDay;

impl Operation for FinishDay {
    fn choose(_: &mut Dice) -> Option<Self> {
        None
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        for event in Event::ALL {
            for done in 0.. {
                let Some(step) = duties::next(day, event) else { break };
                let attempt = day.take(&step).await;
                assert!(
                    attempt.is_ok() && done < MOST_DUTIES,
                    "{event:?} cannot be finished: {step:?} came to {attempt:?}"
                );
            }
        }
        invariants::at_the_end(day).await;
        Ok(())
    }
}
