//! Adds lines to the ledger: payments, refunds, adjustments and ticket sales.

use ballroom::money::Cents;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::competition::competitions::PriceName;
use crate::competition::{competitions, schools};
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{LineId, PersonId, SchoolId};
use crate::kernel::input::{self, Count, OptionalLine};
use crate::kernel::operation::Operation;
use crate::money::invoices::Books;
use crate::money::ledger::{LedgerLine, LineKind, PaymentMethod};
use crate::roster::people;

pub const MOST_LINES: usize = 100_000;

pub type Note = OptionalLine<300>;
pub type TicketCount = Count<1, 500>;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewLine {
    /// Made by the client, so that sending it again is harmless.
    pub id: LineId,
    pub kind: LineKind,
    pub amount: Cents,
    pub method: Option<PaymentMethod>,
    pub note: Option<Note>,
    /// Give either `schoolId` or `personId`.
    pub school_id: Option<SchoolId>,
    pub person_id: Option<PersonId>,
}

#[derive(Deserialize, ToSchema)]
pub struct TicketSale {
    /// Made by the client, so that sending it again is harmless.
    id: LineId,
    /// An id in the price list.
    ticket: PriceName,
    quantity: TicketCount,
    method: PaymentMethod,
}

pub async fn add_line(op: &mut Operation, new: NewLine) -> Result<()> {
    let NewLine { id, kind, amount, method, note, school_id, person_id } = new;
    let mut payers = Vec::new();
    if let Some(school) = school_id {
        payers.push(schools::name(op, school).await.map(|_| *school)?);
    }
    if let Some(person) = person_id {
        payers.push(*people::load(op, person).await?.id);
    }
    let ([payer], false) = (payers.as_slice(), kind == LineKind::Ticket) else {
        return Err(Error::invalid("schoolId", "An adjustment, payment or refund is for one school or one dancer."));
    };
    let lowest = if kind == LineKind::Adjustment { -Cents::LARGEST } else { Cents::ZERO };
    if amount == Cents::ZERO || !(lowest..=Cents::LARGEST).contains(&amount) {
        return Err(Error::invalid(
            "amount",
            format!("Give an amount above 0, and up to {}.", Cents::LARGEST.decimal()),
        ));
    }
    let note = String::from(note.unwrap_or_default());
    if kind == LineKind::Adjustment && note.is_empty() {
        return Err(Error::invalid("note", "The note is missing."));
    }
    let line = LedgerLine {
        id,
        kind,
        amount,
        method,
        note,
        quantity: None,
        school_id,
        person_id,
        made_at: op.now,
        voided: false,
    };
    if append(op, line).await? {
        if kind == LineKind::Refund {
            require_paid(op, id).await?;
        }
        op.audit(Action::LedgerLineAdded, json!({ "kind": kind, "amount": amount, "payerId": payer }));
    }
    Ok(())
}

async fn require_paid(op: &mut Operation, refund: LineId) -> Result<()> {
    let invoices = Books::load(op).await?.invoices;
    match invoices.iter().find(|invoice| invoice.lines.iter().any(|line| line.id == refund)) {
        Some(invoice) if invoice.paid < Cents::ZERO => {
            Err(Error::invalid("amount", "That is more than has been paid on this invoice."))
        }
        _ => Ok(()),
    }
}

pub async fn sell_tickets(op: &mut Operation, sale: TicketSale) -> Result<()> {
    let ticket =
        competitions::terms(op).await?.prices.tickets.into_iter().find(|ticket| ticket.id == sale.ticket.as_str());
    let ticket = ticket.ok_or_else(|| Error::invalid("ticket", "That ticket is not in the price list."))?;
    let quantity = sale.quantity.get();
    let amount = ticket.price.times(quantity as usize);
    let line = LedgerLine {
        id: sale.id,
        kind: LineKind::Ticket,
        amount,
        method: Some(sale.method),
        note: ticket.name,
        quantity: Some(quantity.cast_signed()),
        school_id: None,
        person_id: None,
        made_at: op.now,
        voided: false,
    };
    if append(op, line).await? {
        op.audit(Action::TicketsSold, json!({ "amount": amount }));
    }
    Ok(())
}

/// Adds a line. Returns false if the same line is there already.
async fn append(op: &mut Operation, line: LedgerLine) -> Result<bool> {
    let outcome = sqlx::query!(
        r#"with added as (
               insert into ledger (id, kind, cents, method, note, quantity, school_id, person_id, made_at)
               values ($1, $2, $3, $4, $5, $6, $7, $8, $9) on conflict do nothing
           )
           select (kind, cents, school_id, person_id) is not distinct from ($2, $3, $7, $8) as "same!" from ledger
           where id = $1"#,
        *line.id,
        line.kind as _,
        line.amount.0,
        line.method as _,
        line.note,
        line.quantity,
        line.school_id as _,
        line.person_id as _,
        line.made_at,
    );
    match outcome.fetch_optional(op.conn()).await? {
        None => {
            let lines = sqlx::query_scalar!(r#"select count(*) as "count!" from ledger"#).fetch_one(op.conn()).await?;
            input::at_most(MOST_LINES, lines as usize, "ledger lines").map(|()| true)
        }
        Some(earlier) if earlier.same => Ok(false),
        Some(_) => {
            Err(Error::conflict("line_id_reused", "An earlier try was recorded with other figures. Check the ledger."))
        }
    }
}

pub async fn void_line(op: &mut Operation, id: LineId) -> Result<()> {
    let line = sqlx::query!(
        "update ledger set voided_at = coalesce(voided_at, $2) where id = $1 returning cents, voided_at",
        *id,
        op.now
    );
    let line = line.fetch_optional(op.conn()).await?.ok_or_else(|| Error::not_found("ledger line"))?;
    if line.voided_at == Some(op.now) {
        op.audit(Action::LedgerLineVoided, json!({ "lineId": id, "amount": line.cents }));
    }
    Ok(())
}

/// Moves a school's ledger lines to the school that it is merged into.
pub async fn reassign_school(op: &mut Operation, from: SchoolId, into: SchoolId) -> Result<()> {
    sqlx::query!("update ledger set school_id = $2 where school_id = $1", *from, *into).execute(op.conn()).await?;
    Ok(())
}

/// Moves a person's ledger lines to the person that they are merged into.
pub async fn reassign_person(op: &mut Operation, from: PersonId, into: PersonId) -> Result<()> {
    sqlx::query!("update ledger set person_id = $2 where person_id = $1", *from, *into).execute(op.conn()).await?;
    Ok(())
}
