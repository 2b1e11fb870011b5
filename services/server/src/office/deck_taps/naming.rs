//! Naming a dancer who was still to be announced, and taking that back.

use ballroom::DanceRole;
use ballroom::number::CoupleNumber;
use serde_json::json;

use super::dancers::{self, TapDancer};
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, PersonId};
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, EntryChange, EntryTime, NewEntry};
use crate::office::history::Authority;
use crate::office::merges;
use crate::roster::entries::{self, Entry};
use crate::roster::people::{self, Person};

pub async fn name_dancer(
    op: &mut Operation,
    id: EntryId,
    role: DanceRole,
    dancer: TapDancer,
    number: Option<CoupleNumber>,
    by: &Authority,
) -> Result<()> {
    let entry = entries::load(op, id).await?;
    let person = match NewEntry::like(&entry).dancer(role) {
        Some(seated) if seated == dancer.id() => return Ok(()),
        Some(seated) => {
            let seated = people::load(op, seated).await?;
            name_wearer(op, &seated, dancer, by).await?
        }
        None => {
            let person = dancer.person(op).await?;
            edit_entries::require_unentered(op, &person, entry.event_id).await?;
            let number = number.filter(|_| role == DanceRole::Lead);
            if let Some(number) = number {
                dancers::give_number(op, &person, number).await?;
            }
            seat(op, &entry, role, Some(person.id), by).await?;
            sqlx::query!(
                "insert into deck_partners (entry_id, person_id, new_number) values ($1, $2, $3) on conflict do nothing",
                *id,
                *person.id,
                number.filter(|_| person.number.is_none()).map(i32::from),
            )
            .execute(op.conn())
            .await?;
            person
        }
    };
    op.audit(Action::DancerNamed, json!({ "entryId": id, "personId": person.id }));
    Ok(())
}

/// Names a lead who was known by number only, in every event that they are in.
async fn name_wearer(op: &mut Operation, wearer: &Person, dancer: TapDancer, by: &Authority) -> Result<Person> {
    if let Some(name) = wearer.name() {
        let detail = format!("{name} has that place in the couple already, and only an organizer can change it.");
        return Err(Error::conflict("already_named", detail));
    }
    let person = dancer.person(op).await?;
    dancers::require_no_other_number(&person, wearer.number)?;
    for entry in entries::of_people(op, &[wearer.id]).await? {
        edit_entries::require_unentered(op, &person, entry.event_id).await?;
    }
    merges::merge_people(op, wearer.id, person.id, by).await.map(|()| person)
}

/// Puts TBA back in place of a dancer who was named at the deck. Once the event has begun, that takes a correction.
pub async fn unname_dancer(op: &mut Operation, id: EntryId, person: PersonId) -> Result<()> {
    let entry = entries::load(op, id).await?;
    let couple = NewEntry::like(&entry);
    let Some(role) = [DanceRole::Lead, DanceRole::Follow].into_iter().find(|&role| couple.dancer(role) == Some(person))
    else {
        return Ok(());
    };
    let named = sqlx::query_scalar!(
        "delete from deck_partners where entry_id = $1 and person_id = $2 returning new_number",
        *id,
        *person
    );
    let named = named.fetch_optional(op.conn()).await?.filter(|_| couple.dancer(role.other()).is_some());
    let new_number = named
        .ok_or_else(|| Error::conflict("not_from_deck", "Only an organizer can take that dancer out of the couple."))?;
    seat(op, &entry, role, None, &Authority::Staff).await?;
    dancers::take_back_number(op, person, new_number).await?;
    op.audit(Action::DancerUnnamed, json!({ "entryId": id }));
    dancers::remove_unused(op, &[person]).await
}

async fn seat(
    op: &mut Operation,
    entry: &Entry,
    role: DanceRole,
    dancer: Option<PersonId>,
    by: &Authority,
) -> Result<()> {
    let (before, entry_time) = (NewEntry::like(entry), EntryTime::now(op).await?);
    let after = NewEntry::of(entry.event_id, role, dancer, before.dancer(role.other()));
    edit_entries::change_entries(op, &[EntryChange::replace(entry.id, before, after)], entry_time, by).await
}
