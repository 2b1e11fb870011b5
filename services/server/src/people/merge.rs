//! Making one person of two records.

use serde_json::json;

use super::{Person, save_people};
use crate::audit::Action;
use crate::error::{Error, Result};
use crate::ids::{EntryId, PersonId};
use crate::operation::Operation;
use crate::registry::Registry;
use crate::{entries, records, registration, rounds};

/// `into` takes the other's entries and ledger lines, the earlier tier, and whatever details it lacks.
pub async fn merge_people(op: &mut Operation, from: PersonId, into: PersonId) -> Result<()> {
    let registry = Registry::of(op, &[from, into]).await?;
    let (gone, mut kept) = (registry.person(from)?.clone(), registry.person(into)?.clone());
    if from == into {
        return Err(Error::invalid("intoPersonId", "Choose another person to merge into."));
    }
    for entry in repeated_entries(&registry, &gone, &kept)? {
        entries::delete_entry(op, entry).await?;
    }

    // A number that is on someone's back outranks one that is not.
    let number = if gone.number_printed && !kept.number_printed { gone.number } else { kept.number.or(gone.number) };
    if !kept.pays_self && kept.payer_school_id.is_none() {
        (kept.pays_self, kept.payer_school_id) = (gone.pays_self, gone.payer_school_id);
    }
    kept.discounts.extend(gone.discounts.iter().filter(|id| !kept.discounts.contains(id)).cloned().collect::<Vec<_>>());
    kept.fill_from(gone);
    save_people(op, &[&kept]).await?;

    let entries = sqlx::query_scalar!(
        "with earliest as (
             update people set (tier, first_entered_at) = (
                 select (array_agg(tier order by array_position('{early,regular,late}', tier)))[1],
                        min(first_entered_at)
                 from people where id in ($1, $2)
             ) where id = $2
         ), paid as (
             update ledger set person_id = $2 where person_id = $1
         ), waived as (
             insert into waived_flags (person_id, key, reason) select $2, key, reason from waived_flags
             where person_id = $1
             on conflict do nothing
         )
         update entry_dancers set person_id = $2 where person_id = $1 returning entry_id",
        *from,
        *into,
    )
    .fetch_all(op.conn())
    .await?;
    records::follow_merge(op, from, into).await?;
    sqlx::query!("delete from people where id = $1", *from).execute(op.conn()).await?;
    registration::follow_merge(op, *from, *into).await?;
    super::set_numbers(op, &[(into, number)]).await?;
    rounds::renumbered(op, &entries).await?;
    op.audit(Action::PeopleMerged, json!({ "personId": into }));
    Ok(())
}

/// Where both records are in one event, the entry that says nothing that the other does not.
fn repeated_entries(registry: &Registry, gone: &Person, kept: &Person) -> Result<Vec<EntryId>> {
    let mut repeated = Vec::new();
    for theirs in registry.sides(gone.id) {
        let Some(ours) = registry.side_in(kept.id, theirs.event) else { continue };
        let (event, name) = (&registry.event(theirs.event)?.name, kept.called());
        let refusal = |how: &str| {
            Error::conflict(
                "already_entered",
                format!("Merging would put {name} in {event} {how}. Drop or change one of those entries first."),
            )
        };
        repeated.push(match (registry.partner(ours), registry.partner(theirs)) {
            _ if ours.role != theirs.role => return Err(refusal("as both lead and follow")),
            (_, None) => theirs.entry,
            (None, _) => ours.entry,
            (Some(a), Some(b)) if a.could_be(b) && (a.email == b.email || a.email.is_none() || b.email.is_none()) => {
                theirs.entry
            }
            (Some(a), Some(b)) => return Err(refusal(&format!("with both {} and {}", a.called(), b.called()))),
        });
    }
    Ok(repeated)
}
