//! An official as the organizer sees them, with their link and code.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::Serialize;
use utoipa::ToSchema;

use super::official::Official;
use crate::competition::photos;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::OfficialId;
use crate::kernel::request::{self, Origin, Tenant};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Official)]
pub struct OfficialView {
    id: OfficialId,
    name: String,
    role: String,
    bio: String,
    photo_url: Option<String>,
    letter: Option<String>,
    /// Whoever has it can mark as this judge.
    link: Option<String>,
    /// The same, to type at `/judges`.
    code: Option<String>,
}

/// Shows officials with links on the host that the organiser is using.
pub struct Presenter {
    pub app: App,
    pub tenant: Tenant,
    origin: String,
}

impl FromRequestParts<App> for Presenter {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let (tenant, origin) =
            (Tenant::from_request_parts(parts, app).await?, Origin::from_request_parts(parts, app).await?);
        Ok(Self { app: app.clone(), tenant, origin: request::origin_for_others(&app.config, &origin) })
    }
}

impl Presenter {
    pub fn show(&self, official: Official) -> OfficialView {
        let link = official.link(&self.app.keys, self.tenant.id, &self.origin);
        let (code, photo_url) = (official.code(&self.app.keys, self.tenant.id), official.photo_id.map(photos::url));
        let Official { id, name, role, bio, letter, .. } = official;
        OfficialView { id, name, role, bio, photo_url, letter, link, code }
    }
}
