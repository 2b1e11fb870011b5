//! Rules 5 to 8: ordering couples by majorities. A dance uses them from the first column, and
//! rule 11 uses them again on pooled marks, from the column of the contested place.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::place::Place;

/// A couple's marks of `place` or better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Column {
    pub place: u32,
    pub count: u32,
    pub sum: Place,
}

/// Why a couple stands where it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Decision<C> {
    /// 5, 6, 7 or 8.
    pub rule: u8,
    pub basis: Basis,
    /// The first column in which the couple holds a majority.
    pub majority_column: u32,
    /// The couple's figures in the column that settled the matter.
    pub figures: Column,
    /// The couple that was hardest to separate from this one, among those who reached a majority
    /// in the same column.
    pub rival: Option<Rival<C>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival<C> {
    pub couple: C,
    pub figures: Column,
}

/// Which figure decided, in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Basis {
    Majority,
    Count,
    Sum,
    Tie,
}

pub(crate) fn majority_of(marks: usize) -> u32 {
    marks as u32 / 2 + 1
}

/// One couple's line of a majority table.
pub(crate) struct Line<C> {
    pub couple: C,
    pub columns: Vec<Column>,
    /// Index into `columns`. The last column holds every mark, so there always is a majority.
    first_majority: usize,
}

impl<C: Clone> Line<C> {
    /// Counts `marks` in the columns `first..=last`.
    pub fn new(couple: C, marks: &[Place], first: u32, last: u32) -> Self {
        let column = |place| {
            let counted = marks.iter().copied().filter(|&mark| mark <= Place::whole(place));
            Column { place, count: counted.clone().count() as u32, sum: counted.sum() }
        };
        let columns: Vec<Column> = (first..=last).map(column).collect();
        let first_majority = columns.partition_point(|column| column.count < majority_of(marks.len()));
        Self { couple, columns, first_majority }
    }

    fn counted(&self) -> &[Column] {
        &self.columns[self.first_majority..]
    }

    /// The whole of rules 5 to 8: the earliest majority, then in each column from there the
    /// larger count and the smaller sum.
    fn merit(&self) -> (usize, Vec<(Reverse<u32>, Place)>) {
        (self.first_majority, self.counted().iter().map(|column| (Reverse(column.count), column.sum)).collect())
    }

    /// The first column in which this line differs from another that has its majority in the same
    /// column, and which figure differs there.
    fn parting(&self, other: &Self) -> (usize, Basis) {
        let differs = |&index: &usize| self.columns[index] != other.columns[index];
        match (self.first_majority..self.columns.len()).find(differs) {
            Some(index) if self.columns[index].count != other.columns[index].count => (index, Basis::Count),
            Some(index) => (index, Basis::Sum),
            None => (self.columns.len() - 1, Basis::Tie),
        }
    }

    /// Explains this line's standing among `lines`, given the place that was open to it.
    pub fn decision(&self, lines: &[Self], open_place: u32) -> Decision<C> {
        let own = self.columns[self.first_majority];
        let closest = lines
            .iter()
            .filter(|&other| !std::ptr::eq(self, other) && other.first_majority == self.first_majority)
            .map(|other| (self.parting(other), other))
            .max_by_key(|&(parting, other)| (parting, Reverse(self.distance(other, parting.0))));

        let Some(((index, basis), other)) = closest else {
            let rule = if own.place > open_place { 8 } else { 5 };
            return Decision { rule, basis: Basis::Majority, majority_column: own.place, figures: own, rival: None };
        };
        Decision {
            rule: if (index, basis) == (self.first_majority, Basis::Count) { 6 } else { 7 },
            basis,
            majority_column: own.place,
            figures: self.columns[index],
            rival: Some(Rival { couple: other.couple.clone(), figures: other.columns[index] }),
        }
    }

    fn distance(&self, other: &Self, index: usize) -> (u32, u32) {
        let (own, theirs) = (self.columns[index], other.columns[index]);
        (own.count.abs_diff(theirs.count), own.sum.halves().abs_diff(theirs.sum.halves()))
    }
}

/// Sorts the lines best first.
pub(crate) fn rank<C: Clone>(lines: &mut [Line<C>]) {
    lines.sort_by_cached_key(Line::merit);
}

/// Ranked lines in groups that no column separates.
pub(crate) fn groups<C: Clone>(ranked: &[Line<C>]) -> impl Iterator<Item = &[Line<C>]> {
    ranked.chunk_by(|a, b| a.merit() == b.merit())
}
