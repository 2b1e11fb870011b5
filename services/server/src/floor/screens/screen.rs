use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::floor::{rounds, schedule};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{FloorId, Id, RoundId, ScreenId};
use crate::kernel::input::{self, Line, Paragraphs, Stored};
use crate::kernel::operation::{Operation, Touched};

pub const MOST_SCREENS: usize = 20;

pub type ScreenName = Line<40>;

#[derive(Serialize, ToSchema)]
pub struct Screen {
    id: ScreenId,
    /// The screen's name in its URL. It stays the same when the screen is renamed.
    key: String,
    name: String,
    show: Show,
}

#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Show {
    mode: ShowMode,
    /// The round to show. If left out, the screen chooses.
    round_id: Option<RoundId>,
    floor_id: Option<FloorId>,
    text: Option<Paragraphs<500>>,
}

#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum ShowMode {
    #[default]
    Auto,
    NowNext,
    Recalls,
    Heats,
    Schedule,
    Awards,
    Message,
    Qr,
}

#[derive(Deserialize, ToSchema)]
pub struct ScreenPatch {
    name: Option<ScreenName>,
    show: Option<Show>,
}

pub async fn list(tx: &mut TenantTx) -> Result<Vec<Screen>> {
    let rows = sqlx::query!(r#"select id, key, name, show as "show: Stored<Show>" from screens order by position"#);
    let screens = rows.fetch_all(tx.conn()).await?.into_iter();
    Ok(screens.map(|row| Screen { id: row.id, key: row.key, name: row.name, show: row.show.0 }).collect())
}

pub async fn add_first_screen(op: &mut Operation) -> Result<()> {
    let screen =
        Screen { id: ScreenId::random(), key: "main".to_owned(), name: "Main".to_owned(), show: Show::default() };
    save(op, screen, &[]).await.map(drop)
}

pub async fn add_screen(op: &mut Operation, name: ScreenName) -> Result<Screen> {
    let others = list(op).await?;
    input::at_most(MOST_SCREENS, others.len() + 1, "screens")?;
    let key = ballroom::text::free_slug(&name, "screen", |key| others.iter().any(|other| other.key == key));
    let screen =
        save(op, Screen { id: ScreenId::random(), key, name: name.into(), show: Show::default() }, &others).await?;
    op.audit(Action::ScreenAdded, json!({ "name": screen.name }));
    Ok(screen)
}

pub async fn update_screen(op: &mut Operation, id: ScreenId, patch: ScreenPatch) -> Result<Screen> {
    let (old, others) = take(op, id).await?;
    if let Some(round) = patch.show.as_ref().and_then(|show| show.round_id) {
        rounds::load(op, round).await?;
    }
    if let Some(floor) = patch.show.as_ref().and_then(|show| show.floor_id) {
        schedule::floors(op).await?.iter().find(|known| known.id == floor).ok_or_else(|| Error::not_found("floor"))?;
    }
    let (name, show) = (patch.name.map_or(old.name, String::from), patch.show.unwrap_or(old.show));
    let screen = save(op, Screen { name, show, ..old }, &others).await?;
    op.audit(
        Action::ScreenChanged,
        json!({ "name": screen.name, "mode": input::label(json!(screen.show.mode).as_str().unwrap_or_default()) }),
    );
    Ok(screen)
}

pub async fn delete_screen(op: &mut Operation, id: ScreenId) -> Result<()> {
    let (screen, others) = take(op, id).await?;
    if others.is_empty() {
        return Err(Error::conflict("last_screen", "A competition keeps at least one screen."));
    }
    sqlx::query!("delete from screens where id = $1", *id).execute(op.conn()).await?;
    op.touch(Touched::Screens);
    op.audit(Action::ScreenDeleted, json!({ "name": screen.name }));
    Ok(())
}

/// Loads the screen with this id, and separately all the others.
async fn take(op: &mut Operation, id: ScreenId) -> Result<(Screen, Vec<Screen>)> {
    let mut screens = list(op).await?;
    let screen = screens.extract_if(.., |screen| screen.id == id).next().ok_or_else(|| Error::not_found("screen"))?;
    Ok((screen, screens))
}

async fn save(op: &mut Operation, screen: Screen, others: &[Screen]) -> Result<Screen> {
    if others.iter().any(|other| other.name.to_lowercase() == screen.name.to_lowercase()) {
        return Err(Error::invalid("name", "Another screen has that name."));
    }
    sqlx::query!(
        "insert into screens (id, key, name, show, position)
         select $1, $2, $3, $4, coalesce(max(position), 0) + 1 from screens
         on conflict (competition_id, id) do update set name = $3, show = $4",
        *screen.id,
        screen.key,
        screen.name,
        json!(screen.show),
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::Screens);
    Ok(screen)
}
