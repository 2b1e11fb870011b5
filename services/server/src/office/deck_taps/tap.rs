use ballroom::DanceRole;
use ballroom::number::CoupleNumber;
use chrono::{DateTime, TimeDelta, Utc};
use serde::Deserialize;
use utoipa::ToSchema;

use super::dancers::TapDancer;
use super::naming::{name_dancer, unname_dancer};
use super::walk_on::{WalkOn, take_back, walk_on};
use crate::floor::{rounds, rulings};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, PersonId, RoundId, TapId};
use crate::kernel::operation::Operation;
use crate::office::history::Authority;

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
    /// Adds the couple with this number to the round. A number that nobody wears makes a new lead, and must be among
    /// the competition's own.
    WalkOn(WalkOn),
    /// Removes a walk-on with its charge, unless a card or a ruling names it.
    #[serde(rename_all = "camelCase")]
    TakeBack { entry_id: EntryId },
    /// Names a dancer who is TBA, or a lead who is known by number only. `number` is for a lead who has none.
    #[serde(rename_all = "camelCase")]
    Name { entry_id: EntryId, role: DanceRole, dancer: TapDancer, number: Option<CoupleNumber> },
    /// Puts TBA back in place of a dancer who was named at the deck, until the event begins.
    #[serde(rename_all = "camelCase")]
    Unname { entry_id: EntryId, person_id: PersonId },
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
        TapAction::WalkOn(couple) => walk_on(op, round, couple, &Authority::Staff).await,
        TapAction::TakeBack { entry_id } => take_back(op, entry_id).await,
        TapAction::Name { entry_id, role, dancer, number } => {
            name_dancer(op, entry_id, role, dancer, number, &Authority::Staff).await
        }
        TapAction::Unname { entry_id, person_id } => unname_dancer(op, entry_id, person_id).await,
    }
}

/// Forgets the taps of a competition that ended a month ago, which no tablet will send again.
pub async fn prune(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<()> {
    sqlx::query!(
        "delete from deck_taps
         where (select coalesce(end_date, start_date) from competitions where id = current_competition()) < $1",
        (now - TimeDelta::days(30)).date_naive()
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}
