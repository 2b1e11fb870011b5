//! The edits that change which rounds an event dances.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ballroom::dance::Style;
use ballroom::round_plan::{self, MAX_ROUNDS};
use ballroom::timetable::{self, Placed};
use chrono::NaiveDateTime;

use super::day::Day;
use super::draft::Draft;
use super::outlook::Layout;
use super::participants::Participants;
use super::plan::{IntervalKind, Item, ItemKind, Plan, PlannedRound};
use crate::floor::rounds::RoundPatch;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EventId, FloorId, ItemId};
use crate::kernel::input::Count;

/// How many rounds an event can have, with its final.
pub type RoundTotal = Count<1, { MAX_ROUNDS as u32 }>;

impl Draft<'_> {
    /// Makes events' rounds. Existing rounds keep their places and panels, counting back from the final. Events that
    /// had none go at the end, a style at a time and earliest rounds first, so that couples rest.
    pub fn generate_rounds(&mut self, events: Option<Vec<EventId>>, count: Option<usize>) -> Result<String> {
        let has_entries = |event: &EventId| self.day.entries.get(event) > Some(&0);
        let events = self
            .undanced(events, "its rounds cannot be made again", |event, rounds| rounds == 0 && has_entries(&event))?;
        if count.is_some_and(|count| !(1..=MAX_ROUNDS).contains(&count)) {
            return Err(Error::invalid("count", format!("An event has from 1 to {MAX_ROUNDS} rounds.")));
        }
        let (mut appended, mut styles) = (Vec::new(), Vec::new());
        for &event in &events {
            let entries = self.day.starters(event);
            let recalls = count
                .map_or_else(|| round_plan::default_recalls(entries), |count| round_plan::recalls_for(entries, count));
            let mut wanted: Vec<Option<u32>> =
                recalls.into_iter().map(|size| Some(size as u32)).chain([None]).collect();
            if count.is_some() {
                self.plan.chosen.insert(event)
            } else {
                self.plan.chosen.remove(&event)
            };

            let places = self.plan.positions_of(event);
            for &at in places.iter().rev() {
                match (wanted.pop(), self.plan.items[at].round_mut()) {
                    (Some(recall), Some(round)) => (round.recall, round.heats, round.skipped) = (recall, None, false),
                    _ => drop(self.plan.items.remove(at)),
                }
            }
            let floor = places.first().and_then(|&at| self.plan.items.get(at)?.floor).or(self
                .plan
                .floors
                .first()
                .map(|floor| floor.id));
            let new = wanted.into_iter().map(|recall| new_round(event, floor, recall));
            if let Some(&first) = places.first() {
                self.plan.items.splice(first..first, new);
                continue;
            }
            let style = self.day.event(event)?.style;
            styles.extend((!styles.contains(&style)).then_some(style));
            let block = styles.iter().position(|&other| other == style);
            appended.extend(new.rev().enumerate().map(|(number, item)| ((block, Reverse(number)), item)));
        }
        appended.sort_by_key(|&(order, _)| order);
        self.plan.items.extend(appended.into_iter().map(|(_, item)| item));
        self.of_events("Generate the rounds", &events)
    }

    pub fn clear_rounds(&mut self, events: Option<Vec<EventId>>) -> Result<String> {
        let events = self.undanced(events, "its rounds cannot be cleared", |_, rounds| rounds > 0)?;
        self.plan.items.retain(|item| item.round().is_none_or(|round| !events.contains(&round.event)));
        self.plan.chosen.retain(|event| !events.contains(event));
        self.of_events("Clear the rounds", &events)
    }

    /// The events to act on: those `asked` for, none of which may have begun, or else all that have not begun and are
    /// `wanted`.
    fn undanced(
        &self,
        asked: Option<Vec<EventId>>,
        otherwise: &str,
        wanted: impl Fn(EventId, usize) -> bool,
    ) -> Result<Vec<EventId>> {
        let rounds = self.day.plan.by_event();
        let must_stay = |event| {
            rounds.get(&event).is_some_and(|rounds| {
                self.day.fixed(rounds) > 0 || rounds.iter().any(|(id, _)| self.day.progress(*id).ever_had_cards)
            })
        };
        let asked: Option<BTreeSet<EventId>> = asked.map(BTreeSet::from_iter);
        for &id in asked.iter().flatten() {
            let name = &self.day.event(id)?.name;
            if must_stay(id) {
                return Err(Error::conflict("event_begun", format!("{name} has begun, so {otherwise}.")));
            }
        }
        let is_meant = |&id: &EventId| match &asked {
            Some(asked) => asked.contains(&id),
            None => !must_stay(id) && wanted(id, rounds.get(&id).map_or(0, Vec::len)),
        };
        Ok(self.day.events.iter().map(|event| event.id).filter(is_meant).collect())
    }

    fn of_events(&self, action: &str, events: &[EventId]) -> Result<String> {
        Ok(match events {
            [only] => format!("{action} of {}", self.day.event(*only)?.name),
            _ => format!("{action} of {} events", events.len()),
        })
    }

    /// Adds a round to its event, to be danced next after `after`. After a final, it is the new final.
    pub fn add_round(&mut self, after: ItemId) -> Result<String> {
        let (at, field) = (self.plan.position(after)?, self.day.sizes(&self.plan));
        let PlannedRound { event, recall, panel, trainees, .. } = self.round(after)?.clone();
        let places = self.plan.positions_of(event);
        if places.len() >= MAX_ROUNDS {
            return Err(Error::conflict("limit_reached", format!("An event has {MAX_ROUNDS} rounds at most.")));
        }
        let size = |at: usize| field.get(&self.plan.items[at].id).copied().unwrap_or(0);
        let later: Vec<usize> = places.into_iter().filter(|&place| place > at).collect();
        let new_recall = later.first().map(|&next| {
            let onward = self.plan.items[next].round().and_then(|round| round.recall).unwrap_or(0);
            round_plan::extra_recall(size(next), onward as usize, later.len()) as u32
        });
        let kept = recall.unwrap_or(round_plan::extra_recall(size(at), 0, 1) as u32);

        self.round(after)?.recall = Some(kept);
        let item = Item::new(
            self.plan.items[at].floor,
            ItemKind::Round(PlannedRound { panel, trainees, ..PlannedRound::new(event, new_recall) }),
        );
        self.plan.items.insert(at + 1, item);
        self.plan.chosen.insert(event);
        Ok(format!("Add a round to {}", self.day.event(event)?.name))
    }

    pub fn remove_item(&mut self, id: ItemId) -> Result<String> {
        let (at, name) = (self.plan.position(id)?, self.name(id)?);
        if let Some(round) = self.plan.items.remove(at).round() {
            round.recall.ok_or_else(|| {
                Error::conflict("wrong_state", "A final cannot be deleted. Clear the event’s rounds instead.")
            })?;
            self.plan.chosen.insert(round.event);
        }
        Ok(format!("Delete {name}"))
    }

    pub fn skip_round(&mut self, id: ItemId, skipped: bool) -> Result<String> {
        let round = self.round(id)?;
        round.recall.ok_or_else(|| Error::conflict("wrong_state", "A final cannot be skipped."))?;
        round.skipped = skipped;
        let event = round.event;
        self.plan.chosen.insert(event);
        Ok(format!("{} {}", if skipped { "Skip" } else { "Bring back" }, self.name(id)?))
    }

    pub fn adjust_round(&mut self, id: ItemId, patch: RoundPatch) -> Result<String> {
        let round = self.round(id)?;
        let [recall, heats] = patch.checked(round.recall.is_none())?;
        (round.recall, round.heats) = (recall.or(round.recall), heats.or(round.heats));
        Ok(format!("Change the recall or heats of {}", self.name(id)?))
    }

    fn round(&mut self, id: ItemId) -> Result<&mut PlannedRound> {
        self.plan.item_mut(id)?.round_mut().ok_or_else(|| Error::not_found("round"))
    }

    pub fn build(
        &mut self,
        participants: &Participants,
        styles: &[Style],
        floors: &[FloorId],
        start: Option<NaiveDateTime>,
    ) -> Result<String> {
        floors.iter().try_for_each(|&floor| self.plan.floor(floor).map(drop))?;
        let floors: Vec<usize> =
            (0..).zip(&self.plan.floors).filter(|(_, floor)| floors.contains(&floor.id)).map(|(at, _)| at).collect();
        if floors.is_empty() {
            return Err(Error::invalid("floorIds", "Choose at least one floor."));
        }
        self.generate_rounds(None, None)?;
        if start.is_some() {
            if !self.plan.items.first().is_some_and(|first| first.is(IntervalKind::Session)) {
                self.plan.items.insert(0, Item::interval(IntervalKind::Session, 0));
            }
            self.pin(self.plan.items[0].id, start)?;
        }

        let layout = Layout::new(self.day, &self.plan, participants)?;
        let placed =
            timetable::build(&layout.items, &floors, styles, &self.plan.timing).into_iter().filter_map(|placed| {
                match placed {
                    Placed::CostumeChange => {
                        Some(Item::interval(IntervalKind::CostumeChange, self.plan.timing.costume_minutes))
                    }
                    Placed::Existing { item, floor } => {
                        let floor = floor.and_then(|floor| Some(self.plan.floors.get(floor)?.id));
                        Some(Item { floor, ..(*layout.sources.get(item)?).clone() })
                    }
                }
            });
        let mut built = Plan { items: placed.collect(), auto_assign_times: true, ..self.plan.clone() };
        // A skipped round takes no time, and goes just before the round that its couples dance.
        for (_, rounds) in self.plan.by_event() {
            for pair in rounds.windows(2).rev().filter(|pair| pair[0].1.skipped) {
                let (skipped, next) = (self.plan.position(pair[0].0)?, built.position(pair[1].0)?);
                built.items.insert(next, Item { floor: built.items[next].floor, ..self.plan.items[skipped].clone() });
            }
        }
        self.plan = built;
        Ok("Build the timetable".to_owned())
    }
}

