use ballroom::eligibility::Levels;
use ballroom::fees::{PriceList, Tier};
use ballroom::matching::Match;
use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::editor::Editor;
use super::numbers::{IfPrinted, require_wearable, store_number};
use super::save::{save_people, store_people};
use crate::competition::competitions::{self, DiscountIds};
use crate::kernel::audit::{self, Action};
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{PersonId, SchoolId};
use crate::kernel::input::{self, OptionalReason, PersonName, nullable};
use crate::kernel::operation::{Operation, Touched};
use crate::office::former_details::FormerDetails;
use crate::office::history::{Authority, PeopleBefore};
use crate::office::notices;
use crate::roster::entrant::{self, ActingFor};
use crate::roster::people::{self, CategoryId, Details, Person, TypedEmail, TypedSchool};

#[derive(Deserialize, ToSchema)]
pub struct NewPerson {
    #[serde(flatten)]
    details: Details,
    number: Option<CoupleNumber>,
}

/// A field that is left out keeps its value, and null clears it.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PersonPatch {
    first_name: Option<PersonName>,
    last_name: Option<PersonName>,
    #[serde(default, deserialize_with = "nullable")]
    school: Option<Option<TypedSchool>>,
    /// Admins can set it. A captain, or the dancer who entered this partner, can until the dancer takes over.
    #[serde(default, deserialize_with = "nullable")]
    email: Option<Option<TypedEmail>>,
    #[serde(default, deserialize_with = "nullable")]
    category: Option<Option<CategoryId>>,
    levels: Option<Levels>,
    pronunciation: Option<PersonName>,
    /// Only admins and the dancer can set it.
    waiver_accepted: Option<bool>,
    /// Only admins can set this and the fields that follow.
    #[serde(default, deserialize_with = "nullable")]
    number: Option<Option<CoupleNumber>>,
    /// Needed to change a number that has been printed.
    reprint: Option<bool>,
    tier: Option<Tier>,
    pays_self: Option<bool>,
    #[serde(default, deserialize_with = "nullable")]
    payer_school_id: Option<Option<SchoolId>>,
    discounts: Option<DiscountIds>,
    checked_in: Option<bool>,
    /// Needed to change the school of a dancer whose event has begun, their name beyond its spelling, or a number
    /// that is in a posted result.
    reason: Option<OptionalReason>,
}

pub async fn add_person(op: &mut Operation, new: NewPerson) -> Result<Person> {
    new.number.map(require_wearable).transpose()?;
    let person = new.details.onto(Person::unannounced(new.number), &competitions::terms(op).await?.prices)?;
    require_name_or_number(&person)?;
    require_no_twin(op, &person).await?;
    save_people(op, &[&person], &Authority::Staff).await?;
    op.audit(Action::PersonAdded, json!({ "personId": person.id }));
    people::load(op, person.id).await
}

pub async fn update_person(
    op: &mut Operation,
    acting_for: &ActingFor,
    id: PersonId,
    patch: PersonPatch,
) -> Result<Person> {
    let old = people::load(op, id).await?;
    let editor = Editor::of(op, acting_for, &old).await?;
    let (printed, by) = (IfPrinted::confirmed(patch.reprint), Authority::of(acting_for, patch.reason.clone()));
    let mut new = patch.apply(old.clone(), &competitions::terms(op).await?.prices, op.now)?;
    let fields = audit::changed_fields(&json!(old), &json!(new));
    if let Some(field) = fields.iter().find(|field| !editor.may_change(&old, &new, field)) {
        return Err(Error::forbidden(format!("Ask an organizer to change the {}.", input::label(field))));
    }
    if fields.iter().any(|field| !matches!(field.as_str(), "pronunciation" | "waiverAcceptedAt")) {
        entrant::require_open(op, acting_for).await?;
    }
    require_name_or_number(&new)?;
    if fields.iter().any(|field| matches!(field.as_str(), "firstName" | "lastName" | "email")) {
        require_not_removed(op, id).await?;
        if new.is_anonymous() {
            return Err(Error::invalid("firstName", "That name is kept for dancers who have had their own removed."));
        }
        require_no_twin(op, &new).await?;
    }
    new.email_origin = Some(editor.origin(op.actor));

    if new.email != old.email && old.email.is_some() {
        notices::address_replaced(op, &old).await?;
    }
    let before = PeopleBefore::of(op, &[id]).await?;
    store_people(op, &[&new], &by, &before).await?;
    if new.number != old.number {
        store_number(op, id, new.number, printed, &before).await?;
    }
    before.keep_history(op, &by).await?;
    if new.email != old.email {
        notices::addresses_given(op, &[&new]).await?;
    }
    if !fields.is_empty() {
        op.audit(Action::PersonUpdated, json!({ "personId": id, "fields": fields }));
    }
    people::load(op, id).await
}

