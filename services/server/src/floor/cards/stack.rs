//! The cards of a round, and what they add up to for scoring.

use std::collections::BTreeSet;

use ballroom::number::CoupleNumber;
use skating::{Fault, RankingCard, RecallCard};

use super::card::{Card, CardStanding};
use crate::floor::rounds::{Round, Slot};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{CardId, DanceId, EntryId, OfficialId, RoundId};

/// Cards in the order received, oldest first.
pub struct Cards(pub Vec<Card>);

impl Cards {
    pub async fn of_round(tx: &mut TenantTx, round: RoundId) -> Result<Self> {
        Self::select(tx, &[round], None).await
    }

    pub async fn of_judge(tx: &mut TenantTx, judge: OfficialId, rounds: &[RoundId]) -> Result<Self> {
        Self::select(tx, rounds, Some(judge)).await
    }

    async fn select(tx: &mut TenantTx, rounds: &[RoundId], judge: Option<OfficialId>) -> Result<Self> {
        let cards = sqlx::query_as!(
            Card,
            r#"select id as "id!", round_id as "round_id!", judge_id as "judge_id!", dance_id, standing as "standing!",
                      version, held_because, source as "source!", marks as "marks!", field_version as "field_version!",
                      received_at as "received_at!", device_id, sequence
               from card_standings where round_id = any($1) and ($2::uuid is null or judge_id = $2)
               order by received_at, version"#,
            rounds as _,
            judge as _,
        );
        Ok(Self(cards.fetch_all(tx.conn()).await?))
    }

    pub fn get(&self, id: CardId) -> Option<&Card> {
        self.0.iter().find(|card| card.id == id)
    }

    pub fn counted(&self, judge: OfficialId, dance: Option<DanceId>) -> Option<&Card> {
        self.0
            .iter()
            .find(|card| card.standing == CardStanding::Counted && (card.judge_id, card.dance_id) == (judge, dance))
    }

    pub fn held(&self) -> impl Iterator<Item = &Card> {
        self.0.iter().filter(|card| card.standing == CardStanding::Held)
    }

    /// The panel's cards for one dance, in order of letter, each with its judge's letter.
    pub fn for_slot<'a>(&'a self, round: &'a Round, slot: &'a Slot) -> impl Iterator<Item = (&'a str, &'a Card)> {
        round.panel_of(slot).filter_map(|seat| Some((seat.letter.as_str(), self.counted(seat.judge, slot.dance_id)?)))
    }
}

impl Card {
    /// The card's marks for the couples in `field`. If a finalist is scratched, those ranked below move up.
    pub fn marks_in(&self, field: &BTreeSet<EntryId>) -> Vec<EntryId> {
        self.marks.iter().copied().filter(|entry| field.contains(entry)).collect()
    }
}

/// Why these marks cannot be scored in the round as it now stands, if they cannot.
pub fn fault_in(round: &Round, judge: &str, slot: &Slot, marks: &[EntryId]) -> Option<Fault<CoupleNumber>> {
    let numbers = round.numbers();
    let mut dancing = round.field_of(slot);
    dancing.retain(|entry| !slot.disqualified.contains(entry) || marks.contains(entry));
    let field: BTreeSet<CoupleNumber> = dancing.iter().map(|&entry| numbers.of(entry)).collect();
    let marks = marks.iter().filter(|entry| dancing.contains(entry)).map(|&entry| numbers.of(entry));
    let flaw = if round.is_final() {
        RankingCard::in_order(judge, marks).places(&field).err()
    } else {
        RecallCard { judge: judge.to_owned(), marks: marks.collect() }.recalls(&field).err()
    };
    Some(Fault::Card { judge: judge.to_owned(), dance: slot.name.clone(), flaw: flaw? })
}
