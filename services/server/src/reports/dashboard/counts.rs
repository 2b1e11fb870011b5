use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::NaiveDate;
use serde::Serialize;
use utoipa::ToSchema;

use crate::competition::competitions;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::roster::entries::{self, Entry};
use crate::roster::events::{self, EventCount};
use crate::roster::people;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EntryCounts {
    totals: Totals,
    /// The days, in the competition's time zone, on which any entry was made.
    registrations: Vec<DayCount>,
    by_level: Vec<Count>,
    by_style: Vec<Count>,
    /// A couple from two schools counts for both.
    by_school: Vec<Count>,
    by_event: Vec<EventCount>,
}

#[derive(Serialize, ToSchema)]
struct Totals {
    dancers: usize,
    entries: usize,
    events: usize,
    /// The number of schools that have an entry.
    schools: usize,
}

#[derive(Serialize, ToSchema)]
struct DayCount {
    date: NaiveDate,
    entries: usize,
}

#[derive(Serialize, ToSchema)]
struct Count {
    name: String,
    count: usize,
}

pub async fn counts(tx: &mut TenantTx) -> Result<EntryCounts> {
    let competition = competitions::load(tx).await?;
    let events: HashMap<_, _> = events::list(tx).await?.into_iter().map(|event| (event.id, event)).collect();
    let people: HashMap<_, _> = people::list(tx).await?.into_iter().map(|person| (person.id, person)).collect();
    let entries = entries::list(tx).await?;

    let dancers = |entry: &Entry| entry.lead_id.into_iter().chain(entry.follow_id).filter_map(|id| people.get(&id));
    let schools = |entry| dancers(entry).filter_map(|person| person.school.as_deref()).collect::<BTreeSet<_>>();
    let entered = entries.iter().filter_map(|entry| events.get(&entry.event_id));
    let days = tally(entries.iter().map(|entry| competition.wall_clock(entry.registered_at).date()));
    let by_school = largest_first(entries.iter().flat_map(schools));
    Ok(EntryCounts {
        totals: Totals {
            dancers: tally(entries.iter().flat_map(dancers).map(|person| person.id)).len(),
            entries: entries.len(),
            events: events.len(),
            schools: by_school.len(),
        },
        registrations: days.into_iter().map(|(date, entries)| DayCount { date, entries }).collect(),
        by_level: largest_first(entered.clone().map(|event| event.level.name())),
        by_style: largest_first(entered.clone().map(|event| event.style.name())),
        by_school,
        by_event: tally(entered.map(|event| event.id))
            .into_iter()
            .map(|(event_id, count)| EventCount { event_id, count })
            .collect(),
    })
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

fn largest_first<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Count> {
    let mut counts: Vec<_> =
        tally(names).into_iter().map(|(name, count)| Count { name: name.to_owned(), count }).collect();
    counts.sort_by_key(|row| Reverse(row.count));
    counts
}
