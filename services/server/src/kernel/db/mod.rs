//! Reaching PostgreSQL: a private one in the data folder, or the one that the settings name.

mod competition_state;
mod database;
mod embedded;
mod history;
mod installation;
mod migrate;
mod tenant_tx;
mod turns;

pub use competition_state::CompetitionState;
pub use database::{Database, DatabaseArgs};
pub use history::{start_epoch, start_every_epoch};
pub use tenant_tx::{Head, TenantTx};
pub use turns::{Lane, Turns};
