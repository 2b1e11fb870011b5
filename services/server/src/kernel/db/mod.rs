//! Connecting to PostgreSQL, migrating it, and transactions that are scoped to one competition.

mod competition_state;
mod database;
pub mod disk;
mod embedded;
mod history;
mod installation;
mod migrate;
mod pool;
mod pool_limiter;
mod session;
mod tenant_tx;

pub use competition_state::CompetitionState;
pub use database::{Database, DatabaseArgs};
pub use embedded::Embedded;
pub use history::{notice_restore, start_epoch, start_every_epoch};
pub use pool::Pool;
pub use pool_limiter::{PoolLimiter, PoolQueue};
pub use tenant_tx::{Head, TenantTx};
