use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde_json::json;

use super::apply::change_entries;
use super::plan::{EntryChange, EntryTime, NewEntry};
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId};
use crate::kernel::operation::Operation;
use crate::office::edit_people::{self, IfPrinted};
use crate::office::history::{Authority, PeopleBefore};
use crate::roster::entries::{self, Entry};
use crate::roster::people::Person;
use crate::roster::{events, people};

pub async fn add_entry(op: &mut Operation, new: NewEntry) -> Result<Entry> {
    let event = events::load(op, new.event_id).await?;
    // Also true when both are missing.
    if new.lead_id == new.follow_id {
        return Err(Error::invalid("followId", "An entry needs a lead, a follow, or two different people."));
    }
    for id in [new.lead_id, new.follow_id].into_iter().flatten() {
        let person = people::load(op, id).await?;
        require_unentered(op, &person, event.id).await?;
    }
    let id = enter_couple(op, new).await?;
    op.audit(Action::EntryAdded, json!({ "entryId": id, "eventId": event.id }));
    entries::load(op, id).await
}

pub async fn require_unentered(op: &mut Operation, person: &Person, event: EventId) -> Result<()> {
    let entered = sqlx::query_scalar!(
        "select role from entry_dancers where person_id = $1 and event_id = $2",
        *person.id,
        *event
    );
    let Some(role) = entered.fetch_optional(op.conn()).await? else { return Ok(()) };
    let (name, event) = (person.name().unwrap_or_else(|| "That dancer".to_owned()), events::load(op, event).await?);
    Err(Error::conflict("already_entered", format!("{name} is in {} already, as a {role}.", event.name)))
}

/// Enters a couple on the authority of staff, who may do so late.
async fn enter_couple(op: &mut Operation, couple: NewEntry) -> Result<EntryId> {
    let (change, entry_time) = (EntryChange::add(couple), EntryTime::now(op).await?);
    change_entries(op, &[change], entry_time, &Authority::Staff).await.map(|()| change.id)
}

pub async fn delete_entry(op: &mut Operation, id: EntryId) -> Result<()> {
    let (entry, entry_time) = (entries::load(op, id).await?, EntryTime::now(op).await?);
    change_entries(op, &[EntryChange::remove(id, NewEntry::like(&entry))], entry_time, &Authority::Staff).await
}

/// Gives the entry's lead a number. A lead who is still to be announced is added without a name.
pub async fn number_entry(
    op: &mut Operation,
    id: EntryId,
    number: CoupleNumber,
    printed: IfPrinted,
    by: &Authority,
) -> Result<Entry> {
    let entry = entries::load(op, id).await?;
    let lead = match entry.lead_id {
        Some(lead) => lead,
        None => {
            let lead = edit_people::add_unnamed_lead(op).await?;
            sqlx::query!(
                "insert into entry_dancers (entry_id, event_id, role, person_id) values ($1, $2, 'lead', $3)",
                *id,
                *entry.event_id,
                *lead
            )
            .execute(op.conn())
            .await?;
            lead
        }
    };
    let before = PeopleBefore::of(op, &[lead]).await?;
    edit_people::store_number(op, lead, Some(number), printed, &before).await?;
    before.keep_history(op, by).await?;
    entries::load(op, id).await
}

/// Gives each entry the time at which it was made elsewhere.
pub async fn backdate_entries(op: &mut Operation, entries: &[EntryId], times: &[DateTime<Utc>]) -> Result<()> {
    sqlx::query!(
        "update entries set registered_at = ($2::timestamptz[])[array_position($1::uuid[], id)] where id = any($1)",
        entries as _,
        times,
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
