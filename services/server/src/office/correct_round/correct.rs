//! Correcting a posted round: one transaction puts it back on the floor, amends it and posts it again.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::amendment::Amendment;
use crate::floor::cards::Cards;
use crate::floor::corrections::{LaterRounds, RecallChange};
use crate::floor::results::{self, Corrected, ManualRecall, Outcome, require_version};
use crate::floor::rounds::{self, Round, RoundState, unpost};
use crate::floor::rulings;
use crate::floor::scoring::{Scoring, Workings};
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::RoundId;
use crate::kernel::input::{List, OptionalReason, Reason};
use crate::kernel::operation::Operation;
use crate::office::history::Authority;

const MOST_AMENDMENTS: usize = 300;

type Amendments = List<Amendment, MOST_AMENDMENTS>;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Correction {
    /// The version of the sheet that the correction was drafted on.
    version: Option<i32>,
    /// Applied in order.
    #[schema(value_type = Amendments)]
    amendments: Vec<Amendment>,
    /// How many couples to recall. With neither this nor `manual`, the chairman's earlier choice stands wherever there
    /// is still one to make.
    cut: Option<usize>,
    manual: Option<ManualRecall>,
    /// Needed if the recall changes after a later round has begun.
    pub(super) later_rounds: Option<LaterRounds>,
    /// Why the round is corrected. Only staff see it, and a preview needs none.
    reason: Option<OptionalReason>,
}

pub async fn correct_round(op: &mut Operation, id: RoundId, correction: Correction) -> Result<()> {
    let (before, amended) = correction.amend(op, id).await?;
    let reason = Reason::read("reason", correction.reason.as_deref().unwrap_or_default())?;
    let outcome = correction.outcome(op, &before, &amended).await?;
    let recall = RecallChange::of(op, &before, &amended, outcome.recalled.as_deref()).await?;
    correction.repost(op, &before, &outcome, recall, &reason).await
}

impl Correction {
    /// Reopens a posted round and applies the amendments. Returns the round before and after.
    pub(super) async fn amend(&self, op: &mut Operation, id: RoundId) -> Result<(Round, Round)> {
        let before = rounds::load(op, id).await?;
        if before.state != RoundState::Posted {
            return Err(before.refuse_now("there is no result to correct"));
        }
        require_version(&before, self.version)?;
        if self.amendments.len() > MOST_AMENDMENTS {
            return Err(Error::invalid(
                "amendments",
                format!("A correction has {MOST_AMENDMENTS} amendments at most."),
            ));
        }
        unpost(op, id).await?;
        let by = Authority::Correction(Reason::mended(self.reason.as_deref().unwrap_or_default()));
        for amendment in &self.amendments {
            amendment.clone().make(op, id, &by).await?;
        }
        Ok((before, rounds::load(op, id).await?))
    }

    pub(super) async fn outcome(&self, op: &mut Operation, before: &Round, round: &Round) -> Result<Outcome> {
        if self.cut.is_some() || self.manual.is_some() || round.state != RoundState::Marked {
            return Outcome::of(op, round, self.cut, self.manual.clone()).await;
        }
        let recalled = before.posted.as_ref().and_then(|posted| posted.recalled.clone()).unwrap_or_default();
        let made = rulings::of_round(op, round).await?;
        if let Some(by_hand) = made.into_iter().find(|made| made.undone_at.is_none() && made.ruling.is_manual_recall())
        {
            let entry_ids = round.contenders().into_iter().filter(|entry| recalled.contains(entry)).collect();
            return Outcome::of(
                op,
                round,
                None,
                Some(ManualRecall { entry_ids, reason: OptionalReason::mended(&by_hand.reason) }),
            )
            .await;
        }
        // Whatever size the chairman chose, it stands if the totals still give exactly those couples.
        let unchanged = match Workings::of(round, &Cards::of_round(op, round.id).await?)?.scoring {
            Scoring::Recall(tally) => {
                tally.cut(recalled.len()).filter(|&cut| tally.recalled(cut).all(|entry| recalled.contains(entry)))
            }
            Scoring::Final(_) | Scoring::Unscored(_) => None,
        };
        Outcome::of(op, round, unchanged.map(|cut| cut.size), None).await
    }

    pub(super) async fn repost(
        &self,
        op: &mut Operation,
        before: &Round,
        outcome: &Outcome,
        recall: RecallChange,
        reason: &str,
    ) -> Result<()> {
        let first_posted_at = before.posted.as_ref().map_or(op.now, |posted| posted.at);
        let version = outcome.save(op, before.id, Some(Corrected { reason, first_posted_at })).await?;
        op.audit(Action::RoundCorrected, json!({ "roundId": before.id, "resultVersion": version }));
        results::keep_released(op, before, version).await?;
        recall.apply(op, self.later_rounds).await
    }
}
