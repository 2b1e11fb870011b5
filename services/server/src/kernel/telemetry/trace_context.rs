//! Carries a trace from one node to another.

use std::collections::HashMap;

use opentelemetry::propagation::TextMapPropagator;
use opentelemetry_sdk::propagation::TraceContextPropagator;
use tracing::Span;
use tracing_opentelemetry::OpenTelemetrySpanExt;

/// The `traceparent` value that lets another node continue this span's trace. `None` when nothing is traced.
pub fn trace_parent(span: &Span) -> Option<String> {
    let mut fields = HashMap::new();
    TraceContextPropagator::new().inject_context(&span.context(), &mut fields);
    fields.remove("traceparent")
}

pub fn continue_trace(span: &Span, parent: Option<&str>) {
    if let Some(parent) = parent {
        let fields = HashMap::from([("traceparent".to_owned(), parent.to_owned())]);
        // It fails only when nothing is traced.
        let _ = span.set_parent(TraceContextPropagator::new().extract(&fields));
    }
}
