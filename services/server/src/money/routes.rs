use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::{LineId, PayerId};
use crate::kernel::input::{List, OptionalEmail, Token};
use crate::kernel::request::Tenant;
use crate::money::delivery::{self, InvoiceLink, InvoicesSent};
use crate::money::invoices::{Books, Invoice};
use crate::money::payments::{self, NewLine, TicketSale};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_invoices))
        .routes(routes!(add_ledger_line))
        .routes(routes!(sell_tickets))
        .routes(routes!(void_ledger_line))
        .routes(routes!(get_invoice_link))
        .routes(routes!(revoke_invoice_link))
        .routes(routes!(set_invoice_email))
        .routes(routes!(send_invoices))
        .routes(routes!(open_invoice))
}

#[utoipa::path(get, path = "/invoices", security(("staff" = ["admin"])), responses((status = OK, body = Books)))]
async fn list_invoices(staff: Staff<can::Organize>) -> Result<Json<Books>> {
    Books::load(&mut staff.read().await?).await.map(Json)
}

#[utoipa::path(post, path = "/ledger", request_body = NewLine, security(("staff" = ["admin"])),
    responses((status = NO_CONTENT)))]
async fn add_ledger_line(staff: Staff<can::Organize>, Json(new): Json<NewLine>) -> Result<StatusCode> {
    staff.write(async |op| payments::add_line(op, new).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(post, path = "/ledger/tickets", request_body = TicketSale, security(("staff" = ["admin"])),
    responses((status = NO_CONTENT)))]
async fn sell_tickets(staff: Staff<can::Organize>, Json(sale): Json<TicketSale>) -> Result<StatusCode> {
    staff.write(async |op| payments::sell_tickets(op, sale).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Voids a ledger line. It stays on record, and counts for nothing.
#[utoipa::path(post, path = "/ledger/{lineId}/void", params(("lineId" = LineId, Path)),
    security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn void_ledger_line(staff: Staff<can::Organize>, Path(id): Path<LineId>) -> Result<StatusCode> {
    staff.write(async |op| payments::void_line(op, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(get, path = "/invoices/{payerId}/link", params(("payerId" = PayerId, Path)),
    security(("staff" = ["admin"])), responses((status = OK, body = InvoiceLink)))]
async fn get_invoice_link(
    State(app): State<App>,
    staff: Staff<can::Organize>,
    Path(id): Path<PayerId>,
) -> Result<Json<InvoiceLink>> {
    delivery::link(&app, &mut staff.read().await?, id).await.map(Json)
}

/// Revokes an invoice's link, and returns a new one.
#[utoipa::path(post, path = "/invoices/{payerId}/link/revoke", params(("payerId" = PayerId, Path)),
    security(("staff" = ["admin"])), responses((status = OK, body = InvoiceLink)))]
async fn revoke_invoice_link(
    State(app): State<App>,
    staff: Staff<can::Organize>,
    Path(id): Path<PayerId>,
) -> Result<Json<InvoiceLink>> {
    staff.write(async |op| delivery::revoke_link(op, id).await).await?;
    delivery::link(&app, &mut staff.read().await?, id).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct InvoiceEmail {
    /// Null restores the default: the address of the school's first captain, or of the dancer.
    email: Option<OptionalEmail>,
}

#[utoipa::path(put, path = "/invoices/{payerId}/email", params(("payerId" = PayerId, Path)),
    request_body = InvoiceEmail, security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn set_invoice_email(
    staff: Staff<can::Organize>,
    Path(id): Path<PayerId>,
    Json(body): Json<InvoiceEmail>,
) -> Result<StatusCode> {
    staff.write(async |op| delivery::set_email(op, id, body.email).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

type PayerIds = List<PayerId, 10_000>;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PayerChoice {
    payer_ids: PayerIds,
}

/// Mails each payer their link.
#[utoipa::path(post, path = "/invoices/send", request_body = PayerChoice, security(("staff" = ["admin"])),
    responses((status = OK, body = InvoicesSent)))]
async fn send_invoices(staff: Staff<can::Organize>, Json(choice): Json<PayerChoice>) -> Result<Json<InvoicesSent>> {
    staff.write(async |op| delivery::send(op, &choice.payer_ids).await).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct InvoiceKey {
    key: Token,
}

/// Shows an invoice to whoever has its link.
#[utoipa::path(post, path = "/invoices/{payerId}/open", params(("payerId" = PayerId, Path)),
    request_body = InvoiceKey, responses((status = OK, body = Invoice)))]
async fn open_invoice(
    State(app): State<App>,
    tenant: Tenant,
    Path(id): Path<PayerId>,
    Json(body): Json<InvoiceKey>,
) -> Result<Json<Invoice>> {
    delivery::open(&mut app.store.read(tenant.id).await?, &app.keys, id, &body.key).await.map(Json)
}
