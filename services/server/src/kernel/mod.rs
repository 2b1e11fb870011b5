//! What every other area stands on: errors, ids, the database, operations, the live transport, jobs and mail.

pub mod app;
pub mod audit;
pub mod blocking;
pub mod clock;
pub mod config;
pub mod db;
pub mod directory;
pub mod error;
pub mod http;
pub mod idempotency;
pub mod ids;
pub mod input;
pub mod jobs;
pub mod keys;
pub mod letters;
pub mod live;
pub mod mail;
pub mod oauth;
pub mod operation;
pub mod password;
pub mod photo_store;
pub mod rate_limit;
pub mod request;
pub mod telemetry;
pub mod was;
