//! Starts logging, tracing and metrics.

use std::io::IsTerminal;

use anyhow::Context as _;
use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{MetricExporter, SpanExporter, WithExportConfig};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::metrics::SdkMeterProvider;
use opentelemetry_sdk::resource::EnvResourceDetector;
use opentelemetry_sdk::trace::SdkTracerProvider;
use tracing::Level;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};
use url::Url;

use super::queries;
use crate::kernel::http;

#[derive(clap::Args)]
#[command(next_help_heading = "Logs and telemetry")]
pub struct TelemetryArgs {
    /// Which logs to write, as a `tracing` filter. floorcraft=debug also logs the reads that succeed
    #[arg(
        long,
        global = true,
        env = "FLOORCRAFT_LOG",
        default_value = "warn,sqlx=error,fred=error,floorcraft=info",
        value_name = "FILTER"
    )]
    log: String,

    #[arg(long, global = true, env = "FLOORCRAFT_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    log_format: LogFormat,

    /// A collector that takes traces and metrics as OTLP over HTTP, like http://collector:4318
    #[arg(long, global = true, env = "OTEL_EXPORTER_OTLP_ENDPOINT", value_name = "URL")]
    otlp_endpoint: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

pub struct Telemetry {
    traces: Option<SdkTracerProvider>,
    metrics: Option<SdkMeterProvider>,
}

impl Telemetry {
    pub fn start(args: &TelemetryArgs) -> anyhow::Result<Self> {
        let filter = EnvFilter::try_new(&args.log).context("FLOORCRAFT_LOG is not a filter (warn,floorcraft=info)")?;
        let logs = fmt::layer().with_writer(std::io::stderr);
        let logs = match args.log_format {
            LogFormat::Text => logs.with_ansi(std::io::stderr().is_terminal()).boxed(),
            LogFormat::Json => logs.json().flatten_event(true).with_current_span(false).boxed(),
        };
        let telemetry = Self::exporting_to(args.otlp_endpoint.as_deref())?;
        let traces = telemetry.traces.as_ref().map(|traces| {
            let ours = filter_fn(|item| {
                item.target().starts_with("floorcraft") && (item.is_span() || *item.level() <= Level::WARN)
            });
            let spans = tracing_opentelemetry::layer()
                .with_tracer(traces.tracer("floorcraft"))
                .with_location(false)
                .with_threads(false);
            let queries = queries::QuerySpans(traces.tracer("sqlx"))
                .with_filter(Targets::new().with_target("sqlx::query", Level::DEBUG));
            spans.with_filter(ours).and_then(queries)
        });
        tracing_subscriber::registry().with(logs.with_filter(filter)).with(traces).init();
        Ok(telemetry)
    }

    fn exporting_to(collector: Option<&str>) -> anyhow::Result<Self> {
        let (mut telemetry, resource) = (Self { traces: None, metrics: None }, resource());
        if let Some(address) = address_for("traces", collector)? {
            let spans = SpanExporter::builder().with_http().with_endpoint(address).build()?;
            let traces = SdkTracerProvider::builder().with_resource(resource.clone()).with_batch_exporter(spans);
            telemetry.traces = Some(traces.build());
        }
        if let Some(address) = address_for("metrics", collector)? {
            let figures = MetricExporter::builder().with_http().with_endpoint(address).build()?;
            let metrics = SdkMeterProvider::builder().with_resource(resource).with_periodic_exporter(figures).build();
            opentelemetry::global::set_meter_provider(metrics.clone());
            telemetry.metrics = Some(metrics);
        }
        Ok(telemetry)
    }

    pub fn is_exporting_metrics(&self) -> bool {
        self.metrics.is_some()
    }

    /// Flushes the traces and metrics that have not been sent yet.
    pub async fn finish(self) {
        let flush = move || (self.traces.map(|one| one.shutdown()), self.metrics.map(|one| one.shutdown()));
        let _ = tokio::task::spawn_blocking(flush).await;
    }
}

/// Where a signal goes, if anywhere, by OpenTelemetry's own settings. An empty one counts as unset.
fn address_for(signal: &str, collector: Option<&str>) -> anyhow::Result<Option<String>> {
    let setting = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let is = |name: &str, word| setting(name).is_some_and(|value| value.eq_ignore_ascii_case(word));
    if is("OTEL_SDK_DISABLED", "true") || is(&format!("OTEL_{}_EXPORTER", signal.to_uppercase()), "none") {
        return Ok(None);
    }
    let own = format!("OTEL_EXPORTER_OTLP_{}_ENDPOINT", signal.to_uppercase());
    let (name, address) = match (setting(&own), collector.filter(|address| !address.is_empty())) {
        (Some(address), _) => (own.as_str(), address),
        (None, Some(base)) => ("OTEL_EXPORTER_OTLP_ENDPOINT", format!("{}/v1/{signal}", base.trim_end_matches('/'))),
        (None, None) => return Ok(None),
    };
    let is_web = Url::parse(&address).is_ok_and(|url| matches!(url.scheme(), "http" | "https"));
    anyhow::ensure!(is_web, "{name} must be like http://collector:4318");
    http::choose_cryptography();
    Ok(Some(address))
}

fn resource() -> Resource {
    let name = std::env::var("OTEL_SERVICE_NAME").unwrap_or_else(|_| "floorcraft".to_owned());
    // Without an id of its own, each node's counters would overwrite the others'. A configured one wins.
    let instance = opentelemetry::KeyValue::new("service.instance.id", uuid::Uuid::new_v4().to_string());
    Resource::builder()
        .with_attribute(instance)
        .with_detector(Box::new(EnvResourceDetector::new()))
        .with_service_name(name)
        .build()
}
