//! One running program: its commands, its HTTP server and its background work. What it exports is
//! enough to run a node inside another program, as the tests do.

mod changes;
mod cli;
mod gauges;
mod server;
mod streams;
mod worker;

pub use crate::kernel::app::{App, Services};
pub use crate::kernel::clock::Clock;
pub use crate::kernel::config::Config;
pub use crate::kernel::db::{Database, DatabaseArgs};
pub use crate::kernel::keys::Keys;
pub use crate::kernel::mail::Mailer;
pub use crate::kernel::oauth::{ProviderArgs, Providers};
pub use crate::kernel::operation::Store;
pub use crate::kernel::photo_store::{PhotoStore, S3Args};
pub use changes::open_store;
pub use cli::main;
pub use server::serve;
pub use worker::work;
