//! A node's connections, which are all given up together when the database has gone silent.
//!
//! After a failover the old sockets stay open and say nothing. sqlx sets no TCP keepalive, and a query that is timed out
//! keeps its place in the pool, so the only way to be rid of them is a new pool.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::RwLock;
use sqlx::{ConnectOptions, Executor, PgConnection, PgPool};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::kernel::error::{Error, Result};

const PROBE_EVERY: Duration = Duration::from_secs(1);
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Pool(Arc<Shared>);

struct Shared {
    /// The pool, and what tells its users that it has been given up.
    current: RwLock<(PgPool, CancellationToken)>,
    is_answering: AtomicBool,
}

impl Pool {
    pub fn new(pool: PgPool) -> Self {
        Self(Arc::new(Shared { current: RwLock::new((pool, CancellationToken::new())), is_answering: true.into() }))
    }

    pub fn current(&self) -> PgPool {
        self.0.current.read().0.clone()
    }

    /// False from when the database has not answered for a few seconds, until it does.
    pub fn is_answering(&self) -> bool {
        self.0.is_answering.load(Ordering::Relaxed)
    }

    /// Abandons `work` if the connections that it may be waiting on are given up. Every task that uses the database runs
    /// inside this.
    pub fn unless_lost<T>(&self, work: impl Future<Output = T>) -> impl Future<Output = Result<T>> {
        // Boxed, or each layer would copy a large future on the stack.
        let (lost, work) = (self.0.current.read().1.clone(), Box::pin(work));
        let detail = "The connection to the database was lost. Try again in a moment.";
        lost.run_until_cancelled_owned(work).map(move |outcome| outcome.ok_or_else(|| Error::unavailable(detail)))
    }

    /// Does lasting work, from the start again each time that it is abandoned.
    pub async fn restarting<Work: Future<Output = ()>>(self, start: impl Fn() -> Work) {
        while self.unless_lost(start()).await.is_err() {}
    }

    /// Never returns. It asks on a connection of its own, so that a busy pool is not taken for a silent one.
    pub async fn watch(self) {
        let mut probe = self.connect().await;
        loop {
            self.0.is_answering.store(true, Ordering::Relaxed);
            sleep(PROBE_EVERY).await;
            // A database that is only slow answers the old connection no later than a new one.
            let replacement = async {
                sleep(LONGEST_SILENCE).await;
                self.note_silence();
                let fresh = self.connect().await;
                sleep(PROBE_EVERY).await;
                fresh
            };
            let fresh = tokio::select! {
                biased;
                answer = probe.execute("select") => if answer.is_ok() { continue } else { None },
                fresh = replacement => Some(fresh),
            };
            // A database that hung up may have been back for a moment, and work that has begun on it since can finish.
            let grace = if fresh.is_some() { Duration::ZERO } else { LONGEST_SILENCE };
            probe = match fresh {
                Some(fresh) => fresh,
                None => self.connect().await,
            };
            self.renew(grace);
        }
    }

    /// Tries until the database answers.
    async fn connect(&self) -> PgConnection {
        let options = self.current().connect_options();
        let keep_trying = async || loop {
            let attempt = async {
                let mut conn = options.connect().await?;
                conn.execute("select").await.map(|_| conn)
            };
            match attempt.await {
                Ok(conn) => return conn,
                Err(_) => sleep(PROBE_EVERY / 4).await,
            }
        };
        loop {
            match timeout(LONGEST_SILENCE, keep_trying()).await {
                Ok(conn) => return conn,
                Err(_) => self.note_silence(),
            }
        }
    }

    fn note_silence(&self) {
        if self.0.is_answering.swap(false, Ordering::Relaxed) {
            tracing::error!("the database does not answer, so this node is not ready");
        }
    }

    /// New work gets new connections at once. Work on the old ones is abandoned after `grace`.
    fn renew(&self, grace: Duration) {
        tracing::warn!("the database answers again, so its old connections are given up");
        let old = self.current();
        let fresh = old.options().clone().connect_lazy_with((*old.connect_options()).clone());
        let (_, lost) = std::mem::replace(&mut *self.0.current.write(), (fresh, CancellationToken::new()));
        tokio::spawn(async move {
            sleep(grace).await;
            lost.cancel();
            timeout(LONGEST_SILENCE, old.close()).await
        });
    }
}
