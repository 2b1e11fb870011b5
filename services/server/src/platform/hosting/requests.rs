//! An organizer asks for a competition, and an operator decides.

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::onboard::{NewCompetition, SlugToCopy, onboard};
use crate::competition::competitions::{self, Slug};
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{Id, RequestId};
use crate::kernel::input::{self, EmailAddress, Name, OptionalEmail, Paragraphs};
use crate::kernel::letters::{self, Draft, LetterKind};
use crate::kernel::operation::{Actor, Store};
use crate::kernel::request::Origin;
use crate::kernel::{directory, idempotency, rate_limit};

const REQUESTS_FROM_ONE_ADDRESS: i32 = 20;
const MOST_WAITING: i64 = 500;

pub type Message = Paragraphs<2_000>;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewRequest {
    slug: Slug,
    full_name: Name,
    start_date: Option<NaiveDate>,
    /// The organizer's own name.
    name: Name,
    email: EmailAddress,
    message: Option<Message>,
    /// The slug of last year's competition.
    copy_from: Option<SlugToCopy>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CompetitionRequest {
    pub id: RequestId,
    pub slug: String,
    pub full_name: String,
    pub start_date: Option<NaiveDate>,
    pub name: String,
    pub email: String,
    pub message: String,
    pub copy_from: Option<String>,
    pub created_at: DateTime<Utc>,
}

/// Stores a request and mails the operators. The address given gets no mail yet, since anyone could have typed it.
pub async fn request_competition(store: &Store, origin: &Origin, new: NewRequest) -> Result<()> {
    let NewRequest { slug, full_name, start_date, name, email, message, copy_from } = new;
    let copy_from = input::filled(copy_from).map(|slug| slug.to_ascii_lowercase());
    competitions::check_dates(start_date, None)?;
    if directory::find(&store.pool(), &slug).await?.is_some() {
        return Err(Error::conflict("slug_taken", "Another competition has that address.").in_field("slug"));
    }
    if let Some(slug) = &copy_from
        && directory::find(&store.pool(), slug).await?.is_none()
    {
        return Err(Error::invalid("copyFrom", "There is no competition at that address to copy."));
    }
    rate_limit::count(store, &format!("request {}", origin.client), REQUESTS_FROM_ONE_ADDRESS).await?;

    let (mut tx, now) = (store.pool().begin().await?, store.clock.now());
    idempotency::record(&mut tx, now).await?;
    let saved = sqlx::query!(
"insert into competition_requests (id, slug, full_name, start_date, copy_from, name, email, message, created_at)
         select $1, $2, $3, $4, $5, $6, $7, $8, $9 where (select count(*) from competition_requests) < $10",
        *RequestId::random(),
        slug.as_str(),
        full_name.as_str(),
        start_date,
        copy_from,
        name.as_str(),
        email.as_str(),
        message.as_deref().unwrap_or_default(),
        now,
        MOST_WAITING,
    );
    if saved.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(Error::conflict(
            "limit_reached",
            "Too many requests are waiting for an answer. Try again in a few days.",
        ));
    }
    let operators = sqlx::query_scalar!("select email from accounts where is_operator").fetch_all(&mut *tx).await?;
    let text = format!("{name} <{email}> asks for {full_name}, as {slug}.\n\nTo answer:");
    let draft = |to| Draft::new(LetterKind::Notice, to, format!("A request for {full_name}"), &text);
    let drafts: Vec<_> = operators.into_iter().map(|to| draft(to).leading_to("/operator")).collect();
    letters::send_from_platform(&mut tx, &drafts, now).await?;
    Ok(tx.commit().await?)
}

/// The requests that wait for an answer, oldest first.
pub async fn list_requests(store: &Store) -> Result<Vec<CompetitionRequest>> {
    Ok(sqlx::query_as!(CompetitionRequest, "select * from competition_requests order by created_at")
        .fetch_all(&store.pool())
        .await?)
}

/// Creates the competition, at another address if one is given, and returns its slug.
pub async fn approve_request(store: &Store, actor: Actor, id: RequestId, slug: Option<Slug>) -> Result<Slug> {
    let request = list_requests(store).await?.into_iter().find(|request| request.id == id).ok_or_else(gone)?;
    let new = NewCompetition {
        slug: slug.unwrap_or_else(|| Slug::mended(&request.slug)),
        full_name: Name::mended(&request.full_name),
        start_date: request.start_date,
        end_date: None,
        time_zone: None,
        organizer_email: Some(OptionalEmail::mended(&request.email)),
        copy_from: request.copy_from.as_deref().map(SlugToCopy::mended),
    };
    let mut op = onboard(store, actor, &new).await?;
    take(op.conn(), id).await?;
    op.commit().await?;
    Ok(new.slug)
}

pub async fn decline_request(store: &Store, id: RequestId, reason: Option<Message>) -> Result<()> {
    let reason = reason.unwrap_or_default();
    let (mut tx, now) = (store.pool().begin().await?, store.clock.now());
    let request = take(&mut tx, id).await?;
    let text =
        format!("We are sorry: your request to run {} on Floorcraft was declined.\n\n{reason}", request.full_name);
    let draft = Draft::new(LetterKind::Notice, request.email, format!("Your request for {}", request.full_name), text);
    letters::send_from_platform(&mut tx, &[draft], now).await?;
    Ok(tx.commit().await?)
}

/// Deletes a request and returns it. If two operators decide at once, one finds it gone.
async fn take(conn: &mut PgConnection, id: RequestId) -> Result<CompetitionRequest> {
    let request =
        sqlx::query_as!(CompetitionRequest, "delete from competition_requests where id = $1 returning *", *id);
    request.fetch_optional(conn).await?.ok_or_else(gone)
}

fn gone() -> Error {
    Error::not_found("request waiting")
}
