//! Each dancer's line in the organizer's list and the captain's.

use std::collections::HashMap;

use ballroom::eligibility::Flag;
use ballroom::money::Cents;
use serde::Serialize;
use utoipa::ToSchema;

use crate::kernel::ids::PersonId;
use crate::money::invoices::{Books, Payer};
use crate::roster::entry_list::EntryList;
use crate::roster::people::Person;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RosterRow {
    pub person: Person,
    pub entries: usize,
    pub fee: Cents,
    /// The fee, with the ledger lines that name this dancer.
    pub balance: Cents,
    pub payer: Payer,
    /// The balance of the whole invoice that they are on.
    pub payer_balance: Cents,
    pub flags: Vec<Flag>,
}

pub fn roster(entry_list: &EntryList, books: &Books) -> Vec<RosterRow> {
    let balances: HashMap<_, _> = books.invoices.iter().map(|invoice| (invoice.payer.id, invoice.balance)).collect();
    let mut own_lines: HashMap<Option<PersonId>, Cents> = HashMap::new();
    for line in books.invoices.iter().flat_map(|invoice| &invoice.lines) {
        *own_lines.entry(line.person_id).or_default() += line.owed();
    }
    let rows = entry_list.people().iter().map(|person| {
        let fee = entry_list.fee(person).total;
        RosterRow {
            entries: entry_list.sides(person.id).len(),
            fee,
            balance: fee + own_lines.get(&Some(person.id)).copied().unwrap_or_default(),
            payer: Payer::of(person, &books.school_names),
            payer_balance: balances.get(&person.payer_id()).copied().unwrap_or_default(),
            flags: entry_list.flags(person),
            person: person.clone(),
        }
    });
    rows.collect()
}
