//! Simulated judges, who mostly agree. The same round is always marked the same way.

use std::cmp::Reverse;

use sha2::{Digest, Sha256};

use crate::floor::cards::{self, Cards, NewCard, Sender};
use crate::floor::results::{self, Posting};
use crate::floor::rounds::{self, Round, Slot};
use crate::floor::scoring::Workings;
use crate::kernel::error::Result;
use crate::kernel::ids::{CardId, DeviceId, Id, OfficialId, RoundId};
use crate::kernel::operation::Operation;

/// A pseudorandom number from 0 to 255, always the same for the same `about`.
pub fn chance(about: &str) -> u32 {
    Sha256::digest(about).first().copied().unwrap_or(0).into()
}

pub async fn hand_in(op: &mut Operation, round: &Round, judge: OfficialId, slot: &Slot) -> Result<()> {
    let letter = round.seat(judge).map_or("", |seat| &seat.letter);
    let mut couples: Vec<_> = round.dancing().collect();
    couples.sort_by_cached_key(|couple| {
        let number = couple.shown_number();
        let impression = chance(&format!("{number} {letter} {} {} {}", round.event_name, round.number, slot.name));
        Reverse(chance(&number.to_string()) * 10 + impression * 7)
    });
    couples.truncate(round.recall_size.map_or(usize::MAX, |size| size as usize));
    let sequence = op.revision();
    let marks = couples.into_iter().map(|couple| couple.entry_id).collect();
    let card = NewCard {
        id: CardId::random(),
        dance_id: slot.dance_id,
        field_version: round.field_version,
        based_on: 0,
        marks,
    };
    cards::submit_card(op, round.id, judge, Sender::Phone { device: DeviceId::from(*judge), sequence }, card)
        .await
        .map(drop)
}

/// Posts a round. At a tie, it recalls the larger number of couples.
pub async fn post(op: &mut Operation, id: RoundId) -> Result<()> {
    let round = rounds::load(op, id).await?;
    let cut = Workings::of(&round, &Cards::of_round(op, id).await?)?.cuts(&round).and_then(|cuts| cuts.to_vec().pop());
    results::post_round(op, id, Posting { cut: cut.map(|cut| cut.size), ..Posting::default() }).await
}
