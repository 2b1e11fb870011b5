//! Events: a level, a style and one or more dances.

use ballroom::age::AgeCategory;
use ballroom::dance::Style;
use ballroom::level::Level;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{DanceId, EventId};

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PublicEvent {
    pub id: EventId,
    /// The event's name in its URL. It stays the same when the event is renamed.
    pub key: String,
    pub name: String,
    /// A built-in level or the host's own.
    #[schema(value_type = String)]
    pub level: Level,
    /// The name gave no level, so Bronze stands in until an organizer sets one.
    pub level_guessed: bool,
    pub style: Style,
    pub age_category: Option<AgeCategory>,
    pub dances: Vec<EventDance>,
    pub card_mode: CardMode,
}

impl PublicEvent {
    /// The name generated from the event's age category, level, style and dances, used unless the host gives another.
    pub fn usual_name(&self) -> String {
        ballroom::event_name::compose(self.age_category, &self.level, self.style, &self.dance_names())
    }

    pub fn dance_names(&self) -> Vec<String> {
        self.dances.iter().map(|dance| dance.name.clone()).collect()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct EventDance {
    pub id: DanceId,
    pub name: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum CardMode {
    #[default]
    PerDance,
    /// Each judge hands in one card, which is scored as a single dance.
    AllDances,
}

pub async fn list(tx: &mut TenantTx) -> Result<Vec<PublicEvent>> {
    select(tx, None).await
}

pub async fn find(tx: &mut TenantTx, id: EventId) -> Result<Option<PublicEvent>> {
    Ok(select(tx, Some(id)).await?.pop())
}

pub async fn load(tx: &mut TenantTx, id: EventId) -> Result<PublicEvent> {
    find(tx, id).await?.ok_or_else(|| Error::not_found("event"))
}

async fn select(tx: &mut TenantTx, only: Option<EventId>) -> Result<Vec<PublicEvent>> {
    let rows = sqlx::query!(
        r#"select id, key, name, level, level_guessed, style, card_mode, age_category,
                  to_json(array(select json_build_object('id', d.id, 'name', d.name) from dances d
                                where d.event_id = e.id order by d.position)) as "dances!: Json<Vec<EventDance>>"
           from events e where $1::uuid is null or id = $1 order by position, name"#,
        only as _
    )
    .fetch_all(tx.conn())
    .await?;
    let events = rows.into_iter().map(|row| PublicEvent {
        id: row.id,
        key: row.key,
        name: row.name,
        level: row.level.into(),
        level_guessed: row.level_guessed,
        style: row.style,
        age_category: row.age_category,
        dances: row.dances.0,
        card_mode: row.card_mode,
    });
    Ok(events.collect())
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventCount {
    pub event_id: EventId,
    pub count: usize,
}
