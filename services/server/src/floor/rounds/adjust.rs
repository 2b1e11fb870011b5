//! Changing a round's recall size and heats.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::heats::deal_heats;
use super::load::load;
use super::round::RoundState;
use super::state::recompute_state;
use crate::competition::competitions;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::RoundId;
use crate::kernel::input::Count;
use crate::kernel::operation::Operation;

pub type RecallSize = Count<0, 10_000>;
pub type HeatCount = Count<0, 1_000>;

/// Changes to a round. A value of 0 is taken as 1.
#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoundPatch {
    pub recall_size: Option<RecallSize>,
    /// Fixed once the round has started.
    pub heats: Option<HeatCount>,
}

impl RoundPatch {
    /// The recall size and the heats that it gives a round.
    pub fn checked(&self, is_final: bool) -> Result<[Option<u32>; 2]> {
        let [recall_size, heats] =
            [self.recall_size.map(RecallSize::get), self.heats.map(HeatCount::get)].map(|count| Some(count?.max(1)));
        if is_final && (recall_size.is_some() || heats > Some(1)) {
            let field = if recall_size.is_some() { "recallSize" } else { "heats" };
            return Err(Error::invalid(field, "A final is one heat, with no recall."));
        }
        Ok([recall_size, heats])
    }
}

pub async fn adjust_round(op: &mut Operation, id: RoundId, patch: RoundPatch) -> Result<()> {
    let round = load(op, id).await?;

    if round.state == RoundState::Posted {
        return Err(round.refuse_now("it cannot change"));
    }
    let [recall_size, heats] = patch.checked(round.is_final())?;
    if round.started_at.is_some() && heats.is_some_and(|heats| heats != round.heat_count()) {
        return Err(round.refuse_now("its heats cannot change"));
    }
    sqlx::query!(
        "update rounds set recall_size = coalesce($2, recall_size), chosen_heats = coalesce($3, chosen_heats)
         where id = $1",
        *id,
        recall_size.map(u32::cast_signed),
        heats.map(u32::cast_signed),
    )
    .execute(op.conn())
    .await?;
    competitions::raise_schedule_version(op).await?;
    op.audit(Action::RoundAdjusted, json!({ "roundId": id, "recallSize": recall_size, "heats": heats }));

    let round = load(op, id).await?;
    if heats.is_some() {
        deal_heats(op, &round).await?;
    }
    recompute_state(op, &round).await
}
