use std::collections::BTreeMap;

use ballroom::DanceRole;
use ballroom::fees::Tier;
use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::competition::competitions;
use crate::floor::{rounds, schedule};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, Id, PersonId};
use crate::kernel::input;
use crate::kernel::operation::{Operation, Touched};
use crate::office::edit_people;
use crate::roster::entries::{self, Entry};
use crate::roster::events;
use crate::roster::people::{self, Person};

const MOST_ENTRIES: usize = 100_000;

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewEntry {
    pub event_id: EventId,
    /// Leave one dancer out for a partner still to be announced.
    pub lead_id: Option<PersonId>,
    pub follow_id: Option<PersonId>,
}

/// When entries count as made, and by which side.
#[derive(Clone, Copy)]
pub struct Entering {
    pub at: DateTime<Utc>,
    pub tier: Tier,
    pub proposed_by: Option<DanceRole>,
}

impl Entering {
    pub async fn at(tx: &mut TenantTx, at: DateTime<Utc>) -> Result<Self> {
        Ok(Self { at, tier: competitions::load(tx).await?.registration(at).phase.into(), proposed_by: None })
    }

    pub async fn now(op: &mut Operation) -> Result<Self> {
        let now = op.now;
        Self::at(op, now).await
    }
}

pub async fn add_entry(op: &mut Operation, new: NewEntry) -> Result<Entry> {
    let event = events::load(op, new.event_id).await?;
    // Also true when both are missing.
    if new.lead_id == new.follow_id {
        return Err(Error::invalid("followId", "An entry needs a lead, a follow, or two different people."));
    }
    for id in [new.lead_id, new.follow_id].into_iter().flatten() {
        let person = people::load(op, id).await?;
        let entered = sqlx::query_scalar!(
            "select role from entry_dancers where person_id = $1 and event_id = $2",
            *id,
            *event.id
        );
        if let Some(role) = entered.fetch_optional(op.conn()).await? {
            let name = person.name().unwrap_or_else(|| "That dancer".to_owned());
            return Err(Error::conflict(
                "already_entered",
                format!("{name} is in {} already, as a {role}.", event.name),
            ));
        }
    }
    let id = EntryId::random();
    let entering = Entering::now(op).await?;
    insert_entries(op, &[(id, new)], entering).await?;
    op.audit(Action::EntryAdded, json!({ "entryId": id, "eventId": event.id }));
    entries::load(op, id).await
}

/// Saves the entries, and puts each into its event's first round if it has rounds.
pub async fn insert_entries(op: &mut Operation, entries: &[(EntryId, NewEntry)], entering: Entering) -> Result<()> {
    let rows = entries.iter().map(|&(id, NewEntry { event_id, lead_id, follow_id })| Entry {
        id,
        event_id,
        lead_id,
        follow_id,
        number: None,
        registered_at: entering.at,
        proposed_by: entering.proposed_by,
    });
    store_entries(op, &rows.collect::<Vec<_>>()).await?;
    let dancers: Vec<PersonId> = entries.iter().flat_map(|(_, new)| [new.lead_id, new.follow_id]).flatten().collect();
    edit_people::fix_tier(op, &dancers, entering.tier, entering.at).await?;

    let mut by_event: BTreeMap<EventId, Vec<EntryId>> = BTreeMap::new();
    entries.iter().for_each(|(id, new)| by_event.entry(new.event_id).or_default().push(*id));
    for (event, entries) in by_event {
        let rounds = rounds::of_event(op, event).await?;
        rounds::enter(op, &rounds, &entries).await?;
        if !rounds.is_empty() {
            schedule::replan(op, event, None, entries.len() as isize).await?;
        }
    }
    Ok(())
}

pub async fn delete_entry(op: &mut Operation, id: EntryId) -> Result<()> {
    let entry = entries::load(op, id).await?;
    let was_dancing = rounds::withdraw(op, entry.event_id, id).await?;
    sqlx::query!("delete from entries where id = $1", *id).execute(op.conn()).await?;
    op.touch(Touched::Couples);
    op.audit(Action::EntryDeleted, json!({ "entryId": id, "eventId": entry.event_id }));
    if was_dancing { schedule::replan(op, entry.event_id, None, -1).await } else { Ok(()) }
}

/// Numbers the entry's lead, who need not have been announced in order to dance.
pub async fn number_entry(op: &mut Operation, id: EntryId, number: CoupleNumber) -> Result<Entry> {
    let entry = entries::load(op, id).await?;
    let lead = match entry.lead_id {
        Some(lead) => lead,
        None => {
            let lead = Person::unannounced(None);
            edit_people::save_people(op, &[&lead]).await?;
            sqlx::query!(
                "insert into entry_dancers (entry_id, event_id, role, person_id) values ($1, $2, 'lead', $3)",
                *id,
                *entry.event_id,
                *lead.id
            )
            .execute(op.conn())
            .await?;
            lead.id
        }
    };
    edit_people::set_number(op, lead, Some(number)).await?;
    entries::load(op, id).await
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
