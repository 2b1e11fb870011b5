//! Merging events into one with all of their dances, and splitting one by its dances.

use std::collections::{BTreeSet, HashMap};

use ballroom::dance::canonical_name;
use ballroom::round_plan;
use serde_json::json;

use super::create::{DanceNames, NewEvent, create_event};
use super::edit::{EventPatch, update_event};
use crate::floor::rounds::{self, RecallSize, Round, RoundCouple, RoundPatch};
use crate::floor::{rulings, schedule};
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, PersonId};
use crate::kernel::input::{Name, OptionalName};
use crate::kernel::operation::{Operation, Touched};
use crate::office::{edit_entries, notices, partner_requests, registration};
use crate::roster::entries::{self, Entry};
use crate::roster::events::{self, PublicEvent};
use crate::roster::people;

/// Merges events into the first, which takes the others' dances and couples, and keeps its level and URL.
pub async fn merge_events(op: &mut Operation, ids: &[EventId], name: Option<Name>) -> Result<PublicEvent> {
    let mut events: Vec<PublicEvent> = Vec::new();
    for &id in ids {
        if events.iter().all(|event| event.id != id) {
            events.push(events::load(op, id).await?);
        }
    }
    let [kept, _, ..] = events.as_slice() else {
        return Err(Error::invalid("eventIds", "Choose two or more events to merge."));
    };
    if events.iter().any(|event| event.style != kept.style) {
        return Err(Error::invalid("eventIds", "Only events of one style can be merged."));
    }

    let (mut plans, mut dancing) = (Vec::new(), BTreeSet::new());
    for event in &events {
        let plan = rounds::of_event(op, event.id).await?;
        rounds::require_undanced(&plan, "it cannot be merged")?;
        let scratched = plan.iter().flat_map(|round| &round.couples).filter(|couple| couple.scratched);
        let scratched: Vec<EntryId> = scratched.map(|couple| couple.entry_id).collect();
        let entered = entries::list(op).await?.into_iter().filter(|entry| entry.event_id == event.id);
        dancing.extend(
            entered
                .filter(|entry| !scratched.contains(&entry.id))
                .flat_map(|entry| [entry.lead_id, entry.follow_id])
                .flatten(),
        );
        if !plan.is_empty() {
            schedule::clear_rounds(op, event.id).await?;
            plans.push(plan);
        }
    }

    let moving = distinct_couples(op, &events).await?;
    edit_entries::move_to_event(op, &moving, kept.id).await?;
    sqlx::query!("delete from events where id = any($2) and id <> $1", *kept.id, ids as _).execute(op.conn()).await?;
    for &id in ids {
        registration::follow_merge(op, *id, *kept.id).await?;
        partner_requests::move_to_event(op, id, kept.id).await?;
        op.touch(Touched::Event(id));
    }
    op.touch(Touched::Couples);

    let mut seen = BTreeSet::new();
    let dances: Vec<String> =
        events.iter().flat_map(PublicEvent::dance_names).filter(|name| seen.insert(name.to_lowercase())).collect();
    let merged = replace_dances(op, kept, dances, name).await?;
    if let Some(plan) = plans.first() {
        let is_usual =
            plan.first().is_some_and(|first| round_plan::default_recalls(first.couples.len()).len() + 1 == plan.len());
        // Only a couple scratched from all that it had entered stays scratched.
        let is_out =
            |couple: &RoundCouple| couple.lead_id.iter().chain(&couple.follow_id).all(|id| !dancing.contains(id));
        plan_like(op, kept.id, plan, (!is_usual).then_some(plan.len()), is_out).await?;
    }
    notices::events_regrouped(op, &events, std::slice::from_ref(&merged)).await?;
    op.audit(Action::EventsMerged, json!({ "eventId": kept.id, "name": merged.name, "count": events.len() }));
    Ok(merged)
}

/// One entry for each couple. A dancer with two partners cannot be in the merged event twice.
async fn distinct_couples(op: &mut Operation, events: &[PublicEvent]) -> Result<Vec<EntryId>> {
    let position = |entry: &Entry| events.iter().position(|event| event.id == entry.event_id);
    let mut all = entries::list(op).await?;
    all.retain(|entry| position(entry).is_some());
    all.sort_by_key(|entry| (entry.lead_id.is_none() || entry.follow_id.is_none(), position(entry)));
    let mut entered: HashMap<PersonId, &Entry> = HashMap::new();
    let mut distinct = Vec::new();
    for entry in &all {
        let dancers = || entry.lead_id.into_iter().chain(entry.follow_id);
        match dancers().find_map(|dancer| Some((dancer, *entered.get(&dancer)?))) {
            Some((_, other))
                if (other.lead_id, other.follow_id)
                    == (entry.lead_id.or(other.lead_id), entry.follow_id.or(other.follow_id)) => {}
            Some((dancer, _)) => {
                let name = people::load(op, dancer).await?.name().unwrap_or_else(|| "One dancer".to_owned());
                return Err(Error::conflict(
                    "already_entered",
                    format!("{name} dances these events with different partners."),
                ));
            }
            None => {
                entered.extend(dancers().map(|dancer| (dancer, entry)));
                distinct.push(entry.id);
            }
        }
    }
    Ok(distinct)
}

