//! Gives entries other dancers. Each keeps its place in its rounds, and its marks.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use ballroom::DanceRole;

use super::plan::NewEntry;
use crate::floor::rounds;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, PersonId};
use crate::kernel::operation::{Operation, Touched};
use crate::office::edit_people::{self, IfPrinted};
use crate::office::history::History;
use crate::roster::{entries, people};

pub struct Reseating {
    pub id: EntryId,
    pub before: NewEntry,
    pub after: NewEntry,
    pub proposed_by: Option<DanceRole>,
}

pub async fn reseat(op: &mut Operation, mut entries: Vec<Reseating>, history: &History) -> Result<()> {
    if entries.is_empty() {
        return Ok(());
    }
    let mut stand_ins = HashMap::new();
    for Reseating { id, before, after, .. } in &mut entries {
        let has_begun = history.begun.contains_key(&after.event_id);
        // A couple that is being judged needs a number, and so a lead to wear it.
        if let Some(old) = before.lead_id.filter(|_| has_begun && after.lead_id.is_none()) {
            after.lead_id = Some(match stand_ins.entry(old) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => *new.insert(edit_people::add_unnamed_lead(op).await?),
            });
        }
        if let Some((old, new)) = before.lead_id.zip(after.lead_id).filter(|(old, new)| old != new) {
            keep_a_number(op, *id, old, new, has_begun).await?;
        }
    }
    // Everyone leaves before anyone is seated, so that two couples can swap.
    let ids: Vec<EntryId> = entries.iter().map(|entry| entry.id).collect();
    sqlx::query!("delete from entry_dancers where entry_id = any($1)", &ids as _).execute(op.conn()).await?;
    for Reseating { id, after, proposed_by, .. } in &entries {
        sqlx::query!(
            "with proposed as (update entries set proposed_by = $5 where id = $1)
             insert into entry_dancers (entry_id, event_id, role, person_id)
             select $1, $2, role, person from (values ('lead', $3::uuid), ('follow', $4::uuid)) as dancer (role, person)
             where person is not null",
            **id,
            *after.event_id,
            after.lead_id as _,
            after.follow_id as _,
            *proposed_by as _,
        )
        .execute(op.conn())
        .await?;
    }
    op.touch(Touched::Couples);
    rounds::renumbered(op, &ids).await
}

/// Keeps a couple numbered when its lead changes. A new lead with no number takes over that of an unnamed placeholder,
/// or else gets the next free one if the couple is already being judged.
async fn keep_a_number(
    op: &mut Operation,
    entry: EntryId,
    old: PersonId,
    new: PersonId,
    has_begun: bool,
) -> Result<()> {
    let (old, new) = (people::load(op, old).await?, people::load(op, new).await?);
    if new.number.is_some() {
        return Ok(());
    }
    if old.name().is_none() && entries::of_people(op, &[old.id]).await?.len() == 1 {
        // Remove the old lead from the entry first, or its rounds would see a lead lose their number.
        sqlx::query!("delete from entry_dancers where entry_id = $1 and role = 'lead'", *entry)
            .execute(op.conn())
            .await?;
        return edit_people::set_numbers(op, &[(old.id, None), (new.id, old.number)], IfPrinted::Change).await;
    }
    if has_begun { edit_people::give_next_number(op, new.id).await } else { Ok(()) }
}
