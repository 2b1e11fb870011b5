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
    otlp_endpoint: Option<Url>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

pub struct Telemetry(Option<(SdkTracerProvider, SdkMeterProvider)>);

impl Telemetry {
    pub fn start(args: &TelemetryArgs) -> anyhow::Result<Self> {
        let filter = EnvFilter::try_new(&args.log).context("FLOORCRAFT_LOG is not a filter (warn,floorcraft=info)")?;
        let logs = fmt::layer().with_writer(std::io::stderr);
        let logs = match args.log_format {
            LogFormat::Text => logs.with_ansi(std::io::stderr().is_terminal()).boxed(),
            LogFormat::Json => logs.json().flatten_event(true).with_current_span(false).boxed(),
        };
        let providers =
            args.otlp_endpoint.as_ref().map(providers).transpose().context("OTEL_EXPORTER_OTLP_ENDPOINT")?;
        let traces = providers.as_ref().map(|(traces, _)| {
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
        Ok(Self(providers))
    }

    pub fn is_exporting(&self) -> bool {
        self.0.is_some()
    }

    /// Flushes the traces and metrics that have not been sent yet.
    pub async fn finish(self) {
        let Some((traces, metrics)) = self.0 else { return };
        let _ = tokio::task::spawn_blocking(move || (traces.shutdown(), metrics.shutdown())).await;
    }
}

fn providers(endpoint: &Url) -> anyhow::Result<(SdkTracerProvider, SdkMeterProvider)> {
    anyhow::ensure!(matches!(endpoint.scheme(), "http" | "https"), "it must be like http://collector:4318");
    http::choose_cryptography();
    let address = |signal| format!("{}/v1/{signal}", endpoint.as_str().trim_end_matches('/'));
    let name = std::env::var("OTEL_SERVICE_NAME").unwrap_or_else(|_| "floorcraft".to_owned());
    // Without an id of its own, each node's counters would overwrite the others'. A configured one wins.
    let instance = opentelemetry::KeyValue::new("service.instance.id", uuid::Uuid::new_v4().to_string());
    let resource = Resource::builder()
        .with_attribute(instance)
        .with_detector(Box::new(EnvResourceDetector::new()))
        .with_service_name(name)
        .build();
    let spans = SpanExporter::builder().with_http().with_endpoint(address("traces")).build()?;
    let figures = MetricExporter::builder().with_http().with_endpoint(address("metrics")).build()?;
    let metrics = SdkMeterProvider::builder().with_resource(resource.clone()).with_periodic_exporter(figures).build();
    opentelemetry::global::set_meter_provider(metrics.clone());
    Ok((SdkTracerProvider::builder().with_resource(resource).with_batch_exporter(spans).build(), metrics))
}
