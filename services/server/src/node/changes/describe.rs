//! Decides who is told what. Nothing reaches a stream except through here.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};

use super::change::{Change, Update};
use crate::competition::competitions;
use crate::floor::deck::DeckList;
use crate::floor::judging::JudgeRound;
use crate::floor::schedule::{self, Agenda, PublicRound};
use crate::floor::standing::{self, EventStandings};
use crate::floor::{rounds, screens, scrutineering};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::RoundId;
use crate::kernel::live::{Audience, Messages};
use crate::kernel::operation::Touched;
use crate::roster::events;

/// With more changed items than this, one fetch is cheaper than listing them.
const MOST_ITEMS: usize = 40;
const MOST_MOVED: usize = 80;

const EVERYONE: &[Audience] = &Audience::ALL;
const PUBLIC: &[Audience] = &[Audience::Public, Audience::Scrutiny, Audience::Crew];
const CREW: &[Audience] = &[Audience::Crew];
const JUDGES: &[Audience] = &[Audience::Judges];
const SCRUTINY: &[Audience] = &[Audience::Scrutiny];

pub async fn describe(tx: &mut TenantTx, touched: &BTreeSet<Touched>, now: DateTime<Utc>) -> Result<Messages> {
    let moved = touched.iter().filter(|touched| matches!(touched, Touched::Moved(_))).count();
    let changes = if touched.contains(&Touched::Everything) || touched.len() - moved > MOST_ITEMS || moved > MOST_MOVED
    {
        vec![(EVERYONE, Change::Reload)]
    } else {
        let mut changes = list(tx, touched).await?;
        if [Touched::Agenda, Touched::Times, Touched::Order].iter().any(|cause| touched.contains(cause)) {
            changes.push((EVERYONE, Change::Agenda { agenda: Agenda::load(tx, now).await? }));
        }
        changes
    };
    let update = |audience| {
        let theirs = changes.iter().filter(|(audiences, _)| audiences.contains(&audience));
        let update = Update { revision: tx.revision(), changes: theirs.map(|(_, change)| change).collect() };
        (!update.changes.is_empty()).then(|| serde_json::value::to_raw_value(&update)).transpose()
    };
    let revoked =
        touched.iter().filter_map(|touched| if let Touched::Revoked(id) = touched { Some(*id) } else { None });
    Ok(Messages {
        public: update(Audience::Public)?,
        judges: update(Audience::Judges)?,
        scrutiny: update(Audience::Scrutiny)?,
        crew: update(Audience::Crew)?,
        revoked: revoked.collect(),
    })
}

async fn list(tx: &mut TenantTx, all: &BTreeSet<Touched>) -> Result<Vec<(&'static [Audience], Change)>> {
    let mut changes = Vec::new();
    let (mut changed_events, mut changed_rounds, mut desk_rounds) = (Vec::new(), Vec::new(), Vec::new());
    let staff_reload = || [(SCRUTINY, Change::Desk), (JUDGES, Change::JudgeFloor { judge_id: None })];

    for &touched in all {
        match touched {
            Touched::Competition => {
                changes.push((EVERYONE, Change::Competition { competition: competitions::load(tx).await? }));
            }
            Touched::Event(id) => {
                changed_events.push(id);
                changes.push((CREW, Change::Deck));
                changes.extend(staff_reload());
            }
            Touched::Round(id) => {
                changed_rounds.push(id);
                desk_rounds.push(id);
            }
            Touched::Cards(id) => desk_rounds.push(id),
            Touched::CardsOf(judge) => changes.push((JUDGES, Change::JudgeFloor { judge_id: Some(judge) })),
            Touched::CheckIns(round_id) => {
                let checked_in = rounds::checked_in(tx, &[round_id]).await?.remove(&round_id).unwrap_or_default();
                changes.push((CREW, Change::CheckIns { round_id, checked_in }));
            }
            Touched::Order => {
                let moved =
                    all.iter().filter_map(|touched| if let Touched::Moved(id) = touched { Some(*id) } else { None });
                changes.push((PUBLIC, order(tx, &moved.collect::<Vec<_>>()).await?));
                changes.push((JUDGES, Change::JudgeFloor { judge_id: None }));
            }
            Touched::Times => changes.push((EVERYONE, Change::Times)),
            Touched::Screens => changes.push((PUBLIC, Change::Screens { screens: screens::list(tx).await? })),
            Touched::Programme => changes.push((PUBLIC, Change::Programme)),
            Touched::Terms => changes.push((PUBLIC, Change::Terms)),
            Touched::Couples => changes.push((PUBLIC, Change::Couples)),
            Touched::Officials => {
                changes.push((PUBLIC, Change::Officials));
                changes.extend(staff_reload());
            }
            Touched::Agenda | Touched::Moved(_) | Touched::Everything | Touched::Revoked(_) => {}
        }
    }
    let mut checked_in = rounds::checked_in(tx, &changed_rounds).await?;
    let all_rounds = rounds::of_events(tx, &changed_events, &changed_rounds).await?;
    let mut by_event = standing::by_event(&all_rounds);
    for id in changed_events {
        let Some(event) = events::find(tx, id).await? else {
            changes.push((PUBLIC, Change::EventRemoved { event_id: id }));
            continue;
        };
        let rounds = by_event.entry(id).or_default().iter().map(|round| PublicRound::of(round)).collect();
        changes.push((PUBLIC, Change::Event { event, rounds }));
    }
    for (event, rounds) in by_event {
        changes.push((PUBLIC, Change::Standings { standings: EventStandings::of(event, &rounds) }));
    }
    for round in all_rounds.iter().filter(|round| changed_rounds.contains(&round.id)) {
        changes.push((CREW, Change::DeckList { open: round.is_open(), list: DeckList::of(round, &mut checked_in) }));
        changes.push((PUBLIC, Change::Round { round: PublicRound::of(round) }));
        changes.push((JUDGES, Change::JudgeRound { round: JudgeRound::of(round) }));
    }
    for round in scrutineering::rounds(tx, &desk_rounds).await? {
        changes.push((SCRUTINY, Change::DeskRound { round }));
    }
    Ok(changes)
}

async fn order(tx: &mut TenantTx, moved: &[RoundId]) -> Result<Change> {
    let (floors, intervals) = (schedule::floors(tx).await?, schedule::intervals(tx).await?);
    Ok(Change::Order { floors, intervals, rounds: schedule::places(tx, moved).await? })
}
