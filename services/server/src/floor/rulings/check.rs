//! Whether a ruling makes sense for the round as it stands.

use std::collections::BTreeSet;

use crate::floor::cards::Cards;
use crate::floor::rounds::{Round, RoundState, Ruling};
use crate::floor::scoring::Workings;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{DanceId, EntryId};

pub async fn check(tx: &mut TenantTx, round: &Round, ruling: &Ruling) -> Result<()> {
    if let Some(earlier) = round.rulings.iter().find(|earlier| overlap(earlier, ruling)) {
        return Err(Error::conflict("already_ruled", format!("{} Undo that ruling first.", earlier.sentence(round))));
    }
    match *ruling {
        Ruling::NoShow { entry_id } => round.couple(entry_id).map(drop),
        Ruling::ManualRecall { .. } => {
            Err(Error::invalid("ruling", "Recall by hand when you post or correct the round."))
        }
        Ruling::EntryCorrection { .. } => {
            Err(Error::invalid("ruling", "Correct a dancer or a school on the dancer’s page."))
        }
        _ if !round.is_on_floor() => Err(round.refuse_now(&format!("there cannot be {}", ruling.name()))),
        Ruling::Withdrawal { .. } | Ruling::Demotion { .. } | Ruling::DanceOff { .. } if !round.is_final() => {
            Err(round.refuse("not_a_final", &format!("is not a final, so there cannot be {}", ruling.name())))
        }
        Ruling::Withdrawal { entry_id, ref dance_ids } => withdrawal(round, entry_id, dance_ids),
        Ruling::Disqualification { entry_id, dance_id, .. } => penalty(round, entry_id, dance_id),
        Ruling::Demotion { places, .. } if !(1..=round.dancing().count()).contains(&(places as usize)) => {
            Err(Error::invalid(
                "ruling.places",
                format!("Move the couple down by 1 to {} places.", round.dancing().count()),
            ))
        }
        Ruling::Demotion { entry_id, dance_id, .. } => penalty(round, entry_id, dance_id),
        Ruling::DroppedCard { judge_id, dance_id } => {
            round.seat(judge_id).ok_or_else(|| Error::not_found("judge on this panel"))?;
            let slot = round.slot(dance_id).ok_or_else(no_such_dance)?;
            if round.panel_of(slot).count() < 2 {
                return Err(round.refuse("last_card", &format!("would have no card left for {}", slot.name)));
            }
            Ok(())
        }
        Ruling::DanceOff { ref entry_ids } => dance_off(tx, round, entry_ids).await,
    }
}

/// Whether two rulings are about the same thing, which would leave in doubt which one holds.
fn overlap(earlier: &Ruling, later: &Ruling) -> bool {
    let penalised = |ruling: &Ruling| match *ruling {
        Ruling::Disqualification { entry_id, dance_id, .. } | Ruling::Demotion { entry_id, dance_id, .. } => {
            Some((entry_id, dance_id))
        }
        _ => None,
    };
    match (earlier, later) {
        (Ruling::Withdrawal { entry_id: first, .. }, Ruling::Withdrawal { entry_id: second, .. }) => first == second,
        (Ruling::DanceOff { entry_ids: first }, Ruling::DanceOff { entry_ids: second }) => {
            first.iter().any(|entry| second.contains(entry))
        }
        _ => earlier == later || penalised(earlier).is_some_and(|first| Some(first) == penalised(later)),
    }
}

fn withdrawal(round: &Round, entry: EntryId, dances: &[Option<DanceId>]) -> Result<()> {
    dancing(round, entry)?;
    if dances.is_empty() || dances.len() > round.slots.len() {
        return Err(Error::invalid("ruling.danceIds", "Say which dances the couple misses, each once."));
    }
    for &dance in dances {
        let slot = round.slot(dance).ok_or_else(no_such_dance)?;
        if round.field_of(slot).len() < 2 {
            return Err(round.refuse("last_couple", &format!("would have nobody left in {}", slot.name)));
        }
    }
    Ok(())
}

fn penalty(round: &Round, entry: EntryId, dance: Option<DanceId>) -> Result<()> {
    dancing(round, entry)?;
    if dance.is_some() {
        round.slot(dance).ok_or_else(no_such_dance)?;
        if !round.is_final() || round.slots.len() == 1 {
            return Err(Error::invalid(
                "ruling.danceId",
                "Only a final of several dances can have a penalty in one of them.",
            ));
        }
    }
    if !round.is_final() && round.contenders().len() < 2 {
        return Err(round.refuse("last_couple", "would have nobody left to recall"));
    }
    Ok(())
}

async fn dance_off(tx: &mut TenantTx, round: &Round, order: &[EntryId]) -> Result<()> {
    if round.state != RoundState::Marked {
        return Err(round.refuse("cards_missing", "still lacks a card, so no tie is known"));
    }
    let danced: BTreeSet<&EntryId> = order.iter().collect();
    let ties = Workings::of(round, &Cards::of_round(tx, round.id).await?)?.ties();
    if !ties.iter().any(|tie| tie.len() == order.len() && tie.iter().all(|entry| danced.contains(entry))) {
        return Err(Error::invalid(
            "ruling.entryIds",
            "A dance-off is for all the couples of one tie that no rule separates.",
        ));
    }
    Ok(())
}

fn dancing(round: &Round, entry: EntryId) -> Result<()> {
    let couple = round.couple(entry)?;
    if couple.scratched {
        Err(round.refuse("scratched", &format!("has {} scratched", couple.shown_number())))
    } else {
        Ok(())
    }
}

fn no_such_dance() -> Error {
    Error::not_found("dance in this round")
}
