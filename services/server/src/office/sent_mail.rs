//! The competition's letters as an organizer sees them, and sending one again.

use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Query};
use crate::kernel::ids::LetterId;
use crate::kernel::letters::{self, LetterFilter, LetterIds, LetterList, Resent};
use crate::kernel::operation::Operation;
use crate::office::mail_links;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_letters)).routes(routes!(resend_letters)).routes(routes!(dismiss_letters))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LetterChoice {
    pub letter_ids: LetterIds,
}

/// The mail of the last 30 days, with what became of each letter.
#[utoipa::path(get, path = "/letters", params(LetterFilter), security(("staff" = ["admin"])),
    responses((status = OK, body = LetterList)))]
async fn list_letters(staff: Staff<can::Organize>, Query(filter): Query<LetterFilter>) -> Result<Json<LetterList>> {
    letters::list(&mut staff.read().await?, &filter).await.map(Json)
}

/// Sends letters again, to the same addresses. Each is replaced by one with a new id.
#[utoipa::path(post, path = "/letters/resend", request_body = LetterChoice, security(("staff" = ["admin"])),
    responses((status = OK, body = Resent)))]
async fn resend_letters(staff: Staff<can::Organize>, Json(choice): Json<LetterChoice>) -> Result<Json<Resent>> {
    staff.write_even_if_archived(async |op| resend(op, &choice.letter_ids).await).await.map(Json)
}

/// Takes failed letters off the dashboard.
#[utoipa::path(post, path = "/letters/dismiss", request_body = LetterChoice, security(("staff" = ["admin"])),
    responses((status = NO_CONTENT)))]
async fn dismiss_letters(staff: Staff<can::Organize>, Json(choice): Json<LetterChoice>) -> Result<StatusCode> {
    staff.write_even_if_archived(async |op| letters::dismiss(op, &choice.letter_ids).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn resend(op: &mut Operation, ids: &[LetterId]) -> Result<Resent> {
    let now = op.now;
    let drafts = letters::resend(op, ids, now).await?;
    mail_links::make_links(op, &drafts).await?;
    op.audit(Action::MailResent, json!({ "count": drafts.len() }));
    Ok(Resent { resent: drafts.len() })
}
