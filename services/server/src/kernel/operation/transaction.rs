//! One write to one competition: its rows, its audit entries and its change, in one transaction.

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use chrono::{DateTime, Utc};
use futures_util::future::BoxFuture;
use serde_json::{Value, json};

use super::actor::Actor;
use super::touched::Touched;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::idempotency;
use crate::kernel::live::{Envelope, Hub, Messages};

/// Runs last in every operation's transaction, and says what each audience is to be told of it.
pub type OnCommit =
    for<'a> fn(&'a mut TenantTx, &'a BTreeSet<Touched>, DateTime<Utc>) -> BoxFuture<'a, Result<Messages>>;

pub struct Operation {
    tx: TenantTx,
    hub: Arc<Hub>,
    on_commit: OnCommit,
    pub actor: Actor,
    pub now: DateTime<Utc>,
    /// Whether those whom the change affects go without mail.
    pub is_silent: bool,
    pub(super) touched: BTreeSet<Touched>,
    audit: Vec<(&'static str, Value)>,
    afterwards: Vec<Box<dyn FnOnce() + Send + Sync>>,
}

impl Operation {
    pub(super) fn new(tx: TenantTx, hub: Arc<Hub>, on_commit: OnCommit, actor: Actor, now: DateTime<Utc>) -> Self {
        let is_silent = matches!(actor, Actor::System | Actor::Operator(_));
        Self {
            tx,
            hub,
            on_commit,
            actor,
            now,
            is_silent,
            touched: BTreeSet::new(),
            audit: Vec::new(),
            afterwards: Vec::new(),
        }
    }

    /// Notes what changed. What each audience is told of it is worked out once, at commit.
    pub fn touch(&mut self, touched: Touched) {
        self.touched.insert(touched);
    }

    /// Adds an audit entry. `detail` holds ids and figures, never a person's name.
    pub fn audit(&mut self, action: Action, detail: Value) {
        self.audit.push((action.name(), detail));
    }

    /// Runs `action` after the commit, so never in a preview or in a write that fails.
    pub fn after_commit(&mut self, action: impl FnOnce() + Send + Sync + 'static) {
        self.afterwards.push(Box::new(action));
    }

    /// Commits, and only then publishes the change.
    pub async fn commit(self) -> Result<()> {
        let Self { mut tx, hub, on_commit, actor, now, touched, audit, afterwards, .. } = self;
        idempotency::record(tx.conn(), now).await?;
        let messages = on_commit(&mut tx, &touched, now).await?;
        tx.append_to_logs(&serde_json::to_string(&messages)?, json!(actor), audit, now).await?;
        let envelope =
            Envelope { competition: tx.competition(), head: tx.head(), messages, made_at: now, trace_parent: None };
        tx.commit().await?;
        afterwards.into_iter().for_each(|action| action());

        hub.publish(envelope).await;
        Ok(())
    }
}

impl Deref for Operation {
    type Target = TenantTx;

    fn deref(&self) -> &TenantTx {
        &self.tx
    }
}

impl DerefMut for Operation {
    fn deref_mut(&mut self) -> &mut TenantTx {
        &mut self.tx
    }
}
