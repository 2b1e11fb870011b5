//! What a chairman can decide about a final. No ruling changes a judge's marks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::place::Place;

/// A chairman's decision. `dance` is an index into the dances being scored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling<C> {
    /// The couple is last on every card of the dance, and the cards rank only the others.
    Missed { couple: C, dance: usize },
    /// In one dance, or else in the event.
    Penalty { couple: C, dance: Option<usize>, penalty: Penalty, others_move_up: bool },
    /// Winner first. It has no effect unless exactly these couples are tied.
    DanceOff(Vec<C>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    /// To last place, or to one past it when the others stay where they are.
    Disqualified,
    Demoted {
        places: u32,
    },
}

/// What a ruling did to a couple's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moved {
    /// The place on the marks alone.
    pub from: Place,
    pub by: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Disqualification,
    Demotion,
    DanceOff,
    OthersPenalty,
}

/// A line of a table whose places can be ruled on.
pub(crate) trait Placed<C> {
    fn couple(&self) -> &C;
    fn place(&self) -> Place;
    fn move_to(&mut self, place: Place, moved: Moved);
}

/// Applies the rulings on one dance, or on the event, to rows that are best first and stay so.
pub(crate) fn apply<C: PartialEq>(rows: &mut [impl Placed<C>], rulings: &[Ruling<C>], scope: Option<usize>) {
    let row_of = |couple: &C| rows.iter().position(|row| row.couple() == couple);
    let penalties = rulings.iter().filter_map(|ruling| match *ruling {
        Ruling::Penalty { ref couple, dance, penalty, others_move_up } if dance == scope => {
            Some((row_of(couple)?, penalty, others_move_up))
        }
        _ => None,
    });
    let (closing, leaving_gaps): (Vec<_>, Vec<_>) = penalties.partition(|&(_, _, others_move_up)| others_move_up);
    let mut order = Order::of(rows.iter().map(Placed::place).collect());

    let mut causes = vec![None; rows.len()];
    let mut dance_off = |order: &mut Order| {
        for ruling in rulings {
            if let (Ruling::DanceOff(couples), None) = (ruling, scope) {
                let danced: Vec<usize> = couples.iter().filter_map(row_of).collect();
                if order.separate(&danced, |row| leaving_gaps.iter().any(|penalised| penalised.0 == row)) {
                    danced.iter().for_each(|&row| causes[row] = Some(Cause::DanceOff));
                }
            }
        }
    };
    dance_off(&mut order);
    let mut disqualified = Vec::new();
    for &(row, ..) in closing.iter().filter(|(_, penalty, _)| *penalty == Penalty::Disqualified) {
        disqualified.extend(order.take(row).map(|_| row));
    }
    // From last place up, so that one demotion does not lift a couple that another has moved down. Of couples who are
    // tied, those with further to go move first, and those with as far to go move together.
    let (before, mut demotions) = (order.places(rows.len()), BTreeMap::<_, Vec<usize>>::new());
    for &(row, penalty, _) in &closing {
        if let Penalty::Demoted { places } = penalty {
            demotions.entry((before[row], places)).or_default().push(row);
        }
    }
    for ((_, places), mut moving) in demotions.into_iter().rev() {
        let mut ahead = 0;
        moving.retain(|&row| order.take(row).inspect(|&count| ahead = count).is_some());
        order.insert(moving, ahead.saturating_add(places as usize));
    }
    // A penalty may have taken one couple out of a tie, and left the rest to dance off.
    dance_off(&mut order);
    order.0.push(disqualified);

    let (mut places, past_last) = (order.places(rows.len()), Place::whole(rows.len() as u32 + 1));
    for &(row, penalty, _) in &leaving_gaps {
        places[row] = match penalty {
            Penalty::Disqualified => past_last,
            Penalty::Demoted { places: down } => places[row].down(down).min(past_last),
        };
    }
    for &(row, penalty, _) in closing.iter().chain(&leaving_gaps) {
        let is_out = penalty == Penalty::Disqualified || causes[row] == Some(Cause::Disqualification);
        causes[row] = Some(if is_out { Cause::Disqualification } else { Cause::Demotion });
    }
    for ((row, place), cause) in rows.iter_mut().zip(places).zip(causes) {
        let from = row.place();
        if let Some(by) = cause.or((place != from).then_some(Cause::OthersPenalty)) {
            row.move_to(place, Moved { from, by });
        }
    }
    rows.sort_by_key(Placed::place);
}

/// Rows in groups that share a place, best first.
struct Order(Vec<Vec<usize>>);

impl Order {
    fn of(places: Vec<Place>) -> Self {
        let rows: Vec<usize> = (0..places.len()).collect();
        Self(rows.chunk_by(|&a, &b| places[a] == places[b]).map(<[_]>::to_vec).collect())
    }

    /// Takes a row out, and says how many were ahead of it.
    fn take(&mut self, row: usize) -> Option<usize> {
        let at = self.0.iter().position(|group| group.contains(&row))?;
        self.0[at].retain(|&other| other != row);
        Some(self.0[..at].iter().map(Vec::len).sum())
    }

    /// Puts rows, as a tie, behind at least `behind` others, without splitting another tie.
    fn insert(&mut self, rows: Vec<usize>, behind: usize) {
        let mut passed = 0;
        let at = self.0.iter().position(|group| {
            let is_far_enough = passed >= behind;
            passed += group.len();
            is_far_enough
        });
        self.0.insert(at.unwrap_or(self.0.len()), rows);
    }

    /// Puts `rows` in the order given, if they are one tie apart from those who are `excused`.
    fn separate(&mut self, rows: &[usize], excused: impl Fn(usize) -> bool) -> bool {
        let is_tie = |group: &Vec<usize>| {
            rows.iter().all(|row| group.contains(row)) && group.iter().all(|&row| rows.contains(&row) || excused(row))
        };
        let Some(at) = self.0.iter().position(is_tie).filter(|_| rows.len() > 1) else { return false };
        self.0[at].retain(|row| !rows.contains(row));
        self.0.splice(at..at, rows.iter().map(|&row| vec![row]));
        true
    }

    fn places(&self, rows: usize) -> Vec<Place> {
        let (mut places, mut open) = (vec![Place::whole(0); rows], 1);
        for group in &self.0 {
            group.iter().for_each(|&row| places[row] = Place::shared(open, group.len()));
            open += group.len() as u32;
        }
        places
    }
}
