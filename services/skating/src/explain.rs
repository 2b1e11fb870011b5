//! A final's workings as one plain sentence for each place.

use crate::final_round::Final;
use crate::majority::Column;
use crate::place::Place;
use crate::ruling::{Cause, Moved};
use crate::standing::Standing;
use crate::tie_break::{DancePlacesRow, PooledRow, TieBreak};

/// How many of a couple's marks or dance places are as good as `column`, and their sum.
#[derive(Clone, Copy, PartialEq)]
struct Figures {
    column: u32,
    count: u32,
    sum: Place,
}

impl From<Column> for Figures {
    fn from(Column { place, count, sum }: Column) -> Self {
        Self { column: place, count, sum }
    }
}

/// A couple, and the rival with which its place is compared in the explanation.
struct Contest<'a, C> {
    rival: &'a C,
    own: Figures,
    theirs: Figures,
}

impl<C: PartialEq> Final<C> {
    /// Why the couple has its place. `name` says what to call another couple.
    pub fn explain(&self, standing: &Standing<C>, name: impl Fn(&C) -> String) -> String {
        let on_marks = self.explain_marks(standing, name);
        let rows = || self.dances.iter().filter_map(|dance| dance.row(&standing.couple));
        let dances = |count: usize| format!("{} dance{}", number(count as u32), if count == 1 { "" } else { "s" });
        let missed = rows().filter(|row| row.missed).count();
        let penalised = rows().filter(|row| row.moved.is_some_and(|moved| moved.by != Cause::OthersPenalty)).count();
        let is_out = |moved: Option<Moved>| moved.is_some_and(|moved| moved.by == Cause::Disqualification);
        let is_disqualified = is_out(standing.moved) || rows().any(|row| row.missed && is_out(row.moved));
        let absence = if is_disqualified { "was not ranked" } else { "withdrew" };
        let rulings = [
            (missed > 0).then(|| format!("{absence}, and counts as last in {}", dances(missed))),
            (penalised > 0).then(|| format!("penalised in {}", dances(penalised))),
            standing.moved.map(|Moved { from, by }| match by {
                Cause::Disqualification => format!("then disqualified from place {from}"),
                Cause::Demotion => format!("then demoted from place {from}"),
                Cause::DanceOff => format!("a dance-off then gave place {}", standing.place),
                Cause::OthersPenalty => format!("then moved from place {from} by another couple’s penalty"),
            }),
        ];
        let clauses = [on_marks.trim_end_matches('.').to_owned()].into_iter().chain(rulings.into_iter().flatten());
        format!("{}.", clauses.collect::<Vec<_>>().join("; "))
    }

