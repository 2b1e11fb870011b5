//! The Floorcraft server and its commands.
//!
//! The areas are declared in order, and each uses only those above it. Each table is written by one
//! module, which holds its rules. `tests/structure` checks both.
//!
//! A handler names its permission in its signature, opens one operation, calls the owners of what it
//! changes, and commits. Commands and the demo call the same functions.

mod kernel;

mod identity;

mod competition;

mod roster;

mod floor;

mod money;

mod office;

mod reports;

mod platform;

pub mod node;
