//! Makes the database match a plan.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::Day;
use super::plan::{Item, Plan, PlannedRound, What};
use crate::competitions::{self, Settings};
use crate::error::Result;
use crate::ids::{EntryId, EventId, ItemId, RoundId};
use crate::live::Touched;
use crate::operation::Operation;
use crate::rounds::{self, RoundState};

type Rounds<'a> = [(ItemId, &'a PlannedRound)];

pub async fn save(op: &mut Operation, day: &Day, mut plan: Plan) -> Result<()> {
    day.permit(&plan)?;
    plan.number(day.competition.settings.dont_reorder_after_add_remove_rounds);
    let (before, after) = (day.plan.by_event(), plan.by_event());
    let mut changed = Vec::new();
    for &event in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
        let [old, new] = [&before, &after].map(|plan| plan.get(&event).map_or(&[][..], Vec::as_slice));
        if shape(old) != shape(new) {
            let fixed = day.fixed(old);
            let is_rerouted = route(old, fixed) != route(new, fixed);
            let waiting = if is_rerouted { Some(Waiting::take(op, event, old, fixed).await?) } else { None };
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
                rounds::settle(op, &saved).await?;
            } else {
                rounds::deal_again(op, &saved).await?;
            }
        }
        op.touch(Touched::Event(event));
    }

    let old = day.competition.settings;
    competitions::save_settings(
        op,
        old,
        Settings { timing: plan.timing, auto_assign_times: plan.auto_assign_times, ..old },
    )
    .await
}

fn shape(rounds: &Rounds) -> Vec<(ItemId, Option<u32>, Option<u32>, bool)> {
    rounds.iter().map(|&(id, round)| (id, round.recall, round.heats, round.skipped)).collect()
}

/// The rounds that waiting couples stand in: any that are skipped, and the one that they will dance.
fn route(rounds: &Rounds, fixed: usize) -> Vec<ItemId> {
    let open = rounds.get(fixed..).unwrap_or_default();
    open.split_inclusive(|(_, round)| !round.skipped).next().unwrap_or_default().iter().map(|&(id, _)| id).collect()
}

/// An event's couples who are still to dance, on their way from one round to another.
struct Waiting {
    entries: Vec<EntryId>,
    scratched: Vec<EntryId>,
    checked_in: Vec<EntryId>,
    emptied: Vec<RoundId>,
}

impl Waiting {
    async fn take(op: &mut Operation, event: EventId, rounds: &Rounds<'_>, fixed: usize) -> Result<Self> {
        let emptied: Vec<RoundId> = route(rounds, fixed).into_iter().map(RoundId::from).collect();
        let taken = sqlx::query!(
            r#"with field as (delete from round_entries where round_id = any($1) returning entry_id),
                    scratched as (delete from scratches where round_id = any($1) returning entry_id),
                    checked_in as (delete from check_ins where round_id = any($1) returning entry_id)
               select array(select entry_id from field union select id from entries where event_id = $2)
                   as "entries!: Vec<EntryId>",
                      array(select distinct entry_id from scratched) as "scratched!: Vec<EntryId>",
                      array(select distinct entry_id from checked_in) as "checked_in!: Vec<EntryId>""#,
            &emptied as _,
            (fixed == 0).then_some(event) as _,
        );
        let taken = taken.fetch_one(op.conn()).await?;
        Ok(Self { entries: taken.entries, scratched: taken.scratched, checked_in: taken.checked_in, emptied })
    }

    async fn put(self, op: &mut Operation, event: EventId, fixed: usize) -> Result<()> {
        let rounds = rounds::of_event(op, event).await?;
        let open = rounds.get(fixed..).unwrap_or_default();
        let Some(next) = open.iter().find(|round| round.state != RoundState::Skipped) else { return Ok(()) };
        sqlx::query!(
            "with scratched as (insert into scratches (round_id, entry_id) select $1, unnest($2::uuid[])
                                on conflict do nothing)
             insert into check_ins (round_id, entry_id) select $1, unnest($3::uuid[]) on conflict do nothing",
            *next.id,
            &self.scratched as _,
            &self.checked_in as _,
        )
        .execute(op.conn())
        .await?;
        for round in open.iter().filter(|round| self.emptied.contains(&round.id)) {
            rounds::field_changed(op, round.id, false).await?;
        }
        rounds::enter(op, open, &self.entries).await
    }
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
         ), chosen as (
             update events set rounds_chosen = not rounds_chosen where rounds_chosen <> (id = any($4))
         )
         insert into schedule_items (id, floor_id, position, kind, title, minutes, pinned_at)
         select * from jsonb_to_recordset($5)
             as (id uuid, floor uuid, index double precision, kind text, title text, minutes integer, pinned timestamp)
         on conflict (competition_id, id) do update set floor_id = excluded.floor_id, position = excluded.position,
             title = excluded.title, minutes = excluded.minutes, pinned_at = excluded.pinned_at",
        json!(plan.floors),
        &floors as _,
        &ids as _,
        &plan.chosen.iter().copied().collect::<Vec<_>>() as _,
        json!(changed),
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::Order);
    Ok(())
}

fn row(item: &Item) -> Value {
    let (kind, title, minutes) = match &item.what {
        What::Round(_) => (json!("round"), "", 0),
        What::Interval { kind, title, minutes } => (json!(kind), title.as_str(), *minutes),
    };
    json!({ "id": item.id, "floor": item.floor, "index": item.index, "kind": kind, "title": title, "minutes": minutes, "pinned": item.pinned })
}

async fn write_rounds(op: &mut Operation, day: &Day, plan: &Plan, events: &[EventId]) -> Result<()> {
    let by_event = plan.by_event();
    let rounds = events.iter().filter_map(|event| by_event.get(event)).flat_map(|rounds| (1..).zip(rounds));
    let rows = rounds.map(|(ordinal, &(id, round))| {
        let PlannedRound { event, recall, heats, skipped, panel, trainees, scratched } = round;
        let is_new = !day.facts.contains_key(&id);
        // While the event has any rounds, its scratches go with its couples.
        let scratched = (is_new && day.plan.positions_of(*event).is_empty()).then_some(scratched);
        json!({
            "id": id, "event": event, "ordinal": ordinal, "recall": recall, "heats": heats, "skipped": skipped,
            "panel": is_new.then_some(panel), "trainees": is_new.then_some(trainees), "scratched": scratched,
        })
    });
    sqlx::query!(
        "with planned as (
             select * from jsonb_to_recordset($1)
                 as (id uuid, event uuid, ordinal integer, recall integer, heats integer, skipped boolean,
                     panel uuid[], trainees uuid[], scratched uuid[])
         ), seated as (
             insert into panel_seats (round_id, judge_id, trainee)
             select planned.id, judge.id, judge.id = any(trainees)
             from planned join officials judge on judge.id = any(panel || trainees) where letter is not null
         ), scratched as (
             insert into scratches (round_id, entry_id)
             select id, unnest(array(select id from entries where id = any(scratched))) from planned
         )
         insert into rounds (id, event_id, ordinal, recall_size, chosen_heats, state)
         select id, event, ordinal, recall, heats, case when skipped then 'skipped' else 'empty' end from planned
         on conflict (competition_id, id) do update set
             ordinal = excluded.ordinal, recall_size = excluded.recall_size, chosen_heats = excluded.chosen_heats,
             state = case when 'skipped' in (rounds.state, excluded.state) then excluded.state else rounds.state end",
        rows.collect::<Value>(),
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
