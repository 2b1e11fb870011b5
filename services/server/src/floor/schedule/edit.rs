//! What an editor can do to a plan. Nothing here touches the database.

use ballroom::dance::Style;
use ballroom::timetable::Timing;
use chrono::NaiveDateTime;
use serde::Deserialize;
use utoipa::ToSchema;

use super::day::Day;
use super::draft::{Draft, FloorName, Minutes, ShiftDirection};
use super::edit_rounds::RoundTotal;
use super::participants::Participants;
use super::plan::{Floor, IntervalKind, Item, Plan};
use crate::competition::competitions;
use crate::floor::rounds::{HeatCount, RecallSize, RoundPatch};
use crate::kernel::error::Result;
use crate::kernel::ids::{FloorId, Id, ItemId, RoundId};
use crate::kernel::input::{self, EventIds, List, Name, OptionalName};

pub const MOST_FLOORS: usize = 8;
pub const MOST_ITEMS: usize = 10_000;

type ItemIds = List<ItemId, MOST_ITEMS>;
type FloorIds = List<FloorId, MOST_FLOORS>;
type Styles = List<Style, { Style::ALL.len() }>;

#[derive(Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Edit {
    /// Moves items before `beforeId`, or to the end if there is none.
    #[serde(rename_all = "camelCase")]
    Move {
        item_ids: ItemIds,
        before_id: Option<ItemId>,
        floor_id: Option<FloorId>,
    },
    /// Swaps an item with its neighbor on the same floor.
    #[serde(rename_all = "camelCase")]
    Shift {
        item_id: ItemId,
        direction: ShiftDirection,
    },
    /// Makes rounds for these events. With no `eventIds`, for each event that has entries and no rounds.
    #[serde(rename_all = "camelCase")]
    GenerateRounds {
        event_ids: Option<EventIds>,
        #[schema(value_type = Option<RoundTotal>)]
        count: Option<usize>,
    },
    /// Removes these events' rounds. With no `eventIds`, those of each event that has not begun.
    #[serde(rename_all = "camelCase")]
    ClearRounds {
        event_ids: Option<EventIds>,
    },
    #[serde(rename_all = "camelCase")]
    AddRound {
        after_id: RoundId,
    },
    /// Removes a round or an interval. A round's couples go to the next round danced.
    #[serde(rename_all = "camelCase")]
    RemoveItem {
        item_id: ItemId,
    },
    #[serde(rename_all = "camelCase")]
    SkipRound {
        round_id: RoundId,
        skipped: bool,
    },
    /// Changes a round's recall size or number of heats. A value of 0 is taken as 1.
    #[serde(rename_all = "camelCase")]
    AdjustRound {
        round_id: RoundId,
        recall_size: Option<RecallSize>,
        heats: Option<HeatCount>,
    },
    /// Makes an item start no earlier than `at`, a wall-clock time in the competition's time zone.
    #[serde(rename_all = "camelCase")]
    Pin {
        item_id: ItemId,
        at: Option<NaiveDateTime>,
    },
    #[serde(rename_all = "camelCase")]
    AddInterval {
        interval: IntervalKind,
        title: Option<OptionalName>,
        #[schema(value_type = Option<Minutes>)]
        minutes: Option<u32>,
        before_id: Option<ItemId>,
        floor_id: Option<FloorId>,
        at: Option<NaiveDateTime>,
    },
    #[serde(rename = "editInterval", rename_all = "camelCase")]
    ChangeInterval {
        item_id: ItemId,
        title: Option<Name>,
        #[schema(value_type = Option<Minutes>)]
        minutes: Option<u32>,
        #[serde(default, deserialize_with = "input::nullable")]
        floor_id: Option<Option<FloorId>>,
    },
    AddFloor {
        name: FloorName,
    },
    #[serde(rename_all = "camelCase")]
    RenameFloor {
        floor_id: FloorId,
        name: FloorName,
    },
    /// Removes a floor. Its items go to the first floor.
    #[serde(rename_all = "camelCase")]
    RemoveFloor {
        floor_id: FloorId,
    },
    SetTiming {
        timing: Timing,
    },
    /// Orders all that has not been danced, and makes missing rounds first.
    #[serde(rename_all = "camelCase")]
    Build {
        styles: Styles,
        floor_ids: FloorIds,
        start: Option<NaiveDateTime>,
    },
}

impl Edit {
    /// Returns the new plan and a description of the edit. Only `Build` uses `participants`.
    pub fn apply(self, day: &Day, participants: &Participants) -> Result<(Plan, String)> {
        let mut draft = Draft { day, plan: day.plan.clone() };
        let description = match self {
            Self::Move { item_ids, before_id, floor_id } => draft.move_items(&item_ids, before_id, floor_id)?,
            Self::Shift { item_id, direction } => draft.shift(item_id, direction)?,
            Self::GenerateRounds { event_ids, count } => draft.generate_rounds(event_ids.map(Vec::from), count)?,
            Self::ClearRounds { event_ids } => draft.clear_rounds(event_ids.map(Vec::from))?,
            Self::AddRound { after_id } => draft.add_round(after_id.into())?,
            Self::RemoveItem { item_id } => draft.remove_item(item_id)?,
            Self::SkipRound { round_id, skipped } => draft.skip_round(round_id.into(), skipped)?,
            Self::AdjustRound { round_id, recall_size, heats } => {
                draft.adjust_round(round_id.into(), RoundPatch { recall_size, heats })?
            }
            Self::Pin { item_id, at } => draft.pin(item_id, at)?,
            Self::AddInterval { interval, title, minutes, before_id, floor_id, at } => {
                let item = Item::interval(interval, interval.usual().1);
                let (id, place) = (item.id, draft.place(before_id)?);
                draft.plan.items.insert(place, item);
                draft.edit_interval(id, title.and_then(OptionalName::if_any), minutes, Some(floor_id))?;
                draft.pin(id, at)?;
                format!("Add {}", draft.name(id)?)
            }
            Self::ChangeInterval { item_id, title, minutes, floor_id } => {
                draft.edit_interval(item_id, title, minutes, floor_id)?
            }
            Self::AddFloor { name } => {
                let id = FloorId::random();
                draft.plan.floors.push(Floor { id, name: String::new() });
                format!("Add the floor “{}”", draft.name_floor(id, name)?)
            }
            Self::RenameFloor { floor_id, name } => format!("Name a floor “{}”", draft.name_floor(floor_id, name)?),
            Self::RemoveFloor { floor_id } => draft.remove_floor(floor_id)?,
            Self::SetTiming { timing } => {
                competitions::check_timing(timing).map_err(|error| error.within("timing"))?;
                draft.plan.timing = timing;
                "Change the timing".to_owned()
            }
            Self::Build { styles, floor_ids, start } => draft.build(participants, &styles, &floor_ids, start)?,
        };
        input::at_most(MOST_FLOORS, draft.plan.floors.len(), "floors")?;
        input::at_most(MOST_ITEMS, draft.plan.items.len(), "items in its schedule")?;
        day.permit(&draft.plan)?;
        Ok((draft.plan, description))
    }
}
