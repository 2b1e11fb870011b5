use ballroom::dance::Style;
use ballroom::number::CoupleNumber;
use serde::Serialize;
use serde_json::json;

use super::table::{Cell, Table};
use crate::competition::competitions::Competition;
use crate::kernel::error::Result;
use crate::kernel::ids::PersonId;
use crate::money::invoices::Books;
use crate::money::ledger::{LedgerLine, LineKind};
use crate::office::dancer_files;
use crate::roster::entries::Entry;
use crate::roster::entry_list::EntryList;

/// The entries, in the shape that an import reads.
pub fn entries(entry_list: &EntryList, entries: &[Entry]) -> Result<Table> {
    let dancer = |id: Option<PersonId>| match id
        .and_then(|id| entry_list.person(id).ok())
        .filter(|person| person.name().is_some())
    {
        Some(person) => {
            [Cell::text(&person.first_name), Cell::text(&person.last_name), Cell::maybe(person.school.as_ref())]
        }
        None => ["TBA", "", ""].map(Cell::text),
    };
    let mut entries: Vec<(&String, &Entry)> =
        entries.iter().map(|entry| Ok((&entry_list.event(entry.event_id)?.name, entry))).collect::<Result<_>>()?;
    entries.sort_by_key(|&(event, _)| event);
    let row = |(event, entry): (&String, &Entry)| {
        [Cell::text(event), number(entry.number)]
            .into_iter()
            .chain(dancer(entry.lead_id))
            .chain(dancer(entry.follow_id))
            .collect()
    };
    Ok(Table {
        header: &[
            "Event",
            "Number",
            "Lead First",
            "Lead Last",
            "Lead School",
            "Follow First",
            "Follow Last",
            "Follow School",
        ],
        rows: entries.into_iter().map(row).collect(),
    })
}

pub fn competitors(entry_list: &EntryList, books: &Books) -> Table {
    let rows = dancer_files::roster(entry_list, books).into_iter().map(|row| {
        let person = row.person;
        let category = entry_list.terms.prices.category(person.category.as_deref()).map(|category| &category.name);
        let levels = [Style::Standard, Style::Latin, Style::Smooth, Style::Rhythm]
            .map(|style| word(person.levels.in_style(style)));
        let yes = |fact: bool| Cell::text(if fact { "yes" } else { "no" });
        let mut cells = vec![
            number(person.number),
            Cell::Text(person.first_name),
            Cell::Text(person.last_name),
            Cell::maybe(person.school),
            Cell::maybe(person.email),
        ];
        cells.extend(levels);
        cells.extend([
            Cell::maybe(category),
            word(person.tier),
            Cell::Number(row.entries as i64),
            Cell::Money(row.fee),
            Cell::Text(row.payer.name),
        ]);
        cells.extend([yes(person.waiver_accepted_at.is_some()), yes(person.checked_in_at.is_some())]);
        cells
    });
    Table {
        header: &[
            "Number",
            "First",
            "Last",
            "School",
            "Email",
            "Standard",
            "Latin",
            "Smooth",
            "Rhythm",
            "Category",
            "Tier",
            "Entries",
            "Fee",
            "Payer",
            "Waiver",
            "Checked in",
        ],
        rows: rows.collect(),
    }
}

pub fn invoices(books: &Books) -> Table {
    let rows = books.invoices.iter().map(|invoice| {
        let who = [
            Cell::text(&invoice.reference),
            Cell::text(&invoice.payer.name),
            Cell::maybe(invoice.email.as_ref()),
            Cell::Number(invoice.dancers.len() as i64),
        ];
        who.into_iter()
            .chain([invoice.fees, invoice.adjustments, invoice.paid, invoice.balance].map(Cell::Money))
            .collect()
    });
    Table {
        header: &["Reference", "Payer", "Email", "Dancers", "Fees", "Adjustments", "Paid", "Balance"],
        rows: rows.collect(),
    }
}

/// The ledger's lines. The last two columns add up to what was charged by hand and to what was taken in.
pub fn ledger(entry_list: &EntryList, books: &Books, competition: &Competition) -> Table {
    let invoiced =
        books.invoices.iter().flat_map(|invoice| invoice.lines.iter().map(|line| (Some(&invoice.payer.name), line)));
    let mut lines: Vec<(Option<&String>, &LedgerLine)> =
        invoiced.chain(books.ticket_sales.iter().map(|sale| (None, sale))).collect();
    lines.sort_by_key(|(_, line)| line.made_at);
    let rows = lines.into_iter().map(|(payer, line)| {
        let none = ballroom::money::Cents::ZERO;
        let (adjusted, received) = match line.kind {
            _ if line.voided => (none, none),
            LineKind::Adjustment => (line.amount, none),
            LineKind::Payment | LineKind::Ticket => (none, line.amount),
            LineKind::Refund => (none, -line.amount),
        };
        vec![
            Cell::text(competition.wall_clock(line.made_at).format("%Y-%m-%d %H:%M")),
            Cell::maybe(payer),
            Cell::maybe(line.person_id.and_then(|id| entry_list.person(id).ok()).map(|person| person.called())),
            if line.voided { Cell::text("voided") } else { word(line.kind) },
            word(line.method),
            Cell::text(&line.note),
            Cell::Money(line.amount),
            Cell::Money(adjusted),
            Cell::Money(received),
        ]
    });
    Table {
        header: &["Time", "Payer", "Dancer", "Kind", "Method", "Note", "Amount", "Adjusted", "Received"],
        rows: rows.collect(),
    }
}

pub fn number(number: Option<CoupleNumber>) -> Cell {
    number.map_or(Cell::text(""), |number| Cell::Number(i32::from(number).into()))
}

/// A cell with an enum's value as the API spells it.
fn word(value: impl Serialize) -> Cell {
    Cell::maybe(json!(value).as_str())
}
