use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use ballroom::number::{CoupleNumber, Numbering};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::competition::competitions;
use crate::floor::rounds;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::PersonId;
use crate::kernel::input::List;
use crate::kernel::operation::{Operation, Touched};
use crate::office::history::{Authority, PeopleBefore};
use crate::roster::people::{self, Person};

type Reserved = List<CoupleNumber, 100_000>;

#[derive(Deserialize, ToSchema)]
pub struct NumberRange {
    first: CoupleNumber,
    last: CoupleNumber,
    reserved: Reserved,
}

#[derive(Serialize, ToSchema)]
pub struct NumberPlan {
    first: CoupleNumber,
    last: CoupleNumber,
    reserved: Vec<CoupleNumber>,
    leads: usize,
    unnumbered: usize,
    printed: usize,
}

#[derive(Default, Deserialize, ToSchema)]
pub struct AssignNumbers {
    order: Option<NumberOrder>,
    /// Also reassigns each number that is not printed, reserved or already danced with.
    afresh: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum NumberOrder {
    Name,
    School,
}

pub async fn plan(tx: &mut TenantTx) -> Result<NumberPlan> {
    let (Numbering { first, last, reserved, .. }, leads) = (competitions::numbering(tx).await?, leads(tx).await?);
    Ok(NumberPlan {
        first,
        last,
        reserved: reserved.into_iter().collect(),
        leads: leads.len(),
        unnumbered: leads.iter().filter(|lead| lead.number.is_none()).count(),
        printed: leads.iter().filter(|lead| lead.number_printed).count(),
    })
}

pub async fn set_range(op: &mut Operation, NumberRange { first, last, reserved }: NumberRange) -> Result<NumberPlan> {
    if last < first {
        return Err(Error::invalid("last", "The last number cannot be below the first."));
    }
    let old = competitions::numbering(op).await?;
    competitions::save_numbering(op, &Numbering { first, last, reserved: reserved.into_iter().collect(), ..old })
        .await?;
    op.audit(Action::NumberingSet, json!({}));
    plan(op).await
}

pub async fn mark_printed(op: &mut Operation) -> Result<NumberPlan> {
    let mut numbering = competitions::numbering(op).await?;
    numbering.printed.extend(worn(op).await?);
    competitions::save_numbering(op, &numbering).await?;
    op.audit(Action::NumbersPrinted, json!({}));
    plan(op).await
}

/// Gives each lead who has no number the lowest that is free. Returns how many were given.
pub async fn assign_numbers(op: &mut Operation, options: AssignNumbers) -> Result<usize> {
    let (numbering, mut leads, mut worn) = (competitions::numbering(op).await?, leads(op).await?, worn(op).await?);
    let started = rounds::all(op).await?.into_iter().filter(|round| round.has_begun);
    let danced: BTreeSet<PersonId> =
        started.flat_map(|round| round.couples).filter_map(|couple| couple.lead_id).collect();
    leads.retain(|lead| {
        let is_fixed = |number| {
            lead.number_printed
                || numbering.reserved.contains(&number)
                || danced.contains(&lead.id)
                || lead.name().is_none()
        };
        lead.number.is_none_or(|number| options.afresh == Some(true) && !is_fixed(number))
    });
    if options.order == Some(NumberOrder::School) {
        leads.sort_by_cached_key(|lead| (lead.school.is_none(), lead.school.as_deref().map(str::to_lowercase)));
    }
    leads.iter().filter_map(|lead| lead.number).for_each(|number| _ = worn.remove(&number));

    let given: Vec<_> = leads.iter().map(|lead| lead.id).zip(numbering.supply(&worn).map(Some)).collect();
    if given.len() < leads.len() {
        return Err(used_up(&numbering));
    }
    set_numbers(op, &given, IfPrinted::Refuse).await?;
    op.audit(Action::NumbersAssigned, json!({ "count": given.len() }));
    Ok(given.len())
}

/// The numbers that are this competition's own.
pub async fn number_span(tx: &mut TenantTx) -> Result<RangeInclusive<CoupleNumber>> {
    Ok(competitions::numbering(tx).await?.span(&worn(tx).await?))
}

pub async fn give_next_number(op: &mut Operation, lead: PersonId) -> Result<()> {
    let (numbering, worn) = (competitions::numbering(op).await?, worn(op).await?);
    let next = numbering.supply(&worn).next().ok_or_else(|| used_up(&numbering))?;
    set_number(op, lead, Some(next), IfPrinted::Refuse).await
}

/// Sets or clears a lead's number, unless it is in a posted result.
pub async fn set_number(
    op: &mut Operation,
    lead: PersonId,
    number: Option<CoupleNumber>,
    printed: IfPrinted,
) -> Result<()> {
    let before = PeopleBefore::of(op, &[lead]).await?;
    store_number(op, lead, number, printed, &before).await?;
    before.keep_history(op, &Authority::Staff).await
}

/// `set_number` as one step of a larger change that is then held against `before`. Marks belong to entries,
/// so they stay with the couple whatever it wears.
pub async fn store_number(
    op: &mut Operation,
    lead: PersonId,
    number: Option<CoupleNumber>,
    printed: IfPrinted,
    before: &PeopleBefore,
) -> Result<()> {
    if let Some(number) = number {
        op.audit(Action::NumberSet, json!({ "personId": lead, "number": number }));
    }
    store_numbers(op, &[(lead, number)], printed, before).await
}

/// What to do about a lead whose present number has been printed.
#[derive(Clone, Copy, PartialEq)]
pub enum IfPrinted {
    Refuse,
    Change,
}

impl IfPrinted {
    pub fn confirmed(reprint: Option<bool>) -> Self {
        if reprint == Some(true) { Self::Change } else { Self::Refuse }
    }
}

pub fn require_unprinted(lead: &Person, new: Option<CoupleNumber>) -> Result<()> {
    match lead.number.filter(|&old| lead.number_printed && Some(old) != new) {
        Some(old) => Err(Error::conflict(
            "number_printed",
            format!("Number {old} has been printed. Confirm that you will print a new one."),
        )
        .in_field("number")),
        None => Ok(()),
    }
}

/// Refuses to change a number that is in a posted result.
pub async fn set_numbers(
    op: &mut Operation,
    numbers: &[(PersonId, Option<CoupleNumber>)],
    printed: IfPrinted,
) -> Result<()> {
    if numbers.is_empty() {
        return Ok(());
    }
    let before = PeopleBefore::of(op, &numbers.iter().map(|&(lead, _)| lead).collect::<Vec<_>>()).await?;
    store_numbers(op, numbers, printed, &before).await?;
    before.keep_history(op, &Authority::Staff).await
}

/// `set_numbers` as one step of a larger change, all of which is then held against `_before`.
pub async fn store_numbers(
    op: &mut Operation,
    numbers: &[(PersonId, Option<CoupleNumber>)],
    printed: IfPrinted,
    _before: &PeopleBefore,
) -> Result<()> {
    numbers.iter().filter_map(|&(_, number)| number).try_for_each(require_wearable)?;
    let wanted: HashMap<_, _> = numbers.iter().copied().collect();
    let (leads, numbers): (Vec<PersonId>, Vec<Option<i32>>) =
        numbers.iter().map(|&(lead, number)| (lead, number.map(i32::from))).unzip();
    if printed == IfPrinted::Refuse {
        for lead in people::load_many(op, &leads).await? {
            require_unprinted(&lead, wanted.get(&lead.id).copied().flatten())?;
        }
    }
    // Clear the numbers first, so that two leads can swap.
    sqlx::query!("update people set number = null where id = any($1)", &leads as _).execute(op.conn()).await?;
    let entries = sqlx::query_scalar!(
        r#"with numbered as (
               update people set number = given.number
               from unnest($1::uuid[], $2::integer[]) as given (id, number) where people.id = given.id
           )
           select entry_id from entry_dancers where person_id = any($1) and role = 'lead'"#,
        &leads as _,
        &numbers as _,
    )
    .fetch_all(op.conn())
    .await?;
    op.touch(Touched::Couples);
    rounds::renumbered(op, &entries).await
}

pub(super) fn require_wearable(number: CoupleNumber) -> Result<()> {
    if number == CoupleNumber::PLACEHOLDER {
        return Err(Error::invalid(
            "number",
            format!("Nobody can wear {number}, which stands for a couple with no number."),
        ));
    }
    Ok(())
}

async fn leads(tx: &mut TenantTx) -> Result<Vec<Person>> {
    let ids = sqlx::query_scalar!("select distinct person_id from entry_dancers where role = 'lead'")
        .fetch_all(tx.conn())
        .await?;
    people::load_many(tx, &ids).await
}

async fn worn(tx: &mut TenantTx) -> Result<BTreeSet<CoupleNumber>> {
    let numbers = sqlx::query_scalar!(r#"select number as "number!" from people where number is not null"#);
    Ok(numbers.fetch_all(tx.conn()).await?.into_iter().collect())
}

fn used_up(numbering: &Numbering) -> Error {
    let detail =
        format!("There are not enough free numbers from {} to {}. Widen the range.", numbering.first, numbering.last);
    Error::conflict("numbers_used_up", detail)
}
