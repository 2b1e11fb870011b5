//! Who dances in a round.

use std::collections::BTreeSet;

use serde_json::json;

use super::heats::{deal_again, deal_heats};
use super::load::{load, load_many, of_event};
use super::round::{Round, RoundState};
use super::state::recompute_state;
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId, RoundId};
use crate::kernel::operation::Operation;

/// Puts entries into the first of `rounds`, and on through any that are skipped.
pub async fn enter(op: &mut Operation, rounds: &[Round], entries: &[EntryId]) -> Result<()> {
    let mut entries = entries.to_vec();
    for round in rounds {
        if round.state == RoundState::Posted {
            return Err(round.refuse_now("no couple can join it"));
        }
        let heat_size = |heat: &u32| round.dancing().filter(|couple| couple.heat == *heat).count();
        let emptiest_heat = (1..=round.heat_count()).rev().min_by_key(heat_size).unwrap_or(1);
        sqlx::query!(
            "insert into round_entries (round_id, entry_id, heat) select $1, unnest($2::uuid[]), $3",
            *round.id,
            &entries as _,
            emptiest_heat as i32,
        )
        .execute(op.conn())
        .await?;
        let is_lined_up = is_lined_up(op, round.id).await?;
        let round = field_changed(op, round.id, !is_lined_up).await?;
        if round.state != RoundState::Skipped {
            break;
        }
        entries.retain(|&entry| round.dancing().any(|couple| couple.entry_id == entry));
    }
    Ok(())
}

/// Takes back a recall: empties the first of `rounds`, and on through any that are skipped.
pub async fn clear_field(op: &mut Operation, rounds: &[Round]) -> Result<()> {
    for round in rounds {
        if round.has_begun {
            return Err(round.refuse("next_round_begun", "has begun with the couples that were recalled"));
        }
        sqlx::query!("delete from round_entries where round_id = $1", *round.id).execute(op.conn()).await?;
        field_changed(op, round.id, false).await?;
        if round.state != RoundState::Skipped {
            break;
        }
    }
    Ok(())
}

/// Takes entries that are being deleted out of their event's rounds. Returns how many of them were to dance.
pub async fn withdraw(op: &mut Operation, event: EventId, entries: &[EntryId]) -> Result<usize> {
    let (rounds, leaving) = (of_event(op, event).await?, BTreeSet::from_iter(entries.iter().copied()));
    for round in rounds.iter().filter(|round| round.couples.iter().any(|couple| leaving.contains(&couple.entry_id))) {
        if round.has_begun {
            require_unrecorded(op, round, entries).await?;
        }
        remove_entries(op, round, entries).await?;
        sqlx::query!("delete from check_ins where round_id = $1 and entry_id = any($2)", *round.id, entries as _)
            .execute(op.conn())
            .await?;
        let is_lined_up = is_lined_up(op, round.id).await?;
        field_changed(op, round.id, !is_lined_up).await?;
    }
    let dancing: BTreeSet<EntryId> = rounds.iter().flat_map(Round::field).collect();
    Ok(dancing.intersection(&leaving).count())
}

/// Refuses if the round is posted, or if an earlier result, a ruling or any card of it names one of these entries.
async fn require_unrecorded(op: &mut Operation, round: &Round, entries: &[EntryId]) -> Result<()> {
    let recorded = sqlx::query!(
        r#"select exists (select from results, unnest($2::uuid[]) as entry
                          where round_id = $1 and strpos(workings::text, entry::text) > 0) as "result!",
                  exists (select from cards where round_id = $1 and marks && $2) as "card!",
                  exists (select from rulings, unnest($2::uuid[]) as entry
                          where round_id = $1 and strpos(ruling::text, entry::text) > 0) as "ruling!""#,
        *round.id,
        entries as _,
    );
    let recorded = recorded.fetch_one(op.conn()).await?;
    let why = match (recorded.result || round.state == RoundState::Posted, recorded.card, recorded.ruling) {
        (true, ..) => "has been posted with this couple in it",
        (_, true, _) => "has a card that marks this couple, so scratch it instead",
        (.., true) => "has a ruling on this couple, so scratch it instead",
        _ => return Ok(()),
    };
    Err(round.refuse("event_begun", why))
}

