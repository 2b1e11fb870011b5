//! What a node does in the background.

mod dispatch;
mod mail;
mod prune;

pub use dispatch::work;
