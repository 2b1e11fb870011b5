use std::collections::{BTreeSet, HashMap, HashSet};

use ballroom::age::AgeCategory;
use ballroom::dance::{self, Style};
use ballroom::event_name::{self, MOST_DANCES, MOST_EVENTS};
use ballroom::level::Level;
use ballroom::text;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::competition::competitions::LevelName;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{DanceId, EventId, Id};
use crate::kernel::input::{self, Line, List, Name, OptionalName};
use crate::kernel::operation::{Operation, Touched};
use crate::roster::events::{self, CardMode, EventDance, PublicEvent};

pub type DanceName = Line<60>;
pub type DanceNames = List<DanceName, MOST_DANCES>;

/// Give a name, from which the rest is read, or a level, a style and dances, from which a name is made.
#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewEvent {
    pub name: Option<OptionalName>,
    pub level: Option<LevelName>,
    pub style: Option<Style>,
    pub age_category: Option<AgeCategory>,
    /// In the order danced.
    pub dances: Option<DanceNames>,
    pub card_mode: Option<CardMode>,
}

impl NewEvent {
    pub fn named(name: &str) -> Result<Self> {
        Ok(Self { name: Some(OptionalName::read("name", name)?), ..Self::default() })
    }

    pub fn like(event: &PublicEvent) -> Self {
        Self {
            name: Some(OptionalName::mended(&event.name)),
            level: (!event.level_guessed).then(|| LevelName::mended(&event.level.to_string())),
            style: Some(event.style),
            age_category: event.age_category,
            dances: Some(event.dances.iter().map(|dance| DanceName::mended(&dance.name)).collect()),
            card_mode: Some(event.card_mode),
        }
    }

    /// The event that this describes, still without a key.
    fn check(self) -> Result<PublicEvent> {
        let given = input::filled(self.name);
        let read = event_name::read(given.as_deref().unwrap_or_default());
        let called = given.as_ref().map_or("The event".to_owned(), |name| format!("“{name}”"));
        let level = self.level.map(|level| Level::from(String::from(level))).or(read.level);
        let style = self.style.or(read.style).ok_or_else(|| {
            Error::invalid(
                "style",
                format!("{called} does not say its style: Standard, Latin, Smooth, Rhythm or Nightclub."),
            )
        })?;
        let dances = self.dances.map_or(read.dances, DanceNames::into_strings);

        let mut event = PublicEvent {
            id: EventId::random(),
            key: String::new(),
            name: String::new(),
            level_guessed: level.is_none(),
            level: level.unwrap_or(Level::Bronze),
            style,
            age_category: self.age_category,
            dances: check_dances(&called, &dances)?,
            card_mode: self.card_mode.unwrap_or_default(),
        };
        let name = given.unwrap_or_else(|| event.usual_name());
        event.name = Name::read("name", &name)?.into();
        Ok(event)
    }
}

#[derive(Default, Serialize, ToSchema)]
pub struct EventsCreated {
    created: Vec<PublicEvent>,
    /// How many events existed already, by name or by level, style, age category and dances.
    skipped: usize,
}

pub async fn create_event(op: &mut Operation, new: NewEvent) -> Result<PublicEvent> {
    EventList::read(op).await?.add(op, new).await
}

pub async fn create_events(op: &mut Operation, wanted: Vec<NewEvent>) -> Result<EventsCreated> {
    input::at_most(MOST_EVENTS, wanted.len(), "events")?;
    let kind = |event: &PublicEvent| {
        let dances: Vec<_> = event.dances.iter().map(|dance| dance.name.clone()).collect();
        (event.level.clone(), event.style, event.age_category, dances)
    };
    let mut kinds: HashSet<_> = events::list(op).await?.iter().map(kind).collect();
    let mut list = EventList::read(op).await?;
    let mut outcome = EventsCreated::default();
    for new in wanted {
        let event = new.check()?;
        if list.has_name(&event.name) || !kinds.insert(kind(&event)) {
            outcome.skipped += 1;
        } else {
            outcome.created.push(list.insert(op, event).await?);
        }
    }
    Ok(outcome)
}

/// The names and keys that are taken, read once however many events are then added.
pub struct EventList {
    names: HashMap<String, EventId>,
    keys: HashSet<String>,
    last_position: i32,
}

impl EventList {
    pub async fn read(op: &mut Operation) -> Result<Self> {
        let rows = sqlx::query!("select id, key, name, position from events").fetch_all(op.conn()).await?;
        Ok(Self {
            names: rows.iter().map(|row| (event_name::key(&row.name), row.id)).collect(),
            last_position: rows.iter().map(|row| row.position).max().unwrap_or(0),
            keys: rows.into_iter().map(|row| row.key).collect(),
        })
    }

    pub async fn add(&mut self, op: &mut Operation, new: NewEvent) -> Result<PublicEvent> {
        self.insert(op, new.check()?).await
    }

    fn has_name(&self, name: &str) -> bool {
        self.names.contains_key(&event_name::key(name))
    }

    /// Refuses an event's name if another event has it.
    pub(super) fn require_free_name(&self, event: &PublicEvent) -> Result<()> {
        if self.names.get(&event_name::key(&event.name)).is_some_and(|&other| other != event.id) {
            let message = format!("There is an event called “{}” already.", event.name);
            return Err(Error::conflict("event_name_taken", message).in_field("name"));
        }
        Ok(())
    }

    async fn insert(&mut self, op: &mut Operation, mut event: PublicEvent) -> Result<PublicEvent> {
        self.require_free_name(&event)?;
        input::at_most(MOST_EVENTS, self.keys.len() + 1, "events")?;
        event.key = text::free_slug(&event.name, "event", |key| self.keys.contains(key));
        self.names.insert(event_name::key(&event.name), event.id);
        self.keys.insert(event.key.clone());
        self.last_position += 1;
        sqlx::query!(
            "insert into events (id, key, name, level, level_guessed, style, age_category, card_mode, position)
             values ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            *event.id,
            event.key,
            event.name,
            event.level.name(),
            event.level_guessed,
            event.style as _,
            event.age_category as _,
            event.card_mode as _,
            self.last_position,
        )
        .execute(op.conn())
        .await?;
        insert_dances(op, event.id, &event.dances).await?;

        op.touch(Touched::Event(event.id));
        op.audit(Action::EventCreated, json!({ "eventId": event.id, "name": event.name }));
        Ok(event)
    }
}

pub(super) fn check_dances(event: &str, names: &[String]) -> Result<Vec<EventDance>> {
    if !(1..=MOST_DANCES).contains(&names.len()) {
        return Err(Error::invalid("dances", format!("{event} needs from 1 to {MOST_DANCES} dances.")));
    }
    let mut seen = BTreeSet::new();
    let dances = names.iter().map(|name| {
        let name = String::from(DanceName::read("dances", &dance::canonical_name(name))?);
        if !seen.insert(name.to_lowercase()) {
            return Err(Error::invalid("dances", format!("{event} has {name} twice.")));
        }
        Ok(EventDance { id: DanceId::random(), name })
    });
    dances.collect()
}

pub(super) async fn insert_dances(op: &mut Operation, event: EventId, dances: &[EventDance]) -> Result<()> {
    let (ids, names): (Vec<DanceId>, Vec<&str>) = dances.iter().map(|dance| (dance.id, dance.name.as_str())).unzip();
    sqlx::query!(
        "insert into dances (id, event_id, position, name)
         select id, $1, position, name
         from unnest($2::uuid[], $3::text[]) with ordinality as dance (id, name, position)",
        *event,
        &ids as _,
        &names as _,
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
