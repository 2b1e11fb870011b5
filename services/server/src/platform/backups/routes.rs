use axum::extract::State;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::automatic::Folder;
use crate::identity::accounts::Operator;
use crate::kernel::app::App;
use crate::kernel::blocking::run_blocking;
use crate::kernel::error::Result;
use crate::kernel::http::Json;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_backups))
}

#[derive(Default, Serialize, ToSchema)]
struct Backups {
    /// Null with a database of your own, which the server does not back up.
    folder: Option<String>,
    last: Option<Backup>,
    kept: usize,
    /// Why the latest try failed.
    failure: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Backup {
    made_at: DateTime<Utc>,
    bytes: u64,
}

/// The server's automatic backups.
#[utoipa::path(get, path = "/operator/backups", security(("operator" = [])), responses((status = OK, body = Backups)))]
async fn get_backups(State(app): State<App>, _: Operator) -> Result<Json<Backups>> {
    let Some(path) = app.config.backup_folder.clone() else { return Ok(Json(Backups::default())) };
    let look = move || {
        let (folder, times) = (Folder(&path), Folder(&path).times());
        let last = times.first().map(|&made_at| Backup { made_at, bytes: folder.size(made_at) });
        Ok(Backups { folder: Some(path.display().to_string()), last, kept: times.len(), failure: folder.failure() })
    };
    run_blocking(look).await.map(Json)
}
