//! Now and next, with each item's planned time and its current estimate.

use ballroom::timetable::{Kind, Slot};
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::agenda::Agenda;
use super::day::Day;
use super::outlook::{Layout, instant, minutes};
use super::participants::Participants;
use crate::competition::competitions;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::ItemId;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Times {
    revision: i64,
    agenda: Agenda,
    /// In order, without skipped rounds. With `hideLiveSchedule`, the public gets nothing that comes after `next`, and
    /// no finish.
    items: Vec<ItemTime>,
    planned_finish: Option<DateTime<Utc>>,
    estimated_finish: Option<DateTime<Utc>>,
    /// How far ahead of plan the next round to start is. Negative means behind.
    minutes_ahead: Option<i64>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ItemTime {
    id: ItemId,
    /// The planned start. Without `autoAssignTimes`, it is set only where a time was typed.
    planned: Option<DateTime<Utc>>,
    /// The start estimated from the pace so far, or the actual start of a round that has started.
    estimated: Option<DateTime<Utc>>,
    minutes: i64,
    /// True for a round that is posted, or an interval that has ended.
    over: bool,
    /// Whether it has yet to begin. False for a round that nobody will dance.
    to_come: bool,
}

/// What anyone may know.
pub async fn public_times(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<Times> {
    let mut times = all_times(tx, now).await?;
    if competitions::load(tx).await?.settings.hide_live_schedule {
        times.items.retain(|item| !item.to_come || times.agenda.is_next(item.id));
        (times.planned_finish, times.estimated_finish) = (None, None);
    }
    Ok(times)
}

pub async fn all_times(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<Times> {
    let (day, participants, agenda) =
        (Day::load(tx).await?, Participants::load(tx).await?, Agenda::load(tx, now).await?);
    let layout = Layout::new(&day, &day.plan, &participants)?;
    let (planned, estimated) = (layout.planned(now), layout.estimated(now));
    let (is_automatic, has_begun) =
        (day.plan.auto_assign_times, layout.items.iter().any(|item| item.started.is_some()));

    let items = layout.items.iter().enumerate().map(|(at, item)| {
        let id = layout.sources[at].id;
        let (to_come, is_now) = (agenda.to_come.contains(&id), agenda.is_now(id));
        let over = if matches!(item.kind, Kind::Round(_)) { item.ended.is_some() } else { !to_come && !is_now };
        let time = |is_known: bool, slot: Slot| {
            let has_a_time = !agenda.without_couples.contains(&id.into());
            if is_known { Some(slot.start) } else { item.pinned }.filter(|_| has_a_time).map(instant)
        };
        ItemTime {
            id,
            planned: time(is_automatic, planned[at]),
            estimated: time(is_automatic || has_begun || is_now, estimated[at]),
            minutes: minutes(item.length),
            over,
            to_come,
        }
    });
    let items: Vec<ItemTime> = items.collect();
    let next = items.iter().zip(&layout.items).find(|(time, item)| time.to_come && item.is_danced_round());
    let ahead =
        next.filter(|_| has_begun).and_then(|(time, _)| Some(minutes((time.planned? - time.estimated?).num_seconds())));
    let finish = |slots: &[Slot]| slots.iter().map(|slot| instant(slot.end)).max();
    Ok(Times {
        revision: tx.revision(),
        planned_finish: finish(&planned).filter(|_| is_automatic),
        estimated_finish: finish(&estimated).filter(|_| is_automatic || has_begun),
        minutes_ahead: ahead,
        agenda,
        items,
    })
}
