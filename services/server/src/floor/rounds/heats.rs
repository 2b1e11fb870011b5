//! Who dances in which heat.

use std::collections::HashMap;

use ballroom::heats;
use serde_json::json;

use super::load::{all, load};
use super::round::{Heats, Round};
use super::state::recompute_state;
use crate::competition::competitions::Settings;
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, RoundId};
use crate::kernel::operation::Operation;

/// Moves a couple to another heat. Marks are for the whole round, so this is allowed even while it is danced.
pub async fn move_to_heat(op: &mut Operation, id: RoundId, entry: EntryId, heat: u32) -> Result<()> {
    let round = load(op, id).await?;
    round.couple(entry)?;
    if !round.is_open() {
        return Err(round.refuse_now("its heats cannot change"));
    }
    if !(1..=round.heat_count()).contains(&heat) {
        return Err(round.refuse("no_such_heat", &format!("has no heat {heat}")));
    }
    sqlx::query!(
        "update round_entries set heat = $3, heat_fixed = true where round_id = $1 and entry_id = $2",
        *id,
        *entry,
        heat as i32
    )
    .execute(op.conn())
    .await?;
    op.audit(Action::CoupleMoved, json!({ "roundId": id, "entryId": entry, "heat": heat }));
    recompute_state(op, &round).await
}

/// Puts couples back in the heats that they once had, if the round has no others and as many heats as it had then.
pub async fn restore_heats(op: &mut Operation, id: RoundId, former: &[(EntryId, u32)]) -> Result<()> {
    let (round, former): (_, HashMap<_, _>) = (load(op, id).await?, former.iter().copied().collect());
    let heats: Option<Vec<i32>> =
        round.couples.iter().map(|couple| Some(former.get(&couple.entry_id)?.cast_signed().max(1))).collect();
    let Some(heats) = heats.filter(|heats| heats.iter().max() == Some(&round.heat_count().cast_signed())) else {
        return Ok(());
    };
    let entries: Vec<EntryId> = round.couples.iter().map(|couple| couple.entry_id).collect();
    sqlx::query!(
        "update round_entries re set heat = former.heat
         from unnest($2::uuid[], $3::integer[]) as former (entry_id, heat)
         where re.round_id = $1 and re.entry_id = former.entry_id",
        *id,
        &entries as _,
        &heats,
    )
    .execute(op.conn())
    .await?;
    recompute_state(op, &round).await
}

pub async fn deal_again(op: &mut Operation, round: &Round) -> Result<()> {
    deal_heats(op, round).await?;
    recompute_state(op, round).await
}

/// Deals the couples into heats, unless the round has started.
pub(super) async fn deal_heats(op: &mut Operation, round: &Round) -> Result<()> {
    if round.started_at.is_some() {
        return Ok(());
    }
    let dancing = round.dancing().count();
    let count = match round.heats_wanted {
        Heats::Exactly(count) => count,
        Heats::OfAtMost(couples) => heats::needed(dancing, couples),
    };
    // A scratched couple stays beside its neighbor in number, for when it is restored.
    let (mut dealt, mut heat) = (heats::deal(dancing, count), 1);
    let (entries, heats): (Vec<EntryId>, Vec<i32>) = (round.couples.iter())
        .map(|couple| {
            heat = if couple.scratched { heat } else { dealt.next().unwrap_or(heat) };
            (couple.entry_id, heat as i32)
        })
        .unzip();
    sqlx::query!(
        "update round_entries re set heat = dealt.heat from unnest($2::uuid[], $3::integer[]) as dealt (entry_id, heat)
         where re.round_id = $1 and re.entry_id = dealt.entry_id and re.heat <> dealt.heat
           and not (re.heat_fixed and re.heat <= $4)",
        *round.id,
        &entries as _,
        &heats,
        count as i32,
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Deals the rounds that have not begun again, if the size of a heat has changed.
pub async fn follow_settings(op: &mut Operation, old: Settings, new: Settings) -> Result<()> {
    if new.timing.couples_per_heat != old.timing.couples_per_heat {
        let waiting = all(op).await?.into_iter().filter(|round| !round.has_begun && !round.couples.is_empty());
        for round in waiting.collect::<Vec<_>>() {
            deal_again(op, &round).await?;
        }
    }
    Ok(())
}
