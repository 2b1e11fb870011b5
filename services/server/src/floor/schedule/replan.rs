//! Late entries and scratches can call for a round more, or one fewer.
//!
//! How many rounds are left to dance depends on how many couples there are, not on the order in which they came and
//! went. A round that is taken away is kept as a spare, so taking a change back gives back the same rounds.

use ballroom::round_plan::{RoundCount, rounds_for, usual_recalls};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::types::Json;

use super::day::Day;
use super::plan::{IntervalKind, Plan};
use super::save::save;
use super::spare_rounds::{self, ChosenHeats, SpareRound};
use crate::competition::competitions;
use crate::floor::rounds::{self, Round, RoundState};
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId, ItemId, RoundId};
use crate::kernel::operation::Operation;

/// What re-planning has done to the rounds from one round on, and what it takes to undo that.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Replan {
    /// How many rounds there were before the first re-planning.
    original: usize,
    baseline: RoundCount,
    /// How many rounds the couples called for when it last looked.
    called_for: usize,
    /// The rounds as it left them. Once they are others, the host has planned the event anew.
    rounds: Vec<RoundId>,
    /// The last is the next to come back.
    spares: Vec<SpareRound>,
    /// The round's heats before it became a final, which has only one.
    heats: Option<FormerHeats>,
    /// How many couples last came into a round whose every couple was scratched, and how many rounds there were until then.
    #[serde(default)]
    refilled: Option<(usize, usize)>,
}

#[derive(Serialize, Deserialize)]
struct FormerHeats {
    chosen: Option<ChosenHeats>,
    dealt: Vec<(EntryId, u32)>,
}

/// Adds or removes rounds after `gained` couples join or leave `round`, or else the event's first round. It acts only
/// on rounds that have not begun, and whose recalls are the usual ones.
///
/// The round that the couples stand in stays, with its check-ins and panel, and may become the final.
pub async fn replan(op: &mut Operation, event: EventId, round: Option<RoundId>, gained: isize) -> Result<()> {
    let mut open = rounds::of_event(op, event).await?;
    open.drain(..open.iter().position(|other| Some(other.id) == round).unwrap_or(0));
    let Some(first) = open.first() else { return Ok(()) };
    let couples = first.dancing().count();
    let before = couples.saturating_add_signed(-gained);
    let (was_called_for, called_for) = (rounds_for(before), rounds_for(couples));
    let recalls = open.iter().filter_map(|round| round.recall_size).map(|size| size as usize);
    let is_as_generated = recalls.eq(usual_recalls(open.len()))
        && open.iter().all(|round| !round.must_stay() && round.state != RoundState::Skipped);
    if !is_as_generated || (was_called_for == called_for && before > 0 && couples > 0) {
        return Ok(());
    }

    let baseline = RoundCount { called_for: was_called_for, planned: open.len() };
    let mut replan = match Replan::take(op, &open).await? {
        Some(replan) if replan.called_for == was_called_for => replan,
        // Couples came or went meanwhile without a re-planning, as while the round was on the floor.
        Some(replan) => Replan { baseline, ..replan },
        None => Replan {
            original: open.len(),
            baseline,
            called_for,
            rounds: open.iter().map(|round| round.id).collect(),
            spares: Vec::new(),
            heats: None,
            refilled: None,
        },
    };
    replan.called_for = called_for;
    // A round whose every couple is scratched is more likely a mistake than a smaller event.
    if couples > 0 || first.couples.is_empty() {
        if before == 0 {
            replan.refilled = Some((couples, open.len()));
        }
        let wanted = replan.baseline.planned_for(called_for);
        replan.give_rounds(op, first, couples, wanted).await?;
        if replan.rounds.len() != wanted {
            replan.baseline = RoundCount { called_for, planned: replan.rounds.len() };
        }
    } else if let Some((_, rounds)) = replan.refilled.take().filter(|&(joined, _)| joined == before) {
        replan.give_rounds(op, first, couples, rounds).await?;
    }
    sqlx::query!("insert into replans (round_id, replan) values ($1, $2)", *first.id, Json(&replan) as _)
        .execute(op.conn())
        .await?;
    Ok(())
}

