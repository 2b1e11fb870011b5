//! Tests that kill processes, fill tables or play whole competitions. `make check` skips them.

mod corpus;
mod embedded;
mod faults;
mod limits;
mod mail;
mod queries;
mod random_days;
mod rehearsal;
mod worst_day;
