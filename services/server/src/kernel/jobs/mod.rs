//! Work that a transaction causes but cannot do itself. It is queued in that transaction, so it
//! happens if and only if the transaction commits, and any node may then pick it up.

mod queue;
mod task;

pub use queue::{CLEANING, SIMULATING, do_next, enqueue, queues};
pub use task::Task;
