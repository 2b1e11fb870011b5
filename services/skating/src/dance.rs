//! Placing one dance of a final.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::card::{Dance, Fault, RankingCard};
use crate::majority::{self, Column, Decision, Line};
use crate::place::Place;
use crate::ruling::{self, Moved, Placed, Ruling};

/// The majority table of one dance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DanceTable<C> {
    pub majority: u32,
    /// Best first.
    pub rows: Vec<DanceRow<C>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DanceRow<C> {
    pub couple: C,
    /// In the order of the cards.
    pub marks: Vec<Place>,
    pub columns: Vec<Column>,
    pub place: Place,
    pub decision: Decision<C>,
    /// The couple did not dance, so its marks are the last place, or the mean of the last places.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub missed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moved: Option<Moved>,
}

impl<C: PartialEq> DanceTable<C> {
    pub fn row(&self, couple: &C) -> Option<&DanceRow<C>> {
        self.rows.iter().find(|row| row.couple == *couple)
    }
}

impl<C> Placed<C> for DanceRow<C> {
    fn couple(&self) -> &C {
        &self.couple
    }

    fn place(&self) -> Place {
        self.place
    }

    fn move_to(&mut self, place: Place, moved: Moved) {
        (self.place, self.moved) = (place, Some(moved));
    }
}

/// Places one dance, and applies the rulings on it. `at` is its index among the final's dances.
pub(crate) fn place_dance<C: Ord + Clone>(
    field: &BTreeSet<C>,
    dance: &Dance<RankingCard<C>>,
    at: usize,
    rulings: &[Ruling<C>],
) -> Result<DanceTable<C>, Fault<C>> {
    let has_missed = |couple: &C| rulings.contains(&Ruling::Missed { couple: couple.clone(), dance: at });
    let (missed, danced): (BTreeSet<C>, BTreeSet<C>) = field.iter().cloned().partition(has_missed);
    let cards = dance.read_cards(|card| card.places(&danced))?;
    if cards.is_empty() {
        return Err(Fault::NoCards { dance: dance.name.clone() });
    }
    let given = danced
        .iter()
        .enumerate()
        .map(|(at, couple)| (couple, cards.iter().map(|card| Place::whole(card[at])).collect()));
    let last_places = vec![Place::shared(danced.len() as u32 + 1, missed.len()); cards.len()];
    let marks: BTreeMap<&C, Vec<Place>> =
        given.chain(missed.iter().map(|couple| (couple, last_places.clone()))).collect();

    let last = field.len() as u32;
    let mut lines: Vec<_> = marks.iter().map(|(&couple, marks)| Line::new(couple.clone(), marks, 1, last)).collect();
    majority::rank(&mut lines);

    let mut rows = Vec::new();
    for group in majority::groups(&lines) {
        let open_place = rows.len() as u32 + 1;
        rows.extend(group.iter().map(|line| DanceRow {
            couple: line.couple.clone(),
            marks: marks[&line.couple].clone(),
            columns: line.columns.clone(),
            place: Place::shared(open_place, group.len()),
            decision: line.decision(&lines, open_place),
            missed: missed.contains(&line.couple),
            moved: None,
        }));
    }
    ruling::apply(&mut rows, rulings, Some(at));
    Ok(DanceTable { majority: majority::majority_of(cards.len()), rows })
}
