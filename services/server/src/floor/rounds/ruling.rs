use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::kernel::ids::{DanceId, EntryId, OfficialId};
use crate::kernel::input::EntryIds;

/// A chairman's decision about a round. It is stored as this JSON, which the view `sound_cards` reads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Ruling {
    /// The couple is scratched, and those ranked below it on each card move up.
    #[serde(rename_all = "camelCase")]
    NoShow { entry_id: EntryId },
    /// A finalist is last from every judge in the dances that it misses.
    #[serde(rename_all = "camelCase")]
    Withdrawal {
        entry_id: EntryId,
        #[schema(max_items = 12)]
        dance_ids: Vec<Option<DanceId>>,
    },
    /// Disqualifies a couple from one dance of a final, or else from the event. Before the final, the couple cannot be
    /// recalled.
    #[serde(rename_all = "camelCase")]
    Disqualification { entry_id: EntryId, dance_id: Option<DanceId>, others_move_up: bool },
    #[serde(rename_all = "camelCase")]
    Demotion { entry_id: EntryId, places: u32, dance_id: Option<DanceId>, others_move_up: bool },
    /// The dance is scored without this judge.
    #[serde(rename_all = "camelCase")]
    DroppedCard { judge_id: OfficialId, dance_id: Option<DanceId> },
    /// The outcome of a dance-off between tied couples, winner first.
    #[serde(rename_all = "camelCase")]
    DanceOff {
        #[schema(value_type = EntryIds)]
        entry_ids: Vec<EntryId>,
    },
    /// Made by posting or correcting with `manual`.
    ManualRecall {
        #[schema(value_type = EntryIds)]
        recalled: Vec<EntryId>,
    },
    /// Made by changing a dancer, their school or their number after the event has begun. It cannot be undone, only corrected again.
    #[serde(rename_all = "camelCase")]
    EntryCorrection { entry_id: EntryId, corrected: CorrectedFact },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum CorrectedFact {
    Dancer,
    School,
    Number,
}

impl Ruling {
    pub fn name(&self) -> &'static str {
        match self {
            Self::NoShow { .. } => "a no-show",
            Self::Withdrawal { .. } => "a withdrawal",
            Self::Disqualification { .. } => "a disqualification",
            Self::Demotion { .. } => "a demotion",
            Self::DroppedCard { .. } => "a dropped card",
            Self::DanceOff { .. } => "a dance-off",
            Self::ManualRecall { .. } => "a recall by hand",
            Self::EntryCorrection { .. } => "a correction of an entry",
        }
    }

    pub fn withdraws_from(&self, dance: Option<DanceId>) -> Option<EntryId> {
        match self {
            Self::Withdrawal { entry_id, dance_ids } if dance_ids.contains(&dance) => Some(*entry_id),
            _ => None,
        }
    }

    /// The couple that this ruling disqualifies from the whole event, if any.
    pub fn disqualifies(&self) -> Option<EntryId> {
        match *self {
            Self::Disqualification { entry_id, dance_id: None, .. } => Some(entry_id),
            _ => None,
        }
    }

    /// The couple that this ruling disqualifies from this dance or from the whole event, if any.
    pub fn disqualifies_from(&self, dance: Option<DanceId>) -> Option<EntryId> {
        match *self {
            Self::Disqualification { entry_id, dance_id, .. } if dance_id.is_none() || dance_id == dance => {
                Some(entry_id)
            }
            _ => None,
        }
    }

    /// The one couple that the ruling is about, if it is about one.
    pub fn couple(&self) -> Option<EntryId> {
        match *self {
            Self::NoShow { entry_id }
            | Self::Withdrawal { entry_id, .. }
            | Self::Disqualification { entry_id, .. }
            | Self::Demotion { entry_id, .. }
            | Self::EntryCorrection { entry_id, .. } => Some(entry_id),
            Self::DroppedCard { .. } | Self::DanceOff { .. } | Self::ManualRecall { .. } => None,
        }
    }

    /// Whether it can be made only of a round that is on the floor.
    pub fn is_about_the_dancing(&self) -> bool {
        !matches!(self, Self::NoShow { .. } | Self::ManualRecall { .. } | Self::EntryCorrection { .. })
    }

    pub fn is_manual_recall(&self) -> bool {
        matches!(self, Self::ManualRecall { .. })
    }
}
