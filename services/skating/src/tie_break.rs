//! Rules 10 and 11: separating couples whose dance places add up to the same total.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::dance::DanceTable;
use crate::majority::{self, Column, Decision, Line};
use crate::place::Place;
use crate::standing::Standing;

/// One attempt to award `place`. Rows are best first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TieBreak<C> {
    /// Rule 10.
    DancePlaces { place: u32, rows: Vec<DancePlacesRow<C>> },
    /// Rule 11.
    PooledMarks { place: u32, majority: u32, rows: Vec<PooledRow<C>> },
}

/// A couple's dance places that are as good as the contested place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DancePlacesRow<C> {
    pub couple: C,
    pub count: u32,
    pub sum: Place,
}

/// A couple's marks from all dances, counted from the column of the contested place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PooledRow<C> {
    pub couple: C,
    pub columns: Vec<Column>,
    pub decision: Decision<C>,
}

pub(crate) struct Contender<C> {
    couple: C,
    dance_places: Vec<Place>,
    marks: Vec<Place>,
}

impl<C: PartialEq + Clone> Contender<C> {
    pub fn new(couple: &C, dances: &[DanceTable<C>]) -> Self {
        let rows = dances.iter().filter_map(|dance| dance.row(couple));
        Self {
            couple: couple.clone(),
            dance_places: rows.clone().map(|row| row.place).collect(),
            marks: rows.flat_map(|row| row.marks.clone()).collect(),
        }
    }

    pub fn total(&self) -> Place {
        self.dance_places.iter().copied().sum()
    }
}

/// Hands out the places of a final from first to last, recording how.
pub(crate) struct TieBreaker<C> {
    finalists: u32,
    standings: Vec<Standing<C>>,
    steps: Vec<TieBreak<C>>,
}

impl<C: PartialEq + Clone> TieBreaker<C> {
    pub fn new(finalists: usize) -> Self {
        Self { finalists: finalists as u32, standings: Vec::new(), steps: Vec::new() }
    }

    pub fn finish(self) -> (Vec<Standing<C>>, Vec<TieBreak<C>>) {
        (self.standings, self.steps)
    }

    /// Gives the next places to couples who are on one total.
    pub fn place(&mut self, level: &[Contender<C>]) {
        self.settle(level.iter().collect(), None);
    }

    /// Places all of `waiting`, one place at a time. `last_step` is the step that they last lost,
    /// which is what places the one left over.
    fn settle(&mut self, mut waiting: Vec<&Contender<C>>, mut last_step: Option<usize>) {
        while waiting.len() > 1 {
            let leaders = self.rule_10(&waiting);
            last_step = Some(self.steps.len() - 1);
            waiting.retain(|contender| !includes(&leaders, contender));
            if leaders.len() == 1 {
                self.award(&leaders, last_step);
            } else {
                self.rule_11(leaders);
            }
        }
        self.award(&waiting, last_step);
    }

    /// The couples with the most dance places as good as the open place, then the smallest sum of
    /// them. No other column is ever tried.
    fn rule_10<'a>(&mut self, waiting: &[&'a Contender<C>]) -> Vec<&'a Contender<C>> {
        let place = self.open_place();
        let row = |contender: &Contender<C>| {
            let counted = contender.dance_places.iter().copied().filter(|&won| won <= Place::whole(place));
            DancePlacesRow {
                couple: contender.couple.clone(),
                count: counted.clone().count() as u32,
                sum: counted.sum(),
            }
        };
        let merit = |row: &DancePlacesRow<C>| (Reverse(row.count), row.sum);

        let mut rows: Vec<_> = waiting.iter().map(|contender| row(contender)).collect();
        rows.sort_by_key(merit);
        let best = rows.first().map(merit);
        self.steps.push(TieBreak::DancePlaces { place, rows });
        waiting.iter().copied().filter(|contender| Some(merit(&row(contender))) == best).collect()
    }

    /// Awards the open place on pooled marks. The losers then settle among themselves, so the
    /// loser of two takes the next place and the losers of more go back to rule 10.
    fn rule_11(&mut self, leaders: Vec<&Contender<C>>) {
        let place = self.open_place();
        let mut lines: Vec<_> = leaders
            .iter()
            .map(|leader| Line::new(leader.couple.clone(), &leader.marks, place, self.finalists))
            .collect();
        majority::rank(&mut lines);

        let rows = lines.iter().map(|line| PooledRow {
            couple: line.couple.clone(),
            columns: line.columns.clone(),
            decision: line.decision(&lines, place),
        });
        let majority = majority::majority_of(leaders.first().map_or(0, |leader| leader.marks.len()));
        self.steps.push(TieBreak::PooledMarks { place, majority, rows: rows.collect() });
        let step = Some(self.steps.len() - 1);

        let best = majority::groups(&lines).next().unwrap_or_default();
        let (winners, losers): (Vec<_>, Vec<_>) =
            leaders.into_iter().partition(|leader| best.iter().any(|line| line.couple == leader.couple));
        self.award(&winners, step);
        self.settle(losers, step);
    }

    fn open_place(&self) -> u32 {
        self.standings.len() as u32 + 1
    }

    /// Gives the open place to one couple, or shares the next places among several.
    fn award(&mut self, winners: &[&Contender<C>], tie_break: Option<usize>) {
        let place = Place::shared(self.open_place(), winners.len());
        let rule = match tie_break.and_then(|step| self.steps.get(step)) {
            None => 9,
            Some(TieBreak::DancePlaces { .. }) => 10,
            Some(TieBreak::PooledMarks { .. }) => 11,
        };
        self.standings.extend(winners.iter().map(|winner| Standing {
            couple: winner.couple.clone(),
            dance_places: winner.dance_places.clone(),
            total: winner.total(),
            place,
            rule,
            tie_break,
            moved: None,
        }));
    }
}

fn includes<C: PartialEq>(group: &[&Contender<C>], contender: &Contender<C>) -> bool {
    group.iter().any(|member| member.couple == contender.couple)
}
