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
use crate::kernel::operation::Operation;

/// 0 is taken as 1.
#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoundPatch {
    pub recall_size: Option<u16>,
    /// Fixed once the round has started.
    pub heats: Option<u16>,
}

pub async fn adjust_round(op: &mut Operation, id: RoundId, patch: RoundPatch) -> Result<()> {
    let round = load(op, id).await?;
    let [recall_size, heats] = [patch.recall_size, patch.heats].map(|value| value.map(|value| i32::from(value.max(1))));
    if round.state == RoundState::Posted {
        return Err(round.refuse_now("it cannot change"));
    }
    if round.is_final() && (recall_size.is_some() || heats > Some(1)) {
        return Err(Error::invalid(
            if recall_size.is_some() { "recallSize" } else { "heats" },
            "A final is one heat, with no recall.",
        ));
    }
    if round.started_at.is_some() && heats.is_some_and(|heats| heats.unsigned_abs() != round.heat_count()) {
        return Err(round.refuse_now("its heats cannot change"));
    }
    sqlx::query!(
        "update rounds set recall_size = coalesce($2, recall_size), chosen_heats = coalesce($3, chosen_heats)
         where id = $1",
        *id,
        recall_size,
        heats,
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
