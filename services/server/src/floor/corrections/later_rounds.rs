//! What a corrected recall means for the rounds after it. One that is posted never changes, and
//! once any has begun, nothing changes unless the scrutineer says so.

use ballroom::number::CoupleNumber;
use ballroom::text::listed;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::floor::rounds::{self, Numbers, Round, RoundState};
use crate::floor::rulings;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::EntryId;
use crate::kernel::operation::Operation;

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum LaterRounds {
    Keep,
    /// The first later round that is not posted gains and loses the couples.
    Change,
}

pub struct RecallChange {
    pub entering: Vec<EntryId>,
    pub leaving: Vec<EntryId>,
    numbers: Numbers,
    later: Vec<Round>,
}

impl RecallChange {
    pub async fn of(op: &mut Operation, before: &Round, amended: &Round, recalled: Option<&[EntryId]>) -> Result<Self> {
        let (mut entering, mut leaving) = (Vec::new(), Vec::new());
        if let Some((was, now)) = before.posted.as_ref().and_then(|posted| posted.recalled.as_ref()).zip(recalled) {
            let changed = amended
                .couples
                .iter()
                .map(|couple| couple.entry_id)
                .filter(|entry| was.contains(entry) != now.contains(entry));
            (entering, leaving) = changed.partition(|entry| now.contains(entry));
        }
        Ok(Self { entering, leaving, numbers: amended.numbers(), later: rounds::later(op, before).await? })
    }

    pub fn numbers(&self, entries: &[EntryId]) -> Vec<CoupleNumber> {
        entries.iter().map(|&entry| self.numbers.of(entry)).collect()
    }

    pub fn danced(&self) -> impl Iterator<Item = &Round> {
        self.later.iter().filter(|round| round.has_begun)
    }

    pub fn next_round(&self) -> Option<&Round> {
        self.later.iter().find(|round| !matches!(round.state, RoundState::Posted | RoundState::Skipped))
    }

    fn is_empty(&self) -> bool {
        self.entering.is_empty() && self.leaving.is_empty()
    }

    /// Checks the scrutineer's choice, and returns whether the next round changes.
    pub fn check(&self, choice: Option<LaterRounds>) -> Result<bool> {
        let Some(begun) = self.danced().last().filter(|_| !self.is_empty()) else { return Ok(!self.is_empty()) };
        match choice {
            None => Err(begun
                .refuse("later_rounds_danced", "has begun with the old recall; say whether the later rounds change")),
            Some(LaterRounds::Change) if self.next_round().is_none() => {
                Err(Error::invalid("laterRounds", "Every later round is posted, so none of them can change here."))
            }
            Some(choice) => Ok(choice == LaterRounds::Change),
        }
    }

    pub fn effects(&self, choice: Option<LaterRounds>) -> Vec<String> {
        if self.is_empty() {
            return Vec::new();
        }
        let (decision, next) = (self.check(choice).ok(), self.next_round().map(|round| round.id));
        let effects = self.later.iter().filter_map(|round| {
            let (absent, present) = self.differences(round);
            let [absent, present] = [absent, present].map(|entries| {
                (!entries.is_empty()).then(|| listed(self.numbers(&entries).iter().map(ToString::to_string)))
            });
            let clauses = |before_absent: &str, before_present: &str| {
                let clauses = [(before_absent, &absent), (before_present, &present)];
                let clauses: Vec<String> = clauses
                    .iter()
                    .filter_map(|(words, couples)| Some(format!("{words} {}", couples.as_ref()?)))
                    .collect();
                (!clauses.is_empty()).then(|| clauses.join(", and "))
            };
            let effect = match (round.state, Some(round.id) == next, decision) {
                (RoundState::Posted, ..) if round.is_final() => {
                    format!("is posted, and its places stay until it is corrected too: {}", clauses("without", "with")?)
                }
                (RoundState::Posted, ..) => format!("is posted and stays as danced: {}", clauses("without", "with")?),
                (_, true, Some(false)) => format!("stays as it is: {}", clauses("without", "with")?),
                (_, true, Some(true)) if round.has_begun => {
                    let again = if round.is_final() && absent.is_some() {
                        " Cards already in must be given again."
                    } else {
                        ""
                    };
                    return Some(format!(
                        "The {} is on the floor: it {}.{again}",
                        round.name,
                        clauses("gains", "scratches")?
                    ));
                }
                (_, true, Some(true)) => clauses("gains", "loses")?,
                _ => return None,
            };
            Some(format!("The {} {effect}.", round.name))
        });
        effects.collect()
    }

    /// The newly recalled couples who are not dancing in this round, and those no longer recalled who are.
    fn differences(&self, round: &Round) -> (Vec<EntryId>, Vec<EntryId>) {
        let field = round.field();
        let among = |entries: &[EntryId], dancing| {
            entries.iter().copied().filter(|entry| field.contains(entry) == dancing).collect()
        };
        (among(&self.entering, false), among(&self.leaving, true))
    }

    pub async fn apply(self, op: &mut Operation, choice: Option<LaterRounds>) -> Result<()> {
        let changes = self.check(choice)?;
        if self.is_empty() {
            return Ok(());
        }
        // Even a round that stays as it is now shows who was left out of it, or is in it without a recall.
        for round in &self.later {
            rounds::recompute_state(op, round).await?;
        }
        let last_posted = self.later.iter().rposition(|round| round.state == RoundState::Posted);
        for round in self.later.iter().skip(last_posted.map_or(0, |at| at + 1)).filter(|_| changes) {
            exchange(op, round, &self.entering, &self.leaving).await?;
            if round.state != RoundState::Skipped {
                break;
            }
        }
        Ok(())
    }
}

/// Applies a corrected recall to one round that is not posted. Once it has begun, couples who leave are only scratched,
/// since cards may mark them.
pub async fn exchange(op: &mut Operation, round: &Round, entering: &[EntryId], leaving: &[EntryId]) -> Result<()> {
    let (listed, new): (Vec<EntryId>, Vec<EntryId>) = entering.iter().partition(|&&entry| round.couple(entry).is_ok());
    if round.has_begun {
        let leaving: Vec<EntryId> = leaving.iter().copied().filter(|&entry| round.couple(entry).is_ok()).collect();
        rulings::scratch_entries(op, round.id, &leaving, true).await?;
        rulings::scratch_entries(op, round.id, &listed, false).await?;
    } else {
        rounds::remove_entries(op, round, leaving).await?;
    }
    let round = rounds::load(op, round.id).await?;
    rounds::enter(op, &[round], &new).await
}
