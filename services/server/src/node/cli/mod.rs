//! The `floorcraft` command.

mod backup;
mod check_entries;
mod commands;
mod competitions;
mod doctor;
mod import_export;
mod lend;
mod people;
mod score;
mod serve;
mod support;

pub use commands::main;
