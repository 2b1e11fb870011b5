//! What a node does in the background.

mod dispatch;
mod prune;

pub use dispatch::work;
