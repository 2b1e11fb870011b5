use ballroom::number::CoupleNumber;
use serde::Deserialize;
use utoipa::ToSchema;

use super::walk_on::walk_on;
use crate::floor::{rounds, rulings};
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, RoundId, TapId};
use crate::kernel::operation::Operation;

#[derive(Deserialize, ToSchema)]
pub struct Tap {
    /// Made by the tablet, so that sending it again does nothing.
    id: TapId,
    action: TapAction,
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum TapAction {
    #[serde(rename_all = "camelCase")]
    CheckIn { entry_id: EntryId, present: bool },
    #[serde(rename_all = "camelCase")]
    Scratch { entry_id: EntryId, scratched: bool },
    #[serde(rename_all = "camelCase")]
    Move { entry_id: EntryId, heat: u32 },
    /// Adds the couple with this number to the round. A number that nobody wears makes a new couple, to be named later.
    WalkOn { number: CoupleNumber, heat: Option<u32> },
}

pub async fn tap(op: &mut Operation, round: RoundId, tap: Tap) -> Result<()> {
    let first_time = sqlx::query!("insert into deck_taps (id) values ($1) on conflict do nothing", *tap.id);
    if first_time.execute(op.conn()).await?.rows_affected() == 0 {
        return Ok(());
    }
    match tap.action {
        TapAction::CheckIn { entry_id, present } => rounds::check_in(op, round, entry_id, present).await,
        TapAction::Scratch { entry_id, scratched } => rulings::scratch_entry(op, round, entry_id, scratched).await,
        TapAction::Move { entry_id, heat } => rounds::move_to_heat(op, round, entry_id, heat).await,
        TapAction::WalkOn { number, heat } => {
            let entry = walk_on(op, round, number).await?;
            if let Some(heat) = heat {
                rounds::move_to_heat(op, round, entry, heat).await?;
            }
            rounds::check_in(op, round, entry, true).await
        }
    }
}
