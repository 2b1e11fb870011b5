//! Late entries and scratches can call for a round more, or one fewer.

use ballroom::round_plan::{default_recalls, recalls_for};
use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::day::Day;
use super::edit_rounds::new_round;
use super::plan::{IntervalKind, ItemKind, Plan};
use super::save::save;
use crate::competition::competitions;
use crate::floor::rounds::{self, Round, RoundState};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, RoundId};
use crate::kernel::operation::Operation;

/// How many items at most go between a round and the one that is put in after it, for rest.
const ITEMS_OF_REST: usize = 4;

#[derive(Serialize, ToSchema)]
pub struct Notice {
    id: String,
    at: DateTime<Utc>,
    pub text: String,
    #[serde(skip)]
    pub revision: i64,
}

/// Adds or removes rounds after `gained` couples join or leave `round`, or else the event's first round. It acts only
/// on rounds that are still as they were generated.
///
/// The round that the couples stand in stays, with its check-ins and panel, and may become the final.
pub async fn replan(op: &mut Operation, event: EventId, round: Option<RoundId>, gained: isize) -> Result<()> {
    let mut open = rounds::of_event(op, event).await?;
    open.drain(..open.iter().position(|other| Some(other.id) == round).unwrap_or(0));
    let Some(couples) = open.first().map(|next| next.dancing().count()) else { return Ok(()) };
    let (was, wanted) = (default_recalls(couples.saturating_add_signed(-gained)), default_recalls(couples));
    let recalls = open.iter().filter_map(|round| round.recall_size).map(|size| size as usize);
    let is_as_generated = recalls.eq(was.iter().copied())
        && open.iter().all(|round| !round.must_stay() && round.state != RoundState::Skipped);
    if was.len() == wanted.len() || !is_as_generated {
        return Ok(());
    }
    give_rounds(op, event, couples, open.len(), &wanted).await
}

/// When a round is reopened, undoes the replanning that scratches have caused in the later rounds since it was posted.
pub async fn take_back_replans(op: &mut Operation, reopened: &Round, posted_at: DateTime<Utc>) -> Result<()> {
    let original = sqlx::query_scalar!(
        "select (detail ->> 'before')::integer from audit_log
         where action = 'rounds.replanned' and (detail ->> 'eventId')::uuid = $1 and made_at > $2
         order by revision limit 1",
        *reopened.event_id,
        posted_at
    );
    let (original, now) =
        (original.fetch_optional(op.conn()).await?.flatten().map(|count| count as usize), reopened.number as usize);
    let (Some(original), Some(recall)) = (original.filter(|&count| count != now), reopened.recall_size) else {
        return Ok(());
    };
    give_rounds(op, reopened.event_id, recall as usize, now, &recalls_for(recall as usize, original)).await
}

/// Replaces the event's last `open` rounds, unless that would throw away something that the host decided.
async fn give_rounds(op: &mut Operation, event: EventId, couples: usize, open: usize, recalls: &[usize]) -> Result<()> {
    let day = Day::load(op).await?;
    let (mut plan, places) = (day.plan.clone(), day.plan.positions_of(event));
    let places = &places[places.len().saturating_sub(open)..];
    let last_removed = places.get(open.saturating_sub(recalls.len() + 1));
    let crossed = places
        .first()
        .zip(last_removed)
        .and_then(|(&first, &last)| plan.items.get(first + 1..=last))
        .unwrap_or_default();
    let is_timed =
        crossed.iter().any(|item| item.is(IntervalKind::Session) || (item.is_of(event) && item.pinned.is_some()));
    if plan.chosen.contains(&event) || is_timed {
        return Ok(());
    }
    reshape(&mut plan, places, recalls);
    save(op, &day, plan).await?;
    op.audit(
        Action::RoundsReplanned,
        json!({ "eventId": event, "couples": couples, "before": open, "after": recalls.len() + 1 }),
    );
    competitions::raise_schedule_version(op).await.map(drop)
}

fn reshape(plan: &mut Plan, places: &[usize], recalls: &[usize]) {
    let Some((&first, later)) = places.split_first() else { return };
    let floor = plan.items[first].floor;
    let Some(mut round) = plan.items[first].round().cloned() else { return };
    let recall = |at: usize| recalls.get(at).map(|&size| size as u32);
    for &at in later.iter().take(later.len().saturating_sub(recalls.len())).rev() {
        plan.items.remove(at);
    }
    if recalls.len() > later.len() {
        let rest =
            plan.items.iter().skip(first + 1).take_while(|item| item.round().is_some()).take(ITEMS_OF_REST).count();
        let place = first + 1 + later.first().map_or(rest, |next| rest.min((next - first - 1) / 2));
        let added = (1..=recalls.len() - later.len()).map(|at| {
            let mut item = new_round(round.event, floor, recall(at));
            item.round_mut().into_iter().for_each(|new| new.panel.clone_from(&round.panel));
            item
        });
        plan.items.splice(place..place, added);
    }
    round.recall = recall(0);
    round.heats = round.heats.filter(|_| round.recall.is_some());
    plan.items[first].what = ItemKind::Round(round);
}

/// The latest notices of replanned rounds, newest first.
pub async fn notices(tx: &mut TenantTx) -> Result<Vec<Notice>> {
    let rows = sqlx::query!(
        "select revision, step, made_at, detail,
                (select name from events where id = (detail ->> 'eventId')::uuid) as event
         from audit_log where action = 'rounds.replanned' order by revision desc, step desc limit 20"
    );
    let notices = rows.fetch_all(tx.conn()).await?.into_iter().filter_map(|row| {
        let [before, after] = ["before", "after"].map(|when| match row.detail[when].as_u64() {
            Some(1) => "a straight final".to_owned(),
            _ => format!("{} rounds", row.detail[when]),
        });
        let text = format!(
            "{} now has {} couples, so it dances {after} instead of {before}.",
            row.event?, row.detail["couples"]
        );
        Some(Notice { id: format!("{}.{}", row.revision, row.step), at: row.made_at, text, revision: row.revision })
    });
    Ok(notices.collect())
}
