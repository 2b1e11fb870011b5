//! Who owes what. Fees follow from the entries, the `ledger` holds all that was done about them, and
//! `invoices` are the two grouped by payer.

pub mod delivery;
pub mod invoices;
pub mod ledger;
pub mod payments;
pub mod routes;
