//! Makes the database match a plan.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::day::Day;
use super::plan::{Item, ItemKind, Plan, PlannedRound};
use crate::competition::competitions::{self, Settings};
use crate::floor::rounds::{self, RoundRow, Waiting};
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, FloorId, Id, ItemId, RoundId};
use crate::kernel::operation::{Operation, Touched};

pub type Rounds<'a> = [(ItemId, &'a PlannedRound)];

pub async fn save(op: &mut Operation, day: &Day, mut plan: Plan) -> Result<()> {
    day.permit(&plan)?;
    plan.number(day.competition.settings.dont_reorder_after_add_remove_rounds);
    let (before, after) = (day.plan.by_event(), plan.by_event());
    let mut changed = Vec::new();
    for &event in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
        let [old, new] = [&before, &after].map(|plan| plan.get(&event).map_or(&[][..], Vec::as_slice));
        if shape(old) != shape(new) {
            let fixed = day.fixed(old);
            let emptied = route(old, fixed);
            let waiting =
                if emptied == route(new, fixed) { None } else { Some(Waiting::take(op, event, emptied, fixed).await?) };
            changed.push((event, old, fixed, waiting));
        }
    }

    write_items(op, day, &plan).await?;
    write_rounds(op, day, &plan, &changed.iter().map(|change| change.0).collect::<Vec<_>>()).await?;
    for (event, old, fixed, waiting) in changed {
        let new = after.get(&event).map_or(&[][..], Vec::as_slice);
        if let Some(waiting) = waiting {
            waiting.put(op, event, fixed).await?;
        }
        // A new round that has no couples needs nothing more.
        let (old, new) = (shape(old), shape(new));
        for round in new.iter().filter(|round| old.iter().any(|was| was.0 == round.0 && was != *round)) {
            let was = old.iter().find(|was| was.0 == round.0).unwrap_or(round);
            let saved = rounds::load(op, round.0.into()).await?;
            if (was.1.is_some(), was.2) == (round.1.is_some(), round.2) {
                rounds::recompute_state(op, &saved).await?;
            } else {
                rounds::deal_again(op, &saved).await?;
            }
        }
        op.touch(Touched::Event(event));
    }

    let old = day.competition.settings;
    let new = Settings { timing: plan.timing, auto_assign_times: plan.auto_assign_times, ..old };
    competitions::save_settings(op, old, new).await?;
    rounds::follow_settings(op, old, new).await
}

/// The rounds of `old` whose couples may get other heats under `new`.
pub fn reshaped_rounds(old: &Plan, new: &Plan) -> Vec<RoundId> {
    let (is_resized, after) = (old.timing.couples_per_heat != new.timing.couples_per_heat, new.by_event());
    let is_reshaped =
        |event, rounds: &Rounds| is_resized || after.get(event).map(|new| shape(new)) != Some(shape(rounds));
    let before = old.by_event();
    let reshaped = before.iter().filter(|(event, rounds)| is_reshaped(*event, rounds));
    reshaped.flat_map(|(_, rounds)| rounds).map(|&(id, _)| id.into()).collect()
}

fn shape(rounds: &Rounds) -> Vec<(ItemId, Option<u32>, Option<u32>, bool)> {
    rounds.iter().map(|&(id, round)| (id, round.recall, round.heats, round.skipped)).collect()
}

/// The rounds that waiting couples stand in: any that are skipped, and the one that they will dance.
fn route(rounds: &Rounds, fixed: usize) -> Vec<RoundId> {
    let open = rounds.get(fixed..).unwrap_or_default();
    open.split_inclusive(|(_, round)| !round.skipped)
        .next()
        .unwrap_or_default()
        .iter()
        .map(|&(id, _)| id.into())
        .collect()
}

async fn write_items(op: &mut Operation, day: &Day, plan: &Plan) -> Result<()> {
    let old: HashMap<ItemId, &Item> = day.plan.items.iter().map(|item| (item.id, item)).collect();
    let mut changed = Vec::new();
    for item in plan.items.iter().filter(|item| old.get(&item.id).is_none_or(|old| row(old) != row(item))) {
        changed.push(row(item));
        if item.round().is_some() && old.contains_key(&item.id) {
            op.touch(Touched::Moved(item.id.into()));
        }
    }
    let (ids, floors): (Vec<_>, Vec<_>) =
        (plan.items.iter().map(|item| item.id).collect(), plan.floors.iter().map(|floor| floor.id).collect());
    sqlx::query!(
        "with named as (
             insert into floors (id, name, position)
             select * from rows from (jsonb_to_recordset($1) as (id uuid, name text)) with ordinality
             on conflict (competition_id, id) do update set name = excluded.name, position = excluded.position
         ), closed as (
             delete from floors where id <> all($2)
         ), removed as (
             delete from schedule_items where id <> all($3)
         )
         insert into schedule_items (id, floor_id, position, kind, title, minutes, pinned_at)
         select * from jsonb_to_recordset($4)
             as (id uuid, floor uuid, index double precision, kind text, title text, minutes integer, pinned timestamp)
         on conflict (competition_id, id) do update set floor_id = excluded.floor_id, position = excluded.position,
             title = excluded.title, minutes = excluded.minutes, pinned_at = excluded.pinned_at",
        json!(plan.floors),
        &floors as _,
        &ids as _,
        json!(changed),
    )
    .execute(op.conn())
    .await?;
    if plan.chosen != day.plan.chosen {
        set_chosen_rounds(op, &plan.chosen.iter().copied().collect::<Vec<_>>()).await?;
    }
    op.touch(Touched::Order);
    Ok(())
}

/// Makes these the events whose number of rounds the host chose. One that is gone is left out.
pub async fn set_chosen_rounds(op: &mut Operation, events: &[EventId]) -> Result<()> {
    sqlx::query!(
        "with no_longer as (delete from chosen_rounds where event_id <> all($1))
         insert into chosen_rounds (event_id) select id from events where id = any($1) on conflict do nothing",
        events as _
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

fn row(item: &Item) -> Value {
    let (kind, title, minutes) = match &item.what {
        ItemKind::Round(_) => (json!("round"), "", 0),
        ItemKind::Interval { kind, title, minutes } => (json!(kind), title.as_str(), *minutes),
    };
    json!({ "id": item.id, "floor": item.floor, "index": item.index, "kind": kind, "title": title, "minutes": minutes, "pinned": item.pinned })
}

async fn write_rounds(op: &mut Operation, day: &Day, plan: &Plan, events: &[EventId]) -> Result<()> {
    let by_event = plan.by_event();
    let planned = events.iter().filter_map(|event| by_event.get(event)).flat_map(|rounds| (1..).zip(rounds));
    let rows = planned.map(|(ordinal, &(id, round))| {
        let is_new = !day.progress.contains_key(&id);
        // While the event has any rounds, its scratches go with its couples.
        let restores_scratches = is_new && day.plan.positions_of(round.event).is_empty();
        RoundRow {
            id: id.into(),
            event: round.event,
            ordinal,
            recall: round.recall,
            heats: round.heats,
            skipped: round.skipped,
            panel: if is_new { &round.panel } else { &[] },
            trainees: if is_new { &round.trainees } else { &[] },
            scratched: if restores_scratches { &round.scratched } else { &[] },
        }
    });
    rounds::save_rounds(op, &rows.collect::<Vec<_>>()).await
}

pub async fn add_first_floor(op: &mut Operation) -> Result<()> {
    sqlx::query!("insert into floors (id, name, position) values ($1, 'Main floor', 1)", *FloorId::random())
        .execute(op.conn())
        .await?;
    Ok(())
}
