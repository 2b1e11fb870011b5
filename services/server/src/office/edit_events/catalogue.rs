//! What an organizer can make events from.

use ballroom::age::AgeCategory;
use ballroom::dance::Style;
use ballroom::level::Level;
use ballroom::{event_name, template};
use serde::Serialize;
use utoipa::ToSchema;

use super::create::{DanceName, NewEvent};
use crate::competition::competitions::LevelName;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    levels: Vec<String>,
    styles: Vec<StyleDances>,
    age_categories: Vec<AgeCategory>,
    /// The events of a typical collegiate competition.
    template: Vec<TemplateEvent>,
}

#[derive(Serialize, ToSchema)]
struct StyleDances {
    style: Style,
    /// In the customary order.
    dances: Vec<&'static str>,
}

#[derive(Serialize, ToSchema)]
struct TemplateEvent {
    name: String,
    level: String,
    style: Style,
    dances: Vec<String>,
}

pub fn catalogue() -> Catalogue {
    let template = template::collegiate().into_iter().map(|event| TemplateEvent {
        name: event_name::compose(None, &event.level, event.style, &event.dances),
        level: event.level.into(),
        style: event.style,
        dances: event.dances,
    });
    Catalogue {
        levels: Level::BUILT_IN.map(String::from).into(),
        styles: Style::ALL
            .map(|style| StyleDances { style, dances: style.dances().iter().map(|dance| dance.name).collect() })
            .into(),
        age_categories: AgeCategory::ALL.into(),
        template: template.collect(),
    }
}

pub fn template_events() -> Vec<NewEvent> {
    let events = template::collegiate().into_iter().map(|event| NewEvent {
        level: Some(LevelName::mended(&event.level.to_string())),
        style: Some(event.style),
        dances: Some(event.dances.iter().map(|name| DanceName::mended(name)).collect()),
        ..NewEvent::default()
    });
    events.collect()
}
