//! A round's cards put through the Skating System. A result stores this, so it holds ids only, and old JSON must still
//! deserialize.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use skating::{Cause, Cuts, Dance, Fault, Final, RankingCard, RecallCard, Tally, Total};
use sqlx::types::Json;

use crate::floor::cards::Cards;
use crate::floor::rounds::{Round, Ruling, Slot};
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{DanceId, EntryId, OfficialId, RoundId};

#[derive(Debug, Serialize, Deserialize)]
pub struct Workings {
    /// Whose cards the marks in `scoring` are, dance by dance.
    pub dances: Vec<ScoredDance>,
    pub scoring: Scoring,
    /// The marks of couples disqualified before the final, which `scoring` leaves out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub disqualified: Vec<Total<EntryId>>,
    /// The result was imported, and its marks do not give it.
    #[serde(default, rename = "asPublished", skip_serializing_if = "std::ops::Not::not")]
    pub as_published: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ScoredDance {
    pub dance_id: Option<DanceId>,
    pub judges: Vec<OfficialId>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Scoring {
    Recall(Tally<EntryId>),
    Final(Final<EntryId>),
    /// Each couple's position on each judge's card, with no result worked out from them.
    Unscored(Vec<(EntryId, Vec<Option<u32>>)>),
}

impl Workings {
    /// Scores the cards that are in. A final needs all of them.
    pub fn of(round: &Round, cards: &Cards) -> Result<Self> {
        let tally = |field: &[EntryId]| {
            let card = |judge, marks| RecallCard { judge, marks };
            skating::tally_recalls(field, &dances(round, cards, |_| field.iter().copied().collect(), card))
        };
        let out: Vec<EntryId> = round.field().into_iter().filter(|&entry| round.disqualifies(entry)).collect();
        let (scoring, disqualified) = match (round.is_final(), out.is_empty()) {
            (true, _) => (place_final(round, cards).map(Scoring::Final), Ok(Vec::new())),
            (false, true) => (tally(&round.field()).map(Scoring::Recall), Ok(Vec::new())),
            (false, false) => (tally(&round.contenders()).map(Scoring::Recall), tally(&out).map(|out| out.totals)),
        };
        // Cards are checked as they come in, and a round with a faulty one is never Marked.
        Ok(Self {
            dances: scored_dances(round, cards),
            scoring: scoring.map_err(Error::internal)?,
            disqualified: disqualified.map_err(Error::internal)?,
            as_published: false,
        })
    }

    /// Lists the marks without scoring them, for an imported round, which has one card from each judge.
    pub fn unscored(round: &Round, cards: &Cards) -> Self {
        let given: Vec<_> = round.slots.iter().flat_map(|slot| cards.for_slot(round, slot)).collect();
        let marks = |entry| {
            let ranks = given.iter().map(|(_, card)| card.marks.iter().position(|&marked| marked == entry));
            (entry, ranks.map(|rank| rank.map(|rank| rank as u32 + 1)).collect())
        };
        let scoring = Scoring::Unscored(round.field().into_iter().map(marks).collect());
        Self { dances: scored_dances(round, cards), scoring, disqualified: Vec::new(), as_published: true }
    }

    /// The clean cuts that a preliminary round's totals allow at its recall size.
    pub fn cuts(&self, round: &Round) -> Option<Cuts> {
        match &self.scoring {
            Scoring::Recall(tally) => Some(tally.cuts(round.recall_size? as usize)),
            Scoring::Final(_) | Scoring::Unscored(_) => None,
        }
    }

    /// Finalists who share a place because no rule separates them.
    pub fn ties(&self) -> Vec<Vec<EntryId>> {
        match &self.scoring {
            Scoring::Final(places) => places.ties(),
            Scoring::Recall(_) | Scoring::Unscored(_) => Vec::new(),
        }
    }

    /// Every couple's marks in a preliminary round, the disqualified last.
    pub fn totals(&self) -> impl Iterator<Item = &Total<EntryId>> {
        let tally = if let Scoring::Recall(tally) = &self.scoring { &tally.totals[..] } else { &[] };
        tally.iter().chain(&self.disqualified)
    }

    /// Whether this is a dance-off that changed nothing, since its couples are no longer the ones who tie.
    pub fn overtakes(&self, ruling: &Ruling) -> bool {
        let (Ruling::DanceOff { entry_ids }, Scoring::Final(places)) = (ruling, &self.scoring) else { return false };
        let mut rows = places.standings.iter().filter(|row| entry_ids.contains(&row.couple));
        !rows.any(|row| row.moved.is_some_and(|moved| moved.by == Cause::DanceOff))
    }

    /// The workings stored when the round was posted, which later versions of the engine do not change.
    pub async fn stored(tx: &mut TenantTx, round: &Round) -> Result<Option<Self>> {
        Ok(Self::stored_for(tx, std::slice::from_ref(round)).await?.remove(&round.id))
    }

    /// The stored workings of each of these rounds that is posted.
    pub async fn stored_for(tx: &mut TenantTx, rounds: &[Round]) -> Result<HashMap<RoundId, Self>> {
        let ids: Vec<RoundId> = rounds.iter().map(|round| round.id).collect();
        let stored = sqlx::query!(
            r#"select id, (select workings from results where round_id = r.id and version = r.result_version)
                  as "workings!: Json<Workings>"
           from rounds r where id = any($1) and result_version is not null"#,
            &ids as _
        );
        Ok(stored.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.id, row.workings.0)).collect())
    }
}

