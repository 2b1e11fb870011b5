//! Answers a request for a public document from the cache, or builds it.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::site::Tenant;
use crate::kernel::app::App;
use crate::kernel::db::{Head, TenantTx};
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{CompressedResponse, Query, RequestHeaders};
use crate::kernel::live::{Audience, Channel, Topic};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Freshness {
    /// A revision that the client knows of. The answer reflects it, whichever node gives it.
    pub at_least: Option<i64>,
}

/// A request for something that anyone may read.
pub struct PublicDocument {
    app: App,
    channel: Arc<Channel>,
    request_headers: RequestHeaders,
}

impl FromRequestParts<App> for PublicDocument {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let tenant = Tenant::from_request_parts(parts, app).await?;
        let Query(Freshness { at_least }) = Query::from_request_parts(parts, app).await?;
        let channel = app.store.hub.channel(tenant.id).await?;
        channel.reach(at_least.unwrap_or(0)).await?;
        Ok(Self { app: app.clone(), channel, request_headers: RequestHeaders::of(&parts.headers) })
    }
}

impl PublicDocument {
    /// The cached response, if it is up to date.
    pub fn cached(&self, topic: &Topic) -> Option<Response> {
        self.cached_since(topic, self.last_change())
    }

    fn last_change(&self) -> Head {
        let backlog = self.channel.backlog();
        Head { revision: backlog.last_change(Audience::Public), ..backlog.head() }
    }

    fn cached_since(&self, topic: &Topic, needed: Head) -> Option<Response> {
        let built = self.channel.documents.built.read();
        let (at, document) = built.get(topic)?;
        (at.epoch == needed.epoch && at.revision >= needed.revision).then(|| document.respond(&self.request_headers))
    }

    /// Answers from the cache, or else with what `build` reads from a snapshot.
    pub async fn serve<T: Serialize>(
        self,
        topic: Topic,
        build: impl AsyncFnOnce(&mut TenantTx) -> Result<T>,
    ) -> Result<Response> {
        // Fix the needed revision now, so that changes that keep arriving cannot make each waiting request build again.
        let needed = self.last_change();
        if let Some(response) = self.cached_since(&topic, needed) {
            return Ok(response);
        }
        let documents = &self.channel.documents;
        let _guard = documents.building.lock().await;
        if let Some(response) = self.cached_since(&topic, needed) {
            return Ok(response);
        }

        let mut tx = self.app.store.read(self.channel.competition).await?;
        let (at, body) = (tx.head(), serde_json::to_vec(&build(&mut tx).await?)?);
        drop(tx);
        let document = Arc::new(CompressedResponse::new(body, "application/json", "no-cache").await?);
        let mut built = documents.built.write();
        built.retain(|old, _| !topic.replaces(old));
        built.insert(topic, (at, document.clone()));
        Ok(document.respond(&self.request_headers))
    }
}
