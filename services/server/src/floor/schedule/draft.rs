//! A plan that is being edited, and the edits that move and change its items.

use chrono::NaiveDateTime;
use serde::Deserialize;
use utoipa::ToSchema;

use super::day::Day;
use super::plan::{IntervalKind, Item, ItemKind, Plan};
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{FloorId, ItemId};
use crate::kernel::input::{self, Count, Line, Name};

const LONGEST_INTERVAL: u32 = 24 * 60;

pub type Minutes = Count<0, LONGEST_INTERVAL>;
pub type FloorName = Line<40>;

/// A plan that is being edited.
pub struct Draft<'a> {
    pub day: &'a Day,
    pub plan: Plan,
}

impl Draft<'_> {
    pub fn name(&self, id: ItemId) -> Result<String> {
        self.day.name(&self.plan, id)
    }

    pub fn place(&self, before: Option<ItemId>) -> Result<usize> {
        before.map_or(Ok(self.plan.items.len()), |id| self.plan.position(id))
    }

    pub fn move_items(&mut self, ids: &[ItemId], before: Option<ItemId>, floor: Option<FloorId>) -> Result<String> {
        ids.iter().try_for_each(|&id| self.plan.position(id).map(drop))?;
        let (floor, place) = (floor.map(|floor| self.plan.floor(floor)).transpose()?, self.place(before)?);
        let place = self.plan.items.iter().take(place).filter(|item| !ids.contains(&item.id)).count();
        let mut moving: Vec<Item> = self.plan.items.extract_if(.., |item| ids.contains(&item.id)).collect();
        moving.iter_mut().filter(|item| item.floor.is_some()).for_each(|item| item.floor = floor.or(item.floor));
        self.plan.items.splice(place..place, moving);
        self.require_rounds_in_order()?;
        Ok(match ids {
            [only] => format!("Move {}", self.name(*only)?),
            _ => format!("Move {} items", ids.len()),
        })
    }

    pub fn shift(&mut self, id: ItemId, direction: ShiftDirection) -> Result<String> {
        let (at, items) = (self.plan.position(id)?, &self.plan.items);
        let is_neighbour = |other: &usize| items[*other].shares_a_floor_with(&items[at]);
        let (neighbour, end) = match direction {
            ShiftDirection::Up => ((0..at).rev().find(is_neighbour), "first"),
            ShiftDirection::Down => ((at + 1..items.len()).find(is_neighbour), "last"),
        };
        let neighbour = neighbour.ok_or_else(|| Error::conflict("cannot_move", format!("It is {end} already.")))?;
        self.plan.items.swap(at, neighbour);
        self.require_rounds_in_order()?;
        Ok(format!("Move {}", self.name(id)?))
    }

    fn require_rounds_in_order(&self) -> Result<()> {
        let (before, after) = (self.day.plan.by_event(), self.plan.by_event());
        let mut pairs = before.values().flatten().zip(after.values().flatten());
        let Some((&(earlier, _), &(later, _))) = pairs.find(|(was, is)| was.0 != is.0) else { return Ok(()) };
        let [earlier, later] = [earlier, later].map(|id| self.day.name(&self.day.plan, id));
        Err(Error::conflict("rounds_out_of_order", format!("That would put {} before {}.", later?, earlier?)))
    }

    pub fn pin(&mut self, id: ItemId, at: Option<NaiveDateTime>) -> Result<String> {
        input::check_year("at", at)?;
        let item = self.plan.item_mut(id)?;
        if item.is(IntervalKind::Session) && at.is_none() {
            return Err(Error::invalid("at", "A session needs a start time."));
        }
        item.pinned = at;
        Ok(format!("{} the start of {}", if at.is_some() { "Pin" } else { "Unpin" }, self.name(id)?))
    }

    pub fn edit_interval(
        &mut self,
        id: ItemId,
        new_title: Option<Name>,
        length: Option<u32>,
        floor: Option<Option<FloorId>>,
    ) -> Result<String> {
        floor.flatten().map(|floor| self.plan.floor(floor)).transpose()?;
        let item = self.plan.item_mut(id)?;
        let ItemKind::Interval { kind, title, minutes } = &mut item.what else {
            return Err(Error::not_found("break, awards or session"));
        };
        if let Some(new_title) = new_title {
            *title = new_title.into();
        }
        if *kind != IntervalKind::Session {
            *minutes = length.unwrap_or(*minutes);
            item.floor = floor.unwrap_or(item.floor);
        }
        if *minutes > LONGEST_INTERVAL {
            return Err(Error::invalid("minutes", "It can last a day at most. For another day, add a session."));
        }
        Ok(format!("Change {}", self.name(id)?))
    }

    pub fn name_floor(&mut self, id: FloorId, name: FloorName) -> Result<String> {
        let (id, name) = (self.plan.floor(id)?, String::from(name));
        if self.plan.floors.iter().any(|floor| floor.id != id && floor.name.to_lowercase() == name.to_lowercase()) {
            return Err(Error::invalid("name", "Another floor has that name."));
        }
        self.plan.floors.iter_mut().filter(|floor| floor.id == id).for_each(|floor| floor.name.clone_from(&name));
        Ok(name)
    }

    pub fn remove_floor(&mut self, id: FloorId) -> Result<String> {
        let removed =
            self.plan.floors.extract_if(.., |floor| floor.id == id).next().ok_or_else(|| Error::not_found("floor"))?;
        let first =
            self.plan.floors.first().ok_or_else(|| Error::conflict("last_floor", "A competition needs a floor."))?.id;
        self.plan.items.iter_mut().filter(|item| item.floor == Some(id)).for_each(|item| item.floor = Some(first));
        Ok(format!("Remove the floor “{}”", removed.name))
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum ShiftDirection {
    Up,
    Down,
}