/// Whether the round has several heats and a check-in, after which couples have been told their heats.
async fn is_lined_up(op: &mut Operation, id: RoundId) -> Result<bool> {
    let lined_up = sqlx::query_scalar!(
        r#"select exists (select from check_ins where round_id = $1)
              and exists (select from round_entries where round_id = $1 and heat > 1) as "lined_up!""#,
        *id
    );
    Ok(lined_up.fetch_one(op.conn()).await?)
}

/// Updates the rounds of entries whose numbers or dancers have changed.
pub async fn renumbered(op: &mut Operation, entries: &[EntryId]) -> Result<()> {
    let ids = sqlx::query_scalar!(
        r#"select distinct round_id as "id: RoundId" from round_entries where entry_id = any($1)"#,
        entries as _
    );
    let ids = ids.fetch_all(op.conn()).await?;
    for round in load_many(op, &ids).await? {
        if round.started_at.is_some() && round.dancing().any(|couple| couple.number.is_none()) {
            return Err(round.refuse("couple_without_number", "has begun, so each of its couples needs a number"));
        }
        if is_lined_up(op, round.id).await? {
            recompute_state(op, &round).await?
        } else {
            deal_again(op, &round).await?
        }
    }
    Ok(())
}

pub async fn field_changed(op: &mut Operation, id: RoundId, deal_again: bool) -> Result<Round> {
    sqlx::query!("update rounds set field_version = field_version + 1 where id = $1", *id).execute(op.conn()).await?;
    let round = load(op, id).await?;
    if round.started_at.is_some() && round.dancing().any(|couple| couple.number.is_none()) {
        return Err(round.refuse("couple_without_number", "is on the floor, so a couple needs a number to join it"));
    }
    if deal_again {
        deal_heats(op, &round).await?;
    }
    recompute_state(op, &round).await?;
    Ok(round)
}

/// Scratches or restores couples, and returns the entries that changed. Cards keep their marks for a scratched couple,
/// and scoring ignores those. Restoring a couple that was recalled and left out puts it on the list.
pub async fn set_scratched(
    op: &mut Operation,
    round: &Round,
    entries: &[EntryId],
    scratched: bool,
) -> Result<Vec<EntryId>> {
    let joining: Vec<EntryId> =
        round.left_out().into_iter().filter(|out| !scratched && entries.contains(out)).collect();
    let mut changing = BTreeSet::new();
    for &entry in entries {
        changing.extend((joining.contains(&entry) || round.couple(entry)?.scratched != scratched).then_some(entry));
    }
    if matches!(round.state, RoundState::Posted | RoundState::Skipped) {
        return Err(round.refuse_now("its couples cannot change"));
    }
    if !joining.is_empty() {
        enter(op, std::slice::from_ref(round), &joining).await?;
    }
    let (id, changing) = (round.id, Vec::from_iter(changing));
    let change = if scratched {
        sqlx::query!("insert into scratches (round_id, entry_id) select $1, unnest($2::uuid[])", *id, &changing as _)
    } else {
        sqlx::query!("delete from scratches where round_id = $1 and entry_id = any($2)", *id, &changing as _)
    };
    change.execute(op.conn()).await?;
    let action = if scratched { Action::CoupleScratched } else { Action::CoupleRestored };
    changing.iter().for_each(|entry| op.audit(action, json!({ "roundId": id, "entryId": entry })));
    Ok(changing)
}

/// Removes couples that a corrected recall leaves out, from a round that has not begun.
pub async fn remove_entries(op: &mut Operation, round: &Round, leaving: &[EntryId]) -> Result<()> {
    sqlx::query!("delete from round_entries where round_id = $1 and entry_id = any($2)", *round.id, leaving as _)
        .execute(op.conn())
        .await?;
    Ok(())
}
