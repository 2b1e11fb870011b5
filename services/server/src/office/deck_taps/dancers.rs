//! The dancers that a tap chooses or adds, and the numbers that it gives them.

use ballroom::number::CoupleNumber;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::floor::rounds;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::PersonId;
use crate::kernel::input::{self, PersonName};
use crate::kernel::operation::Operation;
use crate::office::edit_people::{self, IfPrinted};
use crate::office::history::Authority;
use crate::roster::entries;
use crate::roster::people::{self, Person, TypedSchool};

#[derive(Clone, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TapDancer {
    Known {
        id: PersonId,
    },
    #[serde(rename_all = "camelCase")]
    New {
        /// Made by the tablet, so that later taps can choose this dancer before this one has been sent.
        id: PersonId,
        first_name: PersonName,
        last_name: PersonName,
        /// A name or an alias. One that is not on the list is added to it.
        school: Option<TypedSchool>,
    },
}

impl TapDancer {
    pub fn id(&self) -> PersonId {
        let (Self::Known { id } | Self::New { id, .. }) = self;
        *id
    }

    /// Loads the dancer, or adds them.
    pub async fn person(self, op: &mut Operation) -> Result<Person> {
        let person = match self {
            Self::Known { id } => people::load(op, id).await?,
            Self::New { id, first_name, last_name, school } => {
                if !people::load_many(op, &[id]).await?.is_empty() {
                    return Err(Error::invalid("id", "Another dancer has that id."));
                }
                let (first_name, last_name, school) = (first_name.into(), last_name.into(), input::filled(school));
                add(op, Person { id, first_name, last_name, school, ..Person::unannounced(None) }).await?
            }
        };
        if person.name().is_some() { Ok(person) } else { Err(Error::invalid("firstName", "The name is missing.")) }
    }
}

pub async fn add(op: &mut Operation, person: Person) -> Result<Person> {
    edit_people::save_people(op, &[&person], &Authority::Staff).await?;
    sqlx::query!("insert into deck_people (person_id) values ($1)", *person.id).execute(op.conn()).await?;
    op.audit(Action::PersonAdded, json!({ "personId": person.id }));
    Ok(person)
}

/// Removes those of these dancers who were added at the deck, and have no entry, payment or address.
pub async fn remove_unused(op: &mut Operation, dancers: &[PersonId]) -> Result<()> {
    let unused = sqlx::query_scalar!(
        "select person_id from deck_people added
         where person_id = any($1) and (select email is null from people where id = added.person_id)
           and (select count(*) = 0 from entry_dancers where person_id = added.person_id)
           and (select count(*) = 0 from ledger where person_id = added.person_id)",
        dancers as _
    );
    for person in unused.fetch_all(op.conn()).await? {
        edit_people::delete_person(op, person).await?;
    }
    Ok(())
}

pub async fn wearer_of(op: &mut Operation, number: CoupleNumber) -> Result<Option<Person>> {
    let id = sqlx::query_scalar!("select id from people where number = $1", i32::from(number));
    Ok(match id.fetch_optional(op.conn()).await? {
        Some(id) => Some(people::load(op, id).await?),
        None => None,
    })
}

/// Gives a lead the number that the deck captain read on their back. The deck changes nobody's number.
pub async fn give_number(op: &mut Operation, lead: &Person, number: CoupleNumber) -> Result<()> {
    if lead.number.is_some() {
        return require_no_other_number(lead, Some(number));
    }
    if let Some(wearer) = wearer_of(op, number).await? {
        let name = wearer.name().unwrap_or_else(|| "another lead".to_owned());
        return Err(Error::conflict("number_taken", format!("{number} is worn by {name}.")));
    }
    let span = edit_people::number_span(op).await?;
    if !span.contains(&number) {
        let (first, last) = span.into_inner();
        let detail = format!("{number} is not one of this competition’s numbers, which run from {first} to {last}.");
        return Err(Error::invalid("number", detail));
    }
    edit_people::set_number(op, lead.id, Some(number), IfPrinted::Refuse).await
}

/// Takes back the number that a lead was given for an entry that they have now left, unless it has come into use since.
pub async fn take_back_number(op: &mut Operation, lead: PersonId, given: Option<i32>) -> Result<()> {
    let lead = people::load(op, lead).await?;
    if given.is_none() || lead.number.map(i32::from) != given || lead.number_printed {
        return Ok(());
    }
    let (entries, begun) = (entries::of_people(op, &[lead.id]).await?, rounds::begun_events(op).await?);
    let walk_ons = sqlx::query_scalar!("select entry_id from walk_ons").fetch_all(op.conn()).await?;
    if entries.iter().any(|entry| begun.contains_key(&entry.event_id) || walk_ons.contains(&entry.id)) {
        return Ok(());
    }
    edit_people::set_number(op, lead.id, None, IfPrinted::Refuse).await
}

pub fn require_no_other_number(lead: &Person, number: Option<CoupleNumber>) -> Result<()> {
    match lead.number.zip(number).filter(|(theirs, number)| theirs != number) {
        Some((theirs, number)) => {
            Err(Error::conflict("other_number", format!("{} wears {theirs}, not {number}.", lead.called())))
        }
        None => Ok(()),
    }
}