/// Splits an event by its dances. It keeps the first group, and each other group is a new event with the same couples.
pub async fn split_event(op: &mut Operation, id: EventId, groups: &[Vec<String>]) -> Result<Vec<PublicEvent>> {
    let event = events::load(op, id).await?;
    let (mut given, mut held): (Vec<_>, Vec<_>) =
        (groups.iter().flatten().map(|name| canonical_name(name)).collect(), event.dance_names());
    given.sort();
    held.sort();
    let (Some((first, others @ [_, ..])), true) = (groups.split_first(), given == held) else {
        return Err(Error::invalid("groups", "Put each of the event's dances in exactly one of two or more groups."));
    };

    let plan = rounds::of_event(op, id).await?;
    rounds::require_undanced(&plan, "it cannot be split")?;
    let mut parts = vec![replace_dances(op, &event, first.clone(), part_name(&event, first)?).await?];
    for dances in others {
        let name = part_name(&event, dances)?.as_deref().map(OptionalName::mended);
        let dances = Some(DanceNames::read("groups", dances)?);
        let part = create_event(op, NewEvent { name, dances, ..NewEvent::like(&event) }).await?;
        sqlx::query!(
            "update events set position = (select position from events where id = $1) where id = $2",
            *id,
            *part.id
        )
        .execute(op.conn())
        .await?;
        edit_entries::copy_to_event(op, id, part.id).await?;
        if !plan.is_empty() {
            let scratched: Vec<_> =
                plan.iter().flat_map(|round| &round.couples).filter(|couple| couple.scratched).collect();
            let is_out = |couple: &RoundCouple| {
                scratched.iter().any(|out| (out.lead_id, out.follow_id) == (couple.lead_id, couple.follow_id))
            };
            plan_like(op, part.id, &plan, Some(plan.len()), is_out).await?;
        }
        parts.push(part);
    }
    op.touch(Touched::Couples);
    notices::events_regrouped(op, std::slice::from_ref(&event), &parts).await?;
    op.audit(Action::EventSplit, json!({ "eventId": id, "name": event.name, "count": parts.len() }));
    Ok(parts)
}

/// The name for one part of a split event: the name that the host typed, with the part's dances after it. `None` if the
/// name was generated.
fn part_name(event: &PublicEvent, dances: &[String]) -> Result<Option<Name>> {
    let stem =
        event.name.strip_suffix(')').and_then(|name| name.rsplit_once('(')).map_or(&*event.name, |(stem, _)| stem);
    (event.name != event.usual_name())
        .then(|| Name::read("name", &format!("{} ({})", stem.trim(), dances.join(", "))))
        .transpose()
}

/// Gives the event rounds with the panels of `plan`, and if it sets `count` its recall sizes too.
async fn plan_like(
    op: &mut Operation,
    event: EventId,
    plan: &[Round],
    count: Option<usize>,
    is_scratched: impl Fn(&RoundCouple) -> bool,
) -> Result<()> {
    schedule::generate_rounds(op, event, count).await?;
    for round in rounds::of_event(op, event).await? {
        if let Some(like) = plan.iter().find(|like| like.number <= round.number) {
            let judges: Vec<_> = like.panel.iter().map(|seat| seat.judge).collect();
            rounds::set_panel(op, round.id, &judges).await?;
            if let Some(size) = like.recall_size.filter(|&size| count.is_some() && Some(size) != round.recall_size) {
                rounds::adjust_round(
                    op,
                    round.id,
                    RoundPatch { recall_size: Some(RecallSize::clamped(size)), heats: None },
                )
                .await?;
            }
        }
        for entry in
            round.couples.iter().filter(|couple| is_scratched(couple)).map(|couple| couple.entry_id).collect::<Vec<_>>()
        {
            rulings::scratch_entry(op, round.id, entry, true).await?;
        }
    }
    Ok(())
}

/// Gives the event other dances, and a name that says so.
async fn replace_dances(
    op: &mut Operation,
    event: &PublicEvent,
    dances: Vec<String>,
    name: Option<Name>,
) -> Result<PublicEvent> {
    let name = match name {
        Some(name) => name,
        None => {
            Name::read("name", &ballroom::event_name::compose(event.age_category, &event.level, event.style, &dances))?
        }
    };
    let dances = DanceNames::read("dances", &dances)?;
    update_event(op, event.id, EventPatch { name: Some(name), dances: Some(dances), ..EventPatch::default() }).await
}
