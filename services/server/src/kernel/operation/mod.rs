//! Reading and writing one competition. A `Store` begins an `Operation`, which is one transaction.

mod actor;
mod store;
mod touched;
mod transaction;

pub use actor::Actor;
pub use store::Store;
pub use touched::Touched;
pub use transaction::Operation;
