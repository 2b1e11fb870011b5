//! An official as the organizer sees them, with their link and code.

use std::collections::HashMap;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::Serialize;
use utoipa::ToSchema;

use super::official::Official;
use crate::competition::photos;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::Json;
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
    /// The judge's sign-in link. Whoever has it can mark as this judge.
    link: Option<String>,
    /// A short code that signs the judge in like the link, to type at `/judges`.
    code: Option<String>,
    /// How many rounds they sit on, as a judge or a trainee.
    seats: i64,
}

/// Shows officials with links on the host that the organizer is using.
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
    pub async fn one(&self, official: Official) -> Result<Json<OfficialView>> {
        let seats = self.seats().await?;
        Ok(Json(self.show(official, &seats)))
    }

    pub async fn many(&self, officials: Vec<Official>) -> Result<Json<Vec<OfficialView>>> {
        let seats = self.seats().await?;
        Ok(Json(officials.into_iter().map(|official| self.show(official, &seats)).collect()))
    }

    async fn seats(&self) -> Result<HashMap<OfficialId, i64>> {
        let mut tx = self.app.store.read_for_official(self.tenant.id).await?;
        let seats =
            sqlx::query!(r#"select judge_id as "judge: OfficialId", count(*) as "count!" from panel_seats group by 1"#);
        Ok(seats.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.judge, row.count)).collect())
    }

    fn show(&self, official: Official, seats: &HashMap<OfficialId, i64>) -> OfficialView {
        let link = official.link(&self.app.keys, self.tenant.id, &self.origin);
        let (code, photo_url) = (official.code(&self.app.keys, self.tenant.id), official.photo_id.map(photos::url));
        let Official { id, name, role, bio, letter, .. } = official;
        OfficialView { id, name, role, bio, photo_url, letter, link, code, seats: seats.get(&id).copied().unwrap_or(0) }
    }
}
