//! What a stream carries.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::competition::competitions::Competition;
use crate::floor::deck::DeckList;
use crate::floor::judging::JudgeRound;
use crate::floor::schedule::{Agenda, Floor, Interval, PublicRound, RoundPlace};
use crate::floor::screens::Screen;
use crate::floor::scrutineering::DeskRound;
use crate::floor::standing::EventStandings;
use crate::kernel::ids::{EntryId, EventId, OfficialId, RoundId};
use crate::roster::events::PublicEvent;

/// One changed thing. Clients ignore types that they do not know.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Change {
    Competition {
        competition: Competition,
    },
    Round {
        round: PublicRound,
    },
    /// Replaces the event and all of its rounds.
    Event {
        event: PublicEvent,
        rounds: Vec<PublicRound>,
    },
    #[serde(rename_all = "camelCase")]
    EventRemoved {
        event_id: EventId,
    },
    /// Replaces the standings of one event.
    Standings {
        standings: EventStandings,
    },
    /// Replaces the floors and intervals, and moves these rounds.
    Order {
        floors: Vec<Floor>,
        intervals: Vec<Interval>,
        rounds: Vec<RoundPlace>,
    },
    /// Replaces the `agenda` of the times.
    Agenda {
        agenda: Agenda,
    },
    /// Fetch the times again.
    Times,
    Screens {
        screens: Vec<Screen>,
    },
    /// Fetch the couples again. Names are never in a change, so that one can be removed.
    Couples,
    /// An official was added or changed.
    Officials,
    /// Fetch the programme again.
    Programme,
    /// Fetch the terms again.
    Terms,
    /// Too much changed to list: fetch everything again.
    Reload,
    DeskRound {
        round: DeskRound,
    },
    /// Fetch the desk again.
    Desk,
    /// A round's deck list. If `open` is false, remove the list from the deck.
    DeckList {
        list: DeckList,
        open: bool,
    },
    #[serde(rename_all = "camelCase")]
    CheckIns {
        round_id: RoundId,
        checked_in: Vec<EntryId>,
    },
    /// Fetch the deck again.
    Deck,
    JudgeRound {
        round: JudgeRound,
    },
    /// This judge, or every judge, should fetch their floor again.
    #[serde(rename_all = "camelCase")]
    JudgeFloor {
        judge_id: Option<OfficialId>,
    },
}

/// The data of a `change` event. Apply it to snapshots whose revision is lower.
#[derive(Serialize, ToSchema)]
pub struct Update<'a> {
    pub revision: i64,
    #[schema(value_type = Vec<Change>)]
    pub changes: Vec<&'a Change>,
}

/// The data of the `hello` event that opens a stream.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Hello {
    /// When it differs from the last one seen, drop every snapshot.
    pub epoch: Uuid,
    pub revision: i64,
    /// Unless resumed, a snapshot with a lower revision is stale: fetch it with `atLeast`.
    pub last_change: i64,
    /// Whether the changes after `since` follow.
    pub resumed: bool,
}
