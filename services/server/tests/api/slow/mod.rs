//! Tests that kill processes, fill tables or play whole competitions. `make check` skips them.

mod backups;
mod corpus;
mod embedded;
mod faults;
mod growth;
mod lending;
mod limits;
mod mail;
mod queries;
mod random_days;
mod rehearsal;
mod worst_day;
