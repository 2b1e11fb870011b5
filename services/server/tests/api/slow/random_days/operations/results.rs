//! Posting a round and releasing its places, and taking either back.

use super::prelude::*;
use crate::slow::random_days::model::Entries;

#[derive(Debug)]
pub enum Recall {
    /// The round's recall size, or in a correction the chairman's earlier choice. A final takes this too.
    Usual,
    Cut(usize),
    ByHand(Vec<Couple>),
}

impl Recall {
    pub fn body(&self, sheet: &Sheet) -> Value {
        match self {
            Self::Usual => json!({}),
            Self::Cut(size) => json!({ "cut": size }),
            Self::ByHand(couples) => json!({ "manual": { "entryIds": sheet.entries(couples), "reason": REASON } }),
        }
    }

    /// Works out who is recalled. How many is the chairman's choice, so `posted` is asked for that alone.
    pub fn record(&self, day: &mut Day, posted: &Sheet) {
        let known = day.model.round_mut(posted.id);
        let (totals, earlier) = (known.totals(posted), std::mem::take(&mut known.recalled));
        let best = |size: usize| {
            let ahead = |total: &usize| totals.values().filter(|&other| other >= total).count();
            totals.iter().filter(|(_, total)| ahead(total) <= size).map(|(&entry, _)| entry).collect::<Entries>()
        };
        let size = match *self {
            _ if posted.is_final => return,
            Self::ByHand(ref couples) => {
                (known.recalled, known.recalled_by_hand) = (posted.entries(couples).into_iter().collect(), true);
                return;
            }
            Self::Usual if known.recalled_by_hand => {
                known.recalled = earlier.into_iter().filter(|entry| totals.contains_key(entry)).collect();
                return;
            }
            Self::Usual if !earlier.is_empty() && best(earlier.len()) == earlier => earlier.len(),
            Self::Usual => posted.recall_size.unwrap().min(totals.len()),
            Self::Cut(size) => size,
        };
        (known.recalled, known.recalled_by_hand) = (best(size), false);
        assert_eq!(known.recalled.len(), size, "a recall was posted that splits a tie");
    }
}

#[derive(Debug)]
pub struct Post {
    pub round: Round,
    pub recall: Recall,
}

impl Operation for Post {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let sheet = dice.round(|sheet| sheet.state == State::Marked)?;
        let recall = match dice.number(1..=10) {
            _ if sheet.is_final => Recall::Usual,
            1..=3 => {
                let (known, count) = (dice.day.model.round(sheet), dice.number(2..=9) as usize);
                let contenders = sheet.dancing().filter(|listed| !known.disqualifies(listed.entry_id));
                Recall::ByHand(dice.some_of(contenders.map(|listed| listed.couple), count))
            }
            4..=8 => Recall::Cut(dice.one_of(&sheet.cuts)?.size),
            _ => Recall::Usual,
        };
        Some(Self { round: sheet.round, recall })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let posting = with(self.recall.body(&sheet), json!({ "version": sheet.version }));
        day.post(Role::Scrutineer, sheet.path("post"), posting).await?;
        self.recall.record(day, &sheet);
        let known = day.model.round_mut(sheet.id);
        known.posted = true;
        if sheet.is_final && day.views.setting("releaseOnPosting") {
            known.released = sheet.dancing().map(|listed| listed.entry_id).collect();
        } else if !day.views.event(self.round.0).rounds.iter().skip(self.round.1).any(|later| later.has_begun()) {
            day.offer_undo(Reopen { round: self.round });
        }
        // A couple that was scratched from the next round before this one was reopened is still scratched.
        day.may_have_changed().scratches = true;
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.recall)
    }
}

/// Takes back a posting or a skip.
#[derive(Debug)]
pub struct Reopen {
    pub round: Round,
}

impl Operation for Reopen {
    fn choose(dice: &mut Dice) -> Option<Self> {
        Some(Self { round: dice.round(|sheet| matches!(sheet.state, State::Posted | State::Skipped))?.round })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        day.post(Role::Scrutineer, sheet.path("reopen"), json!({})).await?;
        let known = day.model.round_mut(sheet.id);
        assert!(known.released.is_empty(), "a final was reopened with a place public");
        (known.posted, known.recalled, known.recalled_by_hand) = (false, Entries::new(), false);
        day.may_have_changed().scratches = sheet.is_posted();
        Ok(())
    }
}

fn places(sheet: &Sheet, released: bool) -> impl DoubleEndedIterator<Item = f64> {
    let placings = items(&sheet.placings).iter().filter(move |placing| placing["released"] == released);
    placings.map(|placing| placing["place"].as_f64().unwrap())
}

/// Releases from last place up to this one, or all.
#[derive(Debug)]
pub struct Release {
    pub round: Round,
    pub up_to: Option<f64>,
    pub by: Role,
}

impl Operation for Release {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let sheet = dice.round(|sheet| places(sheet, false).next().is_some())?;
        let up_to = dice.one_of(places(sheet, false).rev().take(3)).filter(|_| dice.percent(75));
        Some(Self { round: sheet.round, up_to, by: dice.one_of([Role::Mc, Role::Scrutineer])? })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        day.post(self.by, sheet.path("release"), json!({ "upTo": self.up_to })).await?;
        let known = day.model.round_mut(sheet.id);
        let reached = known.placings(&sheet).into_iter().filter(|(_, placing)| Some(placing.place()) >= self.up_to);
        known.released.extend(reached.map(|(entry, _)| entry));

        // After a correction, a better place can be public before a worse one. No one step takes that back.
        let worst = places(&sheet, false).next_back().filter(|&worst| Some(worst) >= self.up_to);
        if worst.is_some_and(|worst| places(&sheet, true).all(|public| public > worst)) {
            day.offer_undo(Withhold { round: self.round, up_to: worst, by: self.by });
        }
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.by)
    }
}

/// Takes back this place and the better ones, or all.
#[derive(Debug)]
pub struct Withhold {
    pub round: Round,
    pub up_to: Option<f64>,
    pub by: Role,
}

impl Operation for Withhold {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let sheet = dice.round(|sheet| places(sheet, true).next().is_some())?;
        let up_to = dice.one_of(places(sheet, true)).filter(|_| dice.percent(50));
        Some(Self { round: sheet.round, up_to, by: dice.one_of([Role::Mc, Role::Scrutineer])? })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let query = self.up_to.map(|place| format!("?upTo={place}")).unwrap_or_default();
        day.post(self.by, sheet.path(&format!("withhold{query}")), json!({})).await?;
        let known = day.model.round_mut(sheet.id);
        let placings = known.placings(&sheet);
        known.released.retain(|entry| self.up_to.is_some_and(|place| placings[entry].place() > place));
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.by)
    }
}
