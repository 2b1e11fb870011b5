use axum::extract::State;
use axum::http::header;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use serde::Serialize;
use tokio::sync::{Semaphore, mpsc};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::job::{Destination, LARGEST_FILE, Progress, Step};
use super::report::ImportReport;
use super::{archive, import};
use crate::identity::accounts::Operator;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::blocking;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{Query, Upload};
use crate::kernel::operation::Actor;
use crate::kernel::request::Tenant;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(export_archive)).routes(routes!(import_competition))
}

/// Limits how many imports and exports run at once, since each holds a whole competition in memory.
pub static TRANSFERS: Semaphore = Semaphore::const_new(2);

/// The whole competition as one zip file.
#[utoipa::path(get, path = "/archive", security(("staff" = ["admin"])),
    responses((status = OK, content_type = "application/zip", body = String)))]
async fn export_archive(State(app): State<App>, tenant: Tenant, _: Staff<can::Organize>) -> Result<Response> {
    let _permit = TRANSFERS.acquire().await.map_err(Error::internal)?;
    let file = archive::export(&app.store, &app.services.photos, tenant.id).await?;
    let disposition = format!("attachment; filename=\"{}.zip\"", tenant.slug);
    Ok(([(header::CONTENT_TYPE, "application/zip"), (header::CONTENT_DISPOSITION, &disposition)], file).into_response())
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
enum ImportNews {
    Progress { step: Step },
    Done { url: String, report: ImportReport },
    Refused { status: u16, code: &'static str, detail: String },
}

/// Takes an archive or a JSON export. The answer is a stream of events, of which the last is `done` or
/// `refused`. The import carries on if its reader leaves.
#[utoipa::path(post, path = "/operator/imports", params(Destination), security(("operator" = [])),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, content_type = "text/event-stream", body = ImportNews)))]
async fn import_competition(
    State(app): State<App>,
    Operator(actor): Operator,
    Query(to): Query<Destination>,
    Upload(file): Upload<LARGEST_FILE>,
) -> Response {
    let (sender, mut news) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        let tell = |step| drop(sender.send(ImportNews::Progress { step }));
        let import = blocking::computing(run_import(&app, actor, file, &to, Progress(&tell)));
        let outcome = match app.store.connections.unless_lost(import).await.flatten() {
            Ok(report) => ImportNews::Done { url: app.config.competition_origin(&to.slug), report },
            Err(error) => {
                tracing::warn!(%error, "import refused");
                let (status, detail) = (error.status().as_u16(), error.detail().to_owned());
                ImportNews::Refused { status, code: error.code(), detail }
            }
        };
        drop(sender.send(outcome));
    });
    let events = futures_util::stream::poll_fn(move |context| {
        news.poll_recv(context).map(|news| news.map(|news| Event::default().json_data(news)))
    });
    Sse::new(events).keep_alive(KeepAlive::default()).into_response()
}

async fn run_import(
    app: &App,
    actor: Actor,
    file: Bytes,
    to: &Destination,
    progress: Progress<'_>,
) -> Result<ImportReport> {
    let _permit = TRANSFERS.acquire().await.map_err(Error::internal)?;
    let (op, report) = import::import(&app.store, &app.services.photos, actor, file, to, progress).await?;
    op.commit().await?;
    app.listings.forget(&to.slug);
    Ok(report)
}
