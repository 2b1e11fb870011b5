//! Extractors that require a signed-in judge.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use chrono::{DateTime, Utc};

use super::links::LinkState;
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::Path;
use crate::kernel::ids::{CompetitionId, DeviceId, OfficialId};
use crate::kernel::keys::Grant;
use crate::kernel::operation::{Actor, Operation};
use crate::kernel::request::{AccessCheck, CookieName, Credential, Tenant};

/// The judge named in the path, signed in on their one device with a link that has not been revoked.
pub struct JudgeAccess {
    app: App,
    pub competition: CompetitionId,
    pub id: OfficialId,
    pub access: AccessCheck,
}

impl JudgeAccess {
    pub async fn read(&self) -> Result<TenantTx> {
        self.app.store.read_for_official(self.competition).await
    }
}

impl FromRequestParts<App> for JudgeAccess {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let session = MarkingJudge::from_request_parts(parts, app).await?;
        let mut tx = app.store.read_for_official(session.competition).await?;
        session.confirm(&mut tx).await?;
        let MarkingJudge { app, competition, id, expires_at, .. } = session;
        let access = AccessCheck { depends_on: vec![*id], checked_at: tx.revision(), expires_at: Some(expires_at) };
        Ok(Self { app, competition, id, access })
    }
}

/// The judge named in the path, on a route that writes. Their link is checked inside the write's transaction, so no
/// other device can take over between the check and the write.
pub struct MarkingJudge {
    app: App,
    competition: CompetitionId,
    pub id: OfficialId,
    generation: i32,
    device: DeviceId,
    expires_at: DateTime<Utc>,
}

impl MarkingJudge {
    pub async fn begin(&self) -> Result<Operation> {
        let mut op = self.app.store.begin(self.competition, Actor::Judge(self.id)).await?;
        self.confirm(&mut op).await?;
        Ok(op)
    }

    async fn confirm(&self, tx: &mut TenantTx) -> Result<()> {
        match LinkState::of(tx, self.id).await? {
            Some(link) if (link.generation, link.device) == (self.generation, Some(self.device)) => Ok(()),
            _ => Err(signed_out()),
        }
    }
}

impl FromRequestParts<App> for MarkingJudge {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let competition = Tenant::from_request_parts(parts, app).await?.id;
        let Path(id) = Path::<OfficialId>::from_request_parts(parts, app).await?;
        match Credential::from_request_parts(parts, app).await?.grant(CookieName::Judge(id)) {
            Some((Grant::Judge { judge, generation, device }, expires_at)) if judge == id => {
                Ok(Self { app: app.clone(), competition, id, generation, device, expires_at })
            }
            _ => Err(signed_out()),
        }
    }
}

fn signed_out() -> Error {
    Error::unauthorized("signed_out", "Open your private link to mark.")
}
