//! Mail as an operator sees it: the platform's own letters that have not gone, and the queue as a whole.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::identity::accounts::Operator;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Query};
use crate::kernel::idempotency;
use crate::kernel::letters::queue::{self, Backlog};
use crate::kernel::letters::{self, LetterFilter, LetterList, Resent};
use crate::office::sent_mail::LetterChoice;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_platform_mail))
        .routes(routes!(resend_platform_letters))
        .routes(routes!(dismiss_platform_letters))
}

#[derive(Serialize, ToSchema)]
struct PlatformMail {
    #[serde(flatten)]
    unsent: LetterList,
    queue: Backlog,
    /// The latest failure among the letters that are being tried again, whichever competition's they are.
    cause: Option<String>,
}

/// The platform's own letters that have not been sent, and the state of everyone's queue.
#[utoipa::path(get, path = "/operator/letters", params(LetterFilter), security(("operator" = [])),
    responses((status = OK, body = PlatformMail)))]
async fn get_platform_mail(
    State(app): State<App>,
    _: Operator,
    Query(filter): Query<LetterFilter>,
) -> Result<Json<PlatformMail>> {
    let unsent = letters::list(&mut letters::open_platform(&app.store).await?, &filter).await?;
    let (queue, cause) = (queue::backlog(&app.store).await?, queue::latest_cause(&app.store).await?);
    Ok(Json(PlatformMail { unsent, queue, cause }))
}

#[utoipa::path(post, path = "/operator/letters/resend", request_body = LetterChoice, security(("operator" = [])),
    responses((status = OK, body = Resent)))]
async fn resend_platform_letters(
    State(app): State<App>,
    _: Operator,
    Json(choice): Json<LetterChoice>,
) -> Result<Json<Resent>> {
    let (mut tx, now) = (letters::open_platform(&app.store).await?, app.store.clock.now());
    idempotency::record(tx.conn(), now).await?;
    let resent = letters::resend(&mut tx, &choice.letter_ids, now).await?.len();
    tx.commit().await?;
    Ok(Json(Resent { resent }))
}

#[utoipa::path(post, path = "/operator/letters/dismiss", request_body = LetterChoice, security(("operator" = [])),
    responses((status = NO_CONTENT)))]
async fn dismiss_platform_letters(
    State(app): State<App>,
    _: Operator,
    Json(choice): Json<LetterChoice>,
) -> Result<StatusCode> {
    let mut tx = letters::open_platform(&app.store).await?;
    letters::dismiss(&mut tx, &choice.letter_ids).await?;
    tx.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}
