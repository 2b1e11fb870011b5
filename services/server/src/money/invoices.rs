use std::collections::HashMap;

use ballroom::fees::Fee;
use ballroom::money::Cents;
use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::competition::{competitions, schools};
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{PayerId, PersonId, SchoolId};
use crate::money::ledger::{self, LedgerLine, LineKind};
use crate::roster::entry_list::EntryList;
use crate::roster::people::{self, Person};

#[derive(Clone, Serialize, ToSchema)]
pub struct Payer {
    /// A school's id, or a person's.
    pub id: PayerId,
    kind: PayerKind,
    pub name: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum PayerKind {
    School,
    Person,
}

impl Payer {
    pub fn of(person: &Person, schools: &HashMap<SchoolId, String>) -> Self {
        match person.paying_school() {
            Some(school) => Self::school(school, schools),
            None => Self { id: person.payer_id(), kind: PayerKind::Person, name: person.called() },
        }
    }

    fn school(id: SchoolId, schools: &HashMap<SchoolId, String>) -> Self {
        Self { id: (*id).into(), kind: PayerKind::School, name: schools.get(&id).cloned().unwrap_or_default() }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Invoice {
    pub payer: Payer,
    /// The reference to quote with a payment.
    pub reference: String,
    /// Where it is mailed.
    pub email: Option<String>,
    /// When it was last mailed. Null if that letter was refused or given up on.
    sent_at: Option<DateTime<Utc>>,
    pub dancers: Vec<InvoicedDancer>,
    pub lines: Vec<LedgerLine>,
    pub fees: Cents,
    pub adjustments: Cents,
    /// Payments less refunds.
    pub paid: Cents,
    pub balance: Cents,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct InvoicedDancer {
    person_id: PersonId,
    name: String,
    number: Option<CoupleNumber>,
    school: Option<String>,
    entries: usize,
    fee: Fee,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Books {
    /// Schools by name, then dancers on their own.
    pub invoices: Vec<Invoice>,
    totals: MoneyTotals,
    pub ticket_sales: Vec<LedgerLine>,
    #[serde(skip)]
    pub school_names: HashMap<SchoolId, String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MoneyTotals {
    /// Fees and adjustments.
    charged: Cents,
    /// Payments less refunds, without tickets.
    received: Cents,
    owed: Cents,
    overpaid: Cents,
    tickets: Cents,
    tickets_sold: i64,
}

impl Books {
    pub async fn load(tx: &mut TenantTx) -> Result<Self> {
        let entry_list = EntryList::whole(tx).await?;
        Self::draw_up(tx, &entry_list).await
    }

    pub async fn draw_up(tx: &mut TenantTx, entry_list: &EntryList) -> Result<Self> {
        let (slug, school_names) = (competitions::load(tx).await?.slug, schools::names(tx).await?);
        let (ticket_sales, lines): (Vec<_>, Vec<_>) =
            ledger::lines(tx, None).await?.into_iter().partition(|line| line.kind == LineKind::Ticket);
        let mut invoices: HashMap<PayerId, Invoice> = HashMap::new();
        for person in entry_list
            .people()
            .iter()
            .filter(|person| person.name().is_some() && !entry_list.sides(person.id).is_empty())
        {
            let payer = Payer::of(person, &school_names);
            invoices.entry(payer.id).or_insert_with(|| Invoice::new(payer, &slug)).charge(person, entry_list);
        }
        for line in lines {
            let payer = match (line.school_id, line.person_id) {
                (Some(school), _) => Payer::school(school, &school_names),
                (None, person) => Payer::of(
                    entry_list.person(person.ok_or_else(|| Error::internal("a line has no payer"))?)?,
                    &school_names,
                ),
            };
            invoices.entry(payer.id).or_insert_with(|| Invoice::new(payer, &slug)).record(line);
        }
        for (payer, address) in addresses(tx, entry_list.people()).await? {
            if let Some(invoice) = invoices.get_mut(&payer) {
                (invoice.email, invoice.sent_at) = (address.email, address.sent_at);
            }
        }

        let mut invoices: Vec<Invoice> = invoices.into_values().collect();
        invoices.sort_by_cached_key(|invoice| {
            (invoice.payer.kind, ballroom::text::name_key(&invoice.payer.name), invoice.payer.id)
        });
        let sold = || ticket_sales.iter().filter(|sale| !sale.voided);
        let totals = MoneyTotals {
            charged: invoices.iter().map(|invoice| invoice.fees + invoice.adjustments).sum(),
            received: invoices.iter().map(|invoice| invoice.paid).sum(),
            owed: invoices.iter().map(|invoice| invoice.balance.max(Cents::ZERO)).sum(),
            overpaid: invoices.iter().map(|invoice| -invoice.balance.min(Cents::ZERO)).sum(),
            tickets: sold().map(|sale| sale.amount).sum(),
            tickets_sold: sold().filter_map(|sale| sale.quantity).map(i64::from).sum(),
        };
        Ok(Self { invoices, totals, ticket_sales, school_names })
    }

    pub fn into_invoice(self, payer: PayerId) -> Result<Invoice> {
        self.invoices.into_iter().find(|invoice| invoice.payer.id == payer).ok_or_else(|| Error::not_found("invoice"))
    }
}

#[derive(Default)]
struct Address {
    email: Option<String>,
    sent_at: Option<DateTime<Utc>>,
}

/// Where a payer's invoice would be mailed now.
pub async fn email_of(tx: &mut TenantTx, payer: PayerId) -> Result<Option<String>> {
    let dancer = people::load_many(tx, &[(*payer).into()]).await?;
    Ok(addresses(tx, &dancer).await?.remove(&payer).and_then(|address| address.email))
}

/// An invoice's address is the one set for it, or else the dancer's, or that of the school's first captain.
async fn addresses(tx: &mut TenantTx, dancers: &[Person]) -> Result<HashMap<PayerId, Address>> {
    let captains = schools::captains(tx).await?;
    let set = sqlx::query!(
        "select payer_id, email, case when payer_id not in (
                    select about from letters where state in ('refused', 'given_up') and kind = 'invoice'
                ) then sent_at end as sent_at
         from invoice_addresses"
    );
    let set = set.fetch_all(tx.conn()).await?;
    let set = set.into_iter().map(|row| (row.payer_id, row.email, row.sent_at));
    let captains = captains.into_iter().map(|captain| ((*captain.school_id).into(), Some(captain.email), None));
    let dancers = dancers.iter().map(|person| ((*person.id).into(), person.email.clone(), None));
    let mut addresses = HashMap::<PayerId, Address>::new();
    for (payer, email, sent_at) in set.chain(captains).chain(dancers) {
        let address = addresses.entry(payer).or_default();
        (address.email, address.sent_at) = (address.email.take().or(email), address.sent_at.or(sent_at));
    }
    Ok(addresses)
}

impl Invoice {
    fn new(payer: Payer, slug: &str) -> Self {
        Self {
            reference: format!("{slug}-{:06}", payer.id.as_u128() % 1_000_000).to_uppercase(),
            payer,
            email: None,
            sent_at: None,
            dancers: Vec::new(),
            lines: Vec::new(),
            fees: Cents::ZERO,
            adjustments: Cents::ZERO,
            paid: Cents::ZERO,
            balance: Cents::ZERO,
        }
    }

    fn charge(&mut self, person: &Person, entry_list: &EntryList) {
        let fee = entry_list.fee(person);
        self.fees += fee.total;
        self.balance += fee.total;
        self.dancers.push(InvoicedDancer {
            person_id: person.id,
            name: person.called(),
            number: person.number,
            school: person.school.clone(),
            entries: entry_list.sides(person.id).len(),
            fee,
        });
    }

    fn record(&mut self, line: LedgerLine) {
        if line.kind == LineKind::Adjustment {
            self.adjustments += line.owed();
        } else {
            self.paid += -line.owed();
        }
        self.balance += line.owed();
        self.lines.push(line);
    }
}
