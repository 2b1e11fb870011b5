//! Carries changes between nodes. It only makes them arrive sooner: whatever Redis drops, a node
//! finds in the log. So nothing here is ever waited for, and nothing is retried.

use std::sync::Weak;
use std::time::Duration;

use anyhow::Context;
use fred::prelude::*;
use fred::types::config::UnresponsiveConfig;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::mpsc;
use tracing::{Instrument, Span};

use super::messages::Envelope;
use crate::kernel::telemetry;

const CHANNEL: &str = "floorcraft:changes";
const TIMEOUT: Duration = Duration::from_secs(2);
const QUEUE: usize = 1024;

/// Receives what other nodes publish.
pub trait Listener: Send + Sync + 'static {
    fn receive(&self, envelope: &Envelope);

    /// Called whenever messages may have been lost.
    fn check_heads(&self) -> impl Future<Output = ()> + Send;
}

pub struct Relay {
    outbox: mpsc::Sender<(String, Span)>,
    subscriber: Client,
}

impl Relay {
    pub fn new(url: &str) -> anyhow::Result<Self> {
        let mut builder = Builder::from_config(Config { fail_fast: false, ..config(url)? });
        builder
            .set_policy(ReconnectPolicy::new_exponential(0, 100, 2_000, 2))
            .with_performance_config(|performance| {
                performance.default_command_timeout = TIMEOUT;
                performance.broadcast_channel_capacity = QUEUE;
            })
            .with_connection_config(|connection| {
                connection.connection_timeout = TIMEOUT;
                connection.max_command_attempts = 1;
                connection.unresponsive = UnresponsiveConfig { max_timeout: Some(2 * TIMEOUT), interval: TIMEOUT / 2 };
            });

        let (outbox, queued) = mpsc::channel(QUEUE);
        tokio::spawn(publish(builder.build()?, queued));
        Ok(Self { outbox, subscriber: builder.build()? })
    }

    pub fn is_connected(&self) -> bool {
        self.subscriber.is_connected()
    }

    pub fn send(&self, envelope: &mut Envelope) {
        let span = tracing::info_span!("redis.publish", otel.kind = "producer");
        envelope.trace_parent = telemetry::trace_parent(&span);

        if !serde_json::to_string(envelope).is_ok_and(|message| self.outbox.try_send((message, span)).is_ok()) {
            tracing::debug!("a change was not queued for Redis");
        }
    }

    pub fn listen(&self, hub: Weak<impl Listener>) {
        tokio::spawn(receive(self.subscriber.clone(), hub));
    }
}

fn config(url: &str) -> anyhow::Result<Config> {
    // The parser's error is dropped, since it may repeat the password.
    Config::from_url(url).ok().context("REDIS_URL is not a Redis address (redis://host:6379)")
}

/// Connects and publishes once.
pub async fn check_redis(url: &str) -> anyhow::Result<()> {
    let client = Builder::from_config(config(url)?).build()?;
    let connection = client.init().await?;
    client.publish::<(), _, _>("floorcraft:doctor", "").await?;
    connection.abort();
    Ok(())
}

async fn publish(client: Client, mut queued: mpsc::Receiver<(String, Span)>) {
    let connection = client.connect();
    let _ = tokio::time::timeout(TIMEOUT, client.wait_for_connect()).await;
    while let Some((message, span)) = queued.recv().await {
        if client.is_connected()
            && let Err(error) = client.publish::<(), _, _>(CHANNEL, message).instrument(span).await
        {
            tracing::warn!(%error, "cannot publish to Redis");
        }
    }
    connection.abort();
}

/// Passes Redis messages to the hub. This is our own loop because fred's `on_message` ends silently once it lags.
async fn receive(client: Client, hub: Weak<impl Listener>) {
    let (mut messages, mut reconnections) = (client.message_rx(), client.reconnect_rx());
    let connection = client.connect();
    // Subscribing again is harmless, and detects a connection that has died silently.
    let mut renewals = tokio::time::interval(5 * TIMEOUT);
    loop {
        let message = tokio::select! {
            message = messages.recv() => Some(message),
            _ = reconnections.recv() => None,
            _ = renewals.tick() => None,
        };
        let Some(hub) = hub.upgrade() else { break };
        match message {
            Some(Ok(message)) => match message.value.as_bytes().map(serde_json::from_slice) {
                Some(Ok(envelope)) => hub.receive(&envelope),
                _ => tracing::warn!("ignoring a message from Redis that is not a change"),
            },
            Some(Err(RecvError::Closed)) => break,
            Some(Err(RecvError::Lagged(_))) => hub.check_heads().await,
            None if !client.is_connected() => {}
            None => match client.subscribe(CHANNEL).await {
                Ok(()) => hub.check_heads().await,
                Err(error) => tracing::warn!(%error, "cannot subscribe to Redis"),
            },
        }
    }
    connection.abort();
}
