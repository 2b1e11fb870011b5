//! A couple that turns up for a round without an entry.

use ballroom::number::CoupleNumber;
use serde_json::json;

use crate::floor::{rounds, rulings};
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, Id, RoundId};
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, Entering, NewEntry};
use crate::office::edit_people;
use crate::roster::people::Person;

pub async fn walk_on(op: &mut Operation, id: RoundId, number: CoupleNumber) -> Result<EntryId> {
    let round = rounds::load(op, id).await?;
    if let Some(couple) = round.couples.iter().find(|couple| couple.number == Some(number)) {
        return rulings::scratch_entry(op, id, couple.entry_id, false).await.map(|()| couple.entry_id);
    }
    let all = rounds::of_event(op, round.event_id).await?;
    if all.iter().any(|earlier| earlier.number > round.number && earlier.state != rounds::RoundState::Skipped) {
        return Err(round.refuse("wrong_state", "is not the first round, so only recalled couples dance it"));
    }

    let wearer = sqlx::query_scalar!("select id from people where number = $1", i32::from(number))
        .fetch_optional(op.conn())
        .await?;
    let lead = match wearer {
        Some(lead) => lead,
        None => {
            let lead = Person::unannounced(None);
            edit_people::save_people(op, &[&lead]).await?;
            edit_people::set_numbers(op, &[(lead.id, Some(number))]).await.map(|()| lead.id)?
        }
    };
    let (entry, entering) = (EntryId::random(), Entering::now(op).await?);
    edit_entries::insert_entries(
        op,
        &[(entry, NewEntry { event_id: round.event_id, lead_id: Some(lead), follow_id: None })],
        entering,
    )
    .await?;
    op.audit(Action::WalkOnAdded, json!({ "roundId": id, "entryId": entry }));
    Ok(entry)
}
