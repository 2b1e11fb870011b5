//! Plans the demo's day, and plays it up to now.

use ballroom::dance::Style;
use chrono::{DateTime, NaiveDateTime, TimeDelta, Timelike, Utc};

use crate::competition::competitions;
use crate::floor::panels::{self, Filling};
use crate::floor::results;
use crate::floor::rounds::{self, Round};
use crate::floor::schedule::{self, Day, Edit, IntervalKind, Layout, Participants};
use crate::kernel::error::Result;
use crate::kernel::ids::{ItemId, OfficialId, RoundId};
use crate::kernel::operation::Operation;
use crate::platform::rehearsal;
use crate::roster::events;

const STYLES: [Style; 4] = [Style::Smooth, Style::Standard, Style::Rhythm, Style::Latin];
const PANEL_SIZE: u8 = 5;

/// Plays the demo up to now. Smooth is over and announced, but for its last final. Standard has reached its first
/// quarter-final of two dances, where judge A's cards are still out.
pub async fn play_the_morning(op: &mut Operation, judges: &[OfficialId]) -> Result<()> {
    let (now, events) = (op.now, events::list(op).await?);
    let style = |round: &Round| events.iter().find(|event| event.id == round.event_id).map(|event| event.style);
    let wall_clock = competitions::load(op).await?.wall_clock(now);
    plan_the_day(op, wall_clock).await?;
    let filling = Filling { judge_ids: judges.to_vec(), size: PANEL_SIZE, stint_minutes: 45, ..Filling::default() };
    panels::fill_panels(op, filling).await?;

    let (schedule, starts) = (rounds::all(op).await?, planned_starts(op).await?);
    let is_now = |round: &Round| style(round) == Some(Style::Standard) && round.number == 2 && round.slots.len() == 2;
    let current = schedule.iter().position(is_now).unwrap_or(0);
    let unannounced = schedule.iter().take(current).rposition(Round::is_final);
    let so_far = starts.get(current).map_or(TimeDelta::zero(), |&start| start - now);
    // Open on a multiple of five minutes, which leaves the day a little ahead of plan.
    let opening = wall_clock - so_far + TimeDelta::minutes(9);
    let opening = opening.date().and_hms_opt(opening.hour(), opening.minute() / 5 * 5, 0);
    for session in schedule::intervals(op).await?.into_iter().take(1) {
        schedule::edit(op, Edit::Pin { item_id: session.id, at: opening }).await?;
    }

    for (at, (round, start)) in schedule.iter().zip(starts).enumerate().take(current + 1) {
        op.now = start - so_far;
        if at == current {
            rounds::set_panel(op, round.id, judges.get(..PANEL_SIZE.into()).unwrap_or(judges)).await?;
        }
        dance(op, round.id, usize::from(at == current)).await?;
        if at < current {
            op.now += TimeDelta::seconds(100);
            rehearsal::post(op, round.id).await?;
        }
        if at < current && round.is_final() && Some(at) != unannounced {
            results::release_placings(op, round.id, None).await?;
        }
    }
    op.now = now;
    Ok(())
}

/// Builds the timetable, with awards after Standard and after Latin.
async fn plan_the_day(op: &mut Operation, start: NaiveDateTime) -> Result<()> {
    let floor_ids = schedule::floors(op).await?.iter().map(|floor| floor.id).collect();
    schedule::edit(op, Edit::Build { styles: STYLES.into_iter().collect(), floor_ids, start: Some(start) }).await?;
    let changes =
        schedule::intervals(op).await?.into_iter().filter(|interval| interval.kind == IntervalKind::CostumeChange);
    let before_rhythm: Option<ItemId> = changes.map(|change| change.id).nth(1);
    for (title, before_id) in [("Smooth and Standard awards", before_rhythm), ("Rhythm and Latin awards", None)] {
        let title = Some(title.parse()?);
        schedule::edit(
            op,
            Edit::AddInterval {
                interval: IntervalKind::Awards,
                title,
                minutes: None,
                before_id,
                floor_id: None,
                at: None,
            },
        )
        .await?;
    }
    Ok(())
}

/// The planned start of each round, in order.
async fn planned_starts(op: &mut Operation) -> Result<Vec<DateTime<Utc>>> {
    let (day, participants) = (Day::load(op).await?, Participants::load(op).await?);
    let layout = Layout::new(&day, &day.plan, &participants)?;
    let rounds = layout.sources.iter().zip(layout.planned(op.now)).filter(|(item, _)| item.round().is_some());
    Ok(rounds.map(|(_, slot)| schedule::instant(slot.start)).collect())
}

/// Starts the round, and has all but the first `slow` judges hand in their cards.
async fn dance(op: &mut Operation, id: RoundId, slow: usize) -> Result<()> {
    schedule::start_round(op, id).await?;
    let round = rounds::load(op, id).await?;
    for slot in &round.slots {
        for seat in round.panel.iter().skip(slow) {
            rehearsal::hand_in(op, &round, seat.judge, slot).await?;
        }
    }
    Ok(())
}
