//! What is read across the areas: the dashboard, exports, the audit log and a dancer’s history.

pub mod audit_log;
pub mod competitors;
pub mod dancer_history;
pub mod dashboard;
pub mod exports;
