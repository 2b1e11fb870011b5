//! Previewing and recording a correction.

use std::collections::{BTreeMap, BTreeSet};

use ballroom::text::ordinal;
use serde_json::json;

use super::rule::{Authority, DancedEntry, History, Rewrite};
use crate::floor::corrections;
use crate::floor::rounds::{self, CorrectedFact, FinalPlace, Round};
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::EventId;
use crate::kernel::operation::Operation;

impl History {
    /// Records the rewrites as one correction, or refuses them. Staff are refused with the results that would change.
    ///
    /// Call it once in an operation, and after the writes, so that a preview is of what would really be stored.
    pub async fn correct(&self, op: &mut Operation, rewrites: &[Rewrite], by: &Authority) -> Result<()> {
        let refusal = self.refusal(rewrites, by);
        let Authority::Correction(reason) = by else {
            return match (refusal, by) {
                (Some(refusal), Authority::Staff) => Err(preview(op, rewrites, refusal).await?),
                (refusal, _) => refusal.map_or(Ok(()), Err),
            };
        };
        for (round, couples) in last_danced(op, rewrites).await? {
            let corrected: Vec<_> = couples.iter().map(|(entry, fact)| (entry.id, *fact)).collect();
            corrections::record_corrections(op, &round, &corrected, reason).await?;
        }
        for Rewrite { fact, entries, .. } in rewrites {
            let events: BTreeSet<_> = entries.iter().map(|entry| entry.event).collect();
            op.audit(Action::EntriesCorrected, json!({ "fact": fact, "eventIds": events }));
        }
        Ok(())
    }
}

async fn preview(op: &mut Operation, rewrites: &[Rewrite], refusal: Error) -> Result<Error> {
    let mut affected = Vec::new();
    for (round, couples) in last_danced(op, rewrites).await? {
        affected.extend(couples.iter().map(|(entry, _)| standing(&round, entry)));
    }
    affected.dedup();
    let consequences = [
        (CorrectedFact::Dancer, " Fees follow the dancers."),
        (CorrectedFact::School, " Points follow the school, and so do the fees that it pays for."),
    ];
    let consequences = consequences.iter().filter(|(fact, _)| rewrites.iter().any(|rewrite| rewrite.fact == *fact));
    let detail: String = [refusal.detail()].into_iter().chain(consequences.map(|(_, sentence)| *sentence)).collect();
    Ok(Error::conflict(refusal.code(), detail).affecting(affected))
}

type Corrected = (DancedEntry, CorrectedFact);

/// Each entry under its last posted round, or if it has none the one that has begun. A later round that has only begun
/// may yet be danced without it. The rounds are in schedule order, and their entries in order of number.
async fn last_danced(op: &mut Operation, rewrites: &[Rewrite]) -> Result<Vec<(Round, Vec<Corrected>)>> {
    let mut by_event: BTreeMap<EventId, Vec<Corrected>> = BTreeMap::new();
    for Rewrite { fact, entries, .. } in rewrites {
        entries.iter().for_each(|entry| by_event.entry(entry.event).or_default().push((*entry, *fact)));
    }
    let mut danced = Vec::new();
    for (event, mut corrected) in by_event {
        corrected.sort_by_key(|(entry, _)| (entry.number, entry.id));
        let mut rounds = rounds::of_event(op, event).await?;
        rounds.sort_by_key(|round| (round.posted.is_none(), round.number));
        for round in rounds.into_iter().filter(|round| round.has_begun) {
            let here: Vec<_> = corrected.extract_if(.., |(entry, _)| round.couple(entry.id).is_ok()).collect();
            danced.extend((!here.is_empty()).then_some((round, here)));
        }
    }
    danced.sort_by(|(a, _), (b, _)| a.schedule_index.total_cmp(&b.schedule_index));
    Ok(danced)
}

/// "Bronze Jive, 1st place: couple 101 becomes 150". Not all staff may know a place that has not been released.
fn standing(round: &Round, entry: &DancedEntry) -> String {
    let released = round.placing(entry.id).filter(|placing| placing.released);
    let outcome = match released.map(|placing| round.place_of(placing)) {
        Some(FinalPlace { disqualified: true, .. }) => "disqualified".to_owned(),
        Some(FinalPlace { tied: true, rank, .. }) => format!("tied for {}", ordinal(rank)),
        Some(FinalPlace { rank, .. }) => format!("{} place", ordinal(rank)),
        None => round.name.clone(),
    };
    let couple = match (entry.number, round.couple(entry.id).ok().and_then(|couple| couple.number)) {
        (Some(old), Some(new)) if old != new => format!("couple {old} becomes {new}"),
        (Some(number), _) | (None, Some(number)) => format!("couple {number}"),
        (None, None) => "a couple with no number".to_owned(),
    };
    format!("{}, {outcome}: {couple}", round.event_name)
}
