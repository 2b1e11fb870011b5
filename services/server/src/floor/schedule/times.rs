//! Each item's planned time, and its current estimate.

use ballroom::timetable::{Kind, Slot};
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::day::Day;
use super::outlook::{Layout, instant, minutes};
use super::participants::Participants;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::ItemId;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Times {
    revision: i64,
    /// In order, without skipped rounds.
    items: Vec<ItemTime>,
    planned_finish: Option<DateTime<Utc>>,
    estimated_finish: Option<DateTime<Utc>>,
    /// How far ahead of plan the next round to start is. Negative means behind.
    minutes_ahead: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct ItemTime {
    id: ItemId,
    /// The planned start. Without `autoAssignTimes`, it is set only where a time was typed.
    planned: Option<DateTime<Utc>>,
    /// The start estimated from the pace so far, or the actual start of a round that has started.
    estimated: Option<DateTime<Utc>>,
    minutes: i64,
    /// True for a round that is posted, or an interval that a later round has passed.
    over: bool,
}

pub async fn times(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<Times> {
    let (day, participants) = (Day::load(tx).await?, Participants::load(tx).await?);
    let layout = Layout::new(&day, &day.plan, &participants)?;
    let (planned, estimated) = (layout.planned(now), layout.estimated(now));
    let (is_automatic, has_begun) =
        (day.plan.auto_assign_times, layout.items.iter().any(|item| item.started.is_some()));

    let items = layout.items.iter().enumerate().map(|(at, item)| {
        let source = layout.sources[at];
        let is_passed = || {
            (at + 1..layout.items.len())
                .any(|later| layout.items[later].started.is_some() && layout.sources[later].shares_a_floor_with(source))
        };
        ItemTime {
            id: source.id,
            planned: if is_automatic { Some(planned[at].start) } else { item.pinned }.map(instant),
            estimated: if is_automatic || has_begun { Some(estimated[at].start) } else { item.pinned }.map(instant),
            minutes: minutes(item.length),
            over: if matches!(item.kind, Kind::Round(_)) { item.ended.is_some() } else { is_passed() },
        }
    });
    let items: Vec<ItemTime> = items.collect();
    let next =
        items.iter().zip(&layout.items).find(|(_, item)| matches!(item.kind, Kind::Round(_)) && item.started.is_none());
    let ahead =
        next.filter(|_| has_begun).and_then(|(time, _)| Some(minutes((time.planned? - time.estimated?).num_seconds())));
    let finish = |slots: &[Slot]| slots.iter().map(|slot| instant(slot.end)).max();
    Ok(Times {
        revision: tx.revision(),
        planned_finish: finish(&planned).filter(|_| is_automatic),
        estimated_finish: finish(&estimated).filter(|_| is_automatic || has_begun),
        minutes_ahead: ahead,
        items,
    })
}
