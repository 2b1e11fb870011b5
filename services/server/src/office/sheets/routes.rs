use std::collections::BTreeMap;

use ballroom::entry_sheet::Sheet;
use ballroom::fees::Tier;
use ballroom::import::Options;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use tokio::sync::Semaphore;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::changes::Planned;
use super::present::SheetPreview;
use super::read::read_sheet;
use super::save::{self, ImportSummary};
use crate::competition::schools;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{Json, LargeJson, Query, Upload};
use crate::kernel::ids::SchoolId;
use crate::kernel::input::{Token, Verbatim};
use crate::office::notices::Notify;
use crate::roster::entrant::{self, Entrant};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(preview_sheet)).routes(routes!(import_sheet)).routes(routes!(import_entries))
}

const LARGEST_SHEET: usize = 16 << 20;

/// Limits how many sheets are read at once. Unpacking a workbook takes a core, which the judges need more.
static READERS: Semaphore = Semaphore::const_new(1);

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SheetUpload {
    /// The file, in base64.
    #[schema(value_type = Verbatim<{ LARGEST_SHEET }>)]
    file: String,
    /// The team that it is for, which a captain must give. New dancers with no school get it.
    school_id: Option<SchoolId>,
    /// The id of the chosen answer to each question, by the question's id.
    answers: Option<BTreeMap<String, Token>>,
    /// Drops the team's entries that the sheet lacks.
    remove_missing: Option<bool>,
    /// For admins: the tier of those who have no entry yet, in place of today's.
    tier: Option<Tier>,
    fingerprint: Option<Token>,
}

impl SheetUpload {
    async fn open(&self, entrant: &Entrant) -> Result<(Sheet, Options)> {
        entrant.acting_for.require_team(self.school_id)?;
        let team = match self.school_id {
            Some(id) => Some(schools::name(&mut entrant.read().await?, id).await?),
            None => None,
        };
        let options = Options {
            remove_missing: team.is_some() && self.remove_missing == Some(true),
            team,
            by_captain: !entrant.acting_for.admin,
            answers: self
                .answers
                .iter()
                .flatten()
                .map(|(question, choice)| (question.clone(), choice.to_string()))
                .collect(),
        };
        let file = STANDARD.decode(&self.file).map_err(|_| Error::invalid("file", "The file is not in base64."))?;
        Ok((read(file.into()).await?, options))
    }
}

async fn read(file: bytes::Bytes) -> Result<Sheet> {
    let permit = READERS.acquire().await.map_err(Error::internal)?;
    tokio::task::spawn_blocking(move || (read_sheet(&file), permit).0).await.map_err(Error::internal)?
}

/// What importing would do, row by row. Nothing is saved.
#[utoipa::path(post, path = "/sheets/preview", request_body = SheetUpload,
    security(("staff" = ["admin"]), ("dancer" = [])), responses((status = OK, body = SheetPreview)))]
async fn preview_sheet(
    entrant: Entrant,
    LargeJson(upload): LargeJson<SheetUpload, LARGEST_SHEET>,
) -> Result<Json<SheetPreview>> {
    let (sheet, options) = upload.open(&entrant).await?;
    let mut tx = entrant.read().await?;
    let planned = Planned::new(&mut tx, sheet, options).await?;
    let recipients = planned.recipients(&mut tx, entrant.acting_for.account).await?;
    Ok(Json(planned.preview(recipients)))
}

/// Saves a sheet whole or not at all. Importing it again changes nothing.
#[utoipa::path(post, path = "/sheets/import", params(Notify), request_body = SheetUpload,
    security(("staff" = ["admin"]), ("dancer" = [])), responses((status = OK, body = ImportSummary)))]
async fn import_sheet(
    entrant: Entrant,
    Query(notify): Query<Notify>,
    LargeJson(upload): LargeJson<SheetUpload, LARGEST_SHEET>,
) -> Result<Json<ImportSummary>> {
    let (sheet, options) = upload.open(&entrant).await?;
    let import = async |op: &mut _| {
        entrant::require_open(op, &entrant.acting_for).await?;
        let planned = Planned::new(op, sheet, options).await?;
        if upload.fingerprint.as_ref().is_some_and(|seen| seen.as_str() != planned.fingerprint()) {
            return Err(Error::conflict("preview_stale", "Entries have changed since the preview. Look at it again."));
        }
        planned.save(notify.by(&entrant.acting_for, op), upload.tier.filter(|_| entrant.acting_for.admin)).await
    };
    entrant.write(import).await.map(Json)
}

/// Imports a sheet sent as the body, for scripts. A sheet that raises a question is refused.
#[utoipa::path(post, path = "/entries/import", params(Notify), request_body(content = String, content_type = "text/csv"),
    security(("staff" = ["admin"])), responses((status = OK, body = ImportSummary)))]
async fn import_entries(
    staff: Staff<can::Organize>,
    Query(notify): Query<Notify>,
    Upload(file): Upload<LARGEST_SHEET>,
) -> Result<Json<ImportSummary>> {
    let sheet = read(file).await?;
    staff.write(async |op| save::import_entries(notify.by_staff(op), sheet).await).await.map(Json)
}
