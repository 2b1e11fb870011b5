//! An event's standings as the public gets them: each said once, with the numbers that have it.

use std::collections::BTreeMap;

use ballroom::number::CoupleNumber;
use ballroom::standing::StandingKind;
use serde::Serialize;
use utoipa::ToSchema;

use super::entry::{Reader, Standing, standings};
use crate::floor::rounds::{Round, RoundState};
use crate::kernel::ids::{EventId, PersonId};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventStandings {
    event_id: EventId,
    groups: Vec<StandingGroup>,
    /// The standing of any entry that is in no group, as all are until they have numbers.
    others: Standing,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct StandingGroup {
    standing: Standing,
    numbers: Vec<CoupleNumber>,
    /// The dancers of couples that have no number.
    dancer_ids: Vec<PersonId>,
}

impl EventStandings {
    /// `rounds` are all of the event's, in the order danced.
    pub fn of(event_id: EventId, rounds: &[&Round]) -> Self {
        let first = rounds.iter().find(|round| round.state != RoundState::Skipped);
        let is_closed = first.is_some_and(|first| first.posted.is_some());
        let kind = if is_closed { StandingKind::DidNotDance } else { StandingKind::ToDance };
        let others = Standing::unplaced(kind, first.map(|first| first.id));

        let mut groups = BTreeMap::new();
        for entry in standings(rounds, Reader::Public) {
            let (standing, couple) = (entry.shown(), entry.couple);
            if couple.number.is_none() && standing == others {
                continue;
            }
            let empty = || StandingGroup { standing, numbers: Vec::new(), dancer_ids: Vec::new() };
            let group = groups.entry(standing).or_insert_with(empty);
            match couple.number {
                Some(number) => group.numbers.push(number),
                None => group.dancer_ids.extend(couple.lead_id.into_iter().chain(couple.follow_id)),
            }
        }
        Self { event_id, groups: groups.into_values().collect(), others }
    }
}
