//! Simulates the judges and staff whom no volunteer is playing, through the same operations as everyone else.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::judges::{chance, hand_in, post};
use crate::competition::{competitions, officials};
use crate::floor::cards::{Cards, fault_in};
use crate::floor::rounds::{self, JudgeIds, Round, RoundState};
use crate::floor::{results, schedule};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CompetitionId, OfficialId, RoundId};
use crate::kernel::input::{Count, Stored};
use crate::kernel::jobs::{self, Task};
use crate::kernel::operation::{Actor, Operation, Store};

/// A simulation stops after this long, so that a forgotten one does not run for ever.
const LONGEST_RUN: TimeDelta = TimeDelta::hours(4);
const PLACE_EVERY: TimeDelta = TimeDelta::seconds(2);
const PANEL_SIZE: usize = 5;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Simulation {
    mode: SimulationMode,
    seconds_per_round: Count<1, 600>,
    /// The judges whom volunteers play, and who are not simulated.
    #[schema(value_type = JudgeIds)]
    human_judge_ids: Vec<OfficialId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum SimulationMode {
    Off,
    /// Judges mark whatever is started.
    Judges,
    /// Rounds also start, are posted and are announced by themselves.
    Everything,
}

impl Simulation {
    pub fn for_a_rehearsal() -> Self {
        Self { mode: SimulationMode::Judges, seconds_per_round: Count::clamped(20), human_judge_ids: Vec::new() }
    }
}

/// The simulation's settings, and the number of its run.
pub async fn load(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<(Simulation, i64)> {
    let row = sqlx::query!(r#"select settings as "settings: Stored<Simulation>", run, ends_at from simulations"#);
    Ok(match row.fetch_optional(tx.conn()).await? {
        Some(row) if now < row.ends_at => (row.settings.0, row.run),
        row => (
            Simulation {
                mode: SimulationMode::Off,
                ..row.map_or_else(Simulation::for_a_rehearsal, |row| row.settings.0)
            },
            0,
        ),
    })
}

pub async fn set(op: &mut Operation, simulation: Simulation) -> Result<()> {
    rounds::known_judges(op, &simulation.human_judge_ids).await?;
    if competitions::load(op).await?.practice.is_none() {
        return Err(Error::conflict("not_practice", "Only a rehearsal or the demo can have simulated judges."));
    }

    let (competition, run, now) = (op.competition(), op.revision(), op.now);
    sqlx::query!(
        "insert into simulations (settings, run, ends_at) values ($1, $2, $3)
         on conflict (competition_id) do update set settings = $1, run = $2, ends_at = $3",
        json!(simulation),
        run,
        now + LONGEST_RUN,
    )
    .execute(op.conn())
    .await?;
    op.audit(Action::SimulationSet, json!({ "mode": simulation.mode }));
    jobs::enqueue(op.conn(), Task::Simulate { competition, run }, now).await
}

/// Does what is due, and returns whether the simulation goes on.
pub async fn simulate(store: &Store, competition: CompetitionId, run: i64) -> Result<bool> {
    let Some(mut tx) = store.read_if_present(competition).await? else { return Ok(false) };
    let (simulation, current) = load(&mut tx, store.clock.now()).await?;
    if current != run || simulation.mode == SimulationMode::Off {
        return Ok(false);
    }
    // The rounds under way or still to announce, and on each free floor the next that can start.
    let due = sqlx::query_scalar!(
        r#"select id as "id!: RoundId" from rounds
           where state in ('running', 'marked')
              or (id, result_version) in (select round_id, result_version from placings where released_at is null)
           union (
               select distinct on (floor_id) id from schedule_items
               where id = any(array(select id from rounds where state in ('initialized', 'running', 'marked')))
               order by floor_id, started_at, position
           )"#
    );
    let due = due.fetch_all(tx.conn()).await?;
    drop(tx);

    for id in due {
        let mut op = store.begin_even_if_archived(competition, Actor::System).await?;
        match simulation.advance(&mut op, id).await {
            Ok(true) => op.commit().await?,
            Ok(false) => {}
            // Whatever stops it, such as a held card, is for the volunteers to put right.
            Err(error) if error.status().is_client_error() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(true)
}

impl Simulation {
    /// Moves one round on if a step is due, and returns whether it did anything.
    async fn advance(&self, op: &mut Operation, id: RoundId) -> Result<bool> {
        let (round, is_alone) = (rounds::load(op, id).await?, self.mode == SimulationMode::Everything);
        let elapsed = round.started_at.map_or(0, |at| (op.now - at).num_milliseconds());
        let length = i64::from(self.seconds_per_round.get()) * 1_000;
        match round.state {
            _ if competitions::load(op).await?.archived => return Ok(false),
            RoundState::Running => return self.mark(op, &round, elapsed * 1_000 / length).await,
            RoundState::Marked if is_alone && elapsed >= length => post(op, id).await?,
            RoundState::Initialized if is_alone => {
                if round.panel.is_empty() {
                    let judges = officials::judges(op).await?.into_iter().map(|judge| judge.id).take(PANEL_SIZE);
                    rounds::set_panel(op, id, &judges.collect::<Vec<_>>()).await?;
                }
                schedule::start_round(op, id).await?;
            }
            RoundState::Posted if is_alone => {
                let is_time = round
                    .posted
                    .as_ref()
                    .is_some_and(|posted| op.now - posted.announced.unwrap_or(posted.at) >= PLACE_EVERY);
                let Some(next) = round.placings().iter().rfind(|placing| !placing.released && is_time) else {
                    return Ok(false);
                };
                results::release_placings(op, id, Some(next.place)).await?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Each judge hands in each dance's card a little before the dance ends.
    async fn mark(&self, op: &mut Operation, round: &Round, thousandths: i64) -> Result<bool> {
        let (cards, mut marked) = (Cards::of_round(op, round.id).await?, false);
        for seat in round.panel.iter().filter(|seat| !self.human_judge_ids.contains(&seat.judge)) {
            for (slot, place) in round.slots.iter().zip(1..) {
                let due = (place * 1_000 - i64::from(chance(&format!("{} {}", round.id, seat.letter))) * 2)
                    / round.slots.len() as i64;
                // A walk-on spoils a final's cards. A held one is for the scrutineer to decide on.
                let is_in = cards
                    .counted(seat.judge, slot.dance_id)
                    .is_some_and(|card| fault_in(round, &seat.letter, slot, &card.marks).is_none());
                let is_held = cards.held().any(|card| (card.judge_id, card.dance_id) == (seat.judge, slot.dance_id));
                if thousandths >= due && !is_in && !is_held {
                    hand_in(op, round, seat.judge, slot).await?;
                    marked = true;
                }
            }
        }
        Ok(marked)
    }
}
