//! Making one person of two records.

use std::collections::BTreeSet;

use ballroom::DanceRole;
use serde_json::json;

use super::repeated::Repeated;
use crate::floor::rounds;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::PersonId;
use crate::kernel::operation::Operation;
use crate::money::payments;
use crate::office::edit_people::{self, IfPrinted};
use crate::office::history::{Authority, PeopleBefore};
use crate::office::{claims, edit_entries, former_details, partner_requests, registration};
use crate::roster::addresses;
use crate::roster::entry_list::EntryList;
use crate::roster::people::Person;

/// Merges a person into `into`, who takes their entries and ledger lines, the earlier tier, and any missing details.
pub async fn merge_people(op: &mut Operation, from: PersonId, into: PersonId, by: &Authority) -> Result<()> {
    merge(op, from, into, by, false).await.map(drop)
}

/// For a couple that was entered twice: where the two records are in one event with partners who are alike, those partners
/// are merged too.
pub async fn merge_with_partners(op: &mut Operation, from: PersonId, into: PersonId, by: &Authority) -> Result<()> {
    for [from, into] in merge(op, from, into, by, true).await? {
        // A reason that was given covers only what its preview showed.
        merge_people(op, from, into, &Authority::Staff).await.map_err(|error| match error.code() {
            "needs_correction" => Error::conflict(
                "already_entered",
                "Their partner has danced, so merging the partners takes a correction of its own. Drop one of the \
                 couple’s two entries, and merge each dancer in turn.",
            ),
            _ => error,
        })?;
    }
    Ok(())
}

/// Returns the partners who are still to be merged, each pair in the order of `from` and `into`.
async fn merge(
    op: &mut Operation,
    from: PersonId,
    into: PersonId,
    by: &Authority,
    with_partners: bool,
) -> Result<BTreeSet<[PersonId; 2]>> {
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
    let repeated = Repeated::find(&entry_list, &gone, &kept)?;
    if !with_partners {
        repeated.require_no_two_partners(&entry_list, &kept)?;
    }
    for entry in repeated.entries {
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
    former_details::follow_merge(op, from, into).await?;
    edit_people::absorb_person(op, from, into).await?;
    partner_requests::follow_entries(op, &[into]).await?;
    edit_people::store_numbers(op, &[(into, number)], IfPrinted::Refuse, &before).await?;
    rounds::renumbered(op, &entries).await?;
    before.keep_history_as(op, into, by).await?;
    op.audit(Action::PeopleMerged, json!({ "personId": into }));
    Ok(repeated.alike_partners)
}