pub fn new_round(event: EventId, floor: Option<FloorId>, recall: Option<u32>) -> Item {
    Item::new(floor, ItemKind::Round(PlannedRound::new(event, recall)))
}

impl Day {
    /// Refuses a plan that would alter what has been danced. Every plan passes here before it is saved.
    pub fn permit(&self, plan: &Plan) -> Result<()> {
        let new = plan.by_event();
        new.keys().try_for_each(|&event| self.event(event).map(drop))?;
        for (event, old) in self.plan.by_event() {
            let (fixed, new) = (self.fixed(&old), new.get(&event).map_or(&[][..], Vec::as_slice));
            if let Some(&(id, _)) =
                old.iter().find(|(id, _)| self.progress(*id).ever_had_cards && new.iter().all(|(kept, _)| kept != id))
            {
                return Err(Error::conflict(
                    "event_begun",
                    format!("That would remove {}, which has begun.", self.name(&self.plan, id)?),
                ));
            }
            for (at, &(id, was)) in old.iter().enumerate().take(fixed) {
                let progress = self.progress(id);
                let is_alike = |&(new_id, is): &(ItemId, &PlannedRound)| {
                    (new_id, is.skipped, is.recall.is_some()) == (id, was.skipped, was.recall.is_some())
                        && (is.heats == was.heats || is.heats == Some(progress.heats as u32))
                        && (is.recall == was.recall || progress.posted_at.is_none())
                };
                if !new.get(at).is_some_and(is_alike) {
                    let begun =
                        old.iter().skip(at).find(|(id, _)| self.progress(*id).has_begun).map_or(id, |&(id, _)| id);
                    return Err(Error::conflict(
                        "event_begun",
                        format!("That cannot be done, since {} has begun.", self.name(&self.plan, begun)?),
                    ));
                }
            }
        }
        Ok(())
    }
}
