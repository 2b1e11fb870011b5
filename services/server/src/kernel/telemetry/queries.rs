//! Makes a span for each query. sqlx reports a query only once it is over, as an event.

use std::time::{Duration, SystemTime};

use opentelemetry::trace::{Span, SpanKind, TraceContextExt, Tracer};
use opentelemetry::{Context, KeyValue};
use opentelemetry_sdk::trace::SdkTracer;
use tracing::field::{Field, Visit};
use tracing::{Event, Subscriber};
use tracing_subscriber::{Layer, layer};

pub struct QuerySpans(pub SdkTracer);

impl<S: Subscriber> Layer<S> for QuerySpans {
    fn on_event(&self, event: &Event<'_>, _: layer::Context<'_, S>) {
        let parent = Context::current();
        if !parent.span().is_recording() {
            return;
        }
        let mut query = Query::default();
        event.record(&mut query);
        #[expect(clippy::disallowed_methods, reason = "a trace is in real time")]
        let began = SystemTime::now() - query.elapsed;
        let text = if query.statement.is_empty() { query.summary.clone() } else { query.statement };
        let attributes = [KeyValue::new("db.system.name", "postgresql"), KeyValue::new("db.query.text", text)];
        let span = self
            .0
            .span_builder(query.summary)
            .with_kind(SpanKind::Client)
            .with_start_time(began)
            .with_attributes(attributes);
        span.start_with_context(&self.0, &parent).end();
    }
}

#[derive(Default)]
struct Query {
    summary: String,
    statement: String,
    elapsed: Duration,
}

impl Visit for Query {
    fn record_str(&mut self, field: &Field, value: &str) {
        match field.name() {
            "summary" => self.summary = value.to_owned(),
            "db.statement" => self.statement = value.trim().to_owned(),
            _ => {}
        }
    }

    fn record_f64(&mut self, field: &Field, value: f64) {
        if field.name() == "elapsed_secs" {
            self.elapsed = Duration::try_from_secs_f64(value).unwrap_or_default();
        }
    }

    fn record_debug(&mut self, _: &Field, _: &dyn std::fmt::Debug) {}
}
