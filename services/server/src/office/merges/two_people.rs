//! Making one person of two records.

use ballroom::DanceRole;
use serde_json::json;

use crate::floor::rounds;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, PersonId};
use crate::kernel::operation::Operation;
use crate::money::payments;
use crate::office::edit_people::{self, IfPrinted};
use crate::office::history::{Authority, PeopleBefore};
use crate::office::{claims, edit_entries, partner_requests, registration};
use crate::roster::addresses;
use crate::roster::entry_list::EntryList;
use crate::roster::people::Person;

/// Merges a person into `into`, who takes their entries and ledger lines, the earlier tier, and any missing details.
pub async fn merge_people(op: &mut Operation, from: PersonId, into: PersonId, by: &Authority) -> Result<()> {
    let entry_list = EntryList::of(op, &[from, into]).await?;
    let (gone, mut kept) = (entry_list.person(from)?.clone(), entry_list.person(into)?.clone());
    if from == into {
        return Err(Error::invalid("intoPersonId", "Choose another person to merge into."));
    }
    for person in [from, into] {
        edit_people::require_not_removed(op, person).await?;
    }
    // Nobody's entries really change.
    op.is_silent = true;
    for entry in repeated_entries(&entry_list, &gone, &kept)? {
        edit_entries::delete_entry(op, entry).await?;
    }

    let before = PeopleBefore::of(op, &[from, into]).await?;

    // A number that is printed, or that judges have seen, outranks one that is not.
    let begun = rounds::begun_events(op).await?;
    let has_led = |person: &Person| {
        entry_list.sides(person.id).iter().any(|side| side.role == DanceRole::Lead && begun.contains_key(&side.event))
    };
    let is_worn = |person: &Person| person.number.is_some() && (person.number_printed || has_led(person));
    let number = if is_worn(&gone) && !is_worn(&kept) { gone.number } else { kept.number.or(gone.number) };
    if !kept.pays_self && kept.payer_school_id.is_none() {
        (kept.pays_self, kept.payer_school_id) = (gone.pays_self, gone.payer_school_id);
    }
    kept.discounts.extend(gone.discounts.iter().filter(|id| !kept.discounts.contains(id)).cloned().collect::<Vec<_>>());
    // What a partner or a captain typed, and nobody has answered, gives way to an address that someone has.
    if kept.has_secondhand_address()
        && gone.email.is_some()
        && !addresses::is_taken_over(op, into).await?
        && addresses::is_taken_over(op, from).await?
    {
        kept.email = None;
    }
    kept.fill_from(gone.clone());
    edit_people::store_people(op, &[&kept], by, &before).await?;

    payments::reassign_person(op, from, into).await?;
    let entries = edit_entries::reassign_dancer(op, from, into, &before).await?;
    claims::follow_merge(op, from, into).await?;
    partner_requests::move_requests(op, from, into).await?;
    addresses::follow_merge(op, from, into).await?;
    registration::follow_merge(op, *from, *into).await?;
    edit_people::absorb_person(op, from, into).await?;
    partner_requests::follow_entries(op, &[into]).await?;
    edit_people::store_numbers(op, &[(into, number)], IfPrinted::Refuse, &before).await?;
    rounds::renumbered(op, &entries).await?;
    before.keep_history_as(op, into, by).await?;
    op.audit(Action::PeopleMerged, json!({ "personId": into }));
    Ok(())
}

/// The redundant entries: where both records are in one event, the entry that adds nothing to the other.
fn repeated_entries(entry_list: &EntryList, gone: &Person, kept: &Person) -> Result<Vec<EntryId>> {
    let mut repeated = Vec::new();
    for theirs in entry_list.sides(gone.id) {
        let Some(ours) = entry_list.side_in(kept.id, theirs.event) else { continue };
        let (event, name) = (&entry_list.event(theirs.event)?.name, kept.called());
        let refusal = |how: &str| {
            Error::conflict(
                "already_entered",
                format!("Merging would put {name} in {event} {how}. Drop or change one of those entries first."),
            )
        };
        repeated.push(match (entry_list.partner(ours), entry_list.partner(theirs)) {
            _ if ours.role != theirs.role => return Err(refusal("as both lead and follow")),
            (_, None) => theirs.entry,
            (None, _) => ours.entry,
            // Where each partner registered and typed the other in, the entry to keep has the partner's own record.
            (Some(a), Some(b)) if is_one_partner(a, b, [kept, gone]) => {
                if a.entered_by.is_some() && b.entered_by.is_none() { ours.entry } else { theirs.entry }
            }
            (Some(a), Some(b)) => return Err(refusal(&format!("with both {} and {}", a.called(), b.called()))),
        });
    }
    Ok(repeated)
}

/// Whether the partners of two records of one dancer are one person too.
fn is_one_partner(a: &Person, b: &Person, dancer: [&Person; 2]) -> bool {
    let was_typed_in = |partner: &Person| dancer.iter().any(|dancer| partner.entered_by == Some(dancer.id));
    // What a dancer typed of their partner may be wrong. Otherwise another school or address is another person.
    let could_be = a.could_be(b) && a.email.as_ref().zip(b.email.as_ref()).is_none_or(|(a, b)| a == b);
    a.id == b.id || could_be || (a.has_name_of(b) && (was_typed_in(a) || was_typed_in(b)))
}
