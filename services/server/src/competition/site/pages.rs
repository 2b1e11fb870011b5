use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::input::Markdown;
use crate::kernel::operation::{Operation, Touched};

pub type PageText = Markdown<50_000>;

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
    /// The text as it was typed. Whoever shows it must treat any HTML in it as text.
    pub markdown: String,
    /// 0 until it is first saved.
    pub version: i32,
}

/// All six pages. One that was never saved is empty.
pub async fn pages(tx: &mut TenantTx) -> Result<Vec<Page>> {
    use PageKey::*;
    let saved = sqlx::query_as!(Page, "select key, markdown, version from pages").fetch_all(tx.conn()).await?;
    let page = |key| {
        saved.iter().find(|page| page.key == key).cloned().unwrap_or(Page { key, markdown: String::new(), version: 0 })
    };
    Ok([Home, Details, Rules, Venue, Contact, About].map(page).into())
}

/// `edited_from` is the version that the editor had open, so that nobody's text is overwritten unseen.
pub async fn save_page(op: &mut Operation, key: PageKey, markdown: &PageText, edited_from: i32) -> Result<Page> {
    let page = sqlx::query_as!(
        Page,
        "insert into pages (key, markdown, version) values ($1, $2, 1)
         on conflict (competition_id, key) do update set markdown = $2, version = pages.version + 1
         where pages.version = $3
         returning key, markdown, version",
        key as _,
        markdown.as_str(),
        edited_from,
    )
    .fetch_optional(op.conn())
    .await?
    .ok_or_else(|| Error::conflict("page_changed", "Someone else has changed this page since you opened it."))?;
    op.touch(Touched::Programme);
    op.audit(Action::PageSaved, json!({ "page": key }));
    Ok(page)
}