/// When a round is reopened, undoes the re-planning that followed from its recall.
pub async fn take_back_replans(op: &mut Operation, reopened: &Round) -> Result<()> {
    let later = rounds::later(op, reopened).await?;
    let (Some(first), Some(mut replan)) = (later.first(), Replan::take(op, &later).await?) else { return Ok(()) };
    replan.give_rounds(op, first, reopened.recall_size.unwrap_or(0) as usize, replan.original).await
}

impl Replan {
    /// Removes what is stored for the first of these rounds, and returns it if it is still true of them.
    async fn take(op: &mut Operation, open: &[Round]) -> Result<Option<Self>> {
        let Some(first) = open.first() else { return Ok(None) };
        let stored = sqlx::query_scalar!(
            r#"delete from replans where round_id = $1 returning replan as "replan: Json<Replan>""#,
            *first.id
        );
        let stored = stored.fetch_optional(op.conn()).await?.map(|stored| stored.0);
        Ok(stored.filter(|replan| replan.rounds.iter().eq(open.iter().map(|round| &round.id))))
    }

    /// Comes as near to `wanted` rounds as it can without throwing away something that the host decided.
    async fn give_rounds(&mut self, op: &mut Operation, first: &Round, couples: usize, wanted: usize) -> Result<()> {
        let (event, before) = (first.event_id, self.rounds.len());
        if wanted == before {
            return Ok(());
        }
        let day = Day::load(op).await?;
        if day.plan.chosen.contains(&event) {
            return Ok(());
        }
        let others = sqlx::query_scalar!(r#"select replan as "replan: Json<Replan>" from replans"#);
        let others: Vec<_> = others.fetch_all(op.conn()).await?.into_iter().flat_map(|other| other.0.spares).collect();

        let (mut plan, recalls) = (day.plan.clone(), usual_recalls(wanted));
        let at = plan.position(first.id.into())?;
        while self.rounds.len() <= recalls.len() {
            self.rounds.insert(1, spare_rounds::add_after(&mut plan, at, self.spares.pop()).into());
        }
        while self.rounds.len() > recalls.len() + 1 && may_remove(&day, &plan, at, self.rounds[1].into())? {
            let next = plan.position(self.rounds.remove(1).into())?;
            let spare = spare_rounds::remove(&mut plan, next, others.iter().chain(&self.spares));
            self.spares.push(spare);
        }
        let after = self.rounds.len();
        if after == before {
            return Ok(());
        }

        let mut recalls = usual_recalls(after).into_iter().map(|size| size as u32);
        for &id in &self.rounds {
            plan.item_mut(id.into())?.round_mut().into_iter().for_each(|round| round.recall = recalls.next());
        }
        let former_heats = self.heats.take_if(|_| before == 1);
        if let Some(round) = plan.items[at].round_mut() {
            if after == 1 {
                let dealt = first.couples.iter().map(|couple| (couple.entry_id, couple.heat)).collect();
                self.heats = Some(FormerHeats { chosen: round.heats.take().map(ChosenHeats::clamped), dealt });
            } else if let Some(former) = &former_heats {
                round.heats = former.chosen.map(ChosenHeats::get);
            }
        }
        save(op, &day, plan).await?;
        if let Some(former) = former_heats {
            rounds::restore_heats(op, first.id, &former.dealt).await?;
        }
        op.audit(
            Action::RoundsReplanned,
            json!({ "eventId": event, "couples": couples, "before": before, "after": after }),
        );
        competitions::raise_schedule_version(op).await.map(drop)
    }
}

/// Whether this round has no card and no time of its own, and is in the same session as the item at `first`.
fn may_remove(day: &Day, plan: &Plan, first: usize, round: ItemId) -> Result<bool> {
    let at = plan.position(round)?;
    let is_in_later_session = plan.items[first..at].iter().any(|item| item.is(IntervalKind::Session));
    Ok(!is_in_later_session && plan.items[at].pinned.is_none() && !day.progress(round).ever_had_cards)
}
