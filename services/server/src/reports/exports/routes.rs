use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{lists, results, table};
use crate::competition::competitions;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::Query;
use crate::money::invoices::Books;
use crate::roster::entries;
use crate::roster::entry_list::EntryList;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(export_list)).routes(routes!(export_results))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wanted {
    #[param(inline)]
    list: Option<List>,
    #[param(inline)]
    format: Option<FileFormat>,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum List {
    Entries,
    Competitors,
    Invoices,
    Ledger,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum FileFormat {
    Csv,
    Xlsx,
}

/// The entries as CSV, unless asked otherwise.
#[utoipa::path(get, path = "/export", params(Wanted),
    security(("staff" = ["admin"])), responses((status = OK, content_type = "application/octet-stream", body = String)))]
async fn export_list(staff: Staff<can::Organize>, Query(wanted): Query<Wanted>) -> Result<Response> {
    let (mut tx, list) = (staff.read().await?, wanted.list.unwrap_or(List::Entries));
    let (competition, entry_list) = (competitions::load(&mut tx).await?, EntryList::whole(&mut tx).await?);
    let table = match list {
        List::Entries => lists::entries(&entry_list, &entries::list(&mut tx).await?)?,
        List::Competitors => lists::competitors(&entry_list, &Books::draw_up(&mut tx, &entry_list).await?),
        List::Invoices => lists::invoices(&Books::draw_up(&mut tx, &entry_list).await?),
        List::Ledger => lists::ledger(&entry_list, &Books::draw_up(&mut tx, &entry_list).await?, &competition),
    };
    drop(tx);
    download(table, format!("{}-{list:?}", competition.slug), wanted.format).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct WantedResults {
    #[param(inline)]
    list: Option<ResultList>,
    #[param(inline)]
    format: Option<FileFormat>,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum ResultList {
    Placings,
    Marks,
    Standings,
}

/// Whatever is posted, released or not. The placings as CSV, unless asked otherwise.
#[utoipa::path(get, path = "/desk/export", params(WantedResults),
    security(("staff" = ["admin", "scrutineer", "chairman"])), responses((status = OK, content_type = "application/octet-stream", body = String)))]
async fn export_results(staff: Staff<can::Officiate>, Query(wanted): Query<WantedResults>) -> Result<Response> {
    let (mut tx, list) = (staff.read().await?, wanted.list.unwrap_or(ResultList::Placings));
    let table = match list {
        ResultList::Placings => results::placings(&mut tx).await?,
        ResultList::Marks => results::marks(&mut tx).await?,
        ResultList::Standings => results::standings(&mut tx).await?,
    };
    let slug = competitions::load(&mut tx).await?.slug;
    drop(tx);
    download(table, format!("{slug}-{list:?}"), wanted.format).await
}

async fn download(table: table::Table, name: String, format: Option<FileFormat>) -> Result<Response> {
    let write = move || match format.unwrap_or(FileFormat::Csv) {
        FileFormat::Csv => anyhow::Ok(("csv", "text/csv; charset=utf-8", table.csv()?)),
        FileFormat::Xlsx => {
            Ok(("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", table.xlsx()?))
        }
    };
    let (extension, content_type, file) =
        tokio::task::spawn_blocking(write).await.map_err(Error::internal)?.map_err(Error::internal)?;
    let disposition = format!("attachment; filename=\"{name}.{extension}\"").to_lowercase();
    Ok(([(header::CONTENT_TYPE, content_type), (header::CONTENT_DISPOSITION, &disposition)], file).into_response())
}