    fn explain_marks(&self, standing: &Standing<C>, name: impl Fn(&C) -> String) -> String {
        let others = |is_level: &dyn Fn(&Standing<C>) -> bool| {
            let others = self.standings.iter().filter(|other| other.couple != standing.couple && is_level(other));
            let mut names: Vec<String> = others.map(|other| name(&other.couple)).collect();
            names.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
            names
        };
        let (rule, sharing) = (standing.rule, others(&|other| other.place_on_marks() == standing.place_on_marks()));
        if self.standings.len() == 1 {
            return "The only couple in the final.".to_owned();
        }
        if !sharing.is_empty() {
            let marks = if self.dances.len() == 1 { "their marks" } else { "their marks from all dances" };
            let opening = if standing.moved.is_some() { "Level" } else { "Shares the place" };
            return format!("{opening} with {}, since rule {rule} cannot separate {marks}.", listed(&sharing));
        }
        if let [dance] = self.dances.as_slice()
            && let Some(row) = dance.row(&standing.couple)
        {
            let (decision, own) = (&row.decision, Figures::from(row.decision.figures));
            let Some(rival) = &decision.rival else {
                let (count, judges) = (number(own.count), number(row.marks.len() as u32));
                return format!(
                    "Placed under rule {rule}, with a majority of {count} in {judges} for {}.",
                    as_good_as(own.column)
                );
            };
            let contest = Contest { rival: &rival.couple, own, theirs: rival.figures.into() };
            let opening = format!(
                "Level with {} on a majority for {}",
                name(contest.rival),
                as_good_as(decision.majority_column)
            );
            return format!(
                "{opening}; placed {} under rule {rule}, with {}.",
                contest.side(),
                contest.figures("mark")
            );
        }

        let (contest, unit) = match standing.tie_break.and_then(|step| self.tie_breaks.get(step)) {
            Some(TieBreak::DancePlaces { place, rows }) => (by_dance_places(&standing.couple, *place, rows), "dance"),
            Some(TieBreak::PooledMarks { rows, .. }) => (by_pooled_marks(&standing.couple, rows), "mark"),
            None => (None, ""),
        };
        let Some(contest) = contest else {
            let places: Vec<String> = standing.dance_places.iter().map(Place::to_string).collect();
            return format!(
                "Placed under rule {rule}, with dance places of {} adding up to {}.",
                listed(&places),
                standing.total
            );
        };
        let tied = others(&|other| other.total == standing.total);
        let side = match (tied.len(), contest.side()) {
            (1, side) => side.to_owned(),
            (_, "ahead") => format!("ahead of {}", name(contest.rival)),
            (_, side) => format!("{side} {}", name(contest.rival)),
        };
        let pooled = if unit == "mark" { " on all dances together" } else { "" };
        format!(
            "Tied with {} on {}; placed {side} under rule {rule}{pooled}, with {}.",
            listed(&tied),
            standing.total,
            contest.figures(unit)
        )
    }
}

/// The couple's row in a tie-break, and its rival's: the runner-up for the winner, and the winner for anyone else.
fn with_rival<R>(rows: &[R], is_own: impl Fn(&R) -> bool) -> Option<(&R, &R)> {
    Some((rows.iter().find(|row| is_own(row))?, rows.iter().find(|row| !is_own(row))?))
}

fn by_dance_places<'a, C: PartialEq>(couple: &C, column: u32, rows: &'a [DancePlacesRow<C>]) -> Option<Contest<'a, C>> {
    let (own, rival) = with_rival(rows, |row| row.couple == *couple)?;
    let [own, theirs] = [own, rival].map(|row| Figures { column, count: row.count, sum: row.sum });
    Some(Contest { rival: &rival.couple, own, theirs })
}

fn by_pooled_marks<'a, C: PartialEq>(couple: &C, rows: &'a [PooledRow<C>]) -> Option<Contest<'a, C>> {
    let (own, rival) = with_rival(rows, |row| row.couple == *couple)?;
    let first_majority = own.decision.majority_column.min(rival.decision.majority_column);
    let (&own, &theirs) =
        own.columns.iter().zip(&rival.columns).find(|(own, theirs)| own.place >= first_majority && own != theirs)?;
    Some(Contest { rival: &rival.couple, own: own.into(), theirs: theirs.into() })
}

impl<C> Contest<'_, C> {
    fn side(&self) -> &'static str {
        if (self.own.count, self.theirs.sum) > (self.theirs.count, self.own.sum) { "ahead" } else { "behind" }
    }

    fn figures(&self, unit: &str) -> String {
        let Self { own, theirs, .. } = self;
        let count = if own.count == 0 { "no".to_owned() } else { number(own.count) };
        let counted = format!("{count} {unit}{} in {}", if own.count == 1 { "" } else { "s" }, as_good_as(own.column));
        match own.count == theirs.count {
            true => format!(
                "{counted} {} {} against {}",
                if own.count == 1 { "counting as" } else { "adding up to" },
                own.sum,
                theirs.sum
            ),
            false => format!("{counted} against {}", number(theirs.count)),
        }
    }
}

fn number(count: u32) -> String {
    const WORDS: [&str; 11] = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    WORDS.get(count as usize).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

fn as_good_as(column: u32) -> String {
    const WORDS: [&str; 8] = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    match column.checked_sub(2).map(|at| WORDS.get(at as usize)) {
        None => "first".to_owned(),
        Some(Some(word)) => format!("{word} or better"),
        Some(None) => format!("place {column} or better"),
    }
}

fn listed(items: &[String]) -> String {
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
