//! Logs, traces and metrics. None of them holds a secret or anything about a person: a request is
//! known by its route's pattern rather than its address, and a query by its text without its values.

pub mod metrics;
mod queries;
mod requests;
mod setup;
mod trace_context;

pub use metrics::{cards, fan_out, meter};
pub use requests::{count_read, observe, wants_span};
pub use setup::{Telemetry, TelemetryArgs};
pub use trace_context::{continue_trace, trace_parent};
