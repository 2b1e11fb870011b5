use ballroom::age::AgeCategory;
use ballroom::dance::Style;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::create::{DanceNames, EventList, check_dances, insert_dances};
use crate::competition::competitions::LevelName;
use crate::floor::{results, rounds, schedule};
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::EventId;
use crate::kernel::input::{self, Name};
use crate::kernel::operation::{Operation, Touched};
use crate::office::edit_entries;
use crate::roster::events::{self, CardMode, PublicEvent};

#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventPatch {
    pub name: Option<Name>,
    pub level: Option<LevelName>,
    pub style: Option<Style>,
    #[serde(default, deserialize_with = "input::nullable")]
    pub age_category: Option<Option<AgeCategory>>,
    /// Fixed once a round has been started, as is `cardMode`.
    pub dances: Option<DanceNames>,
    pub card_mode: Option<CardMode>,
}

/// If its places have been announced, they then say in public that they were corrected.
pub async fn update_event(op: &mut Operation, id: EventId, patch: EventPatch) -> Result<PublicEvent> {
    let old = events::load(op, id).await?;
    let new_dances = patch.dances.map(|names| check_dances("The event", &names.into_strings())).transpose()?;
    let mut event = PublicEvent {
        level_guessed: old.level_guessed && patch.level.is_none(),
        level: patch.level.map_or_else(|| old.level.clone(), |level| String::from(level).into()),
        style: patch.style.unwrap_or(old.style),
        age_category: patch.age_category.unwrap_or(old.age_category),
        dances: new_dances.unwrap_or_else(|| old.dances.clone()),
        card_mode: patch.card_mode.unwrap_or(old.card_mode),
        ..old.clone()
    };
    // A generated name is updated to match the event. One that the host typed is kept.
    event.name = match patch.name {
        Some(name) => name.into(),
        None if old.name == old.usual_name() => Name::read("name", &event.usual_name())?.into(),
        None => old.name.clone(),
    };
    EventList::read(op).await?.require_free_name(&event)?;

    let dances_changed = event.dance_names() != old.dance_names();
    if dances_changed || event.card_mode != old.card_mode {
        rounds::require_undanced(&rounds::of_event(op, id).await?, "its dances and cards cannot change")?;
    }
    if dances_changed {
        sqlx::query!("delete from dances where event_id = $1", *id).execute(op.conn()).await?;
        insert_dances(op, id, &event.dances).await?;
        op.touch(Touched::Times);
    }
    sqlx::query!(
        "update events set name = $2, level = $3, level_guessed = $4, style = $5, card_mode = $6,
                           age_category = $7
         where id = $1",
        *id,
        event.name,
        event.level.name(),
        event.level_guessed,
        event.style as _,
        event.card_mode as _,
        event.age_category as _,
    )
    .execute(op.conn())
    .await?;

    if (&event.name, &event.level, event.style, event.age_category)
        != (&old.name, &old.level, old.style, old.age_category)
    {
        for last in rounds::of_event(op, id).await?.iter().filter(|round| round.announced && round.posted.is_some()) {
            results::repost_as_corrected(op, last.id, &format!("The event was changed from {}.", old.name)).await?;
        }
    }
    op.touch(Touched::Event(id));
    op.audit(Action::EventUpdated, json!({ "eventId": id, "name": event.name }));
    events::load(op, id).await
}

/// Removes the events with their entries and rounds, unless any of it has been danced.
pub async fn delete_events(op: &mut Operation, ids: &[EventId]) -> Result<()> {
    for &id in ids {
        let event = events::load(op, id).await?;
        rounds::require_undanced(&rounds::of_event(op, id).await?, "it cannot be deleted")?;
        schedule::clear_rounds(op, id).await?;
        op.touch(Touched::Event(id));
        op.audit(Action::EventDeleted, json!({ "eventId": id, "name": event.name }));
    }
    edit_entries::empty_events(op, ids).await?;
    sqlx::query!("delete from events where id = any($1)", ids as _).execute(op.conn()).await?;
    op.touch(Touched::Couples);
    Ok(())
}
