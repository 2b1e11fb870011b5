//! A ruling, as the API spells it.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::slow::random_days::sheet::Slot;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Ruling {
    NoShow {
        entry_id: Uuid,
    },
    Withdrawal {
        entry_id: Uuid,
        dance_ids: Vec<Option<Uuid>>,
    },
    Disqualification {
        entry_id: Uuid,
        dance_id: Option<Uuid>,
        others_move_up: bool,
    },
    Demotion {
        entry_id: Uuid,
        places: usize,
        dance_id: Option<Uuid>,
        others_move_up: bool,
    },
    DroppedCard {
        judge_id: Uuid,
        dance_id: Option<Uuid>,
    },
    DanceOff {
        entry_ids: Vec<Uuid>,
    },
    /// One that the server makes by itself, to record a recall by hand or a corrected entry.
    #[serde(other)]
    Other,
}

impl Ruling {
    pub fn couples(&self) -> &[Uuid] {
        match self {
            Self::NoShow { entry_id }
            | Self::Withdrawal { entry_id, .. }
            | Self::Disqualification { entry_id, .. }
            | Self::Demotion { entry_id, .. } => std::slice::from_ref(entry_id),
            Self::DanceOff { entry_ids } => entry_ids,
            Self::DroppedCard { .. } | Self::Other => &[],
        }
    }

    /// The dance of a penalty that is not for the whole event.
    pub fn dance(&self) -> Option<Uuid> {
        match *self {
            Self::Disqualification { dance_id, .. } | Self::Demotion { dance_id, .. } => dance_id,
            _ => None,
        }
    }

    /// Whether it disqualifies the couple from the event, or from this dance.
    pub fn disqualifies(&self, entry: Uuid, dance: Option<Uuid>) -> bool {
        matches!(*self, Self::Disqualification { entry_id, dance_id, .. }
            if entry_id == entry && (dance_id.is_none() || dance_id == dance))
    }

    pub fn withdraws(&self, entry: Uuid, slot: &Slot) -> bool {
        matches!(self, Self::Withdrawal { entry_id, dance_ids } if *entry_id == entry && dance_ids.contains(&slot.dance_id))
    }
}
