//! Samples the node's pool, streams and job queues for the metrics.

use std::time::Duration;

use opentelemetry::KeyValue;

use crate::kernel::app::App;
use crate::kernel::{jobs, telemetry};

const SAMPLE_EVERY: Duration = Duration::from_secs(5);

/// Keeps the gauges current, until the node stops.
pub async fn sample(app: App) {
    let gauge = |name: &'static str| telemetry::meter().u64_gauge(name).build();
    let (streams, connections) = (gauge("floorcraft.streams.open"), gauge("floorcraft.db.connections"));
    let (database, redis) = (gauge("floorcraft.db.up"), gauge("floorcraft.redis.up"));
    let (waiting, oldest) = (
        gauge("floorcraft.jobs.waiting"),
        telemetry::meter().u64_gauge("floorcraft.jobs.oldest").with_unit("s").build(),
    );
    // Start each counter at zero, since a rate misses the value that a counter first appears with.
    for outcome in ["counted", "held", "superseded"] {
        ["phone", "paper"].into_iter().for_each(|source| telemetry::cards(0, outcome, source));
    }
    let pool = &app.store.pool();
    while !app.stopping.is_cancelled() {
        streams.record((app.config.most_streams - app.stream_slots.available_permits()) as u64, &[]);
        let (open, idle, most) =
            (u64::from(pool.size()), pool.num_idle() as u64, u64::from(pool.options().get_max_connections()));
        for (state, count) in [("idle", idle), ("used", open.saturating_sub(idle)), ("free", most.saturating_sub(open))]
        {
            connections.record(count, &[KeyValue::new("state", state)]);
        }
        app.store.hub.is_redis_up().into_iter().for_each(|is_up| redis.record(is_up.into(), &[]));
        let queues = jobs::queues(&app.store).await;
        database.record(queues.is_ok().into(), &[]);
        for queue in queues.unwrap_or_default() {
            waiting.record(queue.waiting, &[KeyValue::new("lane", queue.lane)]);
            oldest.record(queue.oldest_seconds, &[KeyValue::new("lane", queue.lane)]);
        }
        tokio::time::sleep(SAMPLE_EVERY).await;
    }
}
