//! A couple that turns up for a round without an entry.

use ballroom::number::CoupleNumber;
use serde_json::json;

use crate::floor::{rounds, rulings};
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, RoundId};
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, NewEntry};
use crate::office::edit_people::{self, IfPrinted};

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
            let lead = edit_people::add_unnamed_lead(op).await?;
            edit_people::set_numbers(op, &[(lead, Some(number))], IfPrinted::Refuse).await.map(|()| lead)?
        }
    };
    let entry =
        edit_entries::enter_couple(op, NewEntry { event_id: round.event_id, lead_id: Some(lead), follow_id: None })
            .await?;
    op.audit(Action::WalkOnAdded, json!({ "roundId": id, "entryId": entry }));
    Ok(entry)
}
