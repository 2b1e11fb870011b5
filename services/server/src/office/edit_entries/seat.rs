use ballroom::DanceRole;

use super::edit::Entering;
use crate::floor::rounds;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, PersonId};
use crate::kernel::operation::{Operation, Touched};
use crate::office::edit_people;
use crate::roster::{entries, people};

/// Puts a dancer, or TBA, on one side of an entry. The entry keeps its place in rounds, and its marks.
pub async fn seat(
    op: &mut Operation,
    id: EntryId,
    role: DanceRole,
    dancer: Option<PersonId>,
    entering: Entering,
) -> Result<()> {
    let entry = entries::load(op, id).await?;
    if let (DanceRole::Lead, Some(lead), Some(old)) = (role, dancer, entry.lead_id) {
        keep_a_number(op, id, lead, old).await?;
    }
    sqlx::query!(
        "with proposed as (update entries set proposed_by = $3 where id = $1)
         delete from entry_dancers where entry_id = $1 and role = $2",
        *id,
        role.name(),
        entering.proposed_by.map(DanceRole::name),
    )
    .execute(op.conn())
    .await?;
    if let Some(dancer) = dancer {
        sqlx::query!(
            "insert into entry_dancers (entry_id, event_id, role, person_id) values ($1, $2, $3, $4)",
            *id,
            *entry.event_id,
            role.name(),
            *dancer
        )
        .execute(op.conn())
        .await?;
        edit_people::fix_tier(op, &[dancer], entering.tier, entering.at).await?;
    }
    op.touch(Touched::Couples);
    rounds::renumbered(op, &[id]).await
}

/// A new lead with no number takes over one that only held their place, or else gets one if the
/// couple is already being judged.
async fn keep_a_number(op: &mut Operation, entry: EntryId, lead: PersonId, old: PersonId) -> Result<()> {
    let (lead, old) = (people::load(op, lead).await?, people::load(op, old).await?);
    let of_old = entries::of_people(op, &[old.id]).await?;
    if lead.number.is_some() {
        return Ok(());
    }
    if old.name().is_none() && of_old.len() == 1 {
        let unseat = sqlx::query!("delete from entry_dancers where person_id = $1", *old.id);
        unseat.execute(op.conn()).await?;
        return edit_people::set_numbers(op, &[(old.id, None), (lead.id, old.number)]).await;
    }
    let begun = rounds::begun_events(op).await?;
    if of_old.iter().any(|other| other.id == entry && begun.contains(&other.event_id)) {
        edit_people::give_next_number(op, lead.id).await?;
    }
    Ok(())
}
