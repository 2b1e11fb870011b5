//! Taking a round out of the plan so that it can go back where it was, whatever else has come, gone or moved.

use serde::{Deserialize, Serialize};

use super::plan::{IntervalKind, Item, ItemKind, Plan, PlannedRound};
use crate::kernel::ids::{FloorId, ItemId, OfficialId};
use crate::kernel::input::Count;

/// How many items at most go between a round and a new one that is put in after it, for rest.
const ITEMS_OF_REST: usize = 4;

/// How many items a spare remembers on each side.
const NEIGHBORS: usize = 25;

pub type ChosenHeats = Count<1, 1_000>;

#[derive(Serialize, Deserialize)]
pub struct SpareRound {
    id: ItemId,
    index: Option<f64>,
    floor: Option<FloorId>,
    heats: Option<ChosenHeats>,
    panel: Vec<OfficialId>,
    trainees: Vec<OfficialId>,
    /// The items that stood before it and after it, other spares among them.
    earlier: Vec<ItemId>,
    later: Vec<ItemId>,
}

/// Takes out the round that stands `at` this position. `spares` are those that are out already.
pub fn remove<'a>(plan: &mut Plan, at: usize, spares: impl Iterator<Item = &'a SpareRound>) -> SpareRound {
    let mut order = order_of(plan);
    for spare in spares {
        order.insert(spare.best_places(&order).first().copied().unwrap_or(0), spare.id);
    }
    let item = plan.items.remove(at);
    let mut sides = order.split(|&id| id == item.id);
    let (earlier, later) = (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
    let round = item.round();
    SpareRound {
        id: item.id,
        index: item.index,
        floor: item.floor,
        heats: round.and_then(|round| round.heats).map(ChosenHeats::clamped),
        panel: round.map(|round| round.panel.clone()).unwrap_or_default(),
        trainees: round.map(|round| round.trainees.clone()).unwrap_or_default(),
        earlier: earlier.iter().rev().take(NEIGHBORS).copied().collect(),
        later: later.iter().take(NEIGHBORS).copied().collect(),
    }
}

/// Adds the round that is danced next after the one at `first`: the spare, or else a new one with the same floor and
/// panel. The caller sets its recall.
pub fn add_after(plan: &mut Plan, first: usize, spare: Option<SpareRound>) -> ItemId {
    let model = &plan.items[first];
    let Some(round) = model.round() else { return model.id };
    let following = &plan.items[first + 1..];
    let gap = following.iter().position(|item| item.is_of(round.event));
    let rest = following.iter().take_while(|item| item.round().is_some()).take(ITEMS_OF_REST).count();
    let mut place = first + 1 + gap.map_or(rest, |gap| rest.min(gap / 2));

    let mut new = PlannedRound::new(round.event, None);
    let item = match spare.filter(|spare| plan.position(spare.id).is_err()) {
        None => {
            (new.panel, new.trainees) = (round.panel.clone(), round.trainees.clone());
            Item::new(model.floor, ItemKind::Round(new))
        }
        Some(spare) => {
            let room = following.iter().take_while(|item| !item.is_of(round.event) && !item.is(IntervalKind::Session));
            let allowed = first + 1..=first + 1 + room.count();
            place = spare.best_places(&order_of(plan)).into_iter().find(|at| allowed.contains(at)).unwrap_or(place);
            (new.heats, new.panel, new.trainees) = (spare.heats.map(ChosenHeats::get), spare.panel, spare.trainees);
            let is_taken = plan.items.iter().any(|item| item.index == spare.index && !item.is(IntervalKind::Session));
            Item {
                id: spare.id,
                index: spare.index.filter(|_| !is_taken),
                floor: spare.floor.and_then(|floor| plan.floor(floor).ok()).or(model.floor),
                pinned: None,
                what: ItemKind::Round(new),
            }
        }
    };
    let id = item.id;
    plan.items.insert(place, item);
    id
}

fn order_of(plan: &Plan) -> Vec<ItemId> {
    plan.items.iter().map(|item| item.id).collect()
}

impl SpareRound {
    /// The places in `order` at which the most of its old neighbors are on their old side.
    fn best_places(&self, order: &[ItemId]) -> Vec<usize> {
        let mut scores = vec![0];
        scores.extend(order.iter().scan(0, |score, id| {
            *score += i32::from(self.earlier.contains(id)) - i32::from(self.later.contains(id));
            Some(*score)
        }));
        let best = scores.iter().max();
        (0..).zip(&scores).filter(|&(_, score)| Some(score) == best).map(|(at, _)| at).collect()
    }
}
