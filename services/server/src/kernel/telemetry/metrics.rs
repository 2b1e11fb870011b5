//! The metrics. The dashboard and the alert rules in `charts/floorcraft/monitoring` read them by name.

use std::sync::LazyLock;
use std::time::Duration;

use chrono::TimeDelta;
use opentelemetry::metrics::{Counter, Histogram, Meter};
use opentelemetry::{KeyValue, Value, global};

static REQUESTS: LazyLock<Histogram<f64>> = LazyLock::new(|| seconds("http.server.request.duration"));

static FAN_OUT: LazyLock<Histogram<f64>> = LazyLock::new(|| seconds("floorcraft.fanout.lag"));

static CARDS: LazyLock<Counter<u64>> = LazyLock::new(|| meter().u64_counter("floorcraft.cards").build());

pub fn meter() -> Meter {
    global::meter("floorcraft")
}

fn seconds(name: &'static str) -> Histogram<f64> {
    let bounds = vec![0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];
    meter().f64_histogram(name).with_unit("s").with_boundaries(bounds).build()
}

pub(super) fn request(method: &'static str, route: impl Into<Value>, status: u16, elapsed: Duration) {
    let labels = [
        KeyValue::new("http.request.method", method),
        KeyValue::new("http.route", route),
        KeyValue::new("http.response.status_code", i64::from(status)),
    ];
    REQUESTS.record(elapsed.as_secs_f64(), &labels);
}

/// Records the time from the start of a write until this node has it for its streams.
pub fn fan_out(via: &'static str, lag: TimeDelta) {
    FAN_OUT.record(lag.as_seconds_f64().max(0.0), &[KeyValue::new("via", via)]);
}

pub fn cards(count: u64, outcome: &'static str, source: &'static str) {
    CARDS.add(count, &[KeyValue::new("outcome", outcome), KeyValue::new("source", source)]);
}
