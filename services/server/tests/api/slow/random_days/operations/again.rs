//! Taking a write back, and sending one twice.

use super::prelude::*;
use crate::slow::random_days::follower::tidy;

/// Takes back the last write, in whichever way its screen offers. That must work, and give back what was there.
#[derive(Debug)]
pub struct Undo;

impl Operation for Undo {
    fn choose(dice: &mut Dice) -> Option<Self> {
        dice.day.undo.as_ref().map(|_| Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let (step, before) = day.undo.take().ok_or(Stop::Moot)?;
        let attempt = day.take(&step).await;
        assert!(attempt.is_ok(), "undoing by {step:?} came to {attempt:?}");
        let [before, after] = [&before, &day.views].map(|views| invariants::picture(views));
        assert_same("the day before a step, and after its undoing", &before, &after);
        day.undo = None;
        Ok(())
    }
}

/// Sends an earlier write again, as after a lost answer. The last one is 0.
#[derive(Debug)]
pub struct Resend(pub usize);

impl Operation for Resend {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let furthest = if dice.percent(50) { 1 } else { dice.day.sent.len().min(20) };
        dice.index(furthest).map(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let (request, first_answer) = day.sent.iter().rev().nth(self.0).cloned().ok_or(Stop::Moot)?;
        let before = day.views.clone();
        let answer = day.send(&request).await;
        if answer.is_ok() {
            let changed = day.may_have_changed();
            (changed.entries, changed.check_ins) = (true, true);
        }
        day.look().await;
        let [before, after] = [&before, &day.views].map(|views| (invariants::picture(views), tidy(&views.desk)));
        assert_same("the day before a write was sent again, and after", &json!(before), &json!(after));

        // A phone may have been locked out since, and a browser's session may have run out.
        assert!(answer.is_ok() || !request.client.cookies.is_empty(), "a repeat came to {answer:?}");
        let answer = answer?.body;
        if request.client.headers.contains_key("idempotency-key") {
            assert_same("a write's answer, and its repeat's", &first_answer, &answer);
        }
        Ok(())
    }
}
