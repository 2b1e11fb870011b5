//! The demo's prices, and the schools that have paid.

use ballroom::fees::{Discount, FeeCategory, PriceList, Ticket};
use ballroom::money::Cents;

use crate::competition::competitions;
use crate::kernel::error::Result;
use crate::kernel::ids::{Id, LineId};
use crate::kernel::operation::Operation;
use crate::money::invoices::Books;
use crate::money::ledger::{LineKind, PaymentMethod};
use crate::money::payments::{self, NewLine};

pub async fn add_prices_and_payments(op: &mut Operation) -> Result<()> {
    let category = |name: &str, dollars: [i64; 3]| {
        let [early, regular, late] = dollars.map(|dollars| Cents(dollars * 100));
        FeeCategory { id: name.to_lowercase(), name: name.to_owned(), early, regular, late }
    };
    let prices = PriceList {
        categories: vec![category("Student", [30, 40, 55]), category("Adult", [45, 55, 70])],
        extra_entries: vec![Cents(1_000); 2],
        discounts: vec![Discount {
            id: "volunteer".to_owned(),
            name: "Volunteer".to_owned(),
            amount: Cents(1_500),
            percent: 0,
        }],
        tickets: vec![Ticket { id: "day".to_owned(), name: "Spectator".to_owned(), price: Cents(800) }],
        instructions: "Make checks payable to Larkspur Ballroom, and bring them to the front desk.".to_owned(),
        ..PriceList::default()
    };
    competitions::set_prices(op, prices).await?;

    for (invoice, percent) in Books::load(op).await?.invoices.into_iter().zip([100, 100, 50, 100, 100]) {
        let cheque = NewLine {
            id: LineId::random(),
            kind: LineKind::Payment,
            amount: invoice.balance.percent(percent),
            method: Some(PaymentMethod::Cheque),
            note: None,
            school_id: Some((*invoice.payer.id).into()),
            person_id: None,
        };
        payments::add_line(op, cheque).await?;
    }
    Ok(())
}