/// A disqualified couple keeps its marks in a dance only if every judge ranked it. Otherwise it is last from all of
/// them, as if it had withdrawn, so that no judge's card is measured against a larger field than another's.
fn place_final(round: &Round, cards: &Cards) -> Result<Final<EntryId>, Fault<EntryId>> {
    let unranked = |slot: &Slot| -> BTreeSet<EntryId> {
        let is_left_out = |entry: &EntryId| cards.for_slot(round, slot).any(|(_, card)| !card.marks.contains(entry));
        slot.disqualified.iter().copied().filter(is_left_out).collect()
    };
    let mut rulings: Vec<_> = round.rulings.iter().flat_map(|ruling| ruling.for_scoring(round)).collect();
    for (dance, slot) in round.slots.iter().enumerate() {
        rulings.extend(unranked(slot).into_iter().map(|couple| skating::Ruling::Missed { couple, dance }));
    }
    let dances = dances(round, cards, |slot| &round.field_of(slot) - &unranked(slot), RankingCard::in_order);
    skating::place_ruled_final(&round.field(), &dances, &rulings)
}

fn scored_dances(round: &Round, cards: &Cards) -> Vec<ScoredDance> {
    let dances = round.slots.iter().map(|slot| ScoredDance {
        dance_id: slot.dance_id,
        judges: cards.for_slot(round, slot).map(|(_, card)| card.judge_id).collect(),
    });
    dances.collect()
}

fn dances<K>(
    round: &Round,
    cards: &Cards,
    field: impl Fn(&Slot) -> BTreeSet<EntryId>,
    card: impl Fn(String, Vec<EntryId>) -> K,
) -> Vec<Dance<K>> {
    let dances = round.slots.iter().map(|slot| {
        let field = field(slot);
        let cards =
            cards.for_slot(round, slot).map(|(letter, counted)| card(letter.to_owned(), counted.marks_in(&field)));
        Dance { name: slot.name.clone(), cards: cards.collect() }
    });
    dances.collect()
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    /// Add a line when the format gains something. Never edit one: results like it are stored.
    const STORED: &str = include_str!("stored_workings.jsonl");

    #[test]
    fn workings_as_they_are_stored_still_read_whole() {
        for line in STORED.lines() {
            let workings: Workings = serde_json::from_str(line).unwrap();
            assert_eq!(serde_json::to_value(workings).unwrap(), serde_json::from_str::<Value>(line).unwrap());
        }
    }
}
