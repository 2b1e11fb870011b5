//! Waiving a dancer's eligibility flags.

use serde_json::json;

use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::PersonId;
use crate::kernel::input::Reason;
use crate::kernel::operation::Operation;
use crate::roster::entry_list::EntryList;

/// Waives a flag for a reason, or with none takes the waiver back.
pub async fn waive_flag(op: &mut Operation, id: PersonId, key: &str, reason: Option<&Reason>) -> Result<()> {
    let entry_list = EntryList::of(op, &[id]).await?;
    if entry_list.flags(entry_list.person(id)?).iter().all(|flag| flag.key != key) {
        return Err(Error::conflict("flag_gone", "That flag no longer applies."));
    }
    let change = match reason.map(Reason::as_str) {
        Some(reason) => sqlx::query!(
            "insert into waived_flags (person_id, key, reason) values ($1, $2, $3)
             on conflict (competition_id, person_id, key) do update set reason = $3",
            *id,
            key,
            reason
        ),
        None => sqlx::query!("delete from waived_flags where person_id = $1 and key = $2", *id, key),
    };
    change.execute(op.conn()).await?;
    op.audit(if reason.is_some() { Action::FlagWaived } else { Action::FlagRestored }, json!({ "personId": id }));
    Ok(())
}
