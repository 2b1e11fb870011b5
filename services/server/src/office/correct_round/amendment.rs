//! The steps that a correction is made of. Each is what the desk or the deck would have done before posting.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::floor::cards::{self, Cards, Marks, NewCard, Sender};
use crate::floor::rounds::{self, JudgeIds, Ruling};
use crate::floor::rulings::{self, NewRuling};
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CardId, DanceId, EntryId, OfficialId, RoundId, RulingId};
use crate::kernel::input::Reason;
use crate::kernel::operation::Operation;
use crate::office::deck_taps::{self, WalkOn};
use crate::office::history::Authority;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Amendment {
    #[serde(rename_all = "camelCase")]
    Card {
        id: CardId,
        judge_id: OfficialId,
        dance_id: Option<DanceId>,
        #[schema(value_type = Marks)]
        marks: Vec<EntryId>,
    },
    #[serde(rename_all = "camelCase")]
    Review {
        card_id: CardId,
        accept: bool,
    },
    Ruling {
        ruling: Ruling,
        reason: Reason,
    },
    #[serde(rename_all = "camelCase")]
    UndoRuling {
        ruling_id: RulingId,
    },
    /// Restoring a couple that was recalled and left out adds it to the round.
    #[serde(rename_all = "camelCase")]
    Scratch {
        entry_id: EntryId,
        scratched: bool,
    },
    /// Enters a couple that danced the event's first round without an entry.
    WalkOn(WalkOn),
    /// The judges who really judged. Only their cards count.
    #[serde(rename_all = "camelCase")]
    Panel {
        judge_ids: JudgeIds,
    },
}

impl Amendment {
    pub async fn make(self, op: &mut Operation, round: RoundId, by: &Authority) -> Result<()> {
        match self {
            Self::Card { id, judge_id, dance_id, marks } => {
                let field_version = rounds::load(op, round).await?.field_version;
                let cards = Cards::of_judge(op, judge_id, &[round]).await?;
                let based_on = cards.counted(judge_id, dance_id).and_then(|card| card.version).unwrap_or(0);
                cards::submit_card(
                    op,
                    round,
                    judge_id,
                    Sender::Paper,
                    NewCard { id, dance_id, field_version, based_on, marks },
                )
                .await
                .map(drop)
            }
            Self::Review { card_id, accept } => {
                let of_round = cards::review_card(op, card_id, accept).await?;
                if of_round == round { Ok(()) } else { Err(Error::not_found("card in this round")) }
            }
            Self::Ruling { ruling, reason } => rulings::make_ruling(op, round, NewRuling { ruling, reason }).await,
            Self::UndoRuling { ruling_id } => rulings::undo_ruling(op, round, ruling_id).await,
            Self::Scratch { entry_id, scratched } => rulings::scratch_entry(op, round, entry_id, scratched).await,
            Self::WalkOn(couple) => deck_taps::walk_on(op, round, couple, by).await,
            Self::Panel { judge_ids } => rounds::set_panel(op, round, &judge_ids).await,
        }
    }
}
