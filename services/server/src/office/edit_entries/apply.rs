//! Saves changes to entries, and carries them into the rounds.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::plan::{EntryChange, EntryTime, NewEntry, rewrites_of};
use super::seat::{Reseating, reseat};
use crate::floor::{rounds, schedule};
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId};
use crate::kernel::input;
use crate::kernel::operation::{Operation, Touched};
use crate::office::history::{Authority, History};
use crate::office::notices::EntryNotices;
use crate::office::{edit_people, partner_requests};
use crate::roster::entries::{self, Entry};

pub const MOST_ENTRIES: usize = 100_000;

/// Saves all of the changes or none. Two entries may exchange dancers.
pub async fn change_entries(
    op: &mut Operation,
    changes: &[EntryChange],
    entry_time: EntryTime,
    by: &Authority,
) -> Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    let history = History::load(op).await?;
    let mut refusals = changes.iter().filter_map(|change| change.refusal(&history, by));
    // A correction is asked for once, with all of its entries.
    if let Some(refusal) = refusals.find(|refusal| refusal.code() != "needs_correction") {
        return Err(refusal);
    }

    let (mut added, mut replaced, mut removed) = (Vec::new(), Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for &EntryChange { id, before, after, proposed_by, .. } in changes {
        match (before, after) {
            (Some(before), None) => removed.entry(before.event_id).or_default().push(id),
            (Some(before), Some(after)) => replaced.push(Reseating { id, before, after, proposed_by }),
            (None, Some(NewEntry { event_id, lead_id, follow_id })) => added.push(Entry {
                id,
                event_id,
                lead_id,
                follow_id,
                number: None,
                registered_at: entry_time.at,
                proposed_by,
            }),
            (None, None) => {}
        }
    }
    let mut gained = BTreeMap::new();
    for (event, entries) in removed {
        gained.insert(event, -(remove(op, event, &entries).await? as isize));
    }
    reseat(op, replaced, &history).await?;
    for (event, joined) in add(op, &added).await? {
        *gained.entry(event).or_default() += joined as isize;
    }
    for (event, gained) in gained.into_iter().filter(|&(_, gained)| gained != 0) {
        schedule::replan(op, event, None, gained).await?;
    }
    history.correct(op, &rewrites_of(changes, &history), by).await?;

    let arrivals = changes.iter().flat_map(|change| {
        let after = change.after.into_iter().flat_map(NewEntry::dancers);
        after.filter(|&dancer| change.before.is_none_or(|before| before.dancers().all(|old| old != dancer)))
    });
    edit_people::fix_tier(op, &arrivals.collect::<Vec<_>>(), entry_time.tier, entry_time.at).await?;
    tell_dancers(op, changes).await
}

/// Mails those whom the changes affect, and ends the requests that they have overtaken.
async fn tell_dancers(op: &mut Operation, changes: &[EntryChange]) -> Result<()> {
    EntryNotices::send(op, &changes.iter().filter_map(EntryChange::couples).collect::<Vec<_>>()).await?;
    let couples = changes.iter().flat_map(|change| change.before.into_iter().chain(change.after));
    let dancers: BTreeSet<_> = couples.flat_map(NewEntry::dancers).collect();
    partner_requests::follow_entries(op, &Vec::from_iter(dancers)).await
}

/// Removes every entry of events that are being deleted, and have no rounds left.
pub async fn empty_events(op: &mut Operation, events: &[EventId]) -> Result<()> {
    let entries = entries::list(op).await?.into_iter().filter(|entry| events.contains(&entry.event_id));
    let changes: Vec<_> = entries.map(|entry| EntryChange::remove(entry.id, NewEntry::like(&entry))).collect();
    sqlx::query!("delete from entries where event_id = any($1)", events as _).execute(op.conn()).await?;
    tell_dancers(op, &changes).await
}

/// Removes an entry that was made by mistake. Unlike a drop, this can follow the start of its round, for as long as
/// nothing has been recorded of the couple.
pub async fn take_back_entry(op: &mut Operation, id: EntryId) -> Result<()> {
    let entry = entries::load(op, id).await?;
    let dancing = remove(op, entry.event_id, &[id]).await?;
    schedule::replan(op, entry.event_id, None, -(dancing as isize)).await?;
    tell_dancers(op, &[EntryChange::remove(id, NewEntry::like(&entry))]).await
}

/// Returns how many of the entries were to dance.
async fn remove(op: &mut Operation, event: EventId, entries: &[EntryId]) -> Result<usize> {
    let dancing = rounds::withdraw(op, event, entries).await?;
    sqlx::query!("delete from entries where id = any($1)", entries as _).execute(op.conn()).await?;
    op.touch(Touched::Couples);
    entries.iter().for_each(|id| op.audit(Action::EntryDeleted, json!({ "entryId": id, "eventId": event })));
    Ok(dancing)
}

/// Stores new entries, and puts each into its event's first round, if it has rounds. Returns how many joined each.
async fn add(op: &mut Operation, entries: &[Entry]) -> Result<Vec<(EventId, usize)>> {
    let mut joined = Vec::new();
    if entries.is_empty() {
        return Ok(joined);
    }
    store_entries(op, entries).await?;
    let mut by_event: BTreeMap<EventId, Vec<EntryId>> = BTreeMap::new();
    entries.iter().for_each(|entry| by_event.entry(entry.event_id).or_default().push(entry.id));
    for (event, entries) in by_event {
        let rounds = rounds::of_event(op, event).await?;
        rounds::enter(op, &rounds, &entries).await?;
        joined.extend((!rounds.is_empty()).then_some((event, entries.len())));
    }
    Ok(joined)
}

/// The one statement that adds entries.
pub async fn store_entries(op: &mut Operation, entries: &[Entry]) -> Result<()> {
    let present = sqlx::query_scalar!(r#"select count(*) as "count!" from entries"#).fetch_one(op.conn()).await?;
    input::at_most(MOST_ENTRIES, present as usize + entries.len(), "entries")?;
    sqlx::query!(
        r#"with new as (
               select * from jsonb_to_recordset($1) as (
                   id uuid, "eventId" uuid, "leadId" uuid, "followId" uuid, "registeredAt" timestamptz, "proposedBy" text
               )
           ), saved as (
               insert into entries (id, event_id, registered_at, proposed_by)
               select id, "eventId", "registeredAt", "proposedBy" from new
           )
           insert into entry_dancers (entry_id, event_id, role, person_id)
           select id, "eventId", role, person
           from new, lateral (values ('lead', "leadId"), ('follow', "followId")) as dancer (role, person)
           where person is not null"#,
        json!(entries),
    ).execute(op.conn()).await?;
    op.touch(Touched::Couples);
    Ok(())
}
