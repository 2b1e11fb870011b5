//! Workings as people read them: with couples' numbers, judges' letters and dances' names.

use std::cmp::Reverse;

use ballroom::number::CoupleNumber;
use serde::Serialize;
use skating::{Final, Place};
use utoipa::ToSchema;

use super::workings::{ScoredDance, Scoring, Workings};
use crate::floor::rounds::{FinalPlace, Numbers, Round};
use crate::kernel::ids::EntryId;

/// A round's workings. Either `recall` or `final` is set, unless the round is unscored.
#[derive(Default)]
pub struct Tables {
    pub recall: Option<RecallTable>,
    pub r#final: Option<FinalTable>,
}

#[derive(Serialize, ToSchema)]
pub struct RecallTable {
    dances: Vec<DanceHeading>,
    /// Highest total first, and the disqualified last.
    rows: Vec<RecallRow>,
}

#[derive(Serialize, ToSchema)]
struct DanceHeading {
    name: String,
    /// The judges' letters, in the order of the marks.
    judges: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct RecallRow {
    number: CoupleNumber,
    /// By dance, then by judge.
    marks: Vec<Vec<bool>>,
    total: u32,
    /// Null until the round is posted.
    recalled: Option<bool>,
    disqualified: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FinalTable {
    dances: Vec<DanceTable>,
    /// Best first.
    summary: Vec<SummaryRow>,
    tie_breaks: Vec<TieBreak>,
}

#[derive(Serialize, ToSchema)]
struct DanceTable {
    name: String,
    judges: Vec<String>,
    majority: u32,
    rows: Vec<DanceRow>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DanceRow {
    number: CoupleNumber,
    /// Each judge's place. They are whole numbers, unless several couples withdrew and share the last places.
    marks: Vec<f64>,
    columns: Vec<Column>,
    place: f64,
    /// The place that the marks alone give. Set only if a ruling moved the couple.
    place_on_marks: Option<f64>,
    withdrawn: bool,
    decision: Decision,
}

/// How many marks, or in rule 10 dance places, are as good as `column`, and their sum.
#[derive(Serialize, ToSchema)]
struct Column {
    column: u32,
    count: u32,
    sum: f64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Decision {
    /// The Skating System rule that decided the place, from 5 to 8.
    rule: u8,
    basis: Basis,
    majority_column: u32,
    /// The column in which the place was decided.
    column: u32,
    /// The couple that was hardest to separate from this one.
    rival: Option<CoupleNumber>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Basis {
    Majority,
    Count,
    Sum,
    Tie,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SummaryRow {
    number: CoupleNumber,
    dance_places: Vec<f64>,
    total: f64,
    #[serde(flatten)]
    place: FinalPlace,
    /// The place that the marks alone give. Set only if a ruling moved the couple.
    place_on_marks: Option<f64>,
    /// The Skating System rule that decided the place: 9 to 11, or with one dance that dance's rule.
    rule: u8,
    /// Index into `tieBreaks`.
    tie_break: Option<usize>,
    /// Why the couple has this place, in one sentence.
    explanation: String,
}

#[derive(Serialize, ToSchema)]
struct TieBreak {
    /// The Skating System rule applied: 10 or 11.
    rule: u8,
    /// The place contested.
    place: u32,
    majority: Option<u32>,
    rows: Vec<TieBreakRow>,
}

#[derive(Serialize, ToSchema)]
struct TieBreakRow {
    number: CoupleNumber,
    columns: Vec<Column>,
    decision: Option<Decision>,
    /// Set if this step placed the couple.
    place: Option<f64>,
}

impl Tables {
    pub fn of(round: &Round, workings: &Workings) -> Self {
        let names = Names { round, numbers: round.numbers() };
        let headings = workings.dances.iter().map(|dance| names.heading(dance)).collect();
        match &workings.scoring {
            Scoring::Recall(_) => Self { recall: Some(names.recall_table(headings, workings)), r#final: None },
            Scoring::Final(places) => Self { recall: None, r#final: Some(names.final_table(headings, places)) },
            Scoring::Unscored(_) => Self::default(),
        }
    }
}

struct Names<'a> {
    round: &'a Round,
    numbers: Numbers,
}

impl Names<'_> {
    fn heading(&self, dance: &ScoredDance) -> DanceHeading {
        let letter = |&judge| self.round.seat(judge).map(|seat| seat.letter.clone()).unwrap_or_default();
        DanceHeading {
            name: self.round.slot(dance.dance_id).map(|slot| slot.name.clone()).unwrap_or_default(),
            judges: dance.judges.iter().map(letter).collect(),
        }
    }

    fn recall_table(&self, dances: Vec<DanceHeading>, workings: &Workings) -> RecallTable {
        let recalled = self.round.posted.as_ref().and_then(|posted| posted.recalled.as_ref());
        let rows = workings.totals().map(|row| RecallRow {
            number: self.numbers.of(row.couple),
            marks: row.marks.clone(),
            total: row.total,
            recalled: recalled.map(|recalled| recalled.contains(&row.couple)),
            disqualified: self.round.disqualifies(row.couple),
        });
        RecallTable { dances, rows: sorted(rows, |row| (row.disqualified, Reverse(row.total), row.number)) }
    }

    fn final_table(&self, headings: Vec<DanceHeading>, places: &Final<EntryId>) -> FinalTable {
        let dances = headings.into_iter().zip(&places.dances).map(|(DanceHeading { name, judges }, table)| {
            let rows =
                sorted(&table.rows, |row| (row.place, self.numbers.of(row.couple))).into_iter().map(|row| DanceRow {
                    number: self.numbers.of(row.couple),
                    marks: row.marks.iter().map(|&mark| mark.into()).collect(),
                    place_on_marks: row.moved.map(|moved| moved.from.into()),
                    withdrawn: row.missed,
                    columns: columns(&row.columns),
                    place: row.place.into(),
                    decision: self.decision(&row.decision),
                });
            DanceTable { name, judges, majority: table.majority, rows: rows.collect() }
        });
        let standings = sorted(&places.standings, |row| (row.place, self.numbers.of(row.couple)));
        let all_places = places.standings.iter().map(|row| (row.place, row.is_disqualified()));
        let summary = standings.into_iter().map(|row| SummaryRow {
            number: self.numbers.of(row.couple),
            dance_places: row.dance_places.iter().map(|&place| place.into()).collect(),
            total: row.total.into(),
            place: FinalPlace::among(row.place, row.is_disqualified(), all_places.clone()),
            place_on_marks: row.moved.map(|moved| moved.from.into()),
            rule: row.rule,
            tie_break: row.tie_break,
            explanation: places.explain(row, |&couple| self.numbers.of(couple).to_string()),
        });
        let tie_breaks = places.tie_breaks.iter().enumerate().map(|(index, step)| {
            self.tie_break(step, |couple| {
                let placed = places.standings.iter().find(|row| (row.couple, row.tie_break) == (couple, Some(index)));
                placed.map(skating::Standing::place_on_marks)
            })
        });
        FinalTable { dances: dances.collect(), summary: summary.collect(), tie_breaks: tie_breaks.collect() }
    }

    fn tie_break(&self, step: &skating::TieBreak<EntryId>, awarded: impl Fn(EntryId) -> Option<Place>) -> TieBreak {
        let row = |couple, columns, decision| TieBreakRow {
            number: self.numbers.of(couple),
            columns,
            decision,
            place: awarded(couple).map(f64::from),
        };
        match *step {
            skating::TieBreak::DancePlaces { place, ref rows } => {
                let column = |count, sum: Place| vec![Column { column: place, count, sum: sum.into() }];
                let rows = rows.iter().map(|line| row(line.couple, column(line.count, line.sum), None));
                TieBreak { rule: 10, place, majority: None, rows: rows.collect() }
            }
            skating::TieBreak::PooledMarks { place, majority, ref rows } => {
                let rows = rows
                    .iter()
                    .map(|line| row(line.couple, columns(&line.columns), Some(self.decision(&line.decision))));
                TieBreak { rule: 11, place, majority: Some(majority), rows: rows.collect() }
            }
        }
    }

    fn decision(&self, decision: &skating::Decision<EntryId>) -> Decision {
        Decision {
            rule: decision.rule,
            basis: match decision.basis {
                skating::Basis::Majority => Basis::Majority,
                skating::Basis::Count => Basis::Count,
                skating::Basis::Sum => Basis::Sum,
                skating::Basis::Tie => Basis::Tie,
            },
            majority_column: decision.majority_column,
            column: decision.figures.place,
            rival: decision.rival.as_ref().map(|rival| self.numbers.of(rival.couple)),
        }
    }
}

fn columns(columns: &[skating::Column]) -> Vec<Column> {
    columns.iter().map(|column| Column { column: column.place, count: column.count, sum: column.sum.into() }).collect()
}

/// Sorts rows for display. The engine orders tied couples by entry id, which means nothing to a reader.
fn sorted<T, K: Ord>(rows: impl IntoIterator<Item = T>, key: impl FnMut(&T) -> K) -> Vec<T> {
    let mut rows: Vec<T> = rows.into_iter().collect();
    rows.sort_by_key(key);
    rows
}