/// Refuses a person who is surely on the list already.
async fn require_no_twin(op: &mut Operation, person: &Person) -> Result<()> {
    let namesakes =
        if person.email.is_some() { people::namesakes(op, &[person.called()]).await? } else { return Ok(()) };
    let others = people::load_many(op, &namesakes).await?;
    if others.iter().any(|other| other.id != person.id && other.matches(person, Match::No) == Match::Sure) {
        let detail =
            format!("{} is on the list already, with that address. Choose that dancer instead.", person.called());
        return Err(Error::conflict("already_listed", detail).in_field("email"));
    }
    if FormerDetails::load(op).await?.whose(person, |_| false).is_some() {
        let detail = "A dancer with that name and address has had their name removed, and stays anonymous.";
        return Err(Error::conflict("name_removed", detail).in_field("email"));
    }
    Ok(())
}

pub async fn require_not_removed(op: &mut Operation, person: PersonId) -> Result<()> {
    let removed = sqlx::query!("select person_id from removed_names where person_id = $1", *person);
    if removed.fetch_optional(op.conn()).await?.is_some() {
        return Err(Error::conflict(
            "name_removed",
            "This dancer had their name removed, and their record stays as it is.",
        ));
    }
    Ok(())
}

impl PersonPatch {
    fn apply(self, old: Person, prices: &PriceList, now: DateTime<Utc>) -> Result<Person> {
        let stamp = |wanted: Option<bool>, at: Option<_>| wanted.map_or(at, |wanted| wanted.then(|| at.unwrap_or(now)));
        let discounts = self.discounts.map_or(old.discounts.clone(), DiscountIds::into_strings);
        let known: Vec<String> =
            prices.discounts.iter().map(|known| known.id.clone()).filter(|id| discounts.contains(id)).collect();
        if !discounts.iter().all(|id| known.contains(id)) {
            return Err(Error::invalid("discounts", "That discount is not in the price list."));
        }
        let pays_self = self.pays_self.unwrap_or(old.pays_self && self.payer_school_id.flatten().is_none());
        let details = Details {
            first_name: self.first_name.unwrap_or_else(|| PersonName::mended(&old.first_name)),
            last_name: self.last_name.unwrap_or_else(|| PersonName::mended(&old.last_name)),
            email: self.email.unwrap_or_else(|| old.email.as_deref().map(TypedEmail::mended)),
            school: self.school.unwrap_or_else(|| old.school.as_deref().map(TypedSchool::mended)),
            category: self.category.unwrap_or_else(|| old.category.as_deref().map(CategoryId::mended)),
            levels: self.levels.or(Some(old.levels)),
            pronunciation: self.pronunciation.or_else(|| Some(PersonName::mended(&old.pronunciation))),
        };
        let person = Person {
            number: self.number.unwrap_or(old.number),
            tier: self.tier.or(old.tier),
            pays_self,
            payer_school_id: self.payer_school_id.unwrap_or(old.payer_school_id).filter(|_| !pays_self),
            discounts: if known.len() == discounts.len() { discounts } else { known },
            checked_in_at: stamp(self.checked_in, old.checked_in_at),
            waiver_accepted_at: stamp(self.waiver_accepted, old.waiver_accepted_at),
            ..old
        };
        details.onto(person, prices)
    }
}

fn require_name_or_number(person: &Person) -> Result<()> {
    if person.name().is_none() && person.number.is_none() {
        return Err(Error::invalid("firstName", "A person needs a name or a number."));
    }
    Ok(())
}

pub async fn delete_person(op: &mut Operation, id: PersonId) -> Result<()> {
    let person = people::load(op, id).await?;
    // Without the record, an old sheet would bring the name back.
    require_not_removed(op, id).await?;
    let name = person.called();
    let has = sqlx::query!(
        r#"select exists (select from entry_dancers where person_id = $1) as "entries!",
                  exists (select from ledger where person_id = $1) as "lines!""#,
        *id
    );
    let has = has.fetch_one(op.conn()).await?;
    if has.entries || has.lines {
        let what = if has.entries { "entries. Drop those first" } else { "lines in the ledger, which are kept" };
        return Err(Error::conflict("in_use", format!("{name} has {what}.")));
    }
    sqlx::query!("delete from people where id = $1", *id).execute(op.conn()).await?;
    op.touch(Touched::Couples);
    op.audit(Action::PersonDeleted, json!({ "personId": id }));
    Ok(())
}
