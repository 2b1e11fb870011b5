//! Who dances with whom, as the public sees it.

use std::collections::{BTreeMap, HashMap};

use ballroom::number::CoupleNumber;
use serde::Serialize;
use utoipa::ToSchema;

use super::entry;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, PersonId};
use crate::roster::people::{self, Person};

#[derive(Clone, Serialize, ToSchema)]
pub struct Dancer {
    id: PersonId,
    pub name: String,
    pub school: Option<String>,
}

/// Everyone who has a name.
pub struct Dancers(HashMap<PersonId, Dancer>);

impl Dancer {
    /// `None` for a lead who is known by number only.
    pub fn of(person: &Person) -> Option<Self> {
        Some(Self { id: person.id, name: person.name()?, school: person.school.clone() })
    }
}

impl Dancers {
    pub async fn load(tx: &mut TenantTx) -> Result<Self> {
        Ok(Self(people::list(tx).await?.iter().filter_map(|person| Some((person.id, Dancer::of(person)?))).collect()))
    }

    pub fn get(&self, id: Option<PersonId>) -> Option<Dancer> {
        self.0.get(&id?).cloned()
    }
}

#[derive(Serialize, ToSchema)]
pub struct Couples {
    revision: i64,
    couples: Vec<Partnership>,
}

/// A couple, listed once for all of its events, which keeps the document small enough for a phone.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Partnership {
    number: Option<CoupleNumber>,
    /// Null is a partner still to be announced.
    lead: Option<Dancer>,
    follow: Option<Dancer>,
    event_ids: Vec<EventId>,
}

pub async fn couples(tx: &mut TenantTx) -> Result<Couples> {
    let dancers = Dancers::load(tx).await?;
    let mut partnerships: BTreeMap<_, Vec<EventId>> = BTreeMap::new();
    for entry in entry::list(tx).await? {
        partnerships.entry((entry.number, entry.lead_id, entry.follow_id)).or_default().push(entry.event_id);
    }
    let couples = partnerships.into_iter().map(|((number, lead, follow), mut event_ids)| {
        event_ids.sort();
        Partnership { number, lead: dancers.get(lead), follow: dancers.get(follow), event_ids }
    });
    Ok(Couples { revision: tx.revision(), couples: couples.collect() })
}
