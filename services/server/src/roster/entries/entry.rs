use std::collections::HashMap;

use ballroom::DanceRole;
use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use futures_util::TryStreamExt;
use serde::Serialize;
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, PersonId, SchoolId};

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub id: EntryId,
    pub event_id: EventId,
    /// Null is a partner still to be announced.
    pub lead_id: Option<PersonId>,
    pub follow_id: Option<PersonId>,
    pub number: Option<CoupleNumber>,
    pub registered_at: DateTime<Utc>,
    /// The role of the dancer who chose their partner, when the partner has not explicitly agreed.
    pub proposed_by: Option<DanceRole>,
}

impl Entry {
    pub fn has(&self, dancer: PersonId) -> bool {
        [self.lead_id, self.follow_id].contains(&Some(dancer))
    }
}

/// Every entry, in order of number. The join is done in Rust, which takes a fifth of the time of looking each couple's
/// dancers up.
pub async fn list(tx: &mut TenantTx) -> Result<Vec<Entry>> {
    let numbers = sqlx::query!(r#"select id, number as "number!" from people where number is not null"#);
    let numbers: HashMap<PersonId, _> =
        numbers.fetch(tx.conn()).map_ok(|person| (person.id, person.number)).try_collect().await?;
    let dancers = sqlx::query!(r#"select entry_id, role = 'lead' as "leads!", person_id from entry_dancers"#);
    let dancers: HashMap<(EntryId, bool), PersonId> = dancers
        .fetch(tx.conn())
        .map_ok(|dancer| ((dancer.entry_id, dancer.leads), dancer.person_id))
        .try_collect()
        .await?;

    let rows = sqlx::query!("select id, event_id, registered_at, proposed_by from entries");
    let entries = rows.fetch(tx.conn()).map_ok(|row| {
        let [lead_id, follow_id] = [true, false].map(|leads| dancers.get(&(row.id, leads)).copied());
        Entry {
            id: row.id,
            event_id: row.event_id,
            lead_id,
            follow_id,
            number: lead_id.and_then(|lead| numbers.get(&lead).copied()),
            registered_at: row.registered_at,
            proposed_by: row.proposed_by,
        }
    });
    let mut entries: Vec<Entry> = entries.try_collect().await?;
    entries.sort_unstable_by_key(|entry| (entry.number.is_none(), entry.number, entry.id));
    Ok(entries)
}

pub async fn load(tx: &mut TenantTx, id: EntryId) -> Result<Entry> {
    select(tx, &[id]).await?.pop().ok_or_else(|| Error::not_found("entry"))
}

pub async fn of_people(tx: &mut TenantTx, people: &[PersonId]) -> Result<Vec<Entry>> {
    let ids = sqlx::query_scalar!("select entry_id from entry_dancers where person_id = any($1)", people as _);
    let ids = ids.fetch_all(tx.conn()).await?;
    select(tx, &ids).await
}

/// The entries that have a dancer of this school.
pub async fn of_school(tx: &mut TenantTx, school: SchoolId) -> Result<Vec<Entry>> {
    let members =
        sqlx::query_scalar!("select id from people where school_id = $1", *school).fetch_all(tx.conn()).await?;
    of_people(tx, &members).await
}

async fn select(tx: &mut TenantTx, ids: &[EntryId]) -> Result<Vec<Entry>> {
    let entries = sqlx::query_as!(
        Entry,
        r#"select entry_id as "id!", event_id as "event_id!", lead_id as "lead_id: _", follow_id as "follow_id: _",
                  number as "number: _", registered_at as "registered_at!", proposed_by as "proposed_by: _"
           from couples where entry_id = any($1) order by couples.number, entry_id"#,
        ids as _
    );
    Ok(entries.fetch_all(tx.conn()).await?)
}
