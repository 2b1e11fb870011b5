//! What a competition says about itself: its pages, its organisers and its officials.

mod calendar;
mod routes;

use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::types::Json;
use utoipa::ToSchema;

pub use routes::routes;

use crate::audit::Action;
use crate::db::TenantTx;
use crate::error::{Error, Result};
use crate::ids::OfficialId;
use crate::live::Touched;
use crate::operation::Operation;
use crate::{input, officials, photos};

const LONGEST_PAGE: usize = 50_000;
const MOST_ORGANIZERS: usize = 50;

#[derive(Serialize, ToSchema)]
pub struct Programme {
    revision: i64,
    pages: Vec<Page>,
    organizers: Vec<Organizer>,
    officials: Vec<PublicOfficial>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum PageKey {
    Home,
    Details,
    Rules,
    Venue,
    Contact,
    About,
}

#[derive(Clone, Serialize, ToSchema)]
pub struct Page {
    pub key: PageKey,
    /// As typed. Whoever shows it must treat any HTML in it as text.
    pub markdown: String,
    /// 0 until it is first saved.
    pub version: i32,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Organizer {
    pub name: String,
    pub role: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PublicOfficial {
    id: OfficialId,
    name: String,
    role: String,
    bio: String,
    photo_url: Option<String>,
}

async fn programme(tx: &mut TenantTx) -> Result<Programme> {
    let organizers = sqlx::query_scalar!(r#"select organizers as "organizers: Json<Vec<Organizer>>" from profiles"#);
    let organizers = organizers.fetch_one(tx.conn()).await?.0;
    let officials = officials::list(tx).await?.into_iter().map(|official| PublicOfficial {
        id: official.id,
        name: official.name,
        role: official.role,
        bio: official.bio,
        photo_url: official.photo_id.map(photos::url),
    });
    Ok(Programme { revision: tx.revision(), pages: pages(tx).await?, organizers, officials: officials.collect() })
}

/// All six, saved or not.
pub async fn pages(tx: &mut TenantTx) -> Result<Vec<Page>> {
    use PageKey::*;
    let saved = sqlx::query_as!(Page, "select key, markdown, version from pages").fetch_all(tx.conn()).await?;
    let page = |key| {
        saved.iter().find(|page| page.key == key).cloned().unwrap_or(Page { key, markdown: String::new(), version: 0 })
    };
    Ok([Home, Details, Rules, Venue, Contact, About].map(page).into())
}

/// `edited_from` is the version that the editor had open, so that nobody's text is overwritten unseen.
pub async fn save_page(op: &mut Operation, key: PageKey, markdown: &str, edited_from: i32) -> Result<Page> {
    let page = sqlx::query_as!(
        Page,
        "insert into pages (key, markdown, version) values ($1, $2, 1)
         on conflict (competition_id, key) do update set markdown = $2, version = pages.version + 1
         where pages.version = $3
         returning key, markdown, version",
        key as _,
        input::paragraphs("markdown", markdown, LONGEST_PAGE)?,
        edited_from,
    )
    .fetch_optional(op.conn())
    .await?
    .ok_or_else(|| Error::conflict("page_changed", "Someone else has changed this page since you opened it."))?;
    op.touch(Touched::Programme);
    op.audit(Action::PageSaved, json!({ "page": key }));
    Ok(page)
}

pub async fn set_organizers(op: &mut Operation, organizers: &[Organizer]) -> Result<()> {
    input::at_most(MOST_ORGANIZERS, organizers.len(), "organisers")?;
    let checked = organizers.iter().enumerate().map(|(at, organizer)| {
        Ok(Organizer {
            name: input::line(&format!("organizers[{at}].name"), &organizer.name, input::NAME)?,
            role: input::optional_line(&format!("organizers[{at}].role"), &organizer.role, input::NAME)?,
        })
    });
    sqlx::query!("update profiles set organizers = $1", Json(checked.collect::<Result<Vec<_>>>()?) as _)
        .execute(op.conn())
        .await?;
    op.touch(Touched::Programme);
    op.audit(Action::OrganizersSet, json!({}));
    Ok(())
}
