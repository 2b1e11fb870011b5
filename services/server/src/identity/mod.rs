//! Accounts, signing in, and the roles that staff hold.

pub mod accounts;
pub mod roles;
pub mod staff;
