//! The `floorcraft` command.

mod check_entries;
mod commands;
mod competitions;
mod doctor;
mod import_export;
mod people;
mod score;
mod serve;
mod support;

pub use commands::main;
